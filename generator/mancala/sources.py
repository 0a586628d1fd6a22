"""Where wins in N come from: games of self-play, and shorter wins of such games, taken back."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from generator.mancala.both_rules import is_alike_under_each_rule, under_each_rule
from generator.mancala.changes import with_a_seed_moved
from generator.mancala.deepening import Deepener
from generator.mancala.interest import has_choices, is_open, looks_natural
from generator.mancala.play import late_positions
from generator.mancala.takings import greediest_turns
from generator.mancala.themes import THEMES
from generator.two_player.soundness import is_sound
from generator.two_player.study import Study
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position
from solver.mancala.two_player import MancalaAnalyst

#: For each N, the games in which it is sought as it stands. Kalah's two capture rules part too
#: often in a longer line for that to be worth trying.
_GAMES = {
    Variant.KALAH: {1: 60, 2: 60, 3: 60, 4: 12},
    Variant.OWARE: {1: 150, 2: 20, 3: 10, 4: 10, 5: 10},
}
#: Then there are rounds, each of which finds wins in 1 in a few games and lengthens them.
_ROUNDS, _GAMES_A_ROUND, _MOST_ENDINGS = 8, 25, 40
#: A win in 1 that is to be lengthened has at most this lead, and so many seeds in play, less so
#: many for each turn of Kalah's N.
_LARGEST_LATE_LEAD, _MOST_AT_THE_END, _FEWER_A_TURN = 10, 27, 3
_THEMES_OF_LONG_SOWINGS = ("full-lap", "round-trip")
#: A win keeps these when it is lengthened, so they are sought in its last turn.
_THEMES_OF_AN_ENDING = (*_THEMES_OF_LONG_SOWINGS, "harvest", "hoarding", "starving")


@dataclass(frozen=True)
class Source:
    """Sound wins in N, whose key is the same under each capture rule."""

    analyst: MancalaAnalyst
    variant: Variant
    win_in: int
    #: The one that is wanted, which guides the choice of wins to lengthen.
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
        played = self._from_games(_GAMES[self.variant].get(self.win_in, 0))
        return filter(self._is_wanted, played)

    def deepened(self) -> Iterator[Position]:
        """Most have a greedy key. With a seed moved, some other turn may take more."""
        deepener = Deepener(self.analyst, self.win_in, self.random)
        for _ in range(_ROUNDS):
            endings = filter(self._is_good_ending, self._from_games(_GAMES_A_ROUND))
            for position in deepener.deepened(islice(endings, _MOST_ENDINGS), 1):
                near = filter(looks_natural, (position, *with_a_seed_moved(position)))
                yield from filter(self._is_wanted, near)

    def _is_wanted(self, position: Position) -> bool:
        return (
            is_open(position)
            and self._wins_in(position, self.win_in)
            and self._is_promising(position)
            and is_sound(self.analyst, position, self.win_in)
        )

    def _from_games(self, games: int) -> Iterator[Position]:
        for _ in range(games):
            positions = list(dict.fromkeys(late_positions(self.variant, self.random)))
            self.random.shuffle(positions)
            yield from filter(looks_natural, positions)

    def _is_good_ending(self, position: Position) -> bool:
        """Whether it is a win in 1 that could end the puzzle."""
        if position.lead > _LARGEST_LATE_LEAD or position.in_play > self._most_at_the_end():
            return False
        if not self._wins_in(position, 1):
            return False
        wins = self.analyst.wins_in_one(position)
        if len(wins) > 1:
            return False
        study = Study(self.analyst, position, wins)
        if self.theme in _THEMES_OF_AN_ENDING and not THEMES.shows(study, self.theme):
            return False
        return is_alike_under_each_rule(study)

    def _most_at_the_end(self) -> int:
        """In play. Each turn of Kalah that is taken back brings seeds out of the stores."""
        if self.variant.is_kalah and self.theme not in _THEMES_OF_LONG_SOWINGS:
            return _MOST_AT_THE_END - _FEWER_A_TURN * self.win_in
        return _MOST_AT_THE_END

    def _wins_in(self, position: Position, win_in: int) -> bool:
        return all(self.analyst.wins_in_exactly(each, win_in) for each in under_each_rule(position))

    def _is_promising(self, position: Position) -> bool:
        """Of a win in N. It is asked first, since it costs less than soundness does."""
        if not has_choices(position):
            return False
        if not self.may_be_greedy and any(map(self._has_greedy_key, under_each_rule(position))):
            return False
        return not any(islice(self.analyst.keys(position, self.win_in + self.margin), 1, None))

    def _has_greedy_key(self, position: Position) -> bool:
        greedy = greediest_turns(position)
        return any(self.analyst.turn_wins_within(turn, self.win_in) for turn in greedy)
