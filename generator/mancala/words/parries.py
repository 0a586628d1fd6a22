"""How one player's turn spoils a turn that the other was threatening."""

from enum import Enum, auto
from typing import NamedTuple

from generator.mancala.takings import captured, largest_capture, turns_after_a_pass, turns_from
from generator.mancala.words.facts import (
    across,
    board_after,
    is_oware,
    lifted,
    plainest,
    sown_into,
    victims,
)
from puzzles.mancala.position import Position
from puzzles.mancala.rules import Turn

#: In seeds. A smaller loss is seldom the reason for a move.
WORTH_SAVING = 3


class Means(Enum):
    #: It captures a pit that the threat would sow.
    SEIZE = auto()
    #: It sows away a pit that the threat would capture.
    FLEE = auto()
    #: It sows into a pit that the threat would sow, whose last seed then falls elsewhere.
    MISCOUNT = auto()
    #: In Kalah, it sows into the empty pit in which the threat would land.
    BLOCK = auto()
    #: In Oware, it leaves three seeds or more in a pit that the threat would capture.
    OVERFILL = auto()


class Parry(NamedTuple):
    means: Means
    #: From the side of the player who parries.
    hole: int


def parry_of(turn: Turn, threat: Turn) -> Parry | None:
    sources = [across(hole) for hole in lifted(threat)]
    targets = [across(hole) for hole in reversed(victims(threat))]
    board, sown = board_after(turn), sown_into(turn)
    found = {
        Means.SEIZE: [hole for hole in sources if hole in victims(turn)],
        Means.FLEE: [hole for hole in targets if hole in lifted(turn) and not board[hole]],
        Means.MISCOUNT: [hole for hole in sources if hole in sown],
    }
    if is_oware(turn):
        found[Means.OVERFILL] = [hole for hole in targets if hole in sown and board[hole] >= 3]
    elif targets and (landing := across(threat.sowings[-1].last)) in sown and board[landing]:
        found[Means.BLOCK] = [landing]
    return next((Parry(means, holes[0]) for means, holes in found.items() if holes), None)


def rescued_from(position: Position, turn: Turn) -> Turn | None:
    """The opponent's largest capture, if the turn puts its pits out of their reach."""
    threats = turns_after_a_pass(position)
    if (at_stake := largest_capture(threats)) < WORTH_SAVING:
        return None
    raid, replies = plainest(t for t in threats if captured(t) == at_stake), turns_from(turn.after)
    is_safe = all(set(victims(raid)).isdisjoint(victims(reply)) for reply in replies)
    return raid if is_safe and largest_capture(replies) < at_stake else None
