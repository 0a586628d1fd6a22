"""The sentences of an explanation that name moves, each with the side that it belongs to."""

from collections.abc import Iterable, Sequence
from typing import Any

from generator.mancala.words import nouns
from generator.mancala.words.deeds import deed, final_count, score, shortfall
from generator.mancala.words.facts import board_after, lifted, needed, plainest, victims
from generator.mancala.words.parries import Means, parry_of
from generator.mancala.words.setups import setup_of
from generator.two_player.narrator import Narrator
from generator.two_player.study import Threat
from generator.two_player.tries import Try
from puzzles.language import (
    Phrase,
    as_sentence,
    in_a_row,
    joined,
    listed,
    phrase,
    phrase_in,
    plural,
    spelled,
    template,
)
from puzzles.mancala.position import Position
from puzzles.mancala.rules import Turn
from puzzles.two_player.lines import Ply
from puzzles.two_player.rules import Result

_PARRIES = {
    Means.SEIZE: template("Capturing {pit} stops them from winning with {move}."),
    Means.FLEE: template("Emptying {pit} stops them from winning with {move}."),
    Means.MISCOUNT: template(
        "Sowing into {pit} spoils the count for {move}, which would have won."
    ),
    Means.BLOCK: template("Sowing into {pit} blocks {move}, which would have landed there to win."),
    Means.OVERFILL: template("It makes {pit} too full for {move} to capture and win."),
}


class MancalaNarrator(Narrator[Position, Turn]):
    def cells(self, turn: Turn, by_solver: bool) -> list[str]:
        """The pit that it begins with, and those that it captures."""
        return [nouns.cell(hole, by_solver) for hole in (lifted(turn)[0], *victims(turn))]

    def attempt(self, natural: Try[Turn]) -> Phrase:
        turn, temptation = natural.turn, deed(natural.turn)
        if turn.result:
            failure = phrase_in(
                "why a try fails",
                "it ends the game at {yours} for you and {theirs} for them",
                **score(board_after(turn)),
            )
        elif self.study.win_in == 1 and turn.gain:
            short = nouns.seeds(needed(board_after(turn)))
            failure = phrase_in("why a try fails", "that is {seeds} short", seeds=short)
            return _but(temptation, failure, as_sentence(_sequel(natural)))
        else:
            failure = _failure(natural)
            if natural.threats:
                temptation = phrase_in(
                    "a try",
                    "{deed} and threatens to win with {threat}",
                    deed=temptation,
                    threat=nouns.move(plainest(natural.threats).move),
                )
        return _but(temptation, failure)

    def key(self) -> Phrase:
        study, key = self.study, self.study.key
        told = joined(sow(key), as_sentence(deed(key, subject=phrase_in("a move", "it"))))
        if study.win_in == 1:
            return joined(told, final_count(key))
        setup = setup_of(study.plies)
        return joined(
            told,
            self._parry(),
            setup.told() if setup else None,
            shortfall(key) if key.gain else None,
        )

    def _parry(self) -> Phrase | None:
        if not (threats := self.analyst.threats(self.study.position)):
            return None
        move = nouns.reply(threat := plainest(threats))
        if parry := parry_of(self.study.key, threat):
            return _PARRIES[parry.means](pit=nouns.pits([parry.hole]), move=move)
        return phrase("It stops them from winning with {move}.", move=move)

    def threat(self, threat: Threat[Position, Turn]) -> Phrase:
        turn = plainest(threat.turns)
        if threat.win_in > 1:
            return plural(
                "This threatens to win in {count} more move: first {deed}.",
                "This threatens to win in {count} more moves: first {deed}.",
                spelled(threat.win_in),
                deed=deed(turn),
            )
        if turn.result:
            first = phrase("This threatens to win at once: {deed}.", deed=deed(turn))
        else:
            first = phrase(
                "This threatens {move}, after which their row must run bare.",
                move=nouns.move(turn.move),
            )
        if not (others := [each for each in threat.turns if each != turn]):
            return first
        more = plural(
            "You also threaten {move}.",
            "You have {count} other winning threats too.",
            spelled(len(others)),
            move=nouns.move(others[0].move),
        )
        return joined(first, more)

    def threats_shown(self, threat: Threat[Position, Turn]) -> Sequence[Turn]:
        return [plainest(threat.turns)]

    def punishment(self, defence: Turn, win: Turn) -> Phrase:
        return joined(exchange(defence, win), final_count(win))

    def same_answer(self, defences: Sequence[Turn]) -> Phrase:
        return phrase(
            "The same move answers {defences}.", defences=listed(map(nouns.reply, defences))
        )

    def other_answer(self, defences: Sequence[Turn], move: str) -> Phrase:
        names = listed(map(nouns.reply, defences), "or")
        return phrase("Answer {defences} with {move}.", defences=names, move=nouns.move(move))

    def finish(self) -> Phrase:
        win = self.study.finish
        return joined(phrase("Then {deed}.", deed=deed(win)), final_count(win))

    @staticmethod
    def possible_game(plies: Iterable[Ply[Any]]) -> Phrase:
        first, *rest = (
            phrase_in("a turn in a list", "you {move}", move=ply.turn.move)
            if ply.by_solver
            else phrase_in("a turn in a list", "they {move}", move=ply.turn.move)
            for ply in plies
        )
        return phrase("The game may go: {moves}.", moves=in_a_row(first, *rest))


def sow(turn: Turn) -> Phrase:
    if len(turn.sowings) == 1:
        return phrase("Sow your pit {pit}.", pit=turn.move)
    return phrase("Sow the chain {move}.", move=turn.move)


def exchange(defence: Turn, answer: Turn) -> Phrase:
    """A reply, with what it captures, and what the answer to it does."""
    if not victims(defence):
        return phrase("After {defence}, {deed}.", defence=nouns.reply(defence), deed=deed(answer))
    return phrase("If {capture}, {deed}.", capture=deed(defence, False), deed=deed(answer))


def _but(temptation: Phrase, failure: Phrase, then: Phrase | None = None) -> Phrase:
    both = phrase("{temptation}, but {failure}.", temptation=temptation, failure=failure)
    return joined(as_sentence(both), then)


def _sequel(natural: Try[Turn]) -> Phrase:
    return _failure(natural)


def _failure(natural: Try[Turn]) -> Phrase:
    """The clause after "but"."""
    move = nouns.reply(natural.sequel[0])
    match natural.value:
        case (Result.WIN, length):
            return plural(
                "it is too slow: after {move} the win takes {count} move in all",
                "it is too slow: after {move} the win takes {count} moves in all",
                spelled(length),
                move=move,
            )
        case (Result.LOSS, 0):
            return phrase("whatever they sow then wins for them")
        case (Result.LOSS, 1):
            return phrase("they answer with {move} and win", move=move)
        case (Result.LOSS, length):
            return plural(
                "they answer with {move} and win in {count} more move",
                "they answer with {move} and win in {count} more moves",
                spelled(length - 1),
                move=move,
            )
        case (Result.DRAW, _):
            return phrase("they answer with {move} and draw", move=move)
    return phrase("after {move} you cannot win in time", move=move)
