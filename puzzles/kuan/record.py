"""Kuan's part of the puzzle record."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field

from puzzles.games import THEME, Game
from puzzles.kuan.drawing import draw_position
from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.rules import Move, Position, play
from puzzles.kuan.symmetry import Symmetry, canonical_symmetry
from puzzles.kuan.themes import THEMES
from puzzles.language import Phrase, phrase, phrase_in, plural
from puzzles.record import Attempt, Problem, Puzzle
from puzzles.schema import written_as_text
from puzzles.svg import COLOUR, Palette
from puzzles.typed import hyphenated

LONGEST_GAME = 20

PositionField = Annotated[Position, written_as_text(Position, parse_position)]
MoveField = Annotated[Move, written_as_text(Move, parse_move)]
Theme = Annotated[str, AfterValidator(hyphenated)]
Line = Annotated[tuple[MoveField, ...], Field(max_length=LONGEST_GAME)]


class KuanProblem(Problem):
    game: Literal["kuan"] = "kuan"
    position: PositionField
    win_in: int = Field(ge=1, le=LONGEST_GAME // 2)

    def transformed(self, symmetry: Symmetry) -> Self:
        return self.model_copy(update={"position": symmetry.position(self.position)})

    def canonical(self) -> Self:
        return self.transformed(canonical_symmetry(self.position))

    def statement(self) -> str:
        return f"{self.position} {self.win_in}"

    def task(self) -> Phrase:
        if self.win_in == 1:
            return phrase("Find the move that wins at once.")
        return plural(
            "Win in {count} move, whatever your opponent plays.",
            "Win in {count} moves, whatever your opponent plays.",
            self.win_in,
        )

    def draw(self, palette: Palette = COLOUR) -> str:
        return draw_position(self.position, palette)

    def pack(self) -> bytes:
        return self.statement().encode()

    @classmethod
    def unpack(cls, packed: bytes) -> "KuanProblem":
        position, _, win_in = packed.decode().rpartition(" ")
        return KuanProblem.parse({"position": position, "win_in": win_in})


class KuanPuzzle(KuanProblem, Puzzle):
    themes: tuple[Theme, ...] = Field(default=(), max_length=100)
    only_win: bool = False
    solution: Line
    history: Line

    @property
    def tags(self) -> tuple[str, ...]:
        return self.themes

    @property
    def suits_daily(self) -> bool:
        return self.only_win

    def title(self) -> Phrase:
        return phrase("Win in {moves}", moves=self.win_in)

    def transformed(self, symmetry: Symmetry) -> Self:
        lines = {
            "solution": tuple(map(symmetry.move, self.solution)),
            "history": tuple(map(symmetry.move, self.history)),
        }
        return super().transformed(symmetry).model_copy(update=lines)

    def draw_solution(self, palette: Palette = COLOUR) -> str:
        """The board after the key."""
        turn = play(self.position, self.solution[0])
        after = turn.after
        from_solvers_side = Position(after.red, after.blue, after.opponent, after.mover)
        return draw_position(from_solvers_side, palette, marked=[turn.move.cell])


class KuanAttempt(Attempt):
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
    daily_by_default=True,
)
