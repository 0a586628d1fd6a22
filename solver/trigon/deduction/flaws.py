"""The dead ends that a person sees at a glance, without laying another piece."""

from enum import StrEnum
from typing import NamedTuple

from puzzles.trigon.pieces import Colour, Piece
from solver.trigon.deduction.areas import cell_numbers, members, parts
from solver.trigon.deduction.table import Options, Position, Table


class FlawKind(StrEnum):
    POCKET = "pocket"
    NO_ROOM = "no_room"
    CUT_OFF = "cut_off"


class Flaw(NamedTuple):
    kind: FlawKind
    #: The piece that has no room, or the colour that is cut off.
    victim: Piece | Colour | None = None


def flaw_of(table: Table, position: Position) -> Flaw | None:
    """Why the position cannot be finished, if that is plain to see."""
    if _has_dead_pocket(table, position):
        return Flaw(FlawKind.POCKET)
    for index in position.hand:
        if not position.options & table.of_piece[index]:
            return Flaw(FlawKind.NO_ROOM, table.setting.hand[index])
    for colour in Colour:
        if is_cut_off(table, position, colour):
            return Flaw(FlawKind.CUT_OFF, colour)
    return None


def _has_dead_pocket(table: Table, position: Position) -> bool:
    """Nothing covers some bare cell, or no pieces add up to a pocket that must be filled."""
    options, covering = position.options, table.covering
    if not all(options & covering[cell] for cell in cell_numbers(position.bare)):
        return True
    if position.bare != position.free:
        return False
    totals = 1
    for index in position.hand:
        totals |= totals << table.setting.hand[index].size
    return not all(totals >> pocket.bit_count() & 1 for pocket in parts(position.free))


def is_cut_off(table: Table, position: Position, colour: Colour) -> bool:
    """Even the longest chain of the pieces in hand cannot reach all of the colour."""
    groups, hand = position.groups[colour], table.in_hand(position, colour)
    if not groups or len(hand) < 2:
        # The table has already bound a colour's last piece to complete its group.
        return False
    own = position.options & table.of_colour[colour]
    links = [own & table.touching(group) for group in groups]
    goals = [*links, *(table.of_piece[index] for index in hand)]
    if table.setting.starts and not table.setting.starts & sum(groups):
        goals.append(table.meeting(table.setting.starts))
    reached = newest = links[0]
    for _ in range(len(hand) - 1):
        if all(reached & goal for goal in goals):
            return False
        newest = own & ~reached & _one_link_further(table, newest, links)
        reached |= newest
    return not all(reached & goal for goal in goals)


def _one_link_further(table: Table, options: Options, group_links: list[Options]) -> Options:
    further = 0
    for links in group_links:
        if links & options:
            further |= links
    for option in members(options):
        further |= table.touching(table.areas[option]) & ~table.clashing(option)
    return further
