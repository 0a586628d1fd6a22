"""The ladder: open challenges on the real board, which lead up to the full solitaire.

Any legal answer counts. `generator.trigon.ladder` writes `ladder.jsonl`. Printed cards and players'
progress name the challenges, so never change one that has been released.
"""

import json
import math
from enum import StrEnum
from functools import cache
from pathlib import Path

from puzzles.errors import InputError
from puzzles.language import Phrase, listed, phrase, plural, spelled
from puzzles.schema import Schema
from puzzles.trigon.board import ROWS
from puzzles.trigon.pieces import Colour
from puzzles.trigon.record import PIECES_IN_THE_BOX, Placements, TrigonProblem
from puzzles.typed import keyword

LADDER_FILE = Path(__file__).with_name("ladder.jsonl")


class Location(StrEnum):
    """Where a hexagon lies on the real board. The small ones lie where they hold a start."""

    EDGE = "edge"
    CORNER = "corner"
    CENTRE = "centre"


class Challenge(Schema):
    id: str
    location: Location
    #: In the real board's coordinates. Its given pieces are a legal game, in this order.
    problem: TrigonProblem
    #: The proof that it is possible: one way to lay the hand. No page or script may hold it.
    solution: Placements

    @property
    def number(self) -> int:
        """Its rung, from 1."""
        return int(self.id.rpartition("-")[2])

    @property
    def colours(self) -> tuple[Colour, ...]:
        return tuple(dict.fromkeys(piece.colour for piece in self.problem.hand))

    @property
    def is_full_solitaire(self) -> bool:
        return len(self.problem.hand) == PIECES_IN_THE_BOX

    @property
    def title(self) -> Phrase:
        if self.is_full_solitaire:
            return phrase("The full solitaire")
        count = len(self.problem.hand)
        return (
            plural("One colour, {count} piece", "One colour, {count} pieces", count),
            plural("Two colours, {count} piece", "Two colours, {count} pieces", count),
            plural("Three colours, {count} piece", "Three colours, {count} pieces", count),
            plural("Four colours, {count} piece", "Four colours, {count} pieces", count),
        )[len(self.colours) - 1]

    @property
    def whereabouts(self) -> Phrase:
        """How to find its hexagon on a real board."""
        side = math.isqrt(len(self.problem.board) // 6)
        if self.location is Location.EDGE:
            return plural(
                "Use a hexagon with {count} triangle to a side, at the middle of one edge.",
                "Use a hexagon with {count} triangles to a side, at the middle of one edge.",
                spelled(side),
            )
        if self.location is Location.CORNER:
            return plural(
                "Use a hexagon with {count} triangle to a side, in one corner of the board.",
                "Use a hexagon with {count} triangles to a side, in one corner of the board.",
                spelled(side),
            )
        if margin := ROWS // 2 - side:
            return plural(
                "Leave {count} row of triangles empty all round the edge of the board.",
                "Leave {count} rows of triangles empty all round the edge of the board.",
                spelled(margin),
            )
        return phrase("Use the whole board.")


@cache
def challenges() -> tuple[Challenge, ...]:
    """From the easiest to the full solitaire."""
    lines = LADDER_FILE.read_text(encoding="utf-8").splitlines()
    return tuple(Challenge.parse(json.loads(line)) for line in lines)


def challenge_named(name: str) -> Challenge:
    by_id = {challenge.id: challenge for challenge in challenges()}
    if challenge := by_id.get(keyword(name)):
        return challenge
    raise InputError(
        phrase(
            "there is no challenge {name}: choose {names}",
            name=repr(name[:40]),
            names=listed(list(by_id), "or"),
        )
    )
