"""Hex Row's pages in a book. The core lays out puzzles, hints, solutions and worked examples."""

from generator.books.games import Paragraph, Passage
from generator.two_player.board_pages import BoardPages
from puzzles.hexrow.position import Position
from puzzles.hexrow.record import HexRowPuzzle
from puzzles.language import Phrase, phrase

_TILES = phrase(
    "There are 27 tiles, each with a size, a colour and a shape. Dots give the size. Red is solid, "
    "green half filled and blue hollow. 3rc is the tile of size 3 with a red circle, 2gs has a "
    "green square, and 1bt a blue triangle."
)
_TURNS = phrase(
    "In turn, lay a tile from your hand beside one that shares its size, its colour or its shape. "
    "One such neighbour is enough. If you cannot, you pass. If neither player can, it is a draw."
)
_WINNING = phrase(
    "Whoever makes a straight row of four or more tiles wins, whatever they show and whoever laid "
    "them. A row cannot be blocked, so take care over its third tile."
)
_BOARD = phrase(
    "The board is a hexagon of 91 cells. A diagram shows the part in play, and a heavy line is "
    "the edge. The move g6=3rc lays that tile on g6. Both hands are open, and nobody draws tiles."
)
_SOURCE = phrase(
    "We know this game from three sentences in a catalogue, which name neither it nor its "
    "designer. They give the matching and the row of four, and count 28 tiles: we do not know what "
    "the last one shows. The name, the board, open hands, passing and the draw are ours, and so is "
    "the reading that one neighbour is enough and that any tiles make a row."
)


class HexRowPages(BoardPages[HexRowPuzzle]):
    puzzle_type = HexRowPuzzle
    rules_in_brief = (_TILES, _TURNS, _WINNING)
    sources = _SOURCE
    pitch = phrase(
        "In Hex Row the fourth tile in a line wins, so nobody wants to lay the third. "
        "Leave your opponent no choice."
    )
    credit = phrase("Hex Row is our name for a game whose designer we could not trace.")

    def how_to_play(self) -> list[Passage]:
        pictures = self.illustration(
            "e5=2gs f6=1bt g6=3gt | 2rs | 1rc",
            phrase("Your 2rs matches only the tile on e5."),
            {"d4=2rs": phrase("You lay it on d4, and win with a row of four.")},
        )
        paragraphs = [Paragraph(text) for text in (*self.rules_in_brief, _BOARD)]
        return [Passage(paragraphs, steps=pictures)]

    def solvers_view(self, position: Position) -> Position:
        return position.other_side()

    def describe_position(self, position: Position) -> Phrase:
        board, own, theirs = (part.strip() or "-" for part in str(position).split("|"))
        return phrase(
            "On the board: {board}. Your hand: {own}. Your opponent's hand: {theirs}.",
            board=board,
            own=own,
            theirs=theirs,
        )


PAGES = HexRowPages()
