"""Kuan's composer."""

from random import Random

from generator.games import Composer, Note, Proof, Request
from generator.kuan.soundness import other_win, sound_line
from puzzles.errors import InputError
from puzzles.kuan.record import KuanAttempt, KuanProblem, KuanPuzzle
from puzzles.kuan.rules import START, cell_name, play_line
from puzzles.kuan.themes import THEMES
from puzzles.record import Difficulty
from solver.deadline import Deadline
from solver.kuan.analysis import Analyst
from solver.kuan.search import Search
from solver.kuan.wording import winning_effect


class KuanComposer(Composer[KuanProblem, KuanPuzzle, KuanAttempt]):
    def candidate(self, request: Request, random: Random) -> KuanPuzzle | None:
        analyst = Analyst(Search(table_mb=4))
        win_in = request.options.get("win_in") or (
            request.difficulty.rank + 2 if request.difficulty else random.randint(1, 4)
        )
        difficulty = list(Difficulty)[min(3, max(0, win_in - 2))]
        if request.difficulty not in (None, difficulty):
            return None
        for _ in range(30):
            position, history = START, []
            while turns := [turn for turn in analyst.safe_turns(position) if not turn.win]:
                turn = random.choice(turns)
                position = turn.after
                history.append(turn.move)
                if win_in == 1 and len(history) > 8:
                    break
                if len(history) < 7 or not (line := sound_line(analyst, position, win_in)):
                    continue
                only_win = not other_win(analyst, position, line[0])
                theme = str(line[-1].win)
                if (only_win or not request.daily) and request.tag in (None, theme):
                    return KuanPuzzle(
                        position=position,
                        win_in=win_in,
                        difficulty=difficulty,
                        themes=(theme,),
                        only_win=only_win,
                        solution=tuple(turn.move for turn in line),
                        history=tuple(history),
                    ).published()
        return None

    def verify(self, puzzle: KuanPuzzle, deadline: Deadline) -> Proof:
        analyst = Analyst.sized_for(puzzle.position, deadline)
        line = sound_line(analyst, puzzle.position, puzzle.win_in)
        faults = []
        if not line or puzzle.solution[:1] != (line[0].move,):
            faults.append("the position is not a sound puzzle with this key")
        if [turn.after for turn in play_line(START, puzzle.history)][-1:] != [puzzle.position]:
            faults.append("the history does not lead to the position")
        return Proof(tuple(faults), ("search",))

    def complete(self, problem: KuanProblem, deadline: Deadline) -> KuanPuzzle:
        raise InputError("no history can be found for this position")

    def explain(self, puzzle: KuanPuzzle, deadline: Deadline) -> list[Note]:
        key, last = puzzle.solution[0], play_line(puzzle.position, puzzle.solution)[-1]
        moves = tuple(map(str, puzzle.solution))
        finish = f"{last.move} {winning_effect(last)}."
        return [
            Note(topic="key", text=f"Play {key}.", cells=(cell_name(key.cell),), moves=moves[:1]),
            Note(topic="finish", text=finish, cells=(cell_name(last.move.cell),), moves=moves),
        ]

    def hints(
        self, puzzle: KuanPuzzle, attempt: KuanAttempt | None, deadline: Deadline
    ) -> list[Note]:
        played = len(attempt.moves) if attempt else 0
        move = puzzle.solution[min(played + played % 2, len(puzzle.solution) - 1)]
        cell = cell_name(move.cell)
        return [
            Note(topic="theme", text=THEMES[puzzle.themes[0]]),
            Note(topic="colour", text=f"Play a {move.colour} stone."),
            Note(topic="cell", text=f"Play it on {cell}.", cells=(cell,)),
        ]


COMPOSER = KuanComposer()
