"""The API's description, built from its routes and from the schemas that check them."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, TypeVar

from flask import Flask
from pydantic import Field, TypeAdapter

from puzzles.schema import Schema

View = TypeVar("View", bound=Callable[..., Any])
#: A type that Pydantic knows, a function that returns one, or the media types of plain content.
Shape = Any

_PATH_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")


class Failure(Schema):
    message: str
    cause: str | None = Field(
        default=None, description="With 503: busy, undecided or store. With 400: no_board."
    )


@dataclass(frozen=True)
class Operation:
    summary: str
    reply: Shape
    body: Shape
    query: Mapping[str, str]


def documented(
    summary: str, *, reply: Shape, body: Shape = None, query: Mapping[str, str] | None = None
) -> Callable[[View], View]:
    """Describe a route. `query` gives each query parameter a sentence. Put it below `route`."""

    def attach(view: View) -> View:
        view.__dict__["operation"] = Operation(summary, reply, body, query or {})
        return view

    return attach


def describe_api(app: Flask) -> dict[str, Any]:
    schemas: dict[str, Any] = {}
    paths: dict[str, dict[str, Any]] = {}
    for rule in sorted(app.url_map.iter_rules(), key=str):
        if operation := getattr(app.view_functions[rule.endpoint], "operation", None):
            described = {"operationId": rule.endpoint} | _describe(operation, rule.rule, schemas)
            for method in (rule.methods or set()) - {"HEAD", "OPTIONS"}:
                paths.setdefault(_PATH_PARAMETER.sub(r"{\1}", rule.rule), {})[method.lower()] = (
                    described
                )
    return {
        "openapi": "3.1.0",
        "info": {"title": "Trikuan", "version": version("trikuan")},
        "paths": paths,
        "components": {"schemas": schemas},
    }


def _describe(operation: Operation, path: str, schemas: dict[str, Any]) -> dict[str, Any]:
    text = {"schema": {"type": "string"}}
    in_path = [
        {"name": name, "in": "path", "required": True} for name in _PATH_PARAMETER.findall(path)
    ]
    in_query = [
        {"name": name, "in": "query", "description": meaning}
        for name, meaning in operation.query.items()
    ]
    failure = _content(Failure, schemas)
    described: dict[str, Any] = {
        "summary": operation.summary,
        "parameters": [parameter | text for parameter in (*in_path, *in_query)],
        "responses": {
            "200": {"description": "Done", **_content(operation.reply, schemas)},
            "4XX": {"description": "The request cannot be used", **failure},
            "503": {"description": "Try again later", **failure},
        },
    }
    if operation.body is not None:
        described["requestBody"] = {"required": True, **_content(operation.body, schemas)}
    return described


def _content(shape: Shape, schemas: dict[str, Any]) -> dict[str, Any]:
    if isinstance(shape, str):
        return {"content": {kind: {"schema": {"type": "string"}} for kind in shape.split()}}
    if inspect.isfunction(inspect.unwrap(shape)):
        shape = shape()
    schema = TypeAdapter(shape).json_schema(ref_template="#/components/schemas/{model}")
    schemas |= schema.pop("$defs", {})
    return {"content": {"application/json": {"schema": schema}}}
