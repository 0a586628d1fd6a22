"""One predicate to each theme of a win in N. `puzzles.mancala.themes` says what they mean."""

from collections.abc import Iterator
from itertools import pairwise

from generator.mancala.takings import (
    MancalaStudy,
    captured,
    captured_holes,
    largest_capture,
    turns_after_a_pass,
    turns_from,
)
from generator.mancala.turn_themes import has_chain, has_full_lap, has_round_trip
from generator.two_player.themes import Theme, Themes
from puzzles.mancala.board import (
    ROW,
    STORE,
    THEIR_PITS,
    Seeds,
    has_majority,
    own_row,
    their_row,
    turned,
)
from puzzles.mancala.sowing import Sowing

#: In seeds.
_SMALLEST_HOARD, _SMALLEST_RESCUE = 4, 3
#: In pits.
_SMALLEST_HARVEST = 3


def is_grand_slam(study: MancalaStudy) -> bool:
    """The solver makes one or is tempted to, or the defender's capture comes to nothing."""
    choices = (turn for ply in study.own_plies for turn in turns_from(ply.before))
    return any(turn.sowings[0].spared for turn in (*choices, *study.defences))


def is_full_lap(study: MancalaStudy) -> bool:
    return any(has_full_lap(ply.turn) for ply in study.own_plies)


def is_sacrifice(study: MancalaStudy) -> bool:
    return captured(study.defences[0]) > largest_capture(turns_after_a_pass(study.position))


def is_hoarding(study: MancalaStudy) -> bool:
    row = own_row(study.position.seeds)
    sown = {sowing.pit - 1 for sowing in _solvers_sowings(study)}
    hoards = [hole for hole in range(ROW) if row[hole] == max(row) and hole not in sown]
    return max(row) >= _SMALLEST_HOARD and any(
        all(_is_needed(hole, seeds) for seeds in _last_boards(study)) for hole in hoards
    )


def is_rescue(study: MancalaStudy) -> bool:
    """The key sows a pit that the largest threat would take, and leaves only smaller ones."""
    threats = turns_after_a_pass(study.position)
    if (at_stake := largest_capture(threats)) < _SMALLEST_RESCUE:
        return False
    moved = {THEIR_PITS[sowing.pit - 1] for sowing in study.key.sowings}
    return largest_capture(turns_from(study.key.after)) < at_stake and any(
        captured(threat) == at_stake and moved & captured_holes(threat) for threat in threats
    )


def is_patience(study: MancalaStudy) -> bool:
    firsts = (turn.sowings[0] for turn in turns_from(study.position))
    return study.key.sowings[0].last != STORE and any(first.last == STORE for first in firsts)


def is_restraint(study: MancalaStudy) -> bool:
    return not captured(study.key) and largest_capture(turns_from(study.position)) > 0


def is_round_trip(study: MancalaStudy) -> bool:
    return any(has_round_trip(ply.turn) for ply in study.own_plies)


def is_harvest(study: MancalaStudy) -> bool:
    return any(len(sowing.captured) >= _SMALLEST_HARVEST for sowing in _solvers_sowings(study))


def is_starving(study: MancalaStudy) -> bool:
    return all(
        not any(their_row(seeds)) and not has_majority(seeds, STORE)
        for seeds in _last_boards(study)
    )


def is_ambush(study: MancalaStudy) -> bool:
    """The capture is not there before the quiet turn, and is threatened after it."""
    return any(
        not captured(quiet.turn)
        and (holes := captured_holes(strike.turn))
        and not any(holes & captured_holes(turn) for turn in turns_from(quiet.before))
        and any(holes & captured_holes(turn) for turn in turns_after_a_pass(quiet.turn.after))
        for quiet, strike in pairwise(study.own_plies)
    )


def is_chain(study: MancalaStudy) -> bool:
    return any(has_chain(ply.turn) for ply in study.own_plies)


def is_final_capture(study: MancalaStudy) -> bool:
    return bool(study.finish.result and captured(study.finish))


def _solvers_sowings(study: MancalaStudy) -> Iterator[Sowing]:
    return (sowing for ply in study.own_plies for sowing in ply.turn.sowings)


def _last_boards(study: MancalaStudy) -> list[Seeds]:
    """Before any sweep, from the solver's side. If the game ends on the reply, one for each."""
    if study.finish.result:
        return [study.finish.sowings[-1].seeds]
    return [turned(reply.sowings[-1].seeds) for reply in turns_from(study.finish.after)]


def _is_needed(hole: int, seeds: Seeds) -> bool:
    """Whether the rest of the solver's side falls short of a win."""
    return 2 * (sum(seeds[: STORE + 1]) - seeds[hole]) <= sum(seeds)


THEMES = Themes(
    {
        "grand-slam": Theme(is_grand_slam),
        "full-lap": Theme(is_full_lap),
        "sacrifice": Theme(is_sacrifice, shortest=2),
        "hoarding": Theme(is_hoarding),
        "rescue": Theme(is_rescue, shortest=2),
        "patience": Theme(is_patience, shortest=2),
        "restraint": Theme(is_restraint, shortest=2),
        "round-trip": Theme(is_round_trip),
        "harvest": Theme(is_harvest),
        "starving": Theme(is_starving),
        "ambush": Theme(is_ambush, shortest=2),
        "chain": Theme(is_chain),
        "final-capture": Theme(is_final_capture),
    }
)
