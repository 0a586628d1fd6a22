"""Reading the operator's `site.toml`."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from generator.books.planning.spec_text import read_toml
from puzzles.errors import InputError
from puzzles.files import display_name, read_bytes
from puzzles.language import listed
from puzzles.schema import Schema
from puzzles.typed import keyword
from webapp.branding import logo
from webapp.branding.colours import light_shades, parse_colour
from webapp.worker import Worker, WorkerLostError

USUAL_ACCENT = "#0d665e"
USUAL_NAME = "Trikuan"
LONGEST_NAME = 60
LONGEST_TEXT = 100_000
#: Other words that people use for a key.
_SPELLINGS = {"accent_colour": "accent", "accent_color": "accent", "legal_notice": "legal"}


@dataclass(frozen=True)
class Branding:
    name: str = USUAL_NAME
    #: As #rrggbb.
    accent: str | None = None
    #: Square PNGs by their side. Empty for Trikuan's own logo.
    icons: Mapping[int, bytes] = field(default_factory=dict)
    #: Paragraphs of plain text.
    about: tuple[str, ...] = ()
    legal: tuple[str, ...] = ()

    @property
    def light_accent(self) -> str:
        """The accent as a light page shows it."""
        return light_shades(self.accent).accent if self.accent else USUAL_ACCENT


def _printable(text: str) -> str:
    """XML cannot hold control characters, so one would spoil the feed."""
    text = unicodedata.normalize("NFC", text)
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f\ufffe\uffff]", " ", text).strip()


_Text = Annotated[str, AfterValidator(_printable)]


class _SiteFile(Schema):
    name: _Text = Field(default="", max_length=LONGEST_NAME)
    logo: _Text = Field(default="", max_length=4096)
    accent: _Text = Field(default="", max_length=40)
    about: _Text = Field(default="", max_length=LONGEST_TEXT)
    legal: _Text = Field(default="", max_length=LONGEST_TEXT)


def read_branding(path: Path) -> Branding:
    """Raises `InputError`, so that a fault stops the site at its start."""
    fields = read_toml(path, {"logo", "Logo", "LOGO"})
    try:
        file = _SiteFile.parse(_with_known_keys(fields))
        return Branding(
            name=" ".join(file.name.split()) or USUAL_NAME,
            accent=parse_colour(file.accent) if file.accent else None,
            icons=_icons(path.parent, file.logo) if file.logo else {},
            about=_paragraphs(file.about),
            legal=_paragraphs(file.legal),
        )
    except InputError as error:
        raise InputError(f"{display_name(path)}: {error}") from error


def _with_known_keys(fields: Mapping[str, object]) -> dict[str, object]:
    """An unknown key is an error, or a legal notice could go missing unnoticed."""
    known = {}
    for typed, value in fields.items():
        key = keyword(typed).replace("-", "_")
        key = _SPELLINGS.get(key, key)
        if key not in _SiteFile.model_fields:
            keys = listed(_SiteFile.model_fields)
            raise InputError(f"there is no key {typed[:40]!r}: the keys are {keys}")
        if key in known:
            raise InputError(f"{key} is given twice")
        known[key] = value
    return known


def _paragraphs(text: str) -> tuple[str, ...]:
    trimmed = "\n".join(line.strip() for line in text.splitlines())
    return tuple(filter(None, re.split(r"\n{2,}", trimmed)))


def _icons(folder: Path, name: str) -> dict[int, bytes]:
    path = folder / name.replace("\\", "/")
    content = read_bytes(path, logo.MAX_BYTES)
    try:
        # The libraries that read pictures stay out of the web process.
        with Worker(niceness=0) as worker:
            return worker.run(partial(logo.square_icons, content))
    except (InputError, WorkerLostError) as error:
        cause = str(error) or "there is not enough memory to read it"
        raise InputError(f"the logo {display_name(path)} cannot be used: {cause}") from error
