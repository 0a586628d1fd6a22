"""What a book is to be: the TOML spec, with every value checked."""

import difflib
import os
import re
import unicodedata
from collections.abc import Collection
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from generator.books.games import PAGES, extra_names
from generator.books.paper import FEWEST_PAGES, MOST_PAGES, SHEET_THICKNESS, SIZES, Style
from generator.books.planning.plan import MOST_PUZZLES, PER_PAGE
from generator.books.planning.spec_text import LONGEST_WORD, read_toml
from puzzles.errors import InputError
from puzzles.files import display_name
from puzzles.games import GAMES
from puzzles.language import in_a_row, phrase
from puzzles.record import Difficulty
from puzzles.schema import Schema
from puzzles.typed import keyword, narrow

COLOUR_INKS = ("standard", "premium")
EXAMPLE = Path(__file__).with_name("example.toml")

_MOST_BLURB_PARAGRAPHS = 8
_PATH_KEYS = ("records", "exclude", "cover_image", "fonts")


def _one_of(value: object, allowed: Collection[Any]) -> Any:
    tidy = keyword(value) if isinstance(value, str) else value
    if isinstance(value, bool) or tidy not in list(allowed):
        raise InputError(
            phrase(
                "{value} is not one of {choices}",
                value=repr(str(value)[:40]),
                choices=in_a_row(*map(str, allowed)),
            )
        )
    return tidy


def _size(value: object) -> Any:
    tidy = re.sub(r"\s|in(ch(es)?)?$|[\"”″]", "", keyword(str(value))).replace("×", "x")
    return tidy if tidy in SIZES else _one_of(value, SIZES)


def _unquoted(value: object) -> object:
    if isinstance(value, int) and abs(value) >= 16**LONGEST_WORD:
        raise InputError("the number is too large")
    is_number = isinstance(value, str) and re.fullmatch(r" *[0-9]{1,19} *", narrow(value))
    return int(str(value)) if is_number else value


def _file_name(name: str) -> str:
    if "\0" in name:
        raise InputError("a file's name cannot hold U+0000")
    return name


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _paragraphs(text: str) -> str:
    """Single spaces, and a blank line between paragraphs."""
    text = unicodedata.normalize("NFC", text)
    for character in text:
        if unicodedata.category(character) in {"Cc", "Cs"} and not character.isspace():
            raise InputError(
                phrase("{code} is not a printable character", code=f"U+{ord(character):04X}")
            )
    parts = (re.sub(r"[^\S\xa0]+", " ", part).strip() for part in re.split(r"\n\s*\n", text))
    return "\n\n".join(filter(None, parts))


def _line(text: str) -> str:
    return _paragraphs(text).replace("\n\n", " ")


def _blurb(text: str) -> str:
    if text.count("\n\n") >= _MOST_BLURB_PARAGRAPHS:
        raise InputError(f"there is room for {_MOST_BLURB_PARAGRAPHS} paragraphs")
    return text


def _isbn(value: object) -> str:
    text = re.sub(r"(?i)^isbn(-1[03])?:?\s*", "", narrow(str(value)).strip())
    digits = re.sub(r"[-\s]", "", text)
    if text and not re.fullmatch(r"97[89][0-9]{10}", digits):
        raise InputError("an ISBN has 13 digits and begins with 978 or 979")
    if sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits)) % 10:
        raise InputError("its last digit does not match the others, so one of them is mistyped")
    return text


def _site(address: str) -> str:
    if not address.startswith("http"):
        address = narrow(address)
    if address and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", address):
        raise InputError("write the site's address like https://puzzles.example.org")
    return address


def _hex_colour(colour: str) -> str:
    colour = narrow(colour).strip()
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
        raise InputError("write a colour like #14304f")
    return colour


