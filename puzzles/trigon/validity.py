"""What a problem's fields must satisfy before any rule is applied to it."""

from collections.abc import Iterable

from puzzles.error_places import at_place
from puzzles.errors import InputError
from puzzles.language import Phrase, phrase
from puzzles.trigon.board import BOARD, Cell, Cells, cells_beside, format_cells
from puzzles.trigon.nicknames import COLOUR_NAMES
from puzzles.trigon.pieces import Colour, Piece, Placement
from puzzles.trigon.shape_codes import coded_name


def require_valid(
    board: Cells, starts: Cells, cover: Cells, given: Iterable[Placement], hand: Iterable[Piece]
) -> None:
    if not board:
        raise _error_in("board", phrase("it has no cells; leave the field out for the whole board"))
    _require_within("board", board, BOARD)
    _require_within("starts", starts, BOARD)
    _require_within("cover", cover, board)
    _require_distinct([*_given_pieces(given, board), *hand])


def _require_within(field: str, cells: Cells, board: Cells) -> None:
    if outside := cells - board:
        raise _error_in(field, phrase("{cell} is off the board", cell=min(outside)))


def _given_pieces(given: Iterable[Placement], board: Cells) -> list[Piece]:
    pieces = []
    owners: dict[Cell, Colour] = {}
    for placement in given:
        colour, cells = placement
        _require_within("given", cells, board)
        if not (piece := placement.piece):
            written = repr(format_cells(cells)[:60])
            raise _error_in("given", phrase("the cells {cells} do not make a piece", cells=written))
        if shared := owners.keys() & cells:
            raise _error_in("given", phrase("two pieces overlap on {cell}", cell=min(shared)))
        if any(owners.get(cell) is colour for cell in cells_beside(cells)):
            cause = phrase(
                "the {coded_piece} shares a side with another {colour} piece",
                coded_piece=coded_name(piece),
                colour=COLOUR_NAMES[colour],
            )
            raise _error_in("given", cause)
        owners |= dict.fromkeys(cells, colour)
        pieces.append(piece)
    return pieces


def _require_distinct(pieces: Iterable[Piece]) -> None:
    seen = set()
    for piece in pieces:
        if piece in seen:
            raise InputError(
                phrase(
                    "the {coded_piece} appears twice, but each colour has one of each piece",
                    coded_piece=coded_name(piece),
                )
            )
        seen.add(piece)


def _error_in(field: str, cause: Phrase) -> InputError:
    return InputError(at_place(field, cause))
