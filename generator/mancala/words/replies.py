"""What the opponent's replies do: how they defend against the key, and how they beat a try."""

from generator.mancala.words import nouns
from generator.mancala.words.deeds import deed
from generator.mancala.words.facts import (
    MancalaStudy,
    board_after,
    handed_over,
    plainest,
    victims,
    wins_by_sweep,
)
from generator.mancala.words.parries import Means, parry_of
from generator.two_player.tries import Try
from puzzles.language import Phrase, as_sentence, phrase, template
from puzzles.mancala.board import own_row
from puzzles.mancala.rules import Turn
from puzzles.two_player.rules import Result

_DEFENCES = {
    Means.SEIZE: template("Your opponent can capture {pit} before you sow it."),
    Means.FLEE: template("Your opponent can empty {pit} before you capture it."),
    Means.MISCOUNT: template("Your opponent can sow into {pit}, which changes where it ends."),
    Means.BLOCK: template("Your opponent can sow into {pit}, which your capture needs empty."),
    Means.OVERFILL: template("Your opponent can make {pit} too full to capture."),
}
_REFUTATIONS = {
    Means.SEIZE: template("That reply captures {pit}, which you meant to sow next."),
    Means.FLEE: template("That reply empties {pit}, which you meant to capture."),
    Means.MISCOUNT: template("That reply sows into {pit}, which changes where it ends."),
    Means.BLOCK: template("That reply sows into {pit}, which your capture needs empty."),
    Means.OVERFILL: template("That reply makes {pit} too full to capture."),
}


def way(study: MancalaStudy, defence: Turn) -> Phrase:
    if study.threat and (parry := parry_of(defence, plainest(study.threat.turns))):
        return _DEFENCES[parry.means](pit=nouns.pits([parry.hole], by_solver=False))
    if victims(defence):
        return phrase("Your opponent can make a capture.")
    if study.analyst.threatens(defence):
        return phrase("Your opponent can threaten to win first.")
    if not any(own_row(board_after(defence))):
        return phrase("Your opponent can empty their row, so that you must feed it.")
    if handed_over(defence):
        return phrase("Your opponent can sow into your row.")
    if defence.gain:
        return phrase("Your opponent can add to their store.")
    return phrase("Your opponent can wait, keeping every seed in their row.")


def flaw(study: MancalaStudy, natural: Try[Turn]) -> Phrase | None:
    """What the try, or the reply to it, does to spoil it."""
    if not natural.sequel:
        return None
    turn, reply = natural.turn, natural.sequel[0]
    is_parried = natural.threats and not reply.result
    if is_parried and (parry := parry_of(reply, plainest(natural.threats))):
        return _REFUTATIONS[parry.means](pit=nouns.pits([parry.hole], by_solver=False))
    if victims(reply) or (reply.gain and natural.value.result is Result.LOSS):
        return as_sentence(deed(reply, by_solver=False, subject=phrase("that reply")))
    if wins_by_sweep(study.finish) and (given := handed_over(turn)) > handed_over(study.key):
        return phrase("Your move gives them {seeds} to play on with.", seeds=nouns.seeds(given))
    return None
