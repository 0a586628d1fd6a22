"""A depth-first search for every solution of any problem. It lists far faster than the models."""

from collections.abc import Iterator

from puzzles.trigon.pieces import Colour
from solver.trigon.area_problem import AreaProblem
from solver.trigon.deduction.areas import Area, cell_numbers, members, parts
from solver.trigon.deduction.flaws import is_cut_off, sums
from solver.trigon.deduction.placement_index import AreaPosition, Options, PlacementIndex

#: The cells of each piece of a hand, in the hand's order.
Layout = tuple[Area, ...]

#: With no more cells to spare than this, it pays to fill a board from its corners, like a tiling.
_MOST_SPARE = 8


def backtrack(problem: AreaProblem) -> Iterator[Layout | None]:
    """Each solution once, and None for each other position, so that the caller bounds the work."""
    sizes = sum(piece.size for piece in problem.hand)
    if not (problem.cover & problem.free).bit_count() <= sizes <= problem.free.bit_count():
        return
    placements = PlacementIndex(problem)
    # A hand with no room to spare covers every cell, whether or not it is told to.
    start = placements.start(stars=problem.free if sizes == problem.free.bit_count() else 0)
    settled = (colour for colour in Colour if not placements.in_hand(start, colour))
    if all(_is_whole(placements, start.groups[colour]) for colour in settled):
        yield from _finishes(placements, start, [0] * len(problem.hand))


def _is_whole(placements: PlacementIndex, groups: tuple[Area, ...]) -> bool:
    return not groups or (len(groups) == 1 and not placements.lacks_start(groups))


def _finishes(
    placements: PlacementIndex, position: AreaPosition, laid: list[Area]
) -> Iterator[Layout | None]:
    if not position.hand:
        yield tuple(laid)
        return
    yield None
    need = min(_needs(placements, position), key=int.bit_count)
    may_go_unmet = False
    if need.bit_count() > 1:
        if _is_hopeless(placements, position):
            return
        need, may_go_unmet = _tightest_cell(placements, position, need) or (need, False)
    for option in members(need):
        laid[placements.owners[option]] = placements.areas[option]
        yield from _finishes(placements, placements.lay(position, option), laid)
        # Two pieces can touch one group, so a later branch could meet these solutions again.
        position = position._replace(options=position.options ^ 1 << option)
    if may_go_unmet:
        yield from _finishes(placements, position, laid)


def _tightest_cell(
    placements: PlacementIndex, position: AreaPosition, need: Options
) -> tuple[Options, bool] | None:
    """On a snug board, the ways to cover a cell that has fewer, and whether it may stay bare."""
    sizes = sum(placements.problem.hand[piece].size for piece in position.hand)
    if position.bare == position.free or position.free.bit_count() > sizes + _MOST_SPARE:
        return None
    covering = map(placements.covering.__getitem__, cell_numbers(position.free))
    usable = list(filter(None, map(position.options.__and__, covering)))
    if len(usable) < sizes:
        return 0, False
    ways = min(usable, key=int.bit_count)
    return (ways, len(usable) > sizes) if ways.bit_count() < need.bit_count() else None


def _needs(placements: PlacementIndex, position: AreaPosition) -> Iterator[Options]:
    """Sets of placements, of each of which a solution must have one."""
    options, hand = position.options, placements.problem.hand
    for cell in cell_numbers(position.bare):
        yield options & placements.covering[cell]
    for piece in position.hand:
        yield options & placements.of_piece[piece]
    for colour in dict.fromkeys(hand[piece].colour for piece in position.hand):
        own, groups = options & placements.of_colour[colour], position.groups[colour]
        for group in groups:
            yield own & placements.touching(group)
        if placements.lacks_start(groups):
            yield own & placements.meeting(placements.problem.starts)


def _is_hopeless(placements: PlacementIndex, position: AreaPosition) -> bool:
    sizes = [placements.problem.hand[piece].size for piece in position.hand]
    if position.bare == position.free:
        totals = sums(sizes)
        if not all(totals >> gap.bit_count() & 1 for gap in parts(position.free)):
            return True
    return any(
        is_cut_off(placements, position, colour)
        for colour, groups in position.groups.items()
        if not _is_whole(placements, groups)
    )