Whole = Annotated[int, Field(strict=True), BeforeValidator(_unquoted)]
Line = Annotated[str, AfterValidator(_line)]
Prose = Annotated[str, AfterValidator(_paragraphs)]
Count = Annotated[Whole, Field(ge=1, le=MOST_PUZZLES)]
GameName = Annotated[str, BeforeValidator(lambda name: _one_of(name, list(PAGES)))]
ExtraName = Annotated[str, BeforeValidator(lambda name: _one_of(name, extra_names()))]
Grade = Annotated[Difficulty, BeforeValidator(lambda name: _one_of(name, list(Difficulty)))]
Ink = Annotated[str, BeforeValidator(lambda name: _one_of(name, COLOUR_INKS))]
FileName = Annotated[str, AfterValidator(_file_name)]
Names = Annotated[tuple[FileName, ...], BeforeValidator(_as_list)]


class _Table(Schema):
    """A misspelt key would silently change the book, so none is ignored."""

    @classmethod
    def _require_known(cls, fields: Any, allowed: list[str]) -> None:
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
    difficulty: Grade | None = None
    count: Count | None = None

    @model_validator(mode="before")
    @classmethod
    def _read_tag(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            raise InputError("expected a table, written [[chapters]]")
        nouns = sorted({GAMES[game].tag_noun.field for game in PAGES})
        cls._require_known(fields, [*cls.model_fields, *nouns])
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
        return fields


class Spec(_Table):
    title: Annotated[Line, Field(max_length=120)] = ""
    subtitle: Annotated[Line, Field(max_length=160)] = ""
    author: Annotated[Line, Field(max_length=80)] = ""
    publisher: Annotated[Line, Field(max_length=80)] = ""
    year: Annotated[Whole, Field(ge=1900, le=9999)] | None = None
    isbn: Annotated[str, BeforeValidator(_isbn)] = ""
    introduction: Annotated[Prose, Field(max_length=50_000)] = ""

    size: Annotated[str, BeforeValidator(_size)] = "a4"
    per_page: (
        Annotated[int, BeforeValidator(lambda value: _one_of(_unquoted(value), PER_PAGE))] | None
    ) = None
    pages: Annotated[Whole, Field(ge=1, le=MOST_PAGES)] | None = None
    colour: bool = False
    large_print: bool = False
    extras: Annotated[tuple[ExtraName, ...], BeforeValidator(_as_list)] = ()
    site: Annotated[Line, Field(max_length=120), AfterValidator(_site)] = ""
    fonts: Names = ()

    print: bool = False
    paper: Annotated[str, BeforeValidator(lambda name: _one_of(name, SHEET_THICKNESS))] = "white"
    colour_ink: Ink | None = None
    back_cover: Annotated[Prose, Field(max_length=1500), AfterValidator(_blurb)] = ""
    cover_image: FileName = ""
    cover_colour: Annotated[str, AfterValidator(_hex_colour)] = "#14304f"

    games: Annotated[tuple[GameName, ...], BeforeValidator(_as_list)] = ()
    difficulty: Grade | None = None
    count: Count | None = None
    seed: Whole | None = None
    records: Names = ()
    exclude: Names = ()
    chapters: Annotated[tuple[ChapterSpec, ...], BeforeValidator(_as_list)] = ()

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, fields: Any) -> Any:
        cls._require_known(fields, list(cls.model_fields))
        return fields

    @model_validator(mode="after")
    def _require_consistent(self) -> Self:
        for key in ("games", "difficulty", "count"):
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
    def most_per_page(self) -> int:
        return self.per_page or self.style.usual_per_page

    @property
    def style(self) -> Style:
        return Style(SIZES[self.size], self.colour, self.large_print, self.print)


def read_spec(path: str | Path | None, **overrides: Any) -> Spec:
    """The spec in a file, if there is one, with some keys replaced. The files that a spec names
    are found from its own folder."""
    if path is None:
        return Spec.parse(overrides)
    fields = read_toml(path, _PATH_KEYS)
    for key in _PATH_KEYS:
        if key in fields:
            fields[key] = _located(fields[key], Path(path).parent, may_be_name=key == "fonts")
    try:
        return Spec.parse(fields | overrides)
    except InputError as error:
        raise InputError(f"{display_name(path)}: {error}") from error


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
