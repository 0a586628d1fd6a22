"""Magnet's pages in a book."""

from dataclasses import replace

from generator.books.drawings import MM, Drawing, on_card
from generator.books.games import Paragraph, Passage
from generator.two_player.board_pages import BoardPages
from puzzles.hexagon import NAMES
from puzzles.language import Phrase, joined, listed, phrase
from puzzles.magnet.position import Piece, Position, parse_position
from puzzles.magnet.record import MagnetPuzzle
from puzzles.magnet.rules import RULES
from puzzles.two_player.boards import SPACING

_PIECES = phrase(
    "Your pieces are dark, and your opponent’s are light. Each shows its rank, with a dot for "
    "each promotion that it has left. A trap is spiked. A king wears a crown, and its rank is "
    "always 1. The shaded point, f6, is the centre."
)
_SETTING = phrase(
    "In a real game each side begins with twelve pieces of rank 1, and sees only the ranks of the "
    "other’s. These puzzles are endgames in which every piece is known."
)
_PULL = phrase(
    "Put the magnet on any point. On each of the six lines from it, your nearest piece is pulled "
    "as many steps as its rank, but never past the magnet. If several could arrive, you choose "
    "one, and the others stop one short. If a piece of yours is there already, it stays, and all "
    "stop short. At least one piece must move."
)
_CAPTURE = phrase(
    "Enemy pieces are not pulled, and shield nothing. You take every one that you pass over or "
    "land on, but a piece that takes a trap is lost too. Last, you may promote each piece that "
    "moved by one rank, if it has a dot."
)
_NOTATION = phrase(
    "A move is written as the magnet’s point. If you had to choose, < names the piece that "
    "arrives. Each + names the new point of a promoted piece, as in f4<h2+f7."
)
_WINNING = phrase(
    "You win by taking the enemy king, or if your king stands on the centre and survives one reply."
)
_ENDINGS = phrase(
    "In a puzzle, that reply costs you no extra move. If only the kings are left, reaching the "
    "centre wins at once. A king that takes a trap is lost, and so is the game."
)
_ONE_ANSWER = phrase(
    "Moves that leave the same pieces on the same points count as one answer, wherever the magnet "
    "stood. The promotions may still matter."
)
_SOURCE = phrase(
    "We have not seen the rule book. These are the rules that the Boardspace site plays, and a "
    "review confirms the board and the armies. Three rare cases are our reading: if both kings "
    "fall it is a draw; a piece that takes a trap still takes what lies further along its path; "
    "and the others stop short even if the piece that you chose falls to a trap. No solution here "
    "shows such a move."
)
_EXAMPLE = "b2=K d4=3/3 f9=2/4 h2=2/3 | c6=T2/3 f8=3/4 g3=1/2 i7=K"
_EMBLEM = "a5=2/4 b1=2/3 f1=2/2 f10=3/4 j1=T2/2 j5=2/3 h8=K | b3=1/2 c7=3/3 e9=T2/3 j3=K j7=4/4"


class MagnetPages(BoardPages[MagnetPuzzle]):
    puzzle_type = MagnetPuzzle
    # Any smaller, and only the points of the rim are named.
    puzzle_mm = (6.3, 14.0)
    has_long_answers = True
    loads_engine = True
    # The key is where the pieces are pulled together.
    pictured_turn = 0
    pitch = phrase(
        "In Magnet you never move a piece yourself: you set down a magnet, and it pulls from six "
        "directions at once. Find the one pull that takes the king or wins the centre."
    )
    credit = phrase("Magnet is a game by Matt Calkins, published by Z-Man Games.")
    rules_in_brief = (_PIECES, _PULL, _CAPTURE, _WINNING, _NOTATION)
    sources = _SOURCE
    task_notes = (_ONE_ANSWER,)

    def how_to_play(self) -> list[Passage]:
        pull = self.illustration(
            _EXAMPLE,
            phrase("A magnet on f4 pulls three of your pieces. Two of them could arrive."),
            {
                "f4<h2+f7": phrase(
                    "After f4<h2+f7. The piece from h2 arrives, and that from d4 stops short. A "
                    "horseshoe marks the magnet, a cross a capture, and a plus a promotion."
                )
            },
            marked="f4",
        )
        pull = [replace(each, least=self.puzzle_mm[0] * MM / SPACING) for each in pull]
        key = self.illustration("c3=K d6=2/4 h3=T2/2 | e8=T1/3 h7=K i4=3/3")
        return [
            Passage([Paragraph(_PIECES), Paragraph(_SETTING)], key),
            Passage(list(map(Paragraph, (_PULL, _CAPTURE, _NOTATION))), pull, phrase("A move")),
            Passage([Paragraph(joined(_WINNING, _ENDINGS))], heading=phrase("Winning")),
        ]

    def emblem(self, puzzle: MagnetPuzzle, volume: int = 1) -> Drawing:
        """A puzzle's board is nearly bare, so this one has a pull from all six sides."""
        turning = RULES.symmetries[(volume - 1) % len(RULES.symmetries)]
        position = turning.position(parse_position(_EMBLEM))
        _, pulled = self.illustration(str(position), turns={turning.move("f5"): None})
        return on_card(pulled)

    def describe_position(self, position: Position) -> Phrase:
        yours, theirs = (listed(map(_in_words, army)) or phrase("none") for army in position)
        return phrase(
            "Your pieces: {yours}. Your opponent’s pieces: {theirs}.", yours=yours, theirs=theirs
        )

    def solvers_view(self, position: Position) -> Position:
        return position.other_side()


def _in_words(piece: Piece) -> Phrase:
    facts = {"point": NAMES[piece.point], "rank": piece.rank, "top": piece.top}
    if piece.is_king:
        return phrase("the king on {point}", point=facts["point"])
    if piece.is_trap:
        return phrase("a trap of rank {rank} out of {top} on {point}", **facts)
    return phrase("a piece of rank {rank} out of {top} on {point}", **facts)


PAGES = MagnetPages()
