"""Hints for the player's next move: what to notice, then the idea, and last the move."""

from collections.abc import Sequence

from generator.notes import Note
from generator.two_player.coach import Coach
from generator.two_player.study import Study
from puzzles.errors import InputError
from puzzles.language import joined, phrase
from puzzles.two_player.lines import plies
from puzzles.two_player.record import TwoPlayerPuzzle
from puzzles.two_player.rules import GameTurn, Move, Position
from solver.two_player.analyst import Analyst
from solver.two_player.attempts import attempted_line, first_mistake


def hints(
    analyst: Analyst[Position, GameTurn],
    puzzle: TwoPlayerPuzzle,
    written: Sequence[Move],
    coach_type: type[Coach[Position, GameTurn]],
) -> list[Note]:
    """After a mistake, the hints are for the move that should have been played instead."""
    played = attempted_line(analyst, puzzle, written)
    if mistake := first_mistake(analyst, puzzle, played):
        del played[mistake.place :]
    line = _continued(analyst, puzzle, played)
    coming = [ply for ply in plies(puzzle.position, line) if ply.by_solver]
    if not (coming := [ply for ply in coming if ply.place >= len(played)]):
        raise InputError(phrase("these moves solve the puzzle, so there is nothing to hint at"))
    first, last = coming[0], coming[-1]
    study = Study(analyst, first.before, line[first.place : last.place + 1])
    coach = coach_type(study, line[first.place - 1] if first.place else None)
    notes = [coach.notice(), coach.nudge(), coach.reveal()]
    if not mistake:
        return notes
    take_back = coach.take_back(mistake.turn.move)
    return [note.model_copy(update={"text": joined(take_back, note.text)}) for note in notes]


def _continued(
    analyst: Analyst[Position, GameTurn], puzzle: TwoPlayerPuzzle, played: list[GameTurn]
) -> list[GameTurn]:
    """Correct play carried on to the end, as the referee would answer it."""
    main_line = puzzle.main_line()
    if played == main_line[: len(played)]:
        return main_line
    return played if played[-1].result else [*played, *analyst.best_play(played[-1].after)]
