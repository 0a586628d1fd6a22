"""The pages of a game whose every picture is its board, as its records draw it."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from generator.books.drawings import MM, Drawing
from generator.books.games import Paragraph, Passage, Use
from generator.two_player.book import TwoPlayerPages
from generator.two_player.proving import GamePuzzle
from puzzles.language import Phrase, joined, phrase
from puzzles.svg import Palette
from puzzles.two_player.boards import SPACING
from puzzles.two_player.lines import plies

_TASK = phrase(
    "It is always your move. “Win in 2” asks for a win with two moves of your own, whatever your "
    "opponent does. One first move, the key, does it. A try is a move that looks promising and "
    "fails."
)


class BoardPages(TwoPlayerPages[GamePuzzle]):
    """A game sets the first three attributes, and writes `how_to_play` and `describe_position`."""

    puzzle_type: type[GamePuzzle]
    #: The paragraphs that are enough to solve a worksheet or a card.
    rules_in_brief: Sequence[Phrase]
    #: Where the rules come from, what could not be found, and which readings are ours.
    sources: Phrase
    #: Anything more that a solver should know of what counts as an answer.
    task_notes: Sequence[Phrase] = ()
    #: The least and the most from cell to cell on paper: in a puzzle, and in a smaller picture.
    puzzle_mm, small_mm = (7.0, 14.0), (5.0, 7.5)

    @abstractmethod
    def how_to_play(self) -> list[Passage]:
        """The rules themselves, with pictures from `illustration`."""

    def rules(self) -> list[Passage]:
        task = list(map(Paragraph, (_TASK, *self.task_notes)))
        return [
            *self.how_to_play(),
            Passage(task, heading=phrase("The puzzles")),
            Passage([Paragraph(self.sources)], heading=phrase("Where the rules come from")),
        ]

    def short_rules(self) -> str:
        return joined(*self.rules_in_brief)

    def card_rules(self) -> Sequence[str]:
        return self.rules_in_brief

    def diagrams(self, puzzle: GamePuzzle, use: Use = Use.PAGE) -> list[Drawing]:
        board = self._board(puzzle.draw, self.puzzle_mm)
        return [board.described(partial(self.describe, puzzle))]

    def small_board(self, draw: Callable[[Palette], str]) -> Drawing:
        return self._board(draw, self.small_mm)

    def illustration(
        self,
        position: str,
        caption: Phrase | None = None,
        turns: Mapping[str, Phrase | None] | None = None,
        marked: str | None = None,
    ) -> list[Drawing]:
        """Pictures for the rules: a position, then the board after each turn, with its caption."""
        fields = {"position": position, "win_in": 1, "difficulty": "easy", "solution": ()}
        shown, turns = self.puzzle_type.parse(fields), turns or {}
        start = self.small_board(partial(shown.draw, marked=marked))
        return [
            replace(start, caption=caption or "", describe=partial(self.describe, shown)),
            *(
                self.board_after(shown, ply).captioned(text or "")
                for ply, text in zip(
                    plies(shown.position, shown.play(turns)), turns.values(), strict=True
                )
            ),
        ]

    def _board(self, draw: Callable[[Palette], str], sizes: tuple[float, float]) -> Drawing:
        least, most = (size * MM / SPACING for size in sizes)
        return Drawing.of(draw, least, most)
