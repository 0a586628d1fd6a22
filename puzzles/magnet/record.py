"""Magnet's part of the puzzle record."""

from typing import Annotated, Literal

from puzzles.diagrams import Paint, unpainted
from puzzles.games import THEME, Game
from puzzles.hexagon import CENTRE, NAMES, parse_point
from puzzles.hexagon_diagram import hexagon_canvas
from puzzles.language import phrase_in
from puzzles.magnet.drawing import draw_position
from puzzles.magnet.position import Position, parse_position
from puzzles.magnet.rules import RULES
from puzzles.magnet.themes import THEMES
from puzzles.magnet.turns import Turn
from puzzles.schema import written_as_text
from puzzles.svg import COLOUR, Palette, as_palette, for_caller
from puzzles.two_player.notation import read_marks
from puzzles.two_player.record import TwoPlayerAttempt, TwoPlayerProblem, TwoPlayerPuzzle


class MagnetProblem(TwoPlayerProblem):
    rules = RULES

    game: Literal["magnet"] = "magnet"
    position: Annotated[Position, written_as_text(Position, parse_position)]

    def draw(self, palette: Palette | str = COLOUR, *, marked: object = None) -> str:
        points = read_marks(marked, parse_point)
        return for_caller(draw_position(self.position, as_palette(palette), marked=points), marked)

    def diagram(self, paint: Paint = unpainted) -> str:
        """The pieces in brackets, among the names of the empty points."""
        texts, colours = dict(enumerate(NAMES)) | {CENTRE: f"*{NAMES[CENTRE]}*"}, {}
        for army, shape, colour in zip(
            self.position, ("({})", "[{}]"), ("blue", "yellow"), strict=True
        ):
            for piece in army:
                texts[piece.point], colours[piece.point] = shape.format(piece.code), colour
        return f"{hexagon_canvas(texts, 6, colours).text(paint)}\n(You)  [Opponent]  *Centre*"


class MagnetPuzzle(MagnetProblem, TwoPlayerPuzzle):
    def draw_turn(self, turn: Turn, by_solver: bool, palette: Palette = COLOUR) -> str:
        return draw_position(
            turn.after.other_side() if by_solver else turn.after, palette, turn=turn
        )


GAME = Game(
    name="magnet",
    title=phrase_in("game", "Magnet"),
    problem=MagnetProblem,
    puzzle=MagnetPuzzle,
    attempt=TwoPlayerAttempt,
    tag_noun=THEME,
    tags=THEMES,
    tag_rest_days=2,
)
