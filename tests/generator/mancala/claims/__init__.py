"""Holds every word of Mancala's hints and explanations to the plain rules and a search.

A sentence that no claim reads fails the check. To check a file of records, or the collection:

    python -m tests.generator.mancala.claims [FILE]
"""

import re

from generator.mancala.words.coach import MancalaCoach
from generator.two_player.explanation import Explanation
from generator.two_player.hints import hints
from generator.two_player.study import Study
from solver.mancala.two_player import SOLVER
from tests.generator.mancala.claims import defences, ideas, notes  # noqa: F401
from tests.generator.mancala.claims.reading import Reader, played


def check_hints(analyst, puzzle):
    """At every position of the main line."""
    line, given = played(puzzle.position, puzzle.solution), []
    for place in range(0, len(line), 2):
        key, previous = line[place], line[place - 1] if place else None
        *gentle, last = hints(analyst, puzzle, puzzle.solution[:place], MancalaCoach)
        for note in (*gentle, last):
            reader = Reader(analyst, key.before, puzzle.solution[place:], previous=previous)
            reader.read(note.text)
        assert (reader.story, last.cells) == ([key], (key.turn.move[0],))
        for note in gentle:
            named = re.findall(r"your (?:pits?|chain) (\d(?:(?:, | and )\d)*)", note.text, re.I)
            assert key.turn.move[0] not in [*note.cells, *"".join(named)], note
        given += [*gentle, last]
    return given


def check_explanation(analyst, puzzle):
    coach = MancalaCoach(Study(analyst, puzzle.position, puzzle.main_line()))
    told = Explanation(coach, SOLVER.wording).notes()
    assert told[-1].moves == puzzle.solution
    for note in told:
        done = {"threat": 1, "defence": 1, "step": len(note.moves) - 2}.get(note.topic, 0)
        reader = Reader(analyst, puzzle.position, puzzle.solution, done)
        shown = played(puzzle.position, note.moves)
        reader.answer = note.moves[-1]
        reader.read(note.text)
        assert all(told == seen for told, seen in zip(reader.story, shown, strict=False)), note
        assert reader.wins(shown[0], puzzle.win_in) == (note.topic != "try")
        if note.topic == "defence":
            assert reader.wins(shown[2], puzzle.win_in - 1)
        if note.topic in ("defence", "step"):
            assert {f"o{note.moves[-2][0]}", note.moves[-1][0]} <= set(note.cells)
    return told
