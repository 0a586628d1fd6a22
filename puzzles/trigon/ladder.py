"""The ladder: open challenges on the real board, which lead up to the full solitaire.

Any legal answer counts. `generator.trigon.ladder` writes `ladder.jsonl`. Printed cards and players'
progress name the challenges, so never change one that has been released.
"""

import json
from functools import cache
from pathlib import Path

from puzzles.errors import InputError
from puzzles.language import Phrase, listed, phrase, plural
from puzzles.schema import Schema
from puzzles.trigon.record import Placements, TrigonProblem
from puzzles.typed import keyword

LADDER_FILE = Path(__file__).with_name("ladder.jsonl")


class Challenge(Schema):
    id: str
    #: A hexagon around the centre of the real board, with the start triangles if it holds them.
    problem: TrigonProblem
    #: The proof that it is possible: one way to lay the hand. No page or script may hold it.
    solution: Placements

    @property
    def title(self) -> Phrase:
        return plural("{count} piece to lay", "{count} pieces to lay", len(self.problem.hand))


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
