"""Hints for the player's next move: the theme, then the colour, then the cell."""

from generator.games import Note
from generator.kuan.study import Study
from generator.kuan.themes import shows
from puzzles.errors import InputError
from puzzles.kuan.record import KuanPuzzle
from puzzles.kuan.rules import Move, Turn, cell_name, play_line
from puzzles.kuan.themes import THEMES
from solver.kuan.analysis import Analyst
from solver.kuan.referee import first_mistake


def hints(analyst: Analyst, puzzle: KuanPuzzle, moves: tuple[Move, ...]) -> list[Note]:
    """After a mistake, the hints are for the move that should have been played instead."""
    turns = play_line(puzzle.position, moves)
    mistake = first_mistake(analyst, puzzle, turns)
    line = _continued(analyst, puzzle, turns[:mistake])
    played = len(turns[:mistake])
    played += played % 2
    if played >= len(line):
        raise InputError("these moves solve the puzzle, so there is nothing to hint at")
    study = Study(analyst, line[played - 1].after if played else puzzle.position, line[played:])
    theme = THEMES[next(theme for theme in THEMES if shows(study, theme))].meaning[:]
    if played:
        theme = theme.replace("first move", "next move")
    take_back = "" if mistake is None else f"Take back {turns[mistake].move}. "
    colour, cell = study.key.move.colour, cell_name(study.key.move.cell)
    return [
        Note(topic="theme", text=take_back + theme),
        Note(topic="colour", text=f"{take_back}Play a {colour} stone."),
        Note(topic="cell", text=f"{take_back}Play a {colour} stone on {cell}.", cells=(cell,)),
    ]


def _continued(analyst: Analyst, puzzle: KuanPuzzle, turns: list[Turn]) -> list[Turn]:
    """Correct play carried on to the end, as the referee would answer it."""
    main_line = play_line(puzzle.position, puzzle.solution)
    if turns == main_line[: len(turns)]:
        return main_line
    return turns if turns[-1].win else [*turns, *analyst.best_play(turns[-1].after)]
