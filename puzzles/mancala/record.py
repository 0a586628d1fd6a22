"""Mancala's part of the puzzle record. A puzzle has either `win_in` or `bank`."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from puzzles.diagrams import Paint, unpainted
from puzzles.errors import IllegalMoveError, InputError
from puzzles.games import THEME, Game
from puzzles.language import Phrase, phrase, phrase_in, plural
from puzzles.mancala import varieties
from puzzles.mancala.board import CELLS, MOST_SEEDS, STORE, Variant
from puzzles.mancala.diagram import position_diagram
from puzzles.mancala.draft import ANY, MancalaDraft
from puzzles.mancala.drawing import draw_position
from puzzles.mancala.position import Position
from puzzles.mancala.reading import read_move
from puzzles.mancala.rules import Turn, play
from puzzles.mancala.themes import THEMES
from puzzles.mancala.two_player import RULES
from puzzles.schema import is_empty, lower_case, written_as_text
from puzzles.svg import COLOUR, Palette, for_caller
from puzzles.two_player.record import (
    LONGEST_LINE,
    LONGEST_WIN,
    TwoPlayerAttempt,
    TwoPlayerProblem,
    TwoPlayerPuzzle,
    WrittenTurn,
)
from puzzles.two_player.rules import Move

#: A longer win could turn on a repetition, and so on moves made before the puzzle began.
LONGEST_OWARE_WIN = 5


class MancalaProblem(TwoPlayerProblem):
    rules = RULES
    other_tasks: ClassVar[Mapping[str, str]] = {
        "bank": f"For a bank puzzle: the seeds that one turn must store, or {ANY}."
    }

    game: Literal["mancala"] = "mancala"
    position: Annotated[Position, written_as_text(Position, Position)]
    #: None, so that whatever takes a bank puzzle for a win in N fails at once.
    win_in: int | None = Field(default=None, ge=1, le=LONGEST_WIN, exclude_if=is_empty)  # type: ignore[assignment]
    bank: int | None = Field(
        default=None,
        ge=1,
        le=MOST_SEEDS,
        exclude_if=is_empty,
        description="In place of `win_in`: add this many seeds to your store in one turn.",
    )

    @classmethod
    def parse_draft(cls, fields: object) -> MancalaDraft:
        """Avalanche has no wins, so its position alone asks for the bank."""
        if not isinstance(fields, dict) or not _asks_for_a_bank(fields):
            return MancalaDraft(**dict(super().parse_draft(fields)))
        is_open = lower_case(fields.get("bank")) in (None, ANY)
        if is_open:
            # It refuses a misspelt `bank`, which the stand-in would hide.
            MancalaDraft.parse(dict.fromkeys(fields) | {"game": "", "position": ""})
        stated = cls.parse(fields | {"bank": 1} if is_open else fields)
        bank = ANY if is_open else stated.bank
        return MancalaDraft(game=stated.game, position=stated.position, bank=bank)

    @model_validator(mode="after")
    def _require_one_task(self) -> Self:
        if fault := self._why_no_task():
            raise InputError(fault)
        return self

    def _why_no_task(self) -> Phrase | None:
        is_oware = self.position.variant is Variant.OWARE
        if (self.win_in is None) == (self.bank is None):
            return phrase("a Mancala puzzle needs either win_in or bank, and not both")
        if self.win_in is None:
            return (
                phrase("a turn of Oware is one sowing, so it has no bank puzzles")
                if is_oware
                else None
            )
        if is_oware and self.win_in > LONGEST_OWARE_WIN:
            return phrase("Oware puzzles stop at wins in {limit}", limit=LONGEST_OWARE_WIN)
        return RULES.why_no_win(self.position)

    def play(self, written: Iterable[Move]) -> list[Any]:
        """A bank puzzle is one turn, which goes on even when the store has more than half."""
        if not self.bank:
            return super().play(written)
        if len(moves := list(written)) > 1:
            raise IllegalMoveError(phrase("a bank puzzle has only one turn"))
        return [play(self.position, read_move(str(move)), to_the_end=True) for move in moves]

    def statement(self) -> str:
        return f"{self.position} bank {self.bank}" if self.bank else super().statement()

    def task_phrase(self) -> Phrase:
        if self.win_in == 1:
            return phrase("Win with this turn.")
        if self.win_in:
            # Not "move": to a Mancala player, that may be one sowing.
            return plural(
                "Win in {count} turn, whatever your opponent plays.",
                "Win in {count} turns, whatever your opponent plays.",
                self.win_in,
            )
        assert self.bank
        return plural(
            "Add {count} seed to your store in one turn.",
            "Add {count} seeds to your store in one turn.",
            self.bank,
        )

    def draw(self, palette: Palette | str = COLOUR, *, marked: object = None) -> str:
        return for_caller(self.position.draw(palette, marked=marked), marked)

    def diagram(self, paint: Paint = unpainted) -> str:
        return position_diagram(self.position)

    def _gist(self) -> str:
        return f"bank {self.bank} from {self.position}" if self.bank else super()._gist()

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        position, is_bank, bank = packed.decode().rpartition(" bank ")
        return (
            cls.parse({"position": position, "bank": bank}) if is_bank else super().unpack(packed)
        )


def _asks_for_a_bank(fields: dict[str, Any]) -> bool:
    if fields.get("bank") is not None or fields.get("win_in") is not None:
        return fields.get("bank") is not None
    try:
        return Position(str(fields.get("position"))).variant is Variant.AVALANCHE
    except InputError:
        return False  # Parsing the draft names the fault.


class MancalaPuzzle(MancalaProblem, TwoPlayerPuzzle):
    both_rules: bool = Field(
        default=False,
        exclude_if=is_empty,
        description="In Kalah: the task and its solution hold under either capture rule.",
    )

    @property
    def variety(self) -> str:
        if self.position.variant.is_kalah:
            return varieties.BANK if self.bank else varieties.KALAH
        return varieties.AVALANCHE if self.bank else varieties.OWARE

    @property
    def suits_daily(self) -> bool:
        return self.both_rules or not self.position.variant.is_kalah

    def title_phrase(self) -> Phrase:
        return phrase("Bank {seeds}", seeds=self.bank) if self.bank else super().title_phrase()

    def draw_turn(self, turn: Turn, by_solver: bool, palette: Palette = COLOUR) -> str:
        position = turn.after.other_side() if by_solver else turn.after
        first = CELLS.index(turn.move[0]) + (0 if by_solver else STORE + 1)
        return draw_position(position, palette, marked=[first])


class MancalaAttempt(TwoPlayerAttempt):
    moves: tuple[WrittenTurn, ...] = Field(
        max_length=LONGEST_LINE, description="Both sides' turns so far, such as 3-6."
    )


GAME = Game(
    name="mancala",
    title=phrase_in("game", "Mancala"),
    problem=MancalaProblem,
    puzzle=MancalaPuzzle,
    attempt=MancalaAttempt,
    tag_noun=THEME,
    tags=THEMES,
    tag_rest_days=2,
    varieties=varieties.VARIETIES,
    harmless_fields=frozenset({"both_rules"}),
    daily_by_default=True,
)
