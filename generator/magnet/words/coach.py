"""Magnet's ideas as the two-player core asks for them."""

from collections.abc import Hashable
from functools import cached_property

from generator.magnet.words import ideas
from generator.magnet.words.facts import goal, guards, king, reaching, threats
from generator.magnet.words.narrator import MagnetNarrator, threats_told
from generator.magnet.words.pulls import promotions, pulled
from generator.notes import Note
from generator.two_player.coach import Coach
from generator.two_player.defences import Group
from generator.two_player.tries import Try, failing
from puzzles.hexagon import CENTRE, NAMES, Point
from puzzles.language import Phrase, joined, listed, phrase
from puzzles.magnet.position import Position, king_of
from puzzles.magnet.rules import winning_turns
from puzzles.magnet.turns import Turn
from puzzles.two_player.rules import Result
from solver.magnet.wording import WORDING, their_deed, yours

_CAPTURE = phrase("Your opponent can make a capture.")
_FLIGHT = phrase("Their king can step away.")
_ATTACK = phrase("Your opponent can attack your king.")
_RACE = phrase("Their king can go to the centre.")
_GUARD = phrase("Your opponent can guard the centre.")
_OTHER = phrase("Your opponent can move another piece.")
_NAMED = 3


class MagnetCoach(Coach[Position, Turn]):
    narrator = MagnetNarrator
    groups_told = 6

    def temptations(self) -> list[Turn]:
        """In a win in 1 only the centre tempts, and a move that does nothing never does."""
        if self.study.win_in == 1:
            turns = self.analyst.turns(self.study.position)
            walks = (turn for turn in turns if king_of(turn.after.theirs) == CENTRE)
            tempting = [turn for turn in failing(self.study, walks) if not turn.is_doubtful]
        else:
            tempting = [turn for turn in super().temptations() if turn.gain or threats(turn)]
        # Players promote whatever they can.
        return sorted(tempting, key=lambda turn: (-len(turn.move.promoted), turn.clutter))

    def notice(self) -> Note:
        return ideas.notice(self.study)

    def warning(self) -> Phrase | None:
        """Only of a real rival, and not if the try or its reply looks like the key."""
        natural, key = self.natural_try, self.study.key
        if not natural or not (natural.threats or natural.value.result is Result.LOSS):
            return None
        if self.rules.repeats(natural.turn, key):
            return None
        for reply in natural.sequel[:1]:
            paths = (point for pull in reply.pulls for point in (pull.start, *pull.path))
            if key.move.magnet in (reply.move.magnet, *paths):
                return None
        return super().warning()

    def reveal(self) -> Note:
        key = self.study.key
        magnet, chosen, promoted = key.move
        arriving = [pull.piece for pull in key.pulls if pull.start == chosen]
        text = joined(
            phrase("Put the magnet on {point}.", point=NAMES[magnet]),
            phrase("Let {piece} arrive.", piece=yours(arriving)) if arriving else None,
            self._promoting(promoted) if key.promotable and self.study.win_in > 1 else None,
        )
        return Note(topic="move", text=text, cells=tuple(self.rules.cells(key.move)))

    def _promoting(self, promoted: tuple[Point, ...]) -> Phrase:
        if not promoted:
            return phrase("Promote nothing.")
        return phrase("Promote on {points}.", points=listed(NAMES[each] for each in promoted))

    def idea(self) -> Phrase:
        return ideas.idea(self.study)

    def flaw(self, natural: Try[Turn]) -> Phrase | None:
        if not natural.sequel:
            return None
        reply = natural.sequel[0]
        return WORDING.how(reply) if self.rules.wins_in_one(reply) else their_deed(reply)

    @cached_property
    def _goals(self) -> set[Point | None]:
        """Those of the key's threats to win at once."""
        threat = self.study.threat
        return set(map(goal, threat.turns)) if threat and threat.win_in == 1 else set()

    def stops_threat(self, reply: Turn) -> bool:
        """A king that only steps along the attacker's line has not escaped it."""
        if not self._goals:
            return super().stops_threat(reply)
        return self._goals.isdisjoint(map(goal, winning_turns(reply.after)))

    def way(self, defence: Turn) -> Phrase:
        before, (own, enemy) = self.study.key.after, defence.after
        if defence.taken:
            return _CAPTURE
        if king(enemy) == CENTRE:
            return _RACE
        if reaching(enemy, king(own)):
            return _ATTACK
        if None in self._goals and guards(defence.after) and not guards(before.other_side()):
            return _GUARD
        return _FLIGHT if king(enemy) != king(before.own) else _OTHER

    def summary(self, group: Group[Turn]) -> Phrase:
        replies, opening = group.defences, group.way
        if opening is _CAPTURE:
            victims = sorted({piece for reply in replies for piece in reply.taken})
            pieces = listed((yours([piece]) for piece in victims), "or")
            opening = phrase("Your opponent can take {pieces}.", pieces=pieces)
        elif opening is _FLIGHT:
            ends = sorted({king(reply.after.theirs) for reply in replies})
            points = listed((NAMES[end] for end in ends), "or")
            opening = phrase("Their king can step to {points}.", points=points)
        return joined(opening, self._fate(replies))

    def _fate(self, replies: list[Turn]) -> Phrase | None:
        """What several replies all allow, in a win in 2."""
        if self.study.win_in > 2 or len(set(map(self._gist, replies))) == 1:
            return None
        if all(reaching(reply.after.own, king(reply.after.theirs)) for reply in replies):
            return phrase("Each such defence leaves their king within your reach.")
        return None

    def named(self, group: Group[Turn]) -> list[Turn]:
        """One for each thing that the group's defences do, and in its plainest form."""
        main = self.study.line[1]
        plainest: dict[Hashable, Turn] = {}
        for reply in sorted(group.defences, key=lambda reply: (reply != main, reply.clutter)):
            if not reply.is_doubtful:
                plainest.setdefault(self._gist(reply), reply)
        return list(plainest.values())[: 1 if self._fate(group.defences) else _NAMED]

    def _gist(self, reply: Turn) -> Hashable:
        return frozenset(reply.taken) or king(reply.after.theirs)

    def answer(self, defence: Turn, answer: Turn, more: int) -> Phrase:
        """Only the main line's is told in full."""
        wins, named = threats(answer), WORDING.defence(defence)
        text = phrase("After {defence}, play {move}.", defence=named, move=answer.move)
        if defence == self.study.line[1]:
            choices = promotions(self.analyst, defence.after, answer, more + 1)
            text = joined(text, pulled(defence.after, answer, self.study.finish), *choices)
        return joined(text, threats_told(wins) if wins else phrase("Now every reply loses."))
