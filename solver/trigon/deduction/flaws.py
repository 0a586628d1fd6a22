"""The dead ends that a person sees at a glance, without laying another piece."""

from enum import StrEnum
from typing import NamedTuple

from puzzles.trigon.pieces import Colour, Piece
from solver.trigon.deduction.areas import cell_numbers, members, parts
from solver.trigon.deduction.placement_index import AreaPosition, Options, PlacementIndex


class FlawKind(StrEnum):
    POCKET = "pocket"
    NO_ROOM = "no_room"
    CUT_OFF = "cut_off"


class Flaw(NamedTuple):
    kind: FlawKind
    #: The piece that has no room, or the colour that is cut off.
    victim: Piece | Colour | None = None


def flaw_of(placements: PlacementIndex, position: AreaPosition) -> Flaw | None:
    """Why the position cannot be finished, if that is plain to see."""
    if _has_dead_pocket(placements, position):
        return Flaw(FlawKind.POCKET)
    for index in position.hand:
        if not position.options & placements.of_piece[index]:
            return Flaw(FlawKind.NO_ROOM, placements.problem.hand[index])
    for colour in Colour:
        if is_cut_off(placements, position, colour):
            return Flaw(FlawKind.CUT_OFF, colour)
    return None


def _has_dead_pocket(placements: PlacementIndex, position: AreaPosition) -> bool:
    """Nothing covers some bare cell, or no pieces add up to a pocket that must be filled."""
    options, covering = position.options, placements.covering
    if not all(options & covering[cell] for cell in cell_numbers(position.bare)):
        return True
    if position.bare != position.free:
        return False
    totals = 1
    for index in position.hand:
        totals |= totals << placements.problem.hand[index].size
    return not all(totals >> pocket.bit_count() & 1 for pocket in parts(position.free))


def is_cut_off(placements: PlacementIndex, position: AreaPosition, colour: Colour) -> bool:
    """Even the longest chain of the pieces in hand cannot reach all of the colour."""
    groups, hand = position.groups[colour], placements.in_hand(position, colour)
    if not groups or len(hand) < 2:
        # The index has already bound a colour's last piece to complete its group.
        return False
    own = position.options & placements.of_colour[colour]
    links = [own & placements.touching(group) for group in groups]
    goals = [*links, *(placements.of_piece[index] for index in hand)]
    if placements.problem.starts and not placements.problem.starts & sum(groups):
        goals.append(placements.meeting(placements.problem.starts))
    reached = newest = links[0]
    for _ in range(len(hand) - 1):
        if all(reached & goal for goal in goals):
            return False
        newest = own & ~reached & _one_link_further(placements, newest, links)
        reached |= newest
    return not all(reached & goal for goal in goals)


def _one_link_further(
    placements: PlacementIndex, options: Options, group_links: list[Options]
) -> Options:
    further = 0
    for links in group_links:
        if links & options:
            further |= links
    for option in members(options):
        further |= placements.touching(placements.areas[option]) & ~placements.clashing(option)
    return further
