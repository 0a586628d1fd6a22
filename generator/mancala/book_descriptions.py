"""A Mancala diagram in words, for someone who cannot see it."""

from generator.mancala.words.deeds import deed
from puzzles.language import Phrase, as_sentence, in_a_row, joined, phrase
from puzzles.mancala.board import STORE, THEIR_STORE, own_row, their_row
from puzzles.mancala.position import Position
from puzzles.mancala.rules import Finish, Turn
from puzzles.two_player.lines import Ply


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


def describe_ply(ply: Ply[Turn]) -> Phrase:
    """A caption for the board after a turn of a line that the reader wins."""
    turn = ply.turn
    told = as_sentence(deed(turn, ply.by_solver))
    if not turn.finish:
        return told
    seeds = (turn.after.other_side() if ply.by_solver else turn.after).seeds
    if turn.finish is Finish.MAJORITY:
        return joined(told, phrase("You have {count}, and win.", count=seeds[STORE]))
    score = {"yours": seeds[STORE], "theirs": seeds[THEIR_STORE]}
    return joined(told, phrase("The rows are stored, and you win {yours} to {theirs}.", **score))
