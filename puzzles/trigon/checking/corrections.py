"""What a faulty grid probably means: pieces that share a side, or a mistyped letter."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from puzzles.trigon.board import STARTS, Cell, Cells, cells_beside, cells_touching, regions
from puzzles.trigon.checking.layout import loose_groups
from puzzles.trigon.judging import covered_by
from puzzles.trigon.pieces import LARGEST_PIECE, SHAPES, Colour, Placement, places, shape_name
from puzzles.trigon.variants import Variant

#: Five of the largest pieces. A larger region splits in so many ways that a split says nothing.
_LARGEST_SPLIT = 30
_SPLITS_TRIED = 2_000
#: One letter cannot mend more faults of a colour than this.
_MOST_FAULTS = 6
#: One letter can join three pieces at most.
_LARGEST_SLIP = 3 * LARGEST_PIECE + 1


def split(region: Cells, shapes: Collection[str]) -> list[Cells] | None:
    """Two or more of the shapes, as few as are found, that make up the region exactly."""
    if len(region) > min(_LARGEST_SPLIT, sum(len(SHAPES[shape]) for shape in shapes)):
        return None
    beginning_at: dict[Cell, list[tuple[str, Cells]]] = {cell: [] for cell in region}
    for shape in shapes:
        for cells in places(shape, region):
            beginning_at[min(cells)].append((shape, cells))

    def attempts(rest: Cells, parts: dict[str, Cells]) -> Iterator[list[Cells]]:
        """Each split, and an empty list at each dead end so that effort can be counted."""
        for shape, cells in beginning_at[min(rest)] if rest else ():
            if shape not in parts and cells <= rest:
                yield from attempts(rest - cells, parts | {shape: cells})
        yield [] if rest or len(parts) < 2 else list(parts.values())

    return min(filter(None, islice(attempts(region, {}), _SPLITS_TRIED)), key=len, default=None)


class Retyping(NamedTuple):
    """None stands for an empty triangle."""

    cell: Cell
    typed: Colour | None
    meant: Colour | None
    faults_left: int


class Flaws(NamedTuple):
    faults: int
    pieces_lacking: int


def retypings(pieces: Sequence[Placement], variant: Variant, corners_only: bool) -> list[Retyping]:
    """The changes of one letter that leave both colours concerned without fault.

    Only each colour's best are given: those that mend most faults, and then complete most pieces.
    """
    own = {
        colour: frozenset(cells for owner, cells in pieces if owner is colour)
        for colour in variant.colours
    }
    before = {colour: _flaws(colour, own[colour], corners_only) for colour in own}

    @cache
    def after(colour: Colour, cell: Cell) -> Flaws:
        return _flaws(colour, _toggled(own[colour], cell), corners_only)

    def mending(colour: Colour) -> Iterator[tuple[Flaws, Retyping]]:
        suspects = _suspects(colour, own[colour], corners_only) & variant.board
        for cell in [cell for cell in suspects if not after(colour, cell).faults]:
            typed = next((owner for owner, cells in pieces if cell in cells), None)
            for meant in {None, *own} - {typed} if typed is colour else {colour}:
                changed = {paint: after(paint, cell) for paint in (typed, meant) if paint}
                if not any(flaws.faults for flaws in changed.values()):
                    left = Flaws(*map(sum, zip(*(before | changed).values(), strict=True)))
                    yield left, Retyping(cell, typed, meant, left.faults)

    best: set[Retyping] = set()
    for colour, shapes in own.items():
        if 0 < before[colour].faults <= _MOST_FAULTS and max(map(len, shapes)) <= _LARGEST_SLIP:
            found = list(mending(colour))
            least = min((left for left, _ in found), default=None)
            best.update(retyping for left, retyping in found if left == least)
    return sorted(best, key=lambda retyping: (retyping.cell, retyping.meant or ""))


def _flaws(colour: Colour, shapes: frozenset[Cells], corners_only: bool) -> Flaws:
    distinct = len({shape_name(cells) for cells in shapes} - {None})
    loose = loose_groups([Placement(colour, cells) for cells in shapes], corners_only)
    return Flaws(len(shapes) - distinct + len(loose), len(SHAPES) - distinct)


def _toggled(shapes: frozenset[Cells], cell: Cell) -> frozenset[Cells]:
    """One colour's regions once it has gained or lost a cell."""
    near = {cell, *cell.neighbours()}
    touched = {cells for cells in shapes if not near.isdisjoint(cells)}
    return (shapes - touched).union(regions(frozenset().union(*touched) ^ {cell}))


def _suspects(colour: Colour, shapes: frozenset[Cells], corners_only: bool) -> Cells:
    """The cells where one letter could mend a fault of this colour."""
    copies = Counter(map(shape_name, shapes))
    misshapen = [cells for cells in shapes if not (name := shape_name(cells)) or copies[name] > 1]
    cells: Cells = frozenset().union(*misshapen)
    loose = loose_groups([Placement(colour, region) for region in shapes], corners_only)
    apart = covered_by([piece for group in loose for piece in group])
    return (
        cells | cells_beside(cells) | apart | cells_touching(apart) | (STARTS if loose else set())
    )
