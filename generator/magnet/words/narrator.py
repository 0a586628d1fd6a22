"""The sentences of an explanation that name Magnet's moves."""

from generator.magnet.words.facts import threats, ways_to_win
from generator.magnet.words.pulls import promotions, pulled
from generator.two_player.narrator import Narrator
from generator.two_player.study import Threat
from puzzles.hexagon import NAMES
from puzzles.language import Phrase, joined, listed, phrase
from puzzles.magnet.position import Position
from puzzles.magnet.turns import Turn, king_taker
from solver.magnet.wording import yours


def threats_told(wins: list[Turn]) -> Phrase:
    """For a turn's `threats`."""
    if not (takers := [yours([pull.piece]) for pull in map(king_taker, wins) if pull]):
        return phrase("This threatens to win by bringing your king to the centre.")
    piece = listed(takers, "or")
    if len(takers) == len(wins):
        return phrase("This threatens to take their king with {piece}.", piece=piece)
    return phrase(
        "This threatens both to take their king with {piece} and to win on the centre.", piece=piece
    )


class MagnetNarrator(Narrator[Position, Turn]):
    def cells(self, turn: Turn, by_solver: bool) -> list[str]:
        ends = (point for pull in turn.pulls for point in (pull.start, pull.end))
        return [NAMES[point] for point in (turn.move.magnet, *ends)]

    def key(self) -> Phrase:
        position, key, win_in = self.study.position, self.study.key, self.study.win_in
        told = joined(
            phrase("Play {move}.", move=key.move), pulled(position, key, self.study.finish)
        )
        if win_in == 1:
            return joined(told, None if king_taker(key) else self.wording.how(key))
        return joined(told, self._parry(), *promotions(self.analyst, position, key, win_in))

    def _parry(self) -> Phrase | None:
        if not (dangers := ways_to_win(self.study.position.other_side())):
            return None
        if king_taker(dangers[0]):
            return phrase("The move also meets the threat to your king.")
        return phrase("The move also stops their king from winning on the centre.")

    def threats_shown(self, threat: Threat[Position, Turn]) -> list[Turn]:
        shown = threats(self.study.key) if threat.win_in == 1 else threat.turns
        return [turn for turn in shown if not turn.is_doubtful]

    def threat(self, threat: Threat[Position, Turn]) -> Phrase:
        if not (shown := self.threats_shown(threat)):
            return phrase("Now every reply loses.")
        return threats_told(shown) if threat.win_in == 1 else super().threat(threat)

    def tally(self, count: int) -> Phrase | None:
        """Defences are not counted: many differ only in the magnet's point or in promotions."""
        if count or not (threat := self.study.threat) or any(t.is_doubtful for t in threat.turns):
            return None
        if self.study.win_in > 2:
            return super().tally(count)
        is_single = len(self.threats_shown(threat)) == 1
        return phrase("No reply stops it.") if is_single else phrase("No reply stops them all.")
