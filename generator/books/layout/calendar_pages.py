"""The coming calendar for its editor: each date's puzzles beside their solutions."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from generator.books.drawings import Drawing, Figure, Room, best_fit
from generator.books.fonts import Font, unprintable, with_codes
from generator.books.games import PAGES, Use
from generator.books.paper import SIZES, Style
from generator.day_planner import week_of
from puzzles.errors import InputError, UndecidedError
from puzzles.games import GAMES
from puzzles.record import Puzzle
from puzzles.store import Entry
from puzzles.two_player.record import TwoPlayerPuzzle
from solver.deadline import Deadline

STYLE = Style(SIZES["a4"], colour=True)

#: With their words, four rows of puzzles fit a page, or three that each have a wide board below.
_PICTURE_HEIGHT = 104
_PICTURE_GAP = 8
_SPANNING_SHARE = 0.52
_SECONDS_FOR_AN_ANSWER = 5
_STAND_IN = "\N{WHITE SQUARE}"

Fields = dict[str, Any]


class CalendarPages:
    def __init__(
        self,
        days: Sequence[date],
        games: Sequence[str],
        entries: Sequence[Entry],
        read: Callable[[str], Puzzle | None],
        fonts: Sequence[Font],
        warn: Callable[[str], None],
    ) -> None:
        """`read` gives the puzzle with an id, or None if its record is damaged."""
        self.days, self.fonts = days, fonts
        self._games, self._read, self._warn = games, read, warn
        self._entries = {(entry.day, entry.game): entry for entry in entries}
        self._columns = min(2, len(games))

    def fields(self, days: Sequence[date]) -> Fields:
        """For a run of the days."""
        return {
            "title": f"Daily puzzles, {self.days[0]} to {self.days[-1]}",
            "columns": self._columns,
            "days": [
                {
                    "date": str(day),
                    "weekday": f"{day:%A}",
                    # The bookmarks list each week.
                    "opens-week": day == self.days[0] or day.weekday() == 0,
                    "cells": [self._cell(day, game) for game in self._games],
                }
                for day in days
            ],
        }

    def _cell(self, day: date, game: str) -> Fields:
        cell = {"game": str(GAMES[game].title)}
        if not (entry := self._entries.get((day, game))):
            return cell | {"lack": "No puzzle yet: the stock has run out."}
        if not (puzzle := self._read(entry.puzzle_id)):
            self._warn(lack := f"The record of {entry.puzzle_id} cannot be read.")
            return cell | {"lack": lack}
        usual = week_of(GAMES[game])[day.weekday()]
        grade = puzzle.difficulty + ("" if puzzle.difficulty is usual else f" (usually {usual})")
        diagrams = _diagrams(puzzle)
        # A wide board that is alone in the last row has its words beside it.
        is_lone = game == self._games[-1] and len(self._games) % self._columns == 1
        spans = is_lone and diagrams[0].is_shallow
        return cell | {
            "id": puzzle.id,
            "name": puzzle.title(),
            "grade": grade,
            "pinned": entry.is_pinned,
            "tags": ", ".join(filter(None, [*puzzle.tags, puzzle.variety])),
            "title": self._printable(puzzle.setter_title, f"title of {puzzle.id}"),
            "author": self._printable(puzzle.author, f"author of {puzzle.id}"),
            "line": _line(puzzle),
            "spans": spans,
            "figures": list(map(_miniature, self._figures(puzzle, diagrams, spans))),
        }

    def _figures(self, puzzle: Puzzle, diagrams: list[Drawing], spans: bool) -> list[Figure]:
        """The solution has the room that the problem leaves."""
        width = STYLE.column_width(self._columns) - _PICTURE_GAP
        share = 0.56
        if diagrams[0].is_shallow:
            diagrams, share = diagrams[:1], 0.5
            width = _SPANNING_SHARE * STYLE.text.width if spans else width
        problem = _fitted(diagrams, Room(share * width, _PICTURE_HEIGHT))
        left = Room(width - problem.scale * problem.drawing.width, _PICTURE_HEIGHT)
        return [problem, _fitted([_answer(puzzle, problem.drawing.least)], left)]

    def _printable(self, text: str, what: str) -> str:
        if lacking := unprintable(text, self.fonts):
            self._warn(
                f"The {what} is printed with {_STAND_IN}, as the fonts lack "
                f"{with_codes(lacking)}. Name another font with --font."
            )
        return text.translate(dict.fromkeys(map(ord, lacking), _STAND_IN))


def _diagrams(puzzle: Puzzle) -> list[Drawing]:
    if puzzle.game in PAGES:
        return PAGES[puzzle.game].diagrams(puzzle, Use.CARD)
    return [Drawing.of(puzzle.draw)]


def _answer(puzzle: Puzzle, least: float) -> Drawing:
    """Where a picture tells the whole solution, that of the books shows best what was added."""
    if puzzle.game in PAGES and not _line(puzzle):
        with suppress(UndecidedError, InputError):
            deadline = Deadline.after(_SECONDS_FOR_AN_ANSWER)
            if alone := PAGES[puzzle.game].solution(puzzle, deadline).alone:
                return alone
    return Drawing.of(puzzle.draw_solution, least)


def _miniature(figure: Figure) -> Fields:
    """Below a drawing's least scale its lettering shrinks with it, or else it would collide."""
    drawing, scale = figure
    palette = STYLE.palette.printed_at(max(scale, drawing.least))
    return figure.fields(palette) | {"svg": partial(drawing.draw, palette)}


def _fitted(choices: Sequence[Drawing], room: Room) -> Figure:
    figure = best_fit(choices, room, enlargement=0)
    assert figure
    return figure


def _line(puzzle: Puzzle) -> list[str]:
    """The moves of a win. Any other solution is all in its picture."""
    return list(map(str, puzzle.solution)) if isinstance(puzzle, TwoPlayerPuzzle) else []
