"""Writing a solution in the format that a file's extension names."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from puzzles.errors import InputError
from puzzles.files import STANDARD_STREAM
from puzzles.trigon.board import BOARD, STARTS
from puzzles.trigon.drawing import draw_board, draw_problem
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.formats.grid import write_grid
from puzzles.trigon.formats.json_pieces import piece_fields
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonProblem, TrigonPuzzle
from puzzles.trigon.variants import FOUR_PLAYER, Variant


@dataclass(frozen=True)
class Solved:
    """A whole game, or with `problem`, the pieces of its hand."""

    moves: Sequence[Placement]
    variant: Variant = FOUR_PLAYER
    problem: TrigonProblem | None = None

    @property
    def given(self) -> Sequence[Placement]:
        return self.problem.given if self.problem else ()

    def fields(self) -> dict[str, Any]:
        named = {} if self.variant is FOUR_PLAYER else {"variant": self.variant.name}
        return named | {"solution": piece_fields(self.moves, self.variant)}

    def as_blksgf(self) -> str:
        return write_blksgf(self.moves, self.variant, self.given)

    def as_grid(self) -> str:
        return write_grid([*self.given, *self.moves], self.variant)

    def as_svg(self) -> str:
        if self.problem:
            return draw_problem(self.problem, laid=self.moves)
        return draw_board(self.variant.board, self.moves, starts=STARTS)

    def as_json(self) -> str:
        return json.dumps({"status": "decided"} | self.fields()) + "\n"


_WRITERS = {
    ".blksgf": Solved.as_blksgf,
    ".txt": Solved.as_grid,
    ".grid": Solved.as_grid,
    ".svg": Solved.as_svg,
    ".json": Solved.as_json,
    ".jsonl": Solved.as_json,
}


def writer_for(path: str) -> Callable[[Solved], str]:
    """Standard output gets `.blksgf`."""
    extension = ".blksgf" if path == STANDARD_STREAM else Path(path).suffix.lower()
    if extension not in _WRITERS:
        raise InputError(f"cannot tell what to write to {path}: end it {', '.join(_WRITERS)}")
    return _WRITERS[extension]


def puzzle_as_blksgf(puzzle: TrigonPuzzle) -> str | None:
    """A game file has no way to state a smaller board or stars."""
    if puzzle.board != BOARD or puzzle.starts != STARTS or puzzle.cover:
        return None
    return write_blksgf(puzzle.solution, set_up=puzzle.given)
