"""The Pydantic base of everything that is read from a file or a request."""

import difflib
from collections.abc import Callable
from enum import StrEnum
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, GetPydanticSchema, ValidationError, model_validator
from pydantic_core import core_schema

from puzzles.errors import InputError
from puzzles.field_errors import describe
from puzzles.language import (
    phrase,
)
from puzzles.typed import keyword


class Schema(BaseModel):
    model_config = ConfigDict(frozen=True)

    def __repr__(self) -> str:
        """As it would be typed: without the defaults, and with a choice as its text."""
        fields = (
            f"{name}={str(value) if isinstance(value, StrEnum) else value!r}"
            for name, field in type(self).model_fields.items()
            if (value := getattr(self, name, field.default)) != field.default
        )
        return f"{type(self).__name__}({', '.join(fields)})"

    @model_validator(mode="before")
    @classmethod
    def _refuse_misspelt_fields(cls, fields: Any) -> Any:
        """People's own fields are ignored, but ignoring `covers` would change the answer."""
        if isinstance(fields, dict):
            absent = [name for name in cls.model_fields if name not in fields]
            for name in fields.keys() - cls.model_fields.keys():
                if meant := difflib.get_close_matches(name[:40].lower(), absent, n=1, cutoff=0.8):
                    raise InputError(
                        phrase(
                            "there is no field {name}: did you mean {meant}?",
                            name=repr(name[:40]),
                            meant=repr(meant[0]),
                        )
                    )
        return fields

    @classmethod
    def parse(cls, fields: object) -> Self:
        if not isinstance(fields, dict):
            raise InputError(phrase("expected a JSON object"))
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise InputError(describe(error)) from error
        except RecursionError as error:
            raise InputError(phrase("a value is nested too deeply")) from error


def written_as_text(
    kind: type, parse: Callable[[str], Any], write: Callable[[Any], str] = str
) -> GetPydanticSchema:
    """Annotate a field that is an object in Python and its notation in JSON."""

    def validate(value: object) -> object:
        if isinstance(value, kind):
            return value
        if not isinstance(value, str):
            raise InputError(phrase("expected text"))
        return parse(value)

    schema = core_schema.no_info_plain_validator_function(
        validate,
        json_schema_input_schema=core_schema.str_schema(),
        serialization=core_schema.plain_serializer_function_ser_schema(
            write, return_schema=core_schema.str_schema()
        ),
    )
    return GetPydanticSchema(lambda _type, _handler: schema)


def is_empty(value: Any) -> bool:
    return not value


def lower_case(value: object) -> object:
    return keyword(value) if isinstance(value, str) else value
