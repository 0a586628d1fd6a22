"""Lightning's pages in a book."""

from dataclasses import replace

from generator.books.games import Paragraph, Passage
from generator.lightning.words.knowledge import news, possibilities
from generator.two_player.board_pages import BoardPages
from puzzles.language import Phrase, joined, listed, phrase
from puzzles.lightning.army import is_hidden
from puzzles.lightning.board import LAKES
from puzzles.lightning.drawing import in_order, in_play
from puzzles.lightning.position import Position
from puzzles.lightning.record import LightningPuzzle
from puzzles.lightning.turns import Turn
from puzzles.two_player.lines import Ply
from solver.deadline import Deadline
from solver.lightning.wording import outcome, theirs, yours

_PIECES = phrase(
    "Your pieces are round, and your opponent’s are square. From the weakest, the ranks are the "
    "spy (a hat), the scout 2, the miner 3, then 4, 5, the captain 6, then 7, 8, 9 and the marshal "
    "10. Flags and bombs never move."
)
_MOVES = phrase(
    "Take turns to move one piece one square along a row or a column, never into a lake. A scout "
    "may slide any distance in a straight line, and a captain may take two steps, straight or "
    "round a corner. Neither jumps. b8-b9 is a move from b8 to b9."
)
_ATTACKS = phrase(
    "End a move on an enemy piece to attack it. The attacker takes an equal or a lower rank, and "
    "is lost against a higher one, but a spy that attacks the marshal takes it. A bomb that is "
    "attacked is removed, and so is its attacker, unless that is a miner. A player wins by taking "
    "the flag, or by leaving the other with no move."
)
_HIDDEN = phrase(
    "Pieces with a question mark are hidden. They have between them the ranks under the board, and "
    "each lists what it could be. One with a broken border has moved, so it is no flag or bomb. An "
    "attack shows the rank, as in b8-b9=B for a bomb, with F for the flag and S for the spy. Your "
    "win must work whatever the hidden pieces are."
)
_CASES = phrase(
    "Your opponent knows every piece, so assume the worst each time you attack, and have a plan "
    "for each thing that you could find. Watch their moves too: a piece that moves is not the "
    "flag, and one that goes further than a step is a scout or a captain."
)
_BOARD = phrase(
    "The board has columns a to j and rows 1 to 10. A diagram shows only the part that is in play: "
    "a heavy line is the true edge, and elsewhere the board goes on, empty but for its lakes. If "
    "your own flag is not shown, it is out of reach."
)
_SOURCES = phrase(
    "These rules follow the Gravon game server. Of the six changes that it lists to the classic "
    "game we could read five, so one may be missing. In a full game a piece that reaches the far "
    "row may rescue a captured one: in our puzzles both sides have used up their rescues. It is "
    "our reading that a scout’s slide and a captain’s second step may end in an attack, that "
    "having no move loses only on your own turn, and that your opponent sees all your pieces."
)


class LightningPages(BoardPages[LightningPuzzle]):
    puzzle_type = LightningPuzzle
    # Any smaller, and a hidden piece has no room for the ranks that it could be.
    puzzle_mm, small_mm = (7.5, 12.0), (7.3, 8.5)
    loads_engine = True
    # By the end the board is nearly bare, and shows nothing of the idea.
    pictured_turn = 0
    pitch = phrase(
        "Lightning is a raid on a flag that you may not be able to see. Find out just enough, "
        "and then strike, with a plan that wins whatever the hidden pieces are."
    )
    credit = phrase(
        "Lightning is the two-player game of Ultimate Stratego. Stratego was created by Jacques "
        "Johan Mogendorff, and is a trademark of Jumbo."
    )
    rules_in_brief = (_PIECES, _MOVES, _ATTACKS, _HIDDEN)
    sources = _SOURCES

    def how_to_play(self) -> list[Passage]:
        moves = self.illustration(
            "a7=2 e7=6 | a10=B b10=F d8=5 d10=9",
            phrase("Your scout can reach a10, and your captain d8."),
            marked="a10 d8",
        )
        probe = self.illustration(
            "a7=2 c9=4 | a10=? c10=? e8=?m | 7 B F",
            phrase("The piece on e8 has moved, so the flag is on a10 or c10."),
            {"a7-a10=B": phrase("Your scout meets a bomb on a10, so c10 is the flag.")},
        )
        return [
            Passage([Paragraph(_PIECES), Paragraph(_MOVES)], moves),
            Passage([Paragraph(_ATTACKS), Paragraph(_BOARD)]),
            Passage([Paragraph(_HIDDEN), Paragraph(_CASES)], probe, phrase("Hidden pieces")),
        ]

    def solution(self, puzzle: LightningPuzzle, deadline: Deadline) -> Passage:
        """The picture shows one case, and only the words have them all."""
        return replace(super().solution(puzzle, deadline), can_spare_pictures=True)

    def caption(self, ply: Ply[Turn]) -> Phrase:
        return joined(super().caption(ply), outcome(ply.turn), news(ply.turn))

    def describe_position(self, position: Position) -> Phrase:
        pieces = [
            phrase("{piece} on {square}", piece=name(rank), square=square)
            for name, side in ((yours, position.own), (theirs, position.theirs))
            for square, rank in side.items()
            if not is_hidden(rank)
        ]
        lakes = [square for square in in_play(position) if square in LAKES]
        ranks = listed(map(theirs, in_order(position.hidden)))
        return joined(
            phrase("The known pieces: {pieces}.", pieces=listed(pieces) or phrase("none")),
            phrase("The hidden pieces: {ranks}.", ranks=ranks) if ranks else None,
            possibilities(position),
            phrase("Lakes: {squares}.", squares=listed(lakes)) if lakes else None,
        )


PAGES = LightningPages()
