"""Every reason why a setter's position is not a sound "win in N", each with a line to show it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from generator.findings import Flaw
from generator.two_player.soundness import (
    FEWEST_TRIES,
    count_tries,
    distinct_keys,
    has_line_without_duals,
    longest_defences,
)
from puzzles.errors import UndecidedError
from puzzles.language import Phrase, joined, listed, phrase, plural, spelled
from puzzles.two_player.record import TwoPlayerDraft
from puzzles.two_player.rules import GameTurn, Position, Result, Turn
from solver.deadline import Deadline
from solver.two_player.analyst import Analyst
from solver.two_player.solver import Solver
from solver.two_player.values import Value


def draft_flaws(
    solver: Solver[Position, GameTurn],
    draft: TwoPlayerDraft,
    longest: int,
    deadline: Deadline,
    before_duals: Iterable[Flaw],
) -> Iterator[Flaw]:
    """Cheapest first. Duals come last, since there may be more of them than any list holds."""
    position, stated = draft.position, draft.win_in
    longest = max(longest, stated or 0)
    analyst = solver.analyst(position, longest, deadline)
    is_unmet = stated and not analyst.wins_within(position, stated)
    try:
        value = analyst.value(position)
    except UndecidedError:
        if is_unmet:
            text = phrase("The player to move cannot force a win in {stated}.", stated=stated)
            yield Flaw(kind="wrong-length", text=text)
        raise
    if analyst.engine.horizon > max(solver.horizon, value.turns):
        # From here on, it looks only as far as `verify` would.
        analyst = solver.analyst(position, value.turns, deadline)
    if value.result is not Result.WIN or value.turns > longest:
        yield _no_win(analyst, position, value, longest)
        yield from before_duals
        return
    if stated and stated != value.turns:
        yield _wrong_length(analyst, position, stated)
    yield from _first_move_flaws(analyst, position, value.turns)
    yield from before_duals
    for line, answers in _duals(analyst, position, value.turns):
        yield _dual(analyst, line, answers)


def _first_move_flaws(
    analyst: Analyst[Position, GameTurn], position: Position, win_in: int
) -> Iterator[Flaw]:
    keys = list(distinct_keys(analyst, position, win_in))
    if len(keys) > 1:
        # Nothing says which of them the setter meant, so each is a second key to the others.
        yield from (_second_key(analyst, key, len(keys), win_in) for key in keys)
    if win_in > 1 and (tries := count_tries(analyst, position)) < FEWEST_TRIES:
        yield _too_few_tries(analyst, position, tries)


def _wrong_length(analyst: Analyst[Position, GameTurn], position: Position, stated: int) -> Flaw:
    """Of a position that is won, but not in the stated number of turns."""
    line = analyst.best_play(position)
    text = phrase(
        "This is a win in {fastest}, not in {stated}: {line}.",
        fastest=analyst.value(position).turns,
        stated=stated,
        line=_written(line),
    )
    return _flaw(analyst, "wrong-length", text, line[:1], line)


def _no_win(
    analyst: Analyst[Position, GameTurn], position: Position, value: Value, longest: int
) -> Flaw:
    """Of a position of this value, which is no win within the longest that a puzzle may take."""
    if value.result is Result.WIN:
        text = phrase(
            "This is a win in {fastest}, and a puzzle can be at most a win in {longest}.",
            fastest=value.turns,
            longest=longest,
        )
        return Flaw(kind="too-long", text=text)
    if value.result is Result.LOSS:
        line = analyst.best_play(position)
        text = phrase(
            "There is no forced win: the player to move loses. Best play is {line}.",
            line=_written(line),
        )
        # The last turn is the opponent's, whose cells may not be the solver's.
        return _flaw(analyst, "no-win", text, line[-1:] if analyst.rules.shares_moves else [], line)
    if value.result is Result.DRAW:
        return Flaw(kind="no-win", text=phrase("There is no forced win: best play draws."))
    text = phrase(
        "Neither player can force a win in {longest}, and a puzzle cannot be longer.",
        longest=longest,
    )
    return Flaw(kind="no-win", text=text)


def _duals(
    analyst: Analyst[Position, GameTurn], position: Position, win_in: int
) -> Iterator[tuple[list[GameTurn], list[GameTurn]]]:
    """Each line that leads to a dual, shortest first, with the equally fast answers to it.

    One main line without a dual is enough, so nothing is held against a move that has one.
    """
    lines: dict[Position, list[GameTurn]] = {position: []}
    for left in range(win_in, 2, -1):
        longer: dict[Position, list[GameTurn]] = {}
        for before, line in lines.items():
            for turn in _spoilt_keys(analyst, before, left):
                for defence in longest_defences(analyst, turn, left):
                    if defence.after in longer:
                        continue
                    longer[defence.after] = [*line, turn, defence]
                    if len(answers := list(distinct_keys(analyst, defence.after, left - 1))) > 1:
                        yield longer[defence.after], answers
        lines = longer


def _spoilt_keys(
    analyst: Analyst[Position, GameTurn], position: Position, win_in: int
) -> Iterator[GameTurn]:
    """One for each idea that wins in so many turns, but meets a dual in every main line."""
    keys, idea = list(analyst.keys(position, win_in)), analyst.rules.idea
    for each in dict.fromkeys(map(idea, keys)):
        alike = [key for key in keys if idea(key) == each]
        if not has_line_without_duals(analyst, position, alike, win_in):
            yield from analyst.with_equal_results(position, alike[:1])


def _too_few_tries(analyst: Analyst[Position, GameTurn], position: Position, tries: int) -> Flaw:
    safe = analyst.safe_turns(position)
    moves = listed(turn.move for turn in safe)
    found = phrase("Every first move but {moves} loses at once.", moves=moves)
    needed = plural(
        "Besides its key, a puzzle needs {count} try that does not, and this has {tries}.",
        "Besides its key, a puzzle needs {count} tries that do not, and this has {tries}.",
        spelled(FEWEST_TRIES),
        tries=tries,
    )
    return _flaw(analyst, "too-few-tries", joined(found, needed), safe, [])


def _second_key(
    analyst: Analyst[Position, GameTurn], key: GameTurn, keys: int, win_in: int
) -> Flaw:
    line = _played_out(analyst, key)
    if win_in == 1:
        text = plural(
            "{move} is one of {count} key that wins at once.",
            "{move} is one of {count} keys that win at once.",
            spelled(keys),
            move=key.move,
        )
    else:
        text = plural(
            "{move} is one of {count} key that wins in {win_in}: {line}.",
            "{move} is one of {count} keys that win in {win_in}: {line}.",
            spelled(keys),
            move=key.move,
            win_in=win_in,
            line=_written(line),
        )
    return _flaw(analyst, "second-key", text, [key], line)


def _dual(
    analyst: Analyst[Position, GameTurn], line: list[GameTurn], answers: list[GameTurn]
) -> Flaw:
    text = phrase(
        "After {line} there is a dual: {moves} win equally fast.",
        line=_written(line),
        moves=listed(turn.move for turn in answers),
    )
    flaw = _flaw(analyst, "dual", text, answers, [*line, *_played_out(analyst, answers[0])])
    choices = tuple(str(turn.move) for turn in answers)
    return flaw.model_copy(update={"after": len(line), "choices": choices})


def _played_out(analyst: Analyst[Position, GameTurn], turn: GameTurn) -> list[GameTurn]:
    return [turn] if turn.result else [turn, *analyst.best_play(turn.after)]


def _flaw(
    analyst: Analyst[Any, Any],
    kind: str,
    text: Phrase,
    marked: Iterable[Turn],
    line: Sequence[Turn],
) -> Flaw:
    cells = dict.fromkeys(cell for turn in marked for cell in analyst.rules.cells(turn.move))
    return Flaw(kind=kind, text=text, cells=tuple(cells), moves=tuple(turn.text for turn in line))


def _written(line: Iterable[Turn]) -> str:
    return " ".join(turn.text for turn in line)
