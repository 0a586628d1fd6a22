"""A Mancala diagram in words, for someone who cannot see it."""

from puzzles.language import Phrase, in_a_row, phrase
from puzzles.mancala.board import STORE, THEIR_STORE, own_row, their_row
from puzzles.mancala.position import Position


def describe_position(position: Position) -> Phrase:
    """The reader is the mover."""
    seeds = position.seeds
    return phrase(
        "Rules: {rules}. Your pits 1 to 6 hold {yours}, and your store {your_store}. "
        "Your opponent’s pits 1 to 6 hold {theirs}, and their store {their_store}.",
        rules=position.variant.label,
        yours=in_a_row(*map(str, own_row(seeds))),
        your_store=seeds[STORE],
        theirs=in_a_row(*map(str, their_row(seeds))),
        their_store=seeds[THEIR_STORE],
    )
