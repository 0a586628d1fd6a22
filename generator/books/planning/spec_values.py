"""The kinds of value in a spec, each read as people type it, and checked."""

import re
import textwrap
import unicodedata
from collections.abc import Collection
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from generator.books.drawings import INCH, MM
from generator.books.games import PAGES, extra_names
from generator.books.paper import SHEET_THICKNESS, SIZES
from generator.books.planning.plan import MOST_PUZZLES, PER_PAGE
from generator.books.planning.spec_text import LONGEST_WORD
from generator.books.prose import SPACE, paragraphs_of
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import in_a_row, language_named, phrase
from puzzles.record import Difficulty
from puzzles.typed import keyword, narrow

COLOUR_INKS = ("standard", "premium")
LEAST_SIDE_MM, MOST_SIDE_MM = 5, 40

_MOST_BLURB_PARAGRAPHS, _MOST_BLURB_LINES = 8, 12
_NEW_LINE = re.compile(r"\n *(?:[-+*]|\d+[.)])\s|(?:  |\\)\n")
_UNITS = {"mm": MM, "cm": 10 * MM, "pt": 1} | dict.fromkeys(
    ("in", "inch", "inches", '"', "”"), INCH
)
_LENGTH = re.compile(rf"([0-9]{{1,9}}(?:[.,][0-9]*)?|[.,][0-9]+) *({'|'.join(_UNITS)})?")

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
    tidy = re.sub(r"^(?:jis[-_]?)?(b[56])(?:\(?jis\)?|判)?$", r"\1", tidy)
    return tidy if tidy in SIZES else _one_of(value, SIZES)


def _language(tag: str) -> str:
    return language_named(narrow(tag).strip()).tag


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


def _printable(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    for character in text:
        if unicodedata.category(character) in {"Cc", "Cs"} and not character.isspace():
            raise InputError(
                phrase("{code} is not a printable character", code=f"U+{ord(character):04X}")
            )
    return text


def _paragraphs(text: str) -> str:
    return "\n\n".join(paragraphs_of(_printable(text)))


def _lines(text: str) -> str:
    """Markdown needs its line breaks and its indents, but for any indent that all lines share."""
    lines = _printable(text).expandtabs(4).splitlines()
    return textwrap.dedent("\n".join(re.sub(SPACE, " ", line) for line in lines)).strip()


def _prose(text: str, read: ValidationInfo) -> str:
    return _lines(text) if read.data.get("markdown") else _paragraphs(text)


def _line(text: str) -> str:
    return _paragraphs(text).replace("\n\n", " ")


def _blurb(text: str) -> str:
    if len(paragraphs_of(text)) > _MOST_BLURB_PARAGRAPHS:
        raise InputError(f"there is room for {_MOST_BLURB_PARAGRAPHS} paragraphs")
    if len(_NEW_LINE.findall(text)) > _MOST_BLURB_LINES:
        raise InputError(f"there is room for {_MOST_BLURB_LINES} list entries and line breaks")
    return text


def _length(value: object, unit: str) -> float | None:
    """In points. A number without a unit is in the one given. A comma may be the decimal sign."""
    match = _LENGTH.fullmatch(narrow(str(_unquoted(value))).strip().lower())
    return float(match[1].replace(",", ".")) * _UNITS[match[2] or unit] if match else None


def _spine_width(value: object) -> float:
    points = _length(value, "in")
    if points is None or not 0.01 * INCH <= points <= 3 * INCH:
        raise InputError(
            'write a width from 0.01 to 3 inches, like 0.31, or with its unit, like "7.9 mm"'
        )
    return points / INCH


def _side(value: object) -> float:
    points = _length(value, "mm")
    if points is None or not LEAST_SIDE_MM <= round(points / MM, 6) <= MOST_SIDE_MM:
        raise InputError(
            phrase(
                "give a triangle’s side in millimetres, from {least} to {most}",
                least=LEAST_SIDE_MM,
                most=MOST_SIDE_MM,
            )
        )
    return round(points / MM, 6)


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
#: Text whose table says later whether it is Markdown, and text whose table has said so already.
Lines = Annotated[str, AfterValidator(_lines)]
Prose = Annotated[str, AfterValidator(_prose)]
Count = Annotated[Whole, Field(ge=1, le=MOST_PUZZLES)]
GameName = Annotated[str, BeforeValidator(_game)]
ExtraName = Annotated[str, BeforeValidator(lambda name: _one_of(name, extra_names()))]
Grade = Annotated[Difficulty, BeforeValidator(lambda name: _one_of(name, list(Difficulty)))]
Ink = Annotated[str, BeforeValidator(lambda name: _one_of(name, COLOUR_INKS))]
FileName = Annotated[str, AfterValidator(_file_name)]
#: A list, for which its only item may stand.
Several = Annotated[tuple[Item, ...], BeforeValidator(_as_list)]


Size = Annotated[str, BeforeValidator(_size)]
LanguageTag = Annotated[str, AfterValidator(_language)]
PerPage = Annotated[int, BeforeValidator(lambda value: _one_of(_unquoted(value), PER_PAGE))]
Paper = Annotated[str, BeforeValidator(lambda name: _one_of(name, SHEET_THICKNESS))]
Isbn = Annotated[str, BeforeValidator(_isbn)]
Site = Annotated[Line, Field(max_length=120), AfterValidator(_site)]
Blurb = Annotated[Prose, Field(max_length=1500), AfterValidator(_blurb)]
Inches = Annotated[float, BeforeValidator(_spine_width)]
SideMm = Annotated[float, BeforeValidator(_side)]
HexColour = Annotated[str, AfterValidator(_hex_colour)]
