"""Judging attempts at Kuan puzzles. The client sends both sides' moves, and neither is trusted."""

from itertools import takewhile

from puzzles.errors import InputError
from puzzles.kuan.record import KuanAttempt, KuanPuzzle
from puzzles.kuan.rules import Move, Position, Turn, play, play_line, winning_moves
from solver.deadline import Deadline
from solver.games import Judgement, Referee, Verdict
from solver.kuan.analysis import Analyst, turns_from
from solver.kuan.search import Search
from solver.kuan.wording import counted, winning_effect


class KuanReferee(Referee[KuanPuzzle, KuanAttempt]):
    def judge_by_rules(self, puzzle: KuanPuzzle, attempt: KuanAttempt) -> Judgement | None:
        *earlier, last = _turns(puzzle, attempt)
        played = len(earlier)
        if attempt.moves[:played] != puzzle.solution[:played] or played >= len(puzzle.solution):
            return None
        if last.win:
            return Judgement(verdict=Verdict.SOLVED)
        expected, *rest = puzzle.solution[played:]
        if last.move == expected and rest:
            return Judgement(verdict=Verdict.CONTINUE, reply=str(rest[0]))
        before = earlier[-1].after if earlier else puzzle.position
        secrets = {expected} if rest else set(winning_moves(before))
        wins = [move for move in winning_moves(last.after) if move not in secrets]
        if not wins:
            return None
        win = min(wins, key=lambda move: move.cell == expected.cell)
        return _refuted(last, [play(last.after, win)], secrets)

    def judge_by_search(
        self, puzzle: KuanPuzzle, attempt: KuanAttempt, deadline: Deadline
    ) -> Judgement:
        turns = _turns(puzzle, attempt)
        analyst = Analyst.sized_for(puzzle.position, deadline)
        mistake = first_mistake(analyst, puzzle, turns)
        if mistake is not None:
            return _judge_mistake(analyst, puzzle, turns, mistake)
        if turns[-1].win:
            return Judgement(verdict=Verdict.SOLVED)
        reply = analyst.best_play(turns[-1].after)[0]
        return Judgement(verdict=Verdict.CONTINUE, reply=str(reply.move))

    def warm_up(self) -> None:
        Search(table_mb=1).load_engine()


def first_mistake(analyst: Analyst, puzzle: KuanPuzzle, turns: list[Turn]) -> int | None:
    """The index of the player's first move that is not a fastest win.

    A defence before it that is weaker than the best raises `InputError`.
    """
    for index, turn in enumerate(turns):
        moves_left = puzzle.win_in - index // 2
        if index % 2 == 0:
            if not analyst.turn_wins_within(turn, moves_left):
                return index
        elif not analyst.survives(turn, moves_left - 2):
            raise InputError(
                f"{turn.move} is not the opponent's best defence: send the reply you were given"
            )
    return None


def _turns(puzzle: KuanPuzzle, attempt: KuanAttempt) -> list[Turn]:
    if len(attempt.moves) % 2 == 0:
        raise InputError("moves must hold both sides' moves so far, and end with the player's")
    return play_line(puzzle.position, attempt.moves)


def _judge_mistake(
    analyst: Analyst, puzzle: KuanPuzzle, turns: list[Turn], index: int
) -> Judgement:
    mistake, moves_left = turns[index], puzzle.win_in - index // 2
    value = analyst.turn_value(mistake)
    if value > 0:
        total = counted(value + index // 2, "move")
        reason = f"{mistake.move} wins, but in {total} altogether. There is a faster way."
        return Judgement(verdict=Verdict.SLOW, reason=reason)
    if index < len(turns) - 1:
        reason = f"The earlier move {mistake.move} loses against the best reply."
        return Judgement(verdict=Verdict.WRONG, reason=reason)
    if not index:
        secrets = [puzzle.solution[0]]
    else:
        secrets = [turn.move for turn in analyst.best_turns(turns[index - 1].after, moves_left)]
    return _refuted(mistake, _discreet_win(analyst, mistake.after, secrets), set(secrets))


def _discreet_win(analyst: Analyst, position: Position, secrets: list[Move]) -> list[Turn]:
    """The opponent's fastest win, or a slower one if that would begin with the player's answer."""
    cell = secrets[0].cell if secrets else None
    line = analyst.best_play(position, cell)
    if line[0].move not in secrets:
        return line
    others = (turn for turn in turns_from(position) if turn.move not in secrets)
    first = min(filter(analyst.turn_wins, others), key=analyst.turn_value, default=None)
    if first is None:
        return line
    return [first] if first.win else [first, *analyst.best_play(first.after, cell)]


def _refuted(mistake: Turn, line: list[Turn], secrets: set[Move]) -> Judgement:
    """Show the opponent's answer, and then their win as far as it keeps the right move a secret."""
    sequel = takewhile(lambda turn: turn.move not in secrets, line[1:])
    shown = tuple(str(turn.move) for turn in (line[0], *sequel))
    speed = "at once" if len(line) == 1 else f"in {counted(len(line) // 2 + 1, 'move')}"
    reason = f"{mistake.move} lets your opponent win {speed}"
    if len(line) == 1:
        reason += f": {shown[0]} {winning_effect(line[0], 'you')}"
    else:
        reason += f", starting with {shown[0]}"
    return Judgement(verdict=Verdict.WRONG, reason=f"{reason}.", refutation=shown)


REFEREE = KuanReferee()
