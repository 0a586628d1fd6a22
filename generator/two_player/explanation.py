"""A puzzle's explanation: the key, its threat, the defences, the main line and a try.

Every claim in it is read from the rules or from the engine. Where the defender chooses a move's
result, a claim says which result it is about.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from generator.games import Note
from generator.two_player.grading import Grader, appeal
from generator.two_player.study import Study
from puzzles.language import Phrase, joined, listed, phrase, phrase_in, plural, spelled
from puzzles.two_player.rules import GameTurn, Position, Result, Turn
from solver.two_player.values import Value
from solver.two_player.wording import Wording

_DEFENCES_SHOWN = 3
_THREATS_SHOWN = 2


@dataclass(frozen=True)
class Explanation(Generic[Position, GameTurn]):
    study: Study[Position, GameTurn]
    wording: Wording[GameTurn]
    grader: Grader

    def notes(self) -> list[Note]:
        study, key = self.study, self.study.key
        notes = [self._note("key", self.wording.key(key), [key], [key])]
        others = self._other_results(key) if study.win_in > 1 else []
        if others:
            notes.append(self._note("result", _supposing(key), [key], [key]))
        if study.win_in > 1:
            notes += [*self._threat(), *self._defences()]
        if study.win_in > 2:
            notes.append(self._main_line())
        return [*notes, *map(self._after_other_result, others), *self._tempting_try()]

    def _other_results(self, first: GameTurn) -> list[GameTurn]:
        results = self.study.analyst.rules.turns(self.study.position, first.move)
        return [turn for turn in results if turn != first]

    def _after_other_result(self, key: GameTurn) -> Note:
        analyst = self.study.analyst
        if analyst.rules.wins_in_one(key):
            text = phrase("If the result is {turn}, you have won.", turn=key.text)
            return self._note("result", text, [key], [key])
        defence, answer, *_ = analyst.best_play(key.after)
        text = joined(_supposing(key), self._answering(defence, answer))
        return self._note("result", text, [key, defence, answer], [defence, answer])

    def _answering(self, defence: GameTurn, answer: GameTurn) -> Phrase:
        if more := self.study.analyst.turn_value(answer).turns - 1:
            return _answer(defence, answer, more)
        return self.wording.punishment(defence, answer)

    def _note(
        self, topic: str, text: Phrase, line: Sequence[GameTurn], marked: Iterable[GameTurn]
    ) -> Note:
        rules = self.study.analyst.rules
        cells = dict.fromkeys(cell for turn in marked for cell in rules.cells(turn.move))
        moves = tuple(turn.text for turn in line)
        return Note(topic=topic, text=text, cells=tuple(cells), moves=moves)

    def _threat(self) -> Iterator[Note]:
        analyst, key = self.study.analyst, self.study.key
        if (passed := analyst.rules.after_a_pass(key.after)) is None:
            return
        by_place = {
            tuple(analyst.rules.cells(turn.move)) or turn.move: turn
            for turn in analyst.threats(key.after)
        }
        marked = list(by_place.values())[:_THREATS_SHOWN]
        if len(marked) == 1:
            text = self.wording.threat(marked[0])
        elif marked:
            moves = listed([turn.move for turn in marked], "or")
            text = phrase("This threatens to win at once with {moves}.", moves=moves)
        elif length := analyst.fastest_win(passed, self.study.win_in - 1):
            marked = [next(analyst.keys(passed, length))]
            text = plural(
                "This threatens to win in {count} move, starting with {move}.",
                "This threatens to win in {count} moves, starting with {move}.",
                spelled(length),
                move=marked[0].move,
            )
        elif analyst.result(passed) in (Result.WIN, None):
            text = phrase(
                "This makes no quick threat, but your opponent has to move, and every move loses."
            )
        else:
            text = phrase(
                "This threatens nothing, but your opponent cannot pass, and every move loses."
            )
        yield self._note("threat", text, [key], marked)

    def _defences(self) -> Iterator[Note]:
        analyst, key = self.study.analyst, self.study.key
        shown = self._main_defences()
        named = {defence.move for defence, _ in shown}
        others = [turn for turn in analyst.turns(key.after) if turn.move not in named]
        for number, (defence, answer) in enumerate(shown, 1):
            text = self._answering(defence, answer)
            if number == len(shown) and others and not any(analyst.survives(t, 1) for t in others):
                text = joined(text, phrase("After any other reply you win at once."))
            yield self._note("defence", text, [key, defence, answer], [defence, answer])

    def _main_defences(self) -> list[tuple[GameTurn, GameTurn]]:
        """The main line's defence, then the most stubborn of those that need a different answer."""
        analyst, (key, main, main_answer, *_) = self.study.analyst, self.study.line
        shown = [(main, main_answer)]
        least = 1 if self.study.win_in > 2 else 0
        defences = [
            turn
            for turn in analyst.greediest_first(key.after)
            if turn.move != main.move and analyst.survives(turn, least)
        ]

        def stubbornness(defence: GameTurn) -> tuple[int, int]:
            wins = analyst.rules.winning_moves(defence.after)
            return analyst.value(defence.after).turns, -len(wins)

        for defence in sorted(defences, key=stubbornness, reverse=True):
            if len(shown) == _DEFENCES_SHOWN:
                break
            value = analyst.value(defence.after)
            answers = list(analyst.keeping(analyst.greediest_first(defence.after), value))
            if {known.move for _, known in shown}.isdisjoint(answer.move for answer in answers):
                shown.append((defence, answers[0]))
        return shown

    def _main_line(self) -> Note:
        study = self.study
        moves = " ".join(
            f"{ply.made + 1}. {ply.turn.text}" if ply.by_solver else ply.turn.text
            for ply in study.plies[:-1]
        )
        lead_up = phrase("The best defence goes {moves}.", moves=moves)
        text = joined(lead_up, self.wording.finish(study.finish))
        return self._note("line", text, study.line, [study.finish])

    def _tempting_try(self) -> Iterator[Note]:
        study, analyst = self.study, self.study.analyst
        if not (others := study.tries or study.besides_key(analyst.turns(study.position))):
            return
        tempting = max(
            others, key=lambda turn: (appeal(study, turn), self.grader.turns_survived(study, turn))
        )
        value = analyst.turn_value(tempting)
        if tempting.result:
            line, threats, failure = [], [], _ending(tempting.result)
        else:
            line, threats = analyst.best_play(tempting.after), analyst.threats(tempting.after)
            loses_in_one = value == Value(Result.LOSS, 1)
            failure = self.wording.refutation(line[0]) if loses_in_one else _failure(line[0], value)
        temptation = self.wording.temptation(
            tempting, next(iter(threats), None), value.result is Result.WIN
        )
        text = phrase("{temptation}, but {failure}.", temptation=temptation, failure=failure)
        if self._other_results(tempting):
            text = joined(text, phrase("That is if the result is {turn}.", turn=tempting.text))
        yield self._note("try", text, [tempting, *line], [tempting, *line[:1]])


