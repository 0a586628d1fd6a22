"""Changes that may give a solution to a draft that has none."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from random import Random

from generator.trigon.drafting.changes import Change, Plan, Sort, changed, is_tiling
from generator.trigon.drafting.tightening import MOST_IN_A_TRIAL, PATIENCE
from puzzles.trigon.board import BOARD, Cells, cells_beside
from puzzles.trigon.contact import groups
from puzzles.trigon.judging import covered_by
from puzzles.trigon.pieces import ALL_PIECES, Colour, Placement
from puzzles.trigon.record import TrigonProblem
from solver.deadline import Deadline
from solver.trigon.deduction.areas import area_of, cells_of
from solver.trigon.listing import some_layouts

#: How many pairs of changes are drawn, times the pieces in hand: larger hands are slower to try.
_PIECES_IN_PAIRS = 2400


def single_changes(problem: TrigonProblem) -> Iterator[Change]:
    """Every one, the sorts taking turns."""
    free, hand = problem.free, problem.hand
    used = {*hand, *(laid.piece for laid in problem.given)}
    spare = [piece for piece in ALL_PIECES if piece not in used]
    others = [(old, new) for new in spare for old in hand]
    recoloured = [(old, new) for old, new in others if old.shape == new.shape]
    swapped = [(old, new) for old, new in others if old.colour is new.colour]
    swapped.sort(key=lambda pair: abs(pair[0].size - pair[1].size))
    # Those beside the free cells are the likeliest to be in the way.
    shore = cells_beside(free)
    given = sorted(problem.given, key=lambda laid: -len(laid.cells & shore))
    sorts = [
        _each_cell(_uncovering(problem), problem.cover & free),
        _each_cell(Sort.HOLE_FILLED, shore & BOARD - problem.board),
        [Change(Sort.PIECE_RECOLOURED, old=old, new=new) for old, new in recoloured],
        [Change(Sort.PIECE_SWAPPED, old=old, new=new) for old, new in swapped],
        [Change(Sort.PIECE_REMOVED, old=piece) for piece in hand if len(hand) > 1],
        [Change(Sort.GIVEN_LIFTED, laid.cells, laid.piece, laid.piece) for laid in given],
        [_removal(laid) for laid in given],
        [Change(Sort.PIECE_ADDED, new=piece) for piece in spare],
    ]
    return filter(None, chain.from_iterable(zip_longest(*sorts)))


def pairs_of_changes(problem: TrigonProblem, random: Random) -> Iterator[Plan]:
    """A sample of those after which the hand is of a size to suit the board."""
    singles = list(single_changes(problem))
    spare = len(problem.free) - sum(piece.size for piece in problem.hand)
    most_spare = 0 if is_tiling(problem) else len(BOARD)
    suiting = {
        gain: [c for c in singles if 0 <= spare + gain + _room_gained(c) <= most_spare]
        for gain in set(map(_room_gained, singles))
    }
    firsts = [change for change in singles if suiting[_room_gained(change)]]
    pairs = set()
    for _ in range(_PIECES_IN_PAIRS // max(len(problem.hand), 3) if firsts else 0):
        first = random.choice(firsts)
        pair = first, random.choice(suiting[_room_gained(first)])
        if _are_apart(*pair) and frozenset(pair) not in pairs:
            pairs.add(frozenset(pair))
            yield pair


def _room_gained(change: Change) -> int:
    """By how many cells it widens the gap between the free cells and the hand's."""
    match change.sort:
        case Sort.HOLE_ADDED:
            return -1
        case Sort.HOLE_FILLED | Sort.GIVEN_REMOVED:
            return len(change.cells)
    return (change.old.size if change.old else 0) - (change.new.size if change.new else 0)


def _are_apart(one: Change, other: Change) -> bool:
    pieces = ({one.old, one.new} & {other.old, other.new}) - {None}
    return not pieces and one.cells.isdisjoint(other.cells)


def stripped(problem: TrigonProblem, random: Random, deadline: Deadline) -> Plan | None:
    """Take pieces away until the rest can be laid, and then excuse the cells that stay bare."""
    pieces = sorted(problem.hand, key=lambda piece: -piece.size * random.random())
    removals = [Change(Sort.PIECE_REMOVED, old=piece) for piece in pieces[:-1]]
    for cleared in dict.fromkeys([(), _strays(problem), tuple(map(_removal, problem.given))]):
        for count in range(len(pieces)):
            plan = (*cleared, *removals[:count])
            rest = changed(problem, plan)
            starless = rest.model_copy(update={"cover": frozenset()})
            if layouts := some_layouts(starless, MOST_IN_A_TRIAL, PATIENCE, deadline).layouts:
                stars = area_of(rest.cover & rest.free)
                random.shuffle(layouts)
                bare = min((stars & ~sum(layout) for layout in layouts), key=int.bit_count)
                return *plan, *_each_cell(_uncovering(problem), cells_of(bare))
    return None


def _strays(problem: TrigonProblem) -> Plan:
    """Removing these leaves each colour's given pieces as one group, on a start if need be."""
    kept: dict[Colour, list[Placement]] = {}
    for group in groups(problem.given):
        if not problem.starts or problem.starts & covered_by(group):
            kept.setdefault(group[0].colour, group)
    return tuple(_removal(laid) for laid in problem.given if laid not in kept.get(laid.colour, ()))


def _uncovering(problem: TrigonProblem) -> Sort:
    """How a cell is excused from being covered. A tiling stays a tiling."""
    return Sort.HOLE_ADDED if is_tiling(problem) else Sort.STAR_REMOVED


def _each_cell(sort: Sort, cells: Cells) -> list[Change]:
    return [Change(sort, frozenset([cell])) for cell in sorted(cells)]


def _removal(laid: Placement) -> Change:
    return Change(Sort.GIVEN_REMOVED, laid.cells, laid.piece)
