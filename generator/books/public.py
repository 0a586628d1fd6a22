"""Books in the Python API, where a file may be named by text or by a `Path`."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from generator.books.context import QUIET, BuildContext
from generator.books.planning import spec as specs
from generator.books.planning.plan import Form
from generator.books.planning.spec import PATH_KEYS, Spec
from puzzles.arguments import AnyPath, as_choice, as_flag, as_instance, as_path, as_text, unusable
from puzzles.language import Language, language_named

if TYPE_CHECKING:
    from generator.books.publishing import Published
    from puzzles.store import Store


def read_spec(path: AnyPath | None = None, **overrides: Any) -> Spec:
    """The spec in a file, if there is one, with some keys replaced."""
    for key in overrides.keys() & PATH_KEYS:
        overrides[key] = _file_names(overrides[key], key)
    return specs.read_spec(None if path is None else as_path(path, "path"), **overrides)


def publish_book(
    spec: Spec | Mapping[str, Any] | AnyPath,
    store: "Store",
    out: AnyPath,
    *,
    cover: AnyPath | None = None,
    fresh: bool = False,
    language: Language | str | None = None,
    workshop: BuildContext = QUIET,
    form: Form | str = Form.BOOK,
) -> "Published":
    """Write a PDF or an EPUB, its records and perhaps its cover: all of them, or none.

    `spec` may also be a spec's keys, or its file. `form` may be "cards" or "mats".
    `language` overrides the spec's. Warnings go to `logging`.
    """
    # Typesetting needs libraries that reading a spec should not wait for.
    from generator.books import publishing
    from puzzles.store import Store

    if not isinstance(language, Language | None):
        language = language_named(as_text(language, "language"))
    return publishing.publish_book(
        _as_spec(spec),
        as_instance(Store, store, "store"),
        as_path(out, "out"),
        cover=as_path(cover, "cover") if cover else None,
        fresh=as_flag(fresh, "fresh"),
        language=language,
        workshop=as_instance(BuildContext, workshop, "workshop"),
        form=as_choice(Form, form, "form"),
    )


def _as_spec(value: object) -> Spec:
    if isinstance(value, Spec):
        return value
    if isinstance(value, Mapping):
        return read_spec(**{str(key): held for key, held in value.items()})
    if not isinstance(value, str | os.PathLike):
        raise unusable(value, "spec", "what `read_spec` gives, a spec's keys or its file")
    return read_spec(value)


def _file_names(value: object, key: str) -> object:
    """Anything else is left for the spec to refuse."""
    if isinstance(value, list | tuple):
        return [_file_names(item, key) for item in value]
    return os.fspath(as_path(value, key)) if isinstance(value, str | os.PathLike) else value