def _supposing(turn: Turn) -> Phrase:
    return phrase("Suppose that the result is {turn}.", turn=turn.text)


def _answer(defence: Turn, answer: Turn, more: int) -> Phrase:
    moves = {"defence": defence.text, "move": answer.move}
    if more == 1:
        return phrase(
            "If your opponent plays {defence}, answer {move} and win with your next move.", **moves
        )
    return plural(
        "If your opponent plays {defence}, answer {move} and win in {count} more move.",
        "If your opponent plays {defence}, answer {move} and win in {count} more moves.",
        spelled(more),
        **moves,
    )


def _ending(result: Result) -> Phrase:
    if result is Result.DRAW:
        return phrase_in("why a try fails", "it ends the game in a draw")
    return phrase_in("why a try fails", "it can lose the game")


def _failure(reply: Turn, value: Value) -> Phrase:
    """The clause after "but", for a try of this value."""
    move = reply.text
    match value:
        case (Result.WIN, length):
            return plural(
                "it is too slow: after {move} the win takes {count} move in all",
                "it is too slow: after {move} the win takes {count} moves in all",
                spelled(length),
                move=move,
            )
        case (Result.LOSS, 2):
            return phrase("your opponent answers {move} and wins with their next move", move=move)
        case (Result.LOSS, length):
            return plural(
                "your opponent answers {move} and wins in {count} more move",
                "your opponent answers {move} and wins in {count} more moves",
                spelled(length - 1),
                move=move,
            )
        case (Result.DRAW, _):
            return phrase("your opponent answers {move} and draws", move=move)
    return phrase("after {move} you cannot win in time", move=move)
