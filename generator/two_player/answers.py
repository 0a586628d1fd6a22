"""Every move that a player can try in a "win in N" puzzle, with what they are told."""

from collections import deque

from generator.notes import Answers, Note
from generator.two_player.coach import Coach
from generator.two_player.hints import hints
from puzzles.two_player.record import TwoPlayerAttempt, TwoPlayerPuzzle
from puzzles.two_player.rules import GameTurn, Position
from solver.games import Judgement, Verdict
from solver.two_player.analyst import Analyst
from solver.two_player.referee import TwoPlayerReferee

#: Moves with one idea are no duals, so in some games correct play can branch.
MOST_POSITIONS = 40


def answers(
    referee: TwoPlayerReferee[Position, GameTurn],
    analyst: Analyst[Position, GameTurn],
    puzzle: TwoPlayerPuzzle,
    coach: type[Coach[Position, GameTurn]],
) -> Answers:
    verdicts: dict[str, Judgement] = {}
    notes: dict[str, list[Note]] = {}
    main_line = tuple(turn.text for turn in puzzle.main_line())
    waiting: deque[tuple[str, ...]] = deque([()])
    while waiting and len(notes) < MOST_POSITIONS:
        played = waiting.popleft()
        line = analyst.rules.play_line(puzzle.position, played)
        so_far = referee.key_of(puzzle, TwoPlayerAttempt(moves=played))
        notes[so_far] = hints(analyst, puzzle, played, coach)
        for move in map(str, analyst.rules.moves(line[-1].after if line else puzzle.position)):
            attempt = TwoPlayerAttempt(moves=(*played, move))
            judgement = referee.judge_by_rules(puzzle, attempt)
            judgement = judgement or referee.judge_with(analyst, puzzle, attempt)
            verdicts[referee.key_of(puzzle, attempt)] = judgement
            if judgement.verdict is Verdict.CONTINUE and judgement.reply:
                onward = (*played, judgement.played or move, judgement.reply)
                is_main = onward == main_line[: len(onward)]
                (waiting.appendleft if is_main else waiting.append)(onward)
    return Answers(verdicts=verdicts, hints=notes)
