"""What a faulty grid probably means: pieces that share a side, or a mistyped letter."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from puzzles.trigon.board import STARTS, Cell, Cells, cells_beside, cells_touching, regions
from puzzles.trigon.checking.layout import cells_of, loose_groups
from puzzles.trigon.pieces import ORIENTATIONS, SHAPES, Colour, Placement, laid_at, shape_name
from puzzles.trigon.variants import Variant

#: Five of the largest pieces. A larger region splits in so many ways that a split says nothing.
_LARGEST_SPLIT = 30
_SPLITS_TRIED = 2_000
#: With more faults than this, no single letter stands out.
_MOST_FAULTS = 8


def split(region: Cells, shapes: Collection[str]) -> list[Cells] | None:
    """Two or more of the shapes, each used once, that make up the region exactly."""

    def attempts(rest: Cells, unused: tuple[str, ...]) -> Iterator[list[Cells] | None]:
        """Each way to cover the rest, and None at each dead end so that effort can be counted."""
        if not rest:
            yield []
            return
        first = min(rest)
        for shape in unused:
            for orientation in ORIENTATIONS[shape]:
                if orientation[0].points_up == first.points_up and (
                    (cells := laid_at(orientation, first)) <= rest and cells != region
                ):
                    others = tuple(other for other in unused if other != shape)
                    for parts in attempts(rest - cells, others):
                        yield None if parts is None else [cells, *parts]
        yield None

    if len(region) > min(_LARGEST_SPLIT, sum(len(SHAPES[shape]) for shape in shapes)):
        return None
    splits = filter(None, islice(attempts(region, tuple(shapes)), _SPLITS_TRIED))
    return min(islice(splits, 20), key=len, default=None)


class Retyping(NamedTuple):
    """None stands for an empty triangle."""

    cell: Cell
    typed: Colour | None
    meant: Colour | None
    faults_left: int


def retypings(pieces: Sequence[Placement], variant: Variant, corners_only: bool) -> list[Retyping]:
    """The changes of one letter that mend most faults. If any complete more pieces, just those."""
    own = {
        colour: frozenset(cells for owner, cells in pieces if owner is colour)
        for colour in variant.colours
    }
    shape_of = cache(shape_name)

    def flaws(colour: Colour, shapes: frozenset[Cells]) -> tuple[int, int]:
        """A colour's faults, and the pieces that it lacks."""
        distinct = len(set(filter(None, map(shape_of, shapes))))
        loose = loose_groups([Placement(colour, cells) for cells in shapes], corners_only)
        return len(shapes) - distinct + len(loose), len(SHAPES) - distinct

    before = {colour: flaws(colour, shapes) for colour, shapes in own.items()}
    total = sum(faults for faults, _ in before.values())
    if total > _MOST_FAULTS:
        return []

    @cache
    def change(colour: Colour | None, cell: Cell) -> tuple[int, int]:
        if colour is None:
            return 0, 0
        faults, lacking = flaws(colour, _toggled(own[colour], cell))
        return faults - before[colour][0], lacking - before[colour][1]

    painted = {cell: colour for colour, cells in pieces for cell in cells}
    ranked: dict[tuple[int, int], list[Retyping]] = {}
    for colour in variant.colours:
        for cell in sorted(_suspects(colour, own[colour], corners_only) & variant.board):
            typed = painted.get(cell)
            if change(colour, cell)[0] >= 0:
                continue
            for meant in {None, *variant.colours} - {typed} if typed is colour else {colour}:
                faults, lacking = map(
                    sum, zip(change(typed, cell), change(meant, cell), strict=True)
                )
                if faults < 0:
                    retyping = Retyping(cell, typed, meant, total + faults)
                    ranked.setdefault((faults, lacking), []).append(retyping)
    best = set(ranked[min(ranked)]) if ranked else set()
    return sorted(best, key=lambda retyping: (retyping.cell, retyping.meant or ""))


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
    apart = cells_of([piece for group in loose for piece in group])
    return (
        cells | cells_beside(cells) | apart | cells_touching(apart) | (STARTS if loose else set())
    )
