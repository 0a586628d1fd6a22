"""Kuan's part of the puzzle record."""

from contextlib import suppress
from typing import Annotated, Literal, Self

from pydantic import Field

from puzzles.diagrams import Paint, unpainted
from puzzles.errors import IllegalMoveError
from puzzles.games import THEME, Game
from puzzles.kuan.diagram import position_diagram
from puzzles.kuan.drawing import draw_position
from puzzles.kuan.key_kinds import VARIETIES, key_kind
from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.rules import Move, Position, Turn, other_side
from puzzles.kuan.themes import THEMES
from puzzles.kuan.two_player import RULES
from puzzles.language import phrase_in
from puzzles.schema import written_as_text
from puzzles.svg import COLOUR, Palette, for_caller
from puzzles.two_player.record import (
    LONGEST_LINE,
    TwoPlayerAttempt,
    TwoPlayerProblem,
    TwoPlayerPuzzle,
)
from puzzles.two_player.rules import Symmetry

MoveField = Annotated[Move, written_as_text(Move, parse_move)]
Line = Annotated[tuple[MoveField, ...], Field(max_length=LONGEST_LINE)]


class KuanProblem(TwoPlayerProblem):
    rules = RULES

    game: Literal["kuan"] = "kuan"
    position: Annotated[Position, written_as_text(Position, parse_position)]

    def draw(self, palette: Palette | str = COLOUR, *, marked: object = None) -> str:
        return for_caller(self.position.draw(palette, marked=marked), marked)

    def diagram(self, paint: Paint = unpainted) -> str:
        return position_diagram(self.position, paint)


class KuanPuzzle(KuanProblem, TwoPlayerPuzzle):
    only_win: bool = False
    solution: Line
    history: Line

    @property
    def variety(self) -> str:
        """A win in one has none, and nor has a record whose key cannot be played."""
        if self.win_in > 1 and self.solution:
            with suppress(IllegalMoveError):
                return key_kind(self.key_turn()).value
        return ""

    @property
    def suits_daily(self) -> bool:
        return self.only_win

    def transformed(self, symmetry: Symmetry) -> Self:
        history = tuple(map(symmetry.move, self.history))
        return super().transformed(symmetry).model_copy(update={"history": history})

    def draw_turn(self, turn: Turn, by_solver: bool, palette: Palette = COLOUR) -> str:
        position = other_side(turn.after) if by_solver else turn.after
        return draw_position(position, palette, marked=[turn.move.cell])


class KuanAttempt(TwoPlayerAttempt):
    moves: Line = Field(description="Both sides' moves so far, such as Rc3.")


GAME = Game(
    name="kuan",
    title=phrase_in("game", "Kuan"),
    problem=KuanProblem,
    puzzle=KuanPuzzle,
    attempt=KuanAttempt,
    tag_noun=THEME,
    tags=THEMES,
    tag_rest_days=3,
    varieties=VARIETIES,
    daily_by_default=True,
)
