"""The kinds of value in a spec, each read as people type it, and checked."""

import re
import unicodedata
from collections.abc import Collection
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from generator.books.games import PAGES, extra_names
from generator.books.paper import SHEET_THICKNESS, SIZES
from generator.books.planning.plan import MOST_PUZZLES, PER_PAGE
from generator.books.planning.spec_text import LONGEST_WORD
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import in_a_row, phrase
from puzzles.record import Difficulty
from puzzles.typed import keyword, narrow

COLOUR_INKS = ("standard", "premium")

_MOST_BLURB_PARAGRAPHS = 8

Item = TypeVar("Item")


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


def _game(value: object) -> Any:
    name = keyword(str(value))
    if name in GAMES and name not in PAGES:
        raise InputError(
            phrase(
                "{game} cannot be put in a book yet: choose from {names}",
                game=GAMES[name].title,
                names=in_a_row(*PAGES),
            )
        )
    return _one_of(value, list(PAGES))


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
GameName = Annotated[str, BeforeValidator(_game)]
ExtraName = Annotated[str, BeforeValidator(lambda name: _one_of(name, extra_names()))]
Grade = Annotated[Difficulty, BeforeValidator(lambda name: _one_of(name, list(Difficulty)))]
Ink = Annotated[str, BeforeValidator(lambda name: _one_of(name, COLOUR_INKS))]
FileName = Annotated[str, AfterValidator(_file_name)]
#: A list, for which its only item may stand.
Several = Annotated[tuple[Item, ...], BeforeValidator(_as_list)]


Size = Annotated[str, BeforeValidator(_size)]
PerPage = Annotated[int, BeforeValidator(lambda value: _one_of(_unquoted(value), PER_PAGE))]
Paper = Annotated[str, BeforeValidator(lambda name: _one_of(name, SHEET_THICKNESS))]
Isbn = Annotated[str, BeforeValidator(_isbn)]
Site = Annotated[Line, Field(max_length=120), AfterValidator(_site)]
Blurb = Annotated[Prose, Field(max_length=1500), AfterValidator(_blurb)]
HexColour = Annotated[str, AfterValidator(_hex_colour)]
