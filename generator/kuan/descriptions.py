"""A Kuan diagram in words, for someone who cannot see it."""

from puzzles.kuan.rules import Colour, Position, Stock, cell_name
from puzzles.language import Phrase, listed, phrase


def describe_position(position: Position) -> Phrase:
    """The reader's stock is the mover's."""
    red, blue = (listed(map(cell_name, sorted(position.stones(colour)))) for colour in Colour)
    return phrase(
        "Red stones: {red}. Blue stones: {blue}. Your stock: {yours}. "
        "Your opponent’s stock: {theirs}.",
        red=red or phrase("none"),
        blue=blue or phrase("none"),
        yours=_in_words(position.mover),
        theirs=_in_words(position.opponent),
    )


def _in_words(stock: Stock) -> Phrase:
    return phrase("red {red}, blue {blue}", red=stock.red, blue=stock.blue)
