"""Worked examples: a small problem, and pieces laid on it with a caption each."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.books.drawings import Drawing, above
from generator.trigon.notes import parse_move
from puzzles.language import Phrase, in_a_row, joined, listed, phrase
from puzzles.svg import Palette, element, picture
from puzzles.trigon.board import Cells, parse_cells
from puzzles.trigon.drawing import SIDE, Hand, draw_board
from puzzles.trigon.judging import covered_by, still_in_hand
from puzzles.trigon.nicknames import nickname
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonProblem

_HAND_WIDTH = 10.5 * SIDE
#: The boards are so small that beside the hand they would be lost.
_BOARD_SCALE = 1.6
_LAID_OPACITY = 0.3


class Step(NamedTuple):
    #: All that lies on the board but the given pieces, such as "red:p9,q9 blue:r9".
    laid: str
    #: The cells that the text calls marked.
    marked: str
    text: Phrase


@dataclass(frozen=True)
class TrigonFrame:
    text: Phrase
    problem: TrigonProblem
    laid: tuple[Placement, ...]
    marked: Cells

    def draw(self, palette: Palette) -> str:
        hand = Hand(self.problem.hand, _HAND_WIDTH, named_in=palette.language)
        pile = Drawing(hand.width, hand.height, lambda inks: self._draw_hand(hand, inks))
        return above([Drawing.of(self._draw_board).shrunk(_BOARD_SCALE), pile], 6).draw(palette)

    def _draw_board(self, palette: Palette) -> str:
        pieces = [*self.problem.given, *self.laid]
        return draw_board(self.problem.board, pieces, palette, marked=self.marked)

    def _draw_hand(self, hand: Hand, palette: Palette) -> str:
        """A laid piece fades and keeps its place, since the text may still name it."""
        left, parts = still_in_hand(self.problem, self.laid), hand.parts(palette)
        named = zip(self.problem.hand, parts[::2], parts[1::2], strict=True)
        drawn = (
            element("g", shape, opacity=None if piece in left else _LAID_OPACITY)
            + element("g", name, class_="name")
            for piece, shape, name in named
        )
        return picture((0, 0, hand.width, hand.height), palette, *drawn, class_="trigon-board")

    def description(self) -> Phrase:
        pieces = [
            phrase("{piece} on {cells}", piece=nickname(each.piece), cells=_named(each.cells))
            for each in (*self.problem.given, *self.laid)
            if each.piece
        ]
        hand = list(map(nickname, still_in_hand(self.problem, self.laid)))
        empty = self.problem.free - covered_by(self.laid)
        return joined(
            phrase("A Trigon board."),
            phrase("On it: {pieces}.", pieces=in_a_row(*pieces)) if pieces else None,
            phrase("Empty cells: {cells}.", cells=_named(empty)) if empty else None,
            phrase("Marked cells: {cells}.", cells=_named(self.marked)) if self.marked else None,
            phrase("In hand: {pieces}.", pieces=in_a_row(*hand)) if hand else None,
        )


def _named(cells: Cells) -> Phrase:
    return listed(sorted(cells))


class TrigonExample:
    def __init__(self, *steps: Step, given: str, spare: str = "") -> None:
        """The last step lays the whole hand, and leaves the `spare` cells empty."""
        self._steps, self._given, self._spare = steps, given, spare

    @cached_property
    def problem(self) -> TrigonProblem:
        given, solution = _placements(self._given), _placements(self._steps[-1].laid)
        return TrigonProblem(
            board=covered_by([*given, *solution]) | parse_cells(self._spare),
            cover=frozenset() if self._spare else covered_by(solution),
            given=given,
            hand=tuple(sorted(filter(None, (each.piece for each in solution)))),
        )

    @cached_property
    def frames(self) -> list[TrigonFrame]:
        return [
            TrigonFrame(text, self.problem, _placements(laid), parse_cells(marked))
            for laid, marked, text in self._steps
        ]


def _placements(text: str) -> tuple[Placement, ...]:
    return tuple(map(parse_move, text.split()))
