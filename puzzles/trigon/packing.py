"""A Trigon problem in a few hundred bytes, for a QR code. Printed books hold this format for good.

Deflated: three bitmaps of the board's cells (board, starts, cover), the size of the hand, a byte
for each piece in hand, and four for each given piece: the piece, its orientation, row and column.
"""

import zlib
from typing import Any

from puzzles.errors import InputError
from puzzles.trigon.board import BOARD, Cell, Cells
from puzzles.trigon.pieces import (
    ALL_PIECES,
    ORIENTATIONS,
    Piece,
    Placement,
    laid_at,
    orientation_of,
)

_CELLS = sorted(BOARD)
_BITMAP_BYTES = (len(_CELLS) + 7) // 8
_LARGEST = 3 * _BITMAP_BYTES + 1 + 4 * len(ALL_PIECES)


def pack(
    areas: tuple[Cells, Cells, Cells], hand: tuple[Piece, ...], given: dict[Piece, Cells]
) -> bytes:
    data = bytearray()
    for area in areas:
        bits = sum(1 << index for index, cell in enumerate(_CELLS) if cell in area)
        data += bits.to_bytes(_BITMAP_BYTES, "little")
    data += bytes([len(hand), *map(ALL_PIECES.index, hand)])
    for piece, cells in given.items():
        orientation = ORIENTATIONS[piece.shape].index(orientation_of(cells))
        data += bytes([ALL_PIECES.index(piece), orientation, *min(cells)])
    return zlib.compress(data, 9)


def unpack(packed: bytes) -> dict[str, Any]:
    """The problem's fields. Damaged bytes raise ValueError or IndexError."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(packed, _LARGEST + 1)
    except zlib.error as error:
        raise InputError("the packed problem is damaged") from error
    if not inflater.eof:
        raise InputError("the packed problem is cut short")

    fields: dict[str, Any] = {}
    for name in ("board", "starts", "cover"):
        bits, data = int.from_bytes(data[:_BITMAP_BYTES], "little"), data[_BITMAP_BYTES:]
        fields[name] = frozenset(cell for index, cell in enumerate(_CELLS) if bits >> index & 1)
    hand, data = data[1 : 1 + data[0]], data[1 + data[0] :]
    given = [_unpack_placement(data[start : start + 4]) for start in range(0, len(data), 4)]
    return fields | {"hand": [ALL_PIECES[index] for index in hand], "given": given}


def _unpack_placement(data: bytes) -> Placement:
    piece, orientation, row, column = data
    colour, shape = ALL_PIECES[piece]
    return Placement(colour, laid_at(ORIENTATIONS[shape][orientation], Cell(row, column)))
