"""Why a wrong turn tempts, and what becomes of it."""

from generator.mancala.takings import MancalaStudy
from generator.mancala.words import nouns
from generator.mancala.words.deeds import deed, score
from generator.mancala.words.facts import (
    board_after,
    handed_over,
    needed,
    plainest,
    victims,
    wins_by_sweep,
)
from generator.mancala.words.parries import Means, parry_of
from generator.two_player.tries import Try
from puzzles.language import (
    Phrase,
    as_sentence,
    joined,
    phrase,
    phrase_in,
    plural,
    spelled,
    template,
)
from puzzles.mancala.board import OWN_PITS
from puzzles.mancala.rules import Turn
from puzzles.two_player.rules import Result

_PARRIES = {
    Means.SEIZE: template("That reply captures {pit}, which you meant to sow next."),
    Means.FLEE: template("That reply empties {pit}, which you meant to capture."),
    Means.MISCOUNT: template("That reply sows into {pit}, and so spoils your count."),
    Means.BLOCK: template("That reply sows into {pit}, which your capture needs empty."),
    Means.OVERFILL: template("That reply makes {pit} too full to capture."),
}


def attempt(study: MancalaStudy, natural: Try[Turn]) -> Phrase:
    turn = natural.turn
    if study.win_in == 1 and not turn.result:
        return _near_miss(study, natural)
    if turn.sowings[-1].spared and not turn.result:
        return joined(as_sentence(grand_slam(turn)), as_sentence(_failure(natural)))
    temptation, failure = _temptation(natural), _failure(natural)
    return as_sentence(
        phrase("{temptation}, but {failure}.", temptation=temptation, failure=failure)
    )


def grand_slam(turn: Turn) -> Phrase:
    return phrase(
        "{move} would take all their seeds, and so takes none.", move=nouns.move(turn.move)
    )


def _near_miss(study: MancalaStudy, natural: Try[Turn]) -> Phrase:
    """Where one turn wins, the count says what is wrong with another."""
    turn = natural.turn
    last = turn.sowings[-1].last
    facts = {"move": nouns.move(turn.move)}
    if turn.sowings[-1].spared:
        miss = grand_slam(turn)
    elif not study.key.result:
        miss = phrase("{deed}, but does not force the game to end in your favour.", deed=deed(turn))
    elif turn.gain:
        short = nouns.seeds(needed(board_after(turn)))
        miss = phrase("{deed}, but that leaves you {seeds} short.", deed=deed(turn), seeds=short)
    elif last in OWN_PITS:
        miss = phrase("{move} ends in {pit}, and takes nothing.", pit=nouns.your_pit(last), **facts)
    else:
        miss = phrase(
            "{move} ends in {pit}, but makes {seeds} there, and takes nothing.",
            pit=nouns.their_pit(last),
            seeds=nouns.seeds(board_after(turn)[last]),
            **facts,
        )
    is_lost = natural.value.result is Result.LOSS
    return joined(as_sentence(miss), as_sentence(_failure(natural)) if is_lost else None)


def _temptation(natural: Try[Turn]) -> Phrase:
    """The clause before "but"."""
    turn = natural.turn
    if not natural.threats:
        if turn.gain:
            return deed(turn)
        return phrase_in("a try", "{move} looks harmless", move=nouns.move(turn.move))
    threat = nouns.move(plainest(natural.threats).move)
    if turn.gain:
        return phrase_in(
            "a try", "{deed} and threatens to win with {threat}", deed=deed(turn), threat=threat
        )
    return phrase_in(
        "a try", "{move} threatens to win with {threat}", move=nouns.move(turn.move), threat=threat
    )


def _failure(natural: Try[Turn]) -> Phrase:
    """The clause after "but"."""
    if natural.turn.result:
        return phrase_in(
            "why a try fails",
            "it ends the game with {yours} for you and {theirs} for them",
            **score(board_after(natural.turn)),
        )
    move = nouns.reply(natural.sequel[0])
    match natural.value:
        case (Result.WIN, length):
            return plural(
                "it is too slow: after {move} the win takes {count} turn in all",
                "it is too slow: after {move} the win takes {count} turns in all",
                spelled(length),
                move=move,
            )
        case (Result.LOSS, 1):
            return phrase("they answer with {move} and win", move=move)
        case (Result.LOSS, 2):
            return phrase("they answer with {move} and win on their next turn", move=move)
        case (Result.LOSS, length):
            return plural(
                "they answer with {move} and win in {count} more turn",
                "they answer with {move} and win in {count} more turns",
                spelled(length - 1),
                move=move,
            )
        case (Result.DRAW, _):
            return phrase("they answer with {move} and draw", move=move)
    return phrase("after {move} you cannot win in time", move=move)


def flaw(study: MancalaStudy, natural: Try[Turn]) -> Phrase | None:
    """What the try, or the reply to it, does to spoil it."""
    is_lost = natural.value.result is Result.LOSS
    if not natural.sequel or (study.win_in == 1 and not is_lost):
        return None
    turn, reply = natural.turn, natural.sequel[0]
    is_parried = study.win_in > 1 and natural.threats and not reply.result
    if is_parried and (parry := parry_of(reply, plainest(natural.threats))):
        return _PARRIES[parry.means](pit=nouns.pits([parry.hole], by_solver=False))
    if victims(reply) or (reply.gain and is_lost):
        return as_sentence(deed(reply, by_solver=False, subject=phrase("that reply")))
    if wins_by_sweep(study.finish) and (given := handed_over(turn)) > handed_over(study.key):
        return phrase("Your move gives them {seeds} to play on with.", seeds=nouns.seeds(given))
    return None
