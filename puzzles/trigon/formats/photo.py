"""Telling a picture from a game file, its limits, and places in it. Nothing is decoded here."""

import re
from collections.abc import Sequence

from pydantic import Field

from puzzles.errors import InputError
from puzzles.language import phrase, plural
from puzzles.schema import Schema
from puzzles.typed import narrow

#: Pixels from the left and from the top of the upright picture.
Spot = tuple[float, float]

#: A phone's JPEG of 50 million pixels takes about 15 MiB.
MAX_BYTES = 30 * 2**20
MAX_PIXELS = 80_000_000

#: JPEG, PNG, WebP and HEIC, and then other pictures, which are to be refused as pictures.
_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG\r\n\x1a\n|RIFF....WEBP|\0\0..ftyp(?:he[iv][cxms]|m[is]f1)"
    rb"|\0\0..ftypavi[fs]|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0",
    re.DOTALL,
)
_CORNERS = 6
_BETWEEN_NUMBERS = re.compile(r"[\s,;()\[\]]+")
_NUMBER = re.compile(r"[-+]?[0-9]{1,6}(\.[0-9]*)?(e-[0-9]+)?")


class NoBoardError(InputError):
    """The picture is sound, but no board was found in it. Marking its corners may help."""

    cause = "no_board"


class PhotoPlace(Schema):
    """Where the board lies in a picture."""

    width: int = Field(description="In pixels, once the picture is upright.")
    height: int
    corners: tuple[Spot, ...] = Field(
        description="The six corners of the field of triangles, as x and y in pixels from the top "
        "left. They run clockwise from the left end of the grid's top row."
    )


def parse_corners(text: str) -> tuple[Spot, ...]:
    """Twelve numbers, such as "310,95 905,110 …"."""
    words = [word for word in _BETWEEN_NUMBERS.split(narrow(text)) if word]
    if wrong := next((word for word in words if not _NUMBER.fullmatch(word)), None):
        raise InputError(
            phrase("{text} among the corners is not a number of pixels", text=repr(wrong[:20]))
        )
    if len(words) != 2 * _CORNERS:
        raise InputError(
            plural(
                "the corners are {count} number, but need twelve: x and y for each of the six",
                "the corners are {count} numbers, but need twelve: x and y for each of the six",
                len(words),
            )
        )
    return tuple(zip(map(float, words[::2]), map(float, words[1::2]), strict=True))


def require_no_corners(corners: Sequence[Spot] | None) -> None:
    if corners:
        raise InputError(phrase("corners belong to a picture, and this is not one"))


def is_photo(content: bytes) -> bool:
    return bool(_SIGNATURE.match(content))
