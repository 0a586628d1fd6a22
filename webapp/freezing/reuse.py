"""Telling when a worksheet or a preview of the earlier freeze would come out the same again."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from typing import Any

import generator
import puzzles
import webapp
from puzzles.dates import parse_date
from puzzles.language import Language
from webapp.branding import current_branding
from webapp.languages.links import usual_prefix
from webapp.services import services
from webapp.source_digest import source_digest


def source_of(endpoint: str, values: Mapping[str, Any], language: Language) -> str:
    """A digest of all that the file is made from, or "" for one that is made afresh each time."""
    if endpoint == "previews.preview":
        puzzle = services().store.get(values["id"])
    elif endpoint == "books.worksheet":
        puzzle = services().store.daily(parse_date(values["date"])).get(values["game"])
    else:
        return ""
    if not puzzle:
        return ""
    branding = current_branding()
    parts = [
        _code(),
        language.tag,
        usual_prefix(language),
        branding.name,
        branding.accent,
        puzzle.fields(),
    ]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


@cache
def _code() -> str:
    return source_digest(puzzles, generator, webapp) + version("typst")
