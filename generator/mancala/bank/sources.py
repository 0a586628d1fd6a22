"""Sound bank puzzles that are worth showing, from play and from CP-SAT. No limit is the clock's."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from generator.mancala.bank.middle_games import looks_natural, middle_game
from generator.mancala.bank.plans import plan_for
from generator.mancala.bank.routines import goes_on
from generator.mancala.bank.study import BankStudy, turn_written
from generator.mancala.bank.themes import is_chain
from generator.mancala.both_rules import under_other_rule
from puzzles.errors import UndecidedError
from puzzles.mancala.board import STORE, Variant, has_majority
from puzzles.mancala.position import Position
from puzzles.mancala.rules import Turn
from puzzles.record import Difficulty
from solver.mancala.banking import best_turns

# One candidate's limits.
_GAMES, _MODELS, _NODES_A_POSITION = 1500, 30, 5_000

#: In all, so that a person can follow the solution.
MOST_HANDFULS = {
    Difficulty.EASY: 8,
    Difficulty.MEDIUM: 13,
    Difficulty.HARD: 18,
    Difficulty.EXPERT: 24,
}
#: In handfuls.
LONGEST_RELAY = 5
MOST_SOWINGS, SMALLEST_BANK = 12, 4


def studies(
    variant: Variant, grade: Difficulty, theme: str | None, random: Random
) -> Iterator[BankStudy]:
    """The grade and the theme only steer the search: its results may have others.

    Real games of Kalah seldom hold a chain that beats the obvious one, so those are composed.
    """
    positions: Iterator[Position] = (
        each for _ in range(_GAMES) for each in middle_game(variant, random)
    )
    if variant.is_kalah and (grade is not Difficulty.EASY or random.random() < 1 / 2):
        positions = _composed(positions, grade, theme, random)
    for position in positions:
        if (key := _only_best_turn(position)) and _is_humane(key, grade):
            study = BankStudy(position, key)
            if is_chain(study) and _has_a_choice(study):
                yield study


def _composed(
    played: Iterator[Position], grade: Difficulty, theme: str | None, random: Random
) -> Iterator[Position]:
    from generator.mancala.bank.chains import composed_positions

    planned = ((each, plan) for each in played if (plan := plan_for(each, grade, theme, random)))
    for position, plan in islice(planned, _MODELS):
        yield from filter(looks_natural, composed_positions(position, plan, random))


def _only_best_turn(position: Position) -> Turn | None:
    """It must be so under both of Kalah's rules, and leave the store with half at most."""
    try:
        best = best_turns(position, max_nodes=_NODES_A_POSITION)
    except UndecidedError:
        return None
    if len(best.moves) > 1 or best.ends_game or best.gain < SMALLEST_BANK:
        return None
    if position.variant.is_kalah and best_turns(under_other_rule(position)) != best:
        return None
    key = turn_written(position, best.moves[0])
    return None if has_majority(key.sowings[-1].seeds, STORE) else key


def _is_humane(key: Turn, grade: Difficulty) -> bool:
    relays = [len(sowing.handfuls) for sowing in key.sowings]
    return (
        len(relays) <= MOST_SOWINGS
        and max(relays) <= LONGEST_RELAY
        and sum(relays) <= MOST_HANDFULS[grade]
    )


def _has_a_choice(study: BankStudy) -> bool:
    """Otherwise the turn plays itself."""
    return any(goes_on(other) for step in study.steps for other in step.others)
