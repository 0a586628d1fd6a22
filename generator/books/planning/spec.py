"""What a book is to be: the TOML spec, with every value checked."""

import difflib
import os
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Self

from pydantic import Field, PrivateAttr, model_validator

from generator.books.games import PAGES
from generator.books.paper import FEWEST_PAGES, MOST_PAGES, SIZES, Style
from generator.books.planning.plan import MOST_PUZZLES
from generator.books.planning.spec_text import read_toml
from generator.books.planning.spec_values import (
    Blurb,
    Count,
    ExtraName,
    FileName,
    GameName,
    Grade,
    HexColour,
    Inches,
    Ink,
    Isbn,
    LanguageTag,
    Line,
    Lines,
    Paper,
    PerPage,
    Prose,
    Several,
    SideMm,
    Site,
    Size,
    Whole,
)
from generator.books.planning.varieties import require_variety
from puzzles.errors import InputError
from puzzles.files import display_name
from puzzles.games import GAMES
from puzzles.language import ENGLISH, Language
from puzzles.schema import Schema
from puzzles.typed import keyword

EXAMPLE = Path(__file__).with_name("example.toml")

PATH_KEYS = ("records", "exclude", "cover_image", "fonts", "body_font", "heading_font")
#: These may name a family instead of a file.
_FONT_KEYS = ("fonts", "body_font", "heading_font")
_MOST_BACK_PAGES = 20


class _Table(Schema):
    """A misspelt key would silently change the book, so none is ignored."""

    @classmethod
    def _require_table(cls, fields: Any, name: str, *other_keys: str) -> None:
        if not isinstance(fields, dict):
            raise InputError(f"expected a table, written [[{name}]]")
        cls._require_known(fields, *other_keys)

    @classmethod
    def _require_known(cls, fields: Any, *other_keys: str) -> None:
        allowed = [*cls.model_fields, *other_keys]
        for key in fields if isinstance(fields, dict) else ():
            if key not in allowed:
                meant = difflib.get_close_matches(key[:40].lower(), allowed, n=1)
                guess = f" (did you mean {meant[0]!r}?)" if meant else ""
                raise InputError(
                    f"there is no key {key[:40]!r}{guess}: the keys are {', '.join(allowed)}"
                )


class ChapterSpec(_Table):
    title: Annotated[Line, Field(max_length=60)] = ""
    game: GameName
    #: Written as the game calls it, such as `kind` or `theme`.
    tag: str | None = None
    variety: str | None = None
    difficulty: Grade | None = None
    count: Count | None = None
    introduction: Annotated[Lines, Field(max_length=10_000)] = ""
    #: Unless it is set, the book's own applies.
    markdown: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _read_tag(cls, fields: Any) -> Any:
        nouns = sorted({game.tag_noun.field for game in GAMES.values()})
        cls._require_table(fields, "chapters", *nouns)
        name = keyword(str(fields.get("game")))
        if name not in PAGES:
            return fields | {"game": fields.get("game", "")}
        game, fields = GAMES[name], dict(fields)
        for noun in nouns:
            if noun in fields and noun != game.tag_noun.field:
                raise InputError(
                    f"{noun}: {game.title} puzzles are chosen by {game.tag_noun.field}"
                )
        if (tag := fields.pop(game.tag_noun.field, fields.get("tag"))) is not None:
            fields["tag"] = game.tag_named(str(tag))
        if (variety := fields.get("variety")) is not None:
            fields["variety"] = require_variety([name], str(variety))
        return fields


class BackPageSpec(_Table):
    title: Annotated[Line, Field(min_length=1, max_length=60)]
    text: Annotated[Lines, Field(max_length=50_000)]
    markdown: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, fields: Any) -> Any:
        cls._require_table(fields, "back_pages")
        return fields


