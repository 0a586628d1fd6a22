"""The part of a Trigon board that matters to a puzzle."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from puzzles.trigon import drawing
from puzzles.trigon.board import Cell, Cells, cells_beside, cells_touching, points_of, regions
from puzzles.trigon.contact import groups
from puzzles.trigon.pieces import places
from puzzles.trigon.record import TrigonProblem

_SMALL_BOARD_CELLS = 150
#: A crop that saves less than this share of the board is not worth its ragged edge.
_LEAST_SAVING = 0.15


def is_small(problem: TrigonProblem) -> bool:
    """Whether it is shown whole, as a picture always is."""
    return len(problem.board) <= _SMALL_BOARD_CELLS or problem.likeness is not None


def region_in_play(problem: TrigonProblem) -> Cells:
    """Every cell that a piece in hand could cover, and all that touches those cells."""
    return surroundings(_within_reach(problem), problem.board)


def idle_cells(problem: TrigonProblem) -> Cells:
    """The gaps that can take no piece in hand, and the given pieces that touch no other gap."""
    if not (reach := _within_reach(problem)):
        return frozenset()
    gaps = frozenset().union(*(gap for gap in regions(problem.free) if gap & reach))
    near = cells_touching(gaps & region_in_play(problem))
    borders = (cells for _, cells in problem.given if cells & near)
    return problem.board.difference(gaps, *borders)


def surroundings(cells: Collection[Cell], board: Cells) -> Cells:
    """The least six-sided patch of the board that holds the cells and all that touch them."""
    if not cells:
        return board
    (bottom, top), (left, right), (back, front) = (
        (min(values) - 2, max(values) + 2) for values in zip(*_axes(cells), strict=True)
    )
    inside = {
        (x, y)
        for y in range(bottom // 2, top // 2 + 1)
        for x in range(max(left - y, back + y), min(right - y, front + y) + 1)
    }
    patch = frozenset(cell for cell in board if inside.issuperset(cell.corners()))
    return patch if len(patch) < (1 - _LEAST_SAVING) * len(board) else board


@lru_cache(maxsize=4)
def _within_reach(problem: TrigonProblem) -> Cells:
    """The cells that the hand could cover. None are given where the whole board matters."""
    if is_small(problem) or not _colours_are_settled(problem):
        return frozenset()
    free = problem.free
    reach = set(drawing.stars_of(problem) & free)
    for colour in {piece.colour for piece in problem.hand}:
        own = {cell for owner, cells in problem.given if owner is colour for cell in cells}
        allowed = free - cells_beside(own)
        for shape in (shape for owner, shape in problem.hand if owner is colour):
            reach.update(*places(shape, allowed))
    return frozenset(reach)


def _axes(cells: Iterable[Cell]) -> list[tuple[int, int, int]]:
    """Each corner's place across the three directions of grid lines, which lie two units apart."""
    return [(2 * y, x + y, x - y) for x, y in points_of(cells)]


def _colours_are_settled(problem: TrigonProblem) -> bool:
    """Whether touching any given piece of its colour is all that a piece in hand must do."""
    found = groups(problem.given)
    for colour in {piece.colour for piece in problem.hand}:
        own = [group for group in found if group[0].colour is colour]
        if len(own) != 1:
            return False
        if problem.starts and not any(cells & problem.starts for _, cells in own[0]):
            return False
    return True
