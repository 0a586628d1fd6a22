"""Sets of cells as the bits of an integer, so that geometry is a few shifts.

A cell's bit is row × 39 + column. The width is odd, so triangles that point up have the odd bits,
and it leaves a margin of two columns, so that nothing wraps from one row to the next.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from puzzles.trigon.board import COLUMNS, ROWS, Cell, Cells
from puzzles.trigon.pieces import ORIENTATIONS

Area = int

_WIDTH = COLUMNS + 4
_UP = sum(1 << bit for bit in range(1, (ROWS + 2) * _WIDTH, 2))
_STEPS = {
    shape: [[row * _WIDTH + column for row, column in cells] for cells in orientations]
    for shape, orientations in ORIENTATIONS.items()
}


def area_of(cells: Iterable[Cell]) -> Area:
    return sum(1 << row * _WIDTH + column for row, column in cells)


def cells_of(area: Area) -> Cells:
    return frozenset(Cell(*divmod(bit, _WIDTH)) for bit in members(area))


def members(bits: int) -> Iterator[int]:
    """The numbers of the bits that are set, from the lowest."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


@lru_cache(maxsize=1 << 15)
def cell_numbers(area: Area) -> tuple[int, ...]:
    """`members`, remembered: the same small areas come up again and again."""
    return tuple(members(area))


def ups_and_downs(area: Area) -> tuple[int, int]:
    """How many of its triangles point up, and how many down."""
    return (area & _UP).bit_count(), (area & ~_UP).bit_count()


def with_sides(area: Area) -> Area:
    """The area and the cells that share a side with it."""
    return _widened(area) | (area & _UP) >> _WIDTH | (area & ~_UP) << _WIDTH


def by_open_sides(area: Area) -> tuple[Area, Area, Area]:
    """Its cells that have at least one neighbour in it, at least two, and all three."""
    left, right = area & area << 1, area & area >> 1
    across = area & ((area & _UP) >> _WIDTH | (area & ~_UP) << _WIDTH)
    return left | right | across, left & right | across & (left | right), left & right & across


def with_corners(area: Area) -> Area:
    """The area and the cells that share a grid point with it."""
    row = _widened(area)
    below, above = row | _widened(_widened(area & _UP)), row | _widened(_widened(area & ~_UP))
    return _widened(row) | below >> _WIDTH | above << _WIDTH


def parts(area: Area, grow: Callable[[Area], Area] = with_sides) -> list[Area]:
    """Split an area into its connected parts: by sides, unless told otherwise."""
    found = []
    while area:
        part = area & -area
        while (grown := grow(part) & area) != part:
            part = grown
        found.append(part)
        area ^= part
    return found


def places_within(shape: str, room: Area) -> list[Area]:
    """Every way to lay a shape inside an area."""
    found = []
    for steps in _STEPS[shape]:
        shifts, outline = ~_UP, 0
        for step in steps:
            shifts &= room >> step
            outline |= 1 << step
        found += [outline << shift for shift in members(shifts)]
    return found


def _widened(area: Area) -> Area:
    return area | area << 1 | area >> 1
