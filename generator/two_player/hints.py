"""Hints for the player's next move: its theme, then the game's own pointers to it."""

from collections.abc import Callable, Sequence

from generator.games import Note
from generator.two_player.study import Study
from generator.two_player.themes import Themes
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import Phrase, joined, phrase
from puzzles.two_player.lines import plies
from puzzles.two_player.record import TwoPlayerPuzzle
from puzzles.two_player.rules import GameTurn, Move, Position
from solver.two_player.analyst import Analyst
from solver.two_player.attempts import attempted_line, first_mistake


def hints(
    analyst: Analyst[Position, GameTurn],
    puzzle: TwoPlayerPuzzle,
    written: Sequence[Move],
    themes: Themes,
    pointers: Callable[[Position, GameTurn], list[Note]],
) -> list[Note]:
    """After a mistake, the hints are for the move that should have been played instead."""
    played = attempted_line(analyst, puzzle, written)
    if mistake := first_mistake(analyst, puzzle, played):
        del played[mistake.place :]
    line = _continued(analyst, puzzle, played)
    coming = [ply for ply in plies(puzzle.position, line) if ply.by_solver]
    if not (coming := [ply for ply in coming if ply.place >= len(played)]):
        raise InputError(phrase("these moves solve the puzzle, so there is nothing to hint at"))
    study = Study(analyst, coming[0].before, line[coming[0].place : coming[-1].place + 1])
    notes = pointers(study.position, study.key)
    if theme := next(themes.shown(study), None):
        later = themes.by_name[theme].later_hint if coming[0].place else None
        notes.insert(0, theme_hint(puzzle.game, theme, later))
    if not mistake:
        return notes
    take_back = phrase("Take back {move}.", move=mistake.turn.move)
    return [note.model_copy(update={"text": joined(take_back, note.text)}) for note in notes]


def theme_hint(game: str, theme: str, text: Phrase | None = None) -> Note:
    return Note(topic="theme", text=text or GAMES[game].tags[theme].meaning)


def _continued(
    analyst: Analyst[Position, GameTurn], puzzle: TwoPlayerPuzzle, played: list[GameTurn]
) -> list[GameTurn]:
    """Correct play carried on to the end, as the referee would answer it."""
    main_line = puzzle.main_line()
    if played == main_line[: len(played)]:
        return main_line
    return played if played[-1].result else [*played, *analyst.best_play(played[-1].after)]
