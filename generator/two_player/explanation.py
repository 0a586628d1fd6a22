"""A puzzle's explanation: the idea, a try, the key, its threat, the defences and the win.

Every claim in it is read from the rules or from the engine. Where the defender chooses a move's
result, a claim says which result it is about.
"""

from collections.abc import Iterator, Sequence
from typing import Generic

from generator.notes import Note
from generator.two_player.coach import Coach
from generator.two_player.defences import Group, defences, grouped
from puzzles.language import Phrase, joined, phrase
from puzzles.two_player.lines import plies
from puzzles.two_player.rules import GameTurn, Move, Position
from solver.two_player.wording import Wording

_LAST_TWO = slice(-2, None)


class Explanation(Generic[Position, GameTurn]):
    def __init__(self, coach: Coach[Position, GameTurn], wording: Wording[GameTurn]) -> None:
        self.coach, self.narrator = coach, coach.narrator(coach.study, wording)
        self.study, self.analyst = coach.study, coach.analyst

    def notes(self) -> list[Note]:
        """The last one's moves always end with the winning turn."""
        study, key = self.study, self.study.key
        notes = [
            self._note("idea", self.coach.idea(), [key]),
            *self._tempting_try(),
            self._note("key", self.narrator.key(), [key]),
        ]
        if study.win_in == 1:
            return notes
        if others := self._other_results(key):
            notes += map(self._after_other_result, others)
            notes.append(self._note("result", self.narrator.case(key), [key]))
        replies = defences(study, self.coach.stops_threat)
        notes += self._threat(replies)
        # The main line's group comes last, and leads on to the win.
        groups = grouped(replies, self.coach.way)[: self.coach.groups_told]
        notes += filter(None, map(self._group, groups[1:] + groups[:1]))
        if study.line[1] not in replies:
            return [*notes, *self._steps(1, ignores_threat=bool(replies)), self._main_line()]
        return [*notes, *self._steps(2), self._main_line()] if study.win_in > 2 else notes

    def _note(
        self, topic: str, text: Phrase, line: Sequence[GameTurn], marked: slice = slice(1)
    ) -> Note:
        """It plays the line, and marks the turns in one part of it."""
        shown = list(plies(self.study.position, line))[marked]
        cells = (cell for ply in shown for cell in self.narrator.cells(ply.turn, ply.by_solver))
        moves = tuple(turn.text for turn in line)
        return Note(topic=topic, text=text, cells=tuple(dict.fromkeys(cells)), moves=moves)

    def _tempting_try(self) -> Iterator[Note]:
        if not (natural := self.coach.natural_try):
            return
        turn, text = natural.turn, joined(self.narrator.attempt(natural), self.coach.flaw(natural))
        yield self._note("try", text, [turn, *natural.sequel], slice(2))

    def _other_results(self, first: GameTurn) -> list[GameTurn]:
        results = self.analyst.rules.turns(self.study.position, first.move)
        return [turn for turn in results if turn != first]

    def _after_other_result(self, key: GameTurn) -> Note:
        text = self.narrator.case(key)
        if self.analyst.rules.wins_in_one(key):
            return self._note("result", text, [key])
        line = [key, *self.analyst.best_play(key.after)]
        if sequel := self.coach.sequel(key):
            return self._note("result", joined(text, sequel), line)
        text = joined(text, self._answering(line[1], line[2]))
        return self._note("result", text, line[:3], _LAST_TWO)

    def _threat(self, replies: Sequence[GameTurn]) -> Iterator[Note]:
        analyst, key, threat = self.analyst, self.study.key, self.study.threat
        if (passed := analyst.rules.after_a_pass(key.after)) is None:
            return
        text = self.narrator.threat(threat) if threat else self.narrator.no_threat(passed)
        shown = self.narrator.threats_shown(threat) if threat else ()
        cells = dict.fromkeys(cell for turn in shown for cell in self.narrator.cells(turn, True))
        text = joined(text, self.narrator.tally(len(replies)))
        yield Note(topic="threat", text=text, cells=tuple(cells), moves=(key.text,))

    def _group(self, group: Group[GameTurn]) -> Note | None:
        """The first defence is played out, and the others get their answers."""
        if not (named := list(filter(self._may_be_shown, self.coach.named(group)))):
            return None
        first, *others = named
        line = self.study.line
        answer = line[2] if first == line[1] else self._best_answer(first, None)
        met_by: dict[Move, list[GameTurn]] = {}
        for other in others:
            met_by.setdefault(self._best_answer(other, answer.move).move, []).append(other)
        rest = [
            self.narrator.same_answer(met)
            if move == answer.move
            else self.narrator.other_answer(met, move)
            for move, met in sorted(met_by.items(), key=lambda each: each[0] != answer.move)
        ]
        text = joined(self.coach.summary(group), self._answering(first, answer), *rest)
        return self._note("defence", text, [line[0], first, answer], _LAST_TWO)

    def _may_be_shown(self, defence: GameTurn) -> bool:
        rules, position = self.analyst.rules, defence.after
        if rules.is_doubtful(defence):
            return False
        # Most positions have no doubtful turn, and so need no search.
        answers = (rules.turns(position, move)[0] for move in rules.moves(position))
        has_doubt = any(map(rules.is_doubtful, answers))
        return not (has_doubt and rules.is_doubtful(self._best_answer(defence, None)))

    def _best_answer(self, defence: GameTurn, preferred: Move | None) -> GameTurn:
        analyst, position = self.analyst, defence.after
        fastest = analyst.fastest_win(position, self.study.win_in - 1) or self.study.win_in - 1
        rules = analyst.rules

        def rank(move: Move) -> tuple[bool, bool, int]:
            turn = rules.turns(position, move)[0]
            return rules.is_doubtful(turn), move != preferred, rules.clutter(position, move)

        turns = (analyst.turn(position, move) for move in sorted(rules.moves(position), key=rank))
        return next(turn for turn in turns if analyst.turn_wins_within(turn, fastest))

    def _answering(self, defence: GameTurn, answer: GameTurn) -> Phrase:
        lengths = range(self.study.win_in)
        if more := next(n for n in lengths if self.analyst.turn_wins_within(answer, n + 1)):
            return self.coach.answer(defence, answer, more)
        return self.narrator.punishment(defence, answer)

    def _steps(self, told: int, ignores_threat: bool = False) -> Iterator[Note]:
        """The solver's turns after the first so many, short of the last."""
        line = self.study.line
        for ply in self.study.own_plies[told:-1]:
            exchange = line[ply.place - 1], ply.turn
            text = self._answering(*exchange)
            if ignores_threat and ply.made == 1:
                text = joined(phrase("Your opponent may also let the threat stand."), text)
            yield self._note("step", text, line[: ply.place + 1], _LAST_TWO)

    def _main_line(self) -> Note:
        study, narrator = self.study, self.narrator
        text = joined(narrator.possible_game(study.plies[:-1]), narrator.finish())
        return self._note("line", text, study.line, slice(-1, None))
