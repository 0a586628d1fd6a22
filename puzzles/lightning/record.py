"""Lightning's part of the puzzle record."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from puzzles.diagrams import Paint, unpainted
from puzzles.errors import InputError
from puzzles.games import THEME, Game
from puzzles.language import phrase, phrase_in
from puzzles.lightning.diagram import position_diagram
from puzzles.lightning.drawing import draw_position
from puzzles.lightning.position import Position
from puzzles.lightning.reading import read_position, read_square
from puzzles.lightning.rules import RULES
from puzzles.lightning.themes import THEMES
from puzzles.lightning.turns import Turn
from puzzles.schema import written_as_text
from puzzles.svg import COLOUR, Palette, as_palette, for_caller
from puzzles.two_player.notation import read_marks
from puzzles.two_player.record import TwoPlayerAttempt, TwoPlayerProblem, TwoPlayerPuzzle

#: A longer win could turn on the limits to shuttling and chasing, which the rules leave out.
LONGEST_PUZZLE = 4


class LightningProblem(TwoPlayerProblem):
    rules = RULES

    game: Literal["lightning"] = "lightning"
    position: Annotated[Position, written_as_text(Position, read_position)]

    @model_validator(mode="after")
    def _require_a_puzzle(self) -> Self:
        if self.position.opponent_to_move:
            raise InputError(phrase("a puzzle begins with the solver to move, not the opponent"))
        if self.win_in > LONGEST_PUZZLE:
            raise InputError(
                phrase("Lightning puzzles stop at wins in {limit}", limit=LONGEST_PUZZLE)
            )
        return self

    def draw(self, palette: Palette | str = COLOUR, *, marked: object = None) -> str:
        squares = read_marks(marked, read_square)
        return for_caller(draw_position(self.position, as_palette(palette), marked=squares), marked)

    def diagram(self, paint: Paint = unpainted) -> str:
        return position_diagram(self.position)


class LightningPuzzle(LightningProblem, TwoPlayerPuzzle):
    def draw_turn(self, turn: Turn, by_solver: bool, palette: Palette = COLOUR) -> str:
        return draw_position(turn.after, palette, turn=turn, start=self.position)


GAME = Game(
    name="lightning",
    title=phrase_in("game", "Lightning"),
    problem=LightningProblem,
    puzzle=LightningPuzzle,
    attempt=TwoPlayerAttempt,
    tag_noun=THEME,
    tags=THEMES,
    tag_rest_days=2,
)
