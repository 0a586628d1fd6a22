"""The rules of the game: which placements are legal, and the score."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from puzzles.errors import IllegalMoveError
from puzzles.trigon.board import (
    BOARD,
    STARTS,
    Cell,
    Cells,
    Point,
    cells_around,
    cells_beside,
)
from puzzles.trigon.faults import FaultKind
from puzzles.trigon.pieces import (
    LARGEST_PIECE,
    ORIENTATIONS,
    SHAPES,
    SINGLE_TRIANGLE,
    Colour,
    Piece,
    Placement,
    shape_name,
)
from puzzles.trigon.variants import FOUR_PLAYER, Variant

ALL_PLACED_BONUS = 15
SINGLE_LAST_BONUS = 20

_BOARD_CELLS = {cell: cell for cell in BOARD}


class Breach(NamedTuple):
    """A rule that a placement breaks, and those of its cells that break it."""

    kind: FaultKind
    cells: Cells


class Outline(NamedTuple):
    """What the rules need to know of some cells."""

    beside: Cells
    points: frozenset[Point]
    #: The points at which one or two of the triangles meet. Three meet in the middle of a side,
    #: and where more do, there is no room for another piece of that colour.
    corners: frozenset[Point]


def _outline(cells: Cells) -> Outline:
    meeting = Counter(point for cell in cells for point in cell.corners())
    corners = frozenset(point for point, triangles in meeting.items() if triangles <= 2)
    return Outline(cells_beside(cells), frozenset(meeting), corners)


_remembered_outline = lru_cache(maxsize=256)(_outline)


def outline(cells: Cells) -> Outline:
    return _remembered_outline(cells) if len(cells) <= LARGEST_PIECE else _outline(cells)


def contact_points(cells: Cells, corners_only: bool = False) -> frozenset[Point]:
    """The grid points through which a piece can touch its own colour."""
    return outline(cells).corners if corners_only else outline(cells).points


class Holding(NamedTuple):
    """What one colour has on the board: its shapes in the order of laying, and their outlines."""

    shapes: tuple[str, ...] = ()
    beside: Cells = frozenset()
    points: frozenset[Point] = frozenset()
    corners: frozenset[Point] = frozenset()


@dataclass(frozen=True)
class Position:
    """Pieces on a board. `Position()` is the empty one, and laying a piece gives a new one."""

    variant: Variant = FOUR_PLAYER
    corners_only: bool = False
    placements: tuple[Placement, ...] = ()
    occupied: Cells = field(default=frozenset(), compare=False, repr=False)
    holdings: Mapping[Colour, Holding] = field(
        default_factory=lambda: dict.fromkeys(Colour, Holding()), compare=False, repr=False
    )

    def play(self, placement: Placement) -> "Position":
        """Any colour may move at any time, because turn order cannot change what fits."""
        if placement.colour not in self.variant.colours:
            raise IllegalMoveError(f"{placement.colour} takes no part in {self.variant.name}")
        if breach := self.breach(placement):
            cells = self.variant.format_cells(placement.cells)
            raise IllegalMoveError(f"{placement.colour} cannot play {cells}: {breach.kind}")
        return self.with_piece(placement)

    def with_piece(self, placement: Placement) -> "Position":
        """Put a piece down without asking whether that is legal."""
        colour, cells = placement
        shape = shape_name(cells)
        if shape is None:
            raise IllegalMoveError(f"{self.variant.format_cells(cells)} is not a piece")
        beside, points, corners = outline(cells)
        old = self.holdings[colour]
        holding = Holding(
            (*old.shapes, shape), old.beside | beside, old.points | points, old.corners | corners
        )
        return Position(
            self.variant,
            self.corners_only,
            (*self.placements, placement),
            self.occupied | cells,
            {**self.holdings, colour: holding},
        )

    def with_only(self, placements: Iterable[Placement]) -> "Position":
        """The same board and rules, with these pieces in place of its own."""
        position = Position(self.variant, self.corners_only)
        for placement in placements:
            position = position.with_piece(placement)
        return position

    def breach(self, placement: Placement) -> Breach | None:
        """The first rule that a move breaks."""
        return self.laying_breach(placement) or self.contact_breach(placement)

    def laying_breach(self, placement: Placement) -> Breach | None:
        """The first broken rule among those that do not depend on the order of laying."""
        colour, cells = placement
        holding = self.holdings[colour]
        if outside := cells - self.variant.board:
            return Breach(FaultKind.OFF_BOARD, outside)
        if (shape := shape_name(cells)) is None:
            return Breach(FaultKind.NOT_A_PIECE, cells)
        if shape in holding.shapes:
            return Breach(FaultKind.PIECE_REUSED, cells)
        if shared := cells & self.occupied:
            return Breach(FaultKind.OVERLAP, shared)
        if alongside := cells & holding.beside:
            return Breach(FaultKind.SIDE_CONTACT, alongside)
        return None

    def contact_breach(self, placement: Placement) -> Breach | None:
        colour, cells = placement
        holding = self.holdings[colour]
        if not holding.shapes:
            return Breach(FaultKind.NOT_ON_START, cells) if STARTS.isdisjoint(cells) else None
        touches = not holding.points.isdisjoint(outline(cells).points)
        if not touches or (self.corners_only and self.leans_on_a_side(placement)):
            return Breach(FaultKind.NO_CONTACT, cells)
        return None

    def leans_on_a_side(self, placement: Placement) -> bool:
        """Whether a move touches its colour, but only where a corner meets the middle of a side."""
        holding, edge = self.holdings[placement.colour], outline(placement.cells)
        return bool(holding.points & edge.points) and holding.corners.isdisjoint(edge.corners)

    def open_cells(self, colour: Colour) -> Cells:
        """The cells that a colour may still cover."""
        return self.variant.board - self.occupied - self.holdings[colour].beside

    def legal_placements(self, colour: Colour) -> Iterator[Placement]:
        """Each legal move of a colour once, smallest pieces first."""
        holding, open_cells = self.holdings[colour], self.open_cells(colour)
        touching = (cell for point in holding.points for cell in cells_around(point))
        anchors = sorted(open_cells.intersection(touching if holding.shapes else STARTS))
        for _, shape in reversed(self.pieces_left(colour)):
            covering = (cells for anchor in anchors for cells in _places_covering(shape, anchor))
            for cells in dict.fromkeys(filter(open_cells.issuperset, covering)):
                placement = Placement(colour, frozenset(cells))
                if not self.corners_only or not self.contact_breach(placement):
                    yield placement

    def can_move(self, colour: Colour) -> bool:
        return any(self.legal_placements(colour))

    def pieces_left(self, colour: Colour) -> list[Piece]:
        laid = self.holdings[colour].shapes
        return [Piece(colour, shape) for shape in SHAPES if shape not in laid]

    def placed(self, colour: Colour) -> int:
        return len(self.holdings[colour].shapes)

    def score(self, colour: Colour) -> int:
        if left := self.pieces_left(colour):
            return -sum(piece.size for piece in left)
        single_came_last = self.holdings[colour].shapes[-1] == SINGLE_TRIANGLE
        return SINGLE_LAST_BONUS if single_came_last else ALL_PLACED_BONUS

    @property
    def is_solved(self) -> bool:
        return not any(self.pieces_left(colour) for colour in self.variant.colours)


@cache
def _places_covering(shape: str, anchor: Cell) -> tuple[tuple[Cell, ...], ...]:
    """Every place of a shape on the full board that covers a cell. They share their cells, which
    keeps the cache small."""
    found = []
    for orientation in ORIENTATIONS[shape]:
        for row, column in orientation:
            rows, columns = anchor.row - row, anchor.column - column
            if (rows + columns) % 2 == 0:
                cells = [cell.shifted(rows, columns) for cell in orientation]
                if BOARD.issuperset(cells):
                    found.append(tuple(_BOARD_CELLS[cell] for cell in cells))
    return tuple(found)
