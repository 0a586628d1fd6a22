"""The sentences of an explanation that name moves, each with the side that it belongs to."""

from collections.abc import Iterable, Sequence
from typing import Any

from generator.mancala.words import nouns
from generator.mancala.words.deeds import deed, final_count
from generator.mancala.words.facts import lifted, plainest, victims
from generator.mancala.words.keys import key_in_full
from generator.mancala.words.tries import attempt
from generator.two_player.narrator import Narrator
from generator.two_player.study import Threat
from generator.two_player.tries import Try
from puzzles.language import (
    Phrase,
    in_a_row,
    joined,
    listed,
    phrase,
    phrase_in,
    plural,
    spelled,
)
from puzzles.mancala.position import Position
from puzzles.mancala.rules import Turn
from puzzles.two_player.lines import Ply


class MancalaNarrator(Narrator[Position, Turn]):
    def cells(self, turn: Turn, by_solver: bool) -> list[str]:
        """The pit that it begins with, and those that it captures."""
        return [nouns.cell(hole, by_solver) for hole in (lifted(turn)[0], *victims(turn))]

    def attempt(self, natural: Try[Turn]) -> Phrase:
        return attempt(self.study, natural)

    def key(self) -> Phrase:
        return key_in_full(self.study)

    def threat(self, threat: Threat[Position, Turn]) -> Phrase:
        turn = plainest(threat.turns)
        if threat.win_in > 1 and victims(turn):
            return plural(
                "This threatens to win in {count} more turn: first {deed}.",
                "This threatens to win in {count} more turns: first {deed}.",
                spelled(threat.win_in),
                deed=deed(turn),
            )
        if threat.win_in > 1:
            return plural(
                "This threatens to win in {count} more turn, starting with {move}.",
                "This threatens to win in {count} more turns, starting with {move}.",
                spelled(threat.win_in),
                move=nouns.move(turn.move),
            )
        if turn.result:
            first = phrase("This threatens to win at once: {deed}.", deed=deed(turn))
        else:
            first = phrase(
                "This threatens to win with {move}, after which their row must run bare.",
                move=nouns.move(turn.move),
            )
        if not (others := [each for each in threat.turns if each != turn]):
            return first
        if len(others) == 1:
            more = phrase("You also threaten to win with {move}.", move=nouns.move(others[0].move))
        else:
            more = plural(
                "You have {count} other winning threat too.",
                "You have {count} other winning threats too.",
                spelled(len(others)),
            )
        return joined(first, more)

    def no_threat(self, passed: Position) -> Phrase:
        return phrase(
            "If they could pass, you would not win in time. "
            "But they must sow, and every move loses."
        )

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


def exchange(defence: Turn, answer: Turn) -> Phrase:
    """A reply and its answer, each with what it takes."""
    if answer.gain or answer.sowings[-1].spared:
        if victims(defence):
            return phrase("If {capture}, {deed}.", capture=deed(defence, False), deed=deed(answer))
        return phrase("After {defence}, {deed}.", defence=nouns.reply(defence), deed=deed(answer))
    # A turn that stores nothing is a single sowing.
    if victims(defence):
        return phrase(
            "If {capture}, sow your pit {pit}.", capture=deed(defence, False), pit=answer.move
        )
    return phrase(
        "After {defence}, sow your pit {pit}.", defence=nouns.reply(defence), pit=answer.move
    )
