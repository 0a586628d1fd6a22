"""The faults that a "win in N" record can have, as the rules and as an engine find them."""

from collections.abc import Iterable, Iterator
from typing import Any

from generator.two_player.soundness import FEWEST_TRIES, count_tries, distinct_keys
from generator.two_player.study import Study
from puzzles.errors import IllegalMoveError, InputError
from puzzles.language import Phrase, listed, phrase, plural, spelled
from puzzles.two_player.lines import Ply, ends_with_solver, result_for_solver
from puzzles.two_player.record import TwoPlayerPuzzle
from puzzles.two_player.rules import GameTurn, Move, Position, Result, Rules
from solver.two_player.analyst import Analyst


def unsound(fault: Phrase) -> InputError:
    return InputError(phrase("this is not a sound puzzle: {fault}", fault=fault))


def solution_faults(puzzle: TwoPlayerPuzzle) -> Iterator[Phrase]:
    """What the rules alone can say against the main line."""
    return line_faults(puzzle.rules, puzzle.position, puzzle.solution)


def line_faults(
    rules: Rules[Position, GameTurn], position: Position, written: Iterable[Move]
) -> Iterator[Phrase]:
    try:
        line = rules.play_line(position, written)
    except IllegalMoveError as error:
        yield phrase("the solution is not a legal line: {cause}", cause=error)
        return
    result = result_for_solver(line)
    if result is Result.LOSS:
        yield phrase("the solution ends with a win for the defender, by {move}", move=line[-1].text)
    elif result is Result.WIN and not ends_with_solver(line):
        yield phrase("the solution must end with the solver's turn, not {move}", move=line[-1].text)
    elif not (ends_with_solver(line) and rules.wins_in_one(line[-1])):
        yield phrase("the solution stops short of a win")


def position_faults(
    analyst: Analyst[Position, GameTurn], position: Position, win_in: int
) -> Iterator[Phrase]:
    """What is wrong with the problem itself, whatever main line is given."""
    fastest = analyst.fastest_win(position, win_in)
    if fastest is None:
        yield phrase("wrong N: the mover cannot force a win in {claimed}", claimed=win_in)
        return
    if fastest < win_in:
        yield phrase(
            "wrong N: the position is a win in {fastest}, not in {claimed}",
            fastest=fastest,
            claimed=win_in,
        )
        return
    keys = [turn.move for turn in distinct_keys(analyst, position, win_in)]
    if len(keys) > 1:
        yield phrase(
            "there is a second key: {keys} each win in {claimed}", keys=listed(keys), claimed=win_in
        )
    if win_in > 1 and (tries := count_tries(analyst, position)) < FEWEST_TRIES:
        yield plural(
            "too few tries: besides the key there must be {count} first move "
            "that does not lose at once, and the position has {tries}",
            "too few tries: besides the key there must be {count} first moves "
            "that do not lose at once, and the position has {tries}",
            spelled(FEWEST_TRIES),
            tries=tries,
        )


def main_line_faults(study: Study[Any, Any], win_in: int) -> list[Phrase]:
    """Only the first, as later turns follow from it. A line of the wrong length always has one."""
    for ply in study.plies:
        is_last = ply.place == len(study.line) - 1
        if fault := _ply_fault(study.analyst, ply, win_in - ply.made, is_last):
            return [fault]
    return []


def _ply_fault(
    analyst: Analyst[Position, GameTurn], ply: Ply[GameTurn], left: int, is_last: bool
) -> Phrase | None:
    """The solver has `left` turns, this one included if it is theirs."""
    turn, number = ply.turn, ply.place + 1
    if not ply.by_solver:
        worst = analyst.turn(ply.before, turn.move)
        return None if analyst.survives(worst, left - 1) else _weak_defence(ply)
    keys = [] if is_last else list(distinct_keys(analyst, ply.before, left))
    results = analyst.rules.turns(ply.before, turn.move)
    is_key = any(key.move == turn.move for key in keys)
    if not (is_key or all(analyst.turn_wins_within(result, left) for result in results)):
        return phrase(
            "{move}, move {number} of the solution, does not force a win in {left}",
            move=turn.move,
            number=number,
            left=left,
        )
    if len(results) > 1 and analyst.turn_wins_within(turn, left - 1):
        return _weak_defence(ply)
    if len(keys) > 1:
        return phrase(
            "dual in the main line: at move {number} of the solution, {keys} are equally fast",
            number=number,
            keys=listed(key.move for key in keys),
        )
    return None


def _weak_defence(ply: Ply[Any]) -> Phrase:
    return phrase(
        "weak defence: {move}, move {number} of the solution, does not resist longest",
        move=ply.turn.text,
        number=ply.place + 1,
    )
