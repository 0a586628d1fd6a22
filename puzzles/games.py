"""The games that the `puzzles` layer knows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from puzzles.errors import InputError
from puzzles.record import Attempt, Problem, Puzzle
from puzzles.registry import Registry
from puzzles.typed import hyphenated, keyword


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    problem: type[Problem]
    puzzle: type[Puzzle]
    attempt: type[Attempt]
    #: What the game calls its tags, such as "theme" or "kind".
    tag_noun: str
    #: Every tag, with a sentence that tells a player what it means.
    tags: Mapping[str, str]
    #: The calendar avoids repeating a leading tag within this many days.
    tag_rest_days: int
    #: The record's fields that a player may see before solving, beyond the problem's own.
    harmless_fields: frozenset[str] = frozenset()

    @property
    def public_fields(self) -> frozenset[str]:
        return self.harmless_fields.union(self.problem.model_fields, {"id", "difficulty"})

    def tag_named(self, name: str) -> str:
        """The tag, from its name as stored or as printed, such as "Double threat"."""
        tag = next((tag for tag in self.tags if hyphenated(tag) == hyphenated(name)), name)
        self.require_tag(tag)
        return tag

    def require_tag(self, tag: str) -> None:
        if tag not in self.tags:
            raise InputError(
                f"{self.title} has no {self.tag_noun} {tag[:40]!r}: "
                f"choose from {', '.join(self.tags)}"
            )


GAMES: Registry[Game] = Registry(
    kuan="puzzles.kuan.record:GAME", trigon="puzzles.trigon.record:GAME"
)


def parse_puzzle(fields: object) -> Puzzle:
    if not isinstance(fields, dict):
        raise InputError("a record is a JSON object")
    if not isinstance(fields.get("game"), str):
        raise InputError(f"game: a record must name one of {', '.join(GAMES)}")
    game = keyword(fields["game"])
    return GAMES[game].puzzle.parse(fields | {"game": game})


def public_record(puzzle: Puzzle) -> dict[str, Any]:
    """The record cut to an allow-list, so that a field added later is secret until it is listed."""
    allowed = GAMES[puzzle.game].public_fields
    return {name: value for name, value in puzzle.fields().items() if name in allowed}
