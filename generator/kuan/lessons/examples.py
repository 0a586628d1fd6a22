"""Worked examples: a position, and lines of play from it with a caption each."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from generator.kuan.descriptions import describe_position
from puzzles.kuan.drawing import draw_position
from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.record import KuanProblem
from puzzles.kuan.rules import CELLS, Position, cell_name, other_side, play
from puzzles.language import Phrase
from puzzles.svg import Palette


class Step(NamedTuple):
    #: Both sides' moves, always from the example's position, such as "Rc3 Bb2".
    line: str
    #: The cells that the text speaks of, such as "a1 c3".
    marked: str
    text: Phrase


@dataclass(frozen=True)
class KuanFrame:
    text: Phrase
    #: The reader's stock is the mover's, whoever is to move.
    position: Position
    marked: tuple[int, ...]
    #: The cells of the moves that the frame before did not have.
    played: tuple[int, ...]

    def draw(self, palette: Palette) -> str:
        return draw_position(self.position, palette, marked=self.marked, played=self.played)

    def description(self) -> Phrase:
        return describe_position(self.position)


class KuanExample:
    def __init__(self, position: str, win_in: int, *steps: Step) -> None:
        self.problem = KuanProblem(position=parse_position(position), win_in=win_in)
        self.steps = steps

    @cached_property
    def frames(self) -> list[KuanFrame]:
        return list(map(self._frame, self.steps, [self.steps[0], *self.steps]))

    def _frame(self, step: Step, before: Step) -> KuanFrame:
        position, moves = self.problem.position, step.line.split()
        for move in moves:
            position = play(position, parse_move(move)).after
        seen = other_side(position) if len(moves) % 2 else position
        marked = tuple(cell for cell in CELLS if cell_name(cell) in step.marked.split())
        pairs = zip(moves, before.line.split(), strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        played = tuple(parse_move(move).cell for move in moves[shared:])
        return KuanFrame(step.text, seen, marked, played)
