"""Where wins in N come from: games of self-play, and shorter wins of such games, taken back."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from generator.mancala.both_rules import is_alike_under_each_rule, preferred_line, under_each_rule
from generator.mancala.deepening import Deepener
from generator.mancala.interest import has_choices, is_open, looks_natural
from generator.mancala.play import late_positions
from generator.mancala.takings import greediest_turns
from generator.mancala.themes import THEMES, THEMES_OF_THE_KEY
from generator.two_player.soundness import is_sound
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position
from solver.mancala.two_player import MancalaAnalyst

#: For each N, the games in which it is sought as it stands. The two capture rules part so often
#: in a long line of Kalah that fewer than one game in a thousand has a win in 5 under both.
_GAMES = {
    Variant.KALAH: {1: 60, 2: 60, 3: 60, 4: 12},
    Variant.OWARE: {1: 150, 2: 20, 3: 10, 4: 10, 5: 10},
}
#: Then there are rounds, each of which finds shorter wins in a few games and lengthens them.
_ROUNDS, _GAMES_A_ROUND, _MOST_SHORTER = 6, 25, 60
_LONGEST_SHORTER = {Variant.KALAH: 2, Variant.OWARE: 1}
_LARGEST_LATE_LEAD = 10


@dataclass(frozen=True)
class Source:
    """Sound wins in N, whose key is the same under each capture rule."""

    analyst: MancalaAnalyst
    variant: Variant
    win_in: int
    #: What shorter wins must show, if the end of a line can show it.
    theme: str | None
    #: Whether the key may be the turn that takes the most.
    may_be_greedy: bool
    #: No other first turn may win, even with so many turns more.
    margin: int
    random: Random

    def positions(self) -> Iterator[Position]:
        yield from self.played()
        if self.win_in > 1:
            yield from self.deepened()

    def played(self) -> Iterator[Position]:
        for position in self._from_games(_GAMES[self.variant].get(self.win_in, 0)):
            if not is_open(position) or not self._wins_in(position, self.win_in):
                continue
            if self._is_promising(position) and is_sound(self.analyst, position, self.win_in):
                yield position

    def deepened(self) -> Iterator[Position]:
        deepener = Deepener(self.analyst, self.win_in, self._is_promising, self.random)
        length = min(_LONGEST_SHORTER[self.variant], self.win_in - 1)
        for _ in range(_ROUNDS):
            played = self._from_games(_GAMES_A_ROUND)
            shorter = (each for each in played if self._is_good_ending(each, length))
            for position in deepener.deepened(islice(shorter, _MOST_SHORTER), length):
                if is_sound(self.analyst, position, self.win_in):
                    yield position

    def _from_games(self, games: int) -> Iterator[Position]:
        for _ in range(games):
            positions = list(dict.fromkeys(late_positions(self.variant, self.random)))
            self.random.shuffle(positions)
            yield from filter(looks_natural, positions)

    def _is_good_ending(self, position: Position, length: int) -> bool:
        if position.lead > _LARGEST_LATE_LEAD or not self._wins_in(position, length):
            return False
        if not all(is_sound(self.analyst, each, length) for each in under_each_rule(position)):
            return False
        study = preferred_line(self.analyst, position, length)
        if self.theme in THEMES.possible(length) and self.theme not in THEMES_OF_THE_KEY:
            return THEMES.shows(study, self.theme) and is_alike_under_each_rule(study)
        return is_alike_under_each_rule(study)

    def _wins_in(self, position: Position, win_in: int) -> bool:
        return all(self.analyst.wins_in_exactly(each, win_in) for each in under_each_rule(position))

    def _is_promising(self, position: Position) -> bool:
        """Of a win in N. It is asked first, since it costs less than soundness does."""
        if not is_open(position) or not has_choices(position):
            return False
        if not self.may_be_greedy and any(map(self._has_greedy_key, under_each_rule(position))):
            return False
        return not any(islice(self.analyst.keys(position, self.win_in + self.margin), 1, None))

    def _has_greedy_key(self, position: Position) -> bool:
        greedy = greediest_turns(position)
        return any(self.analyst.turn_wins_within(turn, self.win_in) for turn in greedy)
