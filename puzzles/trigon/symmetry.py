"""Turning, mirroring and shifting cells."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from puzzles.trigon.board import BOARD, COLUMNS, ROWS, Cell, Cells


class Symmetry(NamedTuple):
    """A mirroring, then turns of 60° about the board's centre, then a shift."""

    mirror: bool
    turns: int
    shift: tuple[int, int] = (0, 0)

    def cell(self, cell: Cell) -> Cell:
        x, y = _centroid(cell)
        if self.mirror:
            x = -x
        for _ in range(self.turns):
            x, y = (x - y) // 2, (3 * x + y) // 2
        return Cell(y // 3 + 10 + self.shift[0], x + 18 + self.shift[1])

    def cells(self, cells: Iterable[Cell]) -> Cells:
        return frozenset(map(self.cell, cells))

    def inverse(self) -> "Symmetry":
        turning = Symmetry(self.mirror, self.turns if self.mirror else -self.turns % 6)
        anchor = Cell(10, 18)
        back = turning.cell(self.cell(anchor))
        return turning._replace(shift=(anchor.row - back.row, anchor.column - back.column))

    def centring(self, cells: Collection[Cell]) -> "Symmetry":
        """This turning with the shift that lays the cells nearest the middle of the board."""
        turned = self._replace(shift=(0, 0)).cells(cells)
        return self._replace(shift=_centring_shift(turned))

    def laying(self, cells: Collection[Cell], onto: Cells) -> "Symmetry | None":
        """This turning with the shift that lays the cells exactly on those, if there is one."""
        first, target = min(self._replace(shift=(0, 0)).cells(cells)), min(onto)
        shifted = self._replace(shift=(target.row - first.row, target.column - first.column))
        fits = first.points_up == target.points_up and shifted.cells(cells) == onto
        return shifted if fits else None


SYMMETRIES = tuple(Symmetry(mirror, turns) for mirror in (False, True) for turns in range(6))


def _centroid(cell: Cell) -> tuple[int, int]:
    """From the board's centre: x in half sides and y in thirds of a row, so both are whole."""
    return cell.column - 18, 3 * (cell.row - 10) + (1 if cell.points_up else 2)


def _centring_shift(cells: Cells) -> tuple[int, int]:
    """Ties go to the lowest, then leftmost place, which does not depend on where the cells were."""
    if cells == BOARD:
        return 0, 0
    # The hexagon is bounded along three axes, so the extremes along each say how far out cells lie.
    centroids = [_centroid(cell) for cell in cells]
    axes = zip(*((2 * y, 3 * x + y, 3 * x - y) for x, y in centroids), strict=True)
    extremes: list[tuple[int, int]] = [(min(axis), max(axis)) for axis in axes]

    def reach(shift: tuple[int, int]) -> int:
        rows, columns = shift
        moves = (6 * rows, 3 * (columns + rows), 3 * (columns - rows))
        return max(
            max(high + move, -low - move) for (low, high), move in zip(extremes, moves, strict=True)
        )

    first = min(cells)
    targets = (Cell(row, column) for row in range(1, ROWS + 1) for column in range(1, COLUMNS + 1))
    shifts = (
        (target.row - first.row, target.column - first.column)
        for target in targets
        if target.points_up == first.points_up
    )
    return min(shifts, key=reach)
