"""A game with draws."""

import re
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.two_player.rules import Result, Rules, SimpleTurn
from tests.tiny_games.parts import TinyGame

ROWS = ["123", "456", "789", "147", "258", "369", "159", "357"]
SWAP = str.maketrans("xo", "ox")


class Grid(NamedTuple):
    """Cells 1 to 9, with x for the mover's marks."""

    cells: str

    def __str__(self):
        return self.cells

    def has_row(self, mark):
        return any(all(self.cells[int(cell) - 1] == mark for cell in row) for row in ROWS)


class Noughts(Rules):
    """Three in a row win, and a full grid is a draw."""

    def start(self, random):
        return Grid("." * 9)

    def parse_position(self, text):
        grid = Grid(text.strip().lower())
        if not re.fullmatch(r"[xo.]{9}", grid.cells) or "." not in grid.cells:
            raise InputError("write nine cells, one of them empty at least")
        return grid

    def moves(self, grid):
        return [str(cell) for cell, mark in enumerate(grid.cells, 1) if mark == "."]

    def turns(self, grid, move):
        after = Grid((grid.cells[: int(move) - 1] + "x" + grid.cells[int(move) :]).translate(SWAP))
        result = Result.WIN if after.has_row("o") else None if "." in after.cells else Result.DRAW
        return [SimpleTurn(move, after, result)]

    def cells(self, move):
        return [move]

    def after_a_pass(self, grid):
        return Grid(grid.cells.translate(SWAP))


TINY = TinyGame(Noughts(), Grid, (1, 2, 3), globals())