class Spec(_Table):
    title: Annotated[Line, Field(max_length=120)] = ""
    subtitle: Annotated[Line, Field(max_length=160)] = ""
    author: Annotated[Line, Field(max_length=80)] = ""
    publisher: Annotated[Line, Field(max_length=80)] = ""
    year: Annotated[Whole, Field(ge=1900, le=9999)] | None = None
    isbn: Isbn = ""
    series: Annotated[Line, Field(max_length=60)] = ""
    volume: Annotated[Whole, Field(ge=1, le=999)] | None = None
    language: LanguageTag = ENGLISH.tag
    #: It stands before the texts whose reading it changes.
    markdown: bool = False
    introduction: Annotated[Prose, Field(max_length=50_000)] = ""
    back_pages: Annotated[Several[BackPageSpec], Field(max_length=_MOST_BACK_PAGES)] = ()

    size: Size = "a4"
    per_page: PerPage | None = None
    pages: Annotated[Whole, Field(ge=1, le=MOST_PAGES)] | None = None
    colour: bool = False
    large_print: bool = False
    techniques: bool | None = None
    extras: Several[ExtraName] = ()
    site: Site = ""
    fonts: Several[FileName] = ()
    body_font: FileName = ""
    heading_font: FileName = ""
    sheet_size: Size | None = None
    side_mm: SideMm | None = None

    print: bool = False
    paper: Paper = "white"
    colour_ink: Ink | None = None
    spine_width: Inches | None = None
    back_cover: Blurb = ""
    cover_image: FileName = ""
    cover_colour: HexColour = "#14304f"

    games: Several[GameName] = ()
    kind: Line = ""
    theme: Line = ""
    variety: Several[Line] = ()
    difficulty: Grade | None = None
    count: Count | None = None
    seed: Whole | None = None
    records: Several[FileName] = ()
    exclude: Several[FileName] = ()
    chapters: Several[ChapterSpec] = ()

    _is_from_file: bool = PrivateAttr(default=False)

    def __eq__(self, other: object) -> bool:
        """Where it was read from is no part of a spec."""
        return isinstance(other, Spec) and dict(self) == dict(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, fields: Any) -> Any:
        cls._require_known(fields)
        return fields

    @model_validator(mode="after")
    def _require_consistent(self) -> Self:
        for key in ("games", "kind", "theme", "variety", "difficulty", "count"):
            if self.chapters and getattr(self, key):
                raise InputError(f"{key}: the spec has chapters, so set this in each of them")
        if sum(chapter.count or 1 for chapter in self.chapters) > MOST_PUZZLES:
            raise InputError(f"chapters: a book holds at most {MOST_PUZZLES:,} puzzles")
        if self.print and self.pages and (self.pages % 2 or self.pages < FEWEST_PAGES):
            raise InputError(
                f"pages: a printed book has an even number from {FEWEST_PAGES} to {MOST_PAGES}"
            )
        return self

    @property
    def is_from_file(self) -> bool:
        return self._is_from_file

    @property
    def most_per_page(self) -> int:
        return self.per_page or self.style.usual_per_page

    @property
    def style(self) -> Style:
        language = Language(self.language)
        return Style(SIZES[self.size], self.colour, self.large_print, self.print, language=language)


def read_spec(path: str | Path | None, **overrides: Any) -> Spec:
    """The spec in a file, if there is one, with some keys replaced. The files that a spec names
    are found from its own folder."""
    if path is None:
        return Spec.parse(overrides)
    fields = read_toml(path, PATH_KEYS)
    for key in PATH_KEYS:
        if key in fields:
            fields[key] = _located(fields[key], Path(path).parent, may_be_name=key in _FONT_KEYS)
    try:
        spec = Spec.parse(fields | overrides)
    except InputError as error:
        raise InputError(f"{display_name(path)}: {error}") from error
    spec._is_from_file = True
    return spec


def _located(value: object, folder: Path, may_be_name: bool) -> object:
    if isinstance(value, list):
        return [_located(item, folder, may_be_name) for item in value]
    if not isinstance(value, str) or not value or (may_be_name and not Path(value).suffix):
        return value
    # A Windows path is a relative one here, unless it has a drive, which is named when it is read.
    if PureWindowsPath(value).drive and not Path(value).is_absolute():
        return str(folder / value) if os.path.lexists(folder / value) else value
    if not os.path.lexists(folder / value):
        value = value.replace("\\", "/")
    # Unlike `Path.expanduser`, this leaves an unknown user's ~name as it is.
    return str(folder / os.path.expanduser(value))  # noqa: PTH111
