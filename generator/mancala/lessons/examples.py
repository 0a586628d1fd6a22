"""Worked examples: a position, and lines of play from it with a caption each."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.mancala.book_descriptions import describe_position
from puzzles.language import Phrase
from puzzles.mancala.board import CELLS, Seeds, turned
from puzzles.mancala.drawing import draw_position
from puzzles.mancala.position import Position
from puzzles.mancala.record import MancalaProblem
from puzzles.mancala.sowing import Handful, sow
from puzzles.svg import Palette


class Step(NamedTuple):
    #: Both sides' turns from the example's position, such as "2 5 6-4". The last may be unfinished.
    line: str
    #: The holes that the text speaks of, such as "3 s o4".
    marked: str
    text: Phrase
    #: In avalanche, how many handfuls of the last sowing to show, if not all.
    handfuls: int | None = None


@dataclass(frozen=True)
class MancalaFrame:
    text: Phrase
    #: From the reader's side whoever is to move, and before any final sweep.
    position: Position
    marked: tuple[int, ...]

    def draw(self, palette: Palette) -> str:
        return draw_position(self.position, palette, marked=self.marked)

    def description(self) -> Phrase:
        return describe_position(self.position)


class MancalaExample:
    def __init__(self, position: str, *steps: Step, **task: int) -> None:
        """The task is `win_in` or `bank`."""
        self.problem = MancalaProblem.parse({"position": position, **task})
        self.steps = steps

    @cached_property
    def frames(self) -> list[MancalaFrame]:
        return list(map(self._frame, self.steps))

    def _frame(self, step: Step) -> MancalaFrame:
        variant, seeds = self.problem.position.variant, self.problem.position.seeds
        turns = step.line.split()
        for place, turn in enumerate(turns):
            seeds = turned(seeds) if place else seeds
            for pit in turn.split("-"):
                before, sowing = seeds, sow(variant, seeds, int(pit))
                seeds = sowing.seeds
        if step.handfuls:
            seeds = _dropped(before, sowing.handfuls[: step.handfuls])
        seen = turned(seeds) if turns and len(turns) % 2 == 0 else seeds
        marked = tuple(map(CELLS.index, step.marked.split()))
        return MancalaFrame(step.text, Position(variant, seen), marked)


def _dropped(seeds: Seeds, handfuls: tuple[Handful, ...]) -> Seeds:
    holes = list(seeds)
    for handful in handfuls:
        holes[handful.lifted] = 0
        for hole in handful.path:
            holes[hole] += 1
    return tuple(holes)
