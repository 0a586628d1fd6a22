"""Where wins in N come from: games of self-play, and shorter wins of such games, taken back."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from generator.mancala.both_rules import under_each_rule
from generator.mancala.deepening import Deepener
from generator.mancala.interest import has_choices, is_open, looks_natural
from generator.mancala.play import late_positions
from generator.mancala.takings import is_greedy, turns_from
from generator.mancala.themes import THEMES, THEMES_OF_THE_KEY
from generator.two_player.soundness import is_sound, study_of
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position
from solver.mancala.two_player import MancalaAnalyst

#: For each N, the games in which it is sought as it stands. The two capture rules part so often
#: in a long line of Kalah that fewer than one game in a thousand has a win in 5 under both.
_GAMES = {
    Variant.KALAH: {1: 60, 2: 60, 3: 60, 4: 20},
    Variant.OWARE: {1: 150, 2: 40, 3: 40, 4: 30, 5: 20},
}
#: Then the games in which a shorter win is sought, the most of its N, and the turns taken back.
_GAMES_FOR_SHORTER, _LONGEST_SHORTER, _PATIENCE = 100, 2, 2000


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
        deepener = Deepener(self.analyst, self.random, self._is_promising, _PATIENCE)
        for shorter in self._from_games(_GAMES_FOR_SHORTER):
            if deepener.patience <= 0:
                return
            if length := self._length_of_shorter(shorter):
                for position in deepener.deepened(shorter, length, self.win_in):
                    if is_sound(self.analyst, position, self.win_in):
                        yield position

    def _from_games(self, games: int) -> Iterator[Position]:
        for _ in range(games):
            positions = list(dict.fromkeys(late_positions(self.variant, self.random)))
            self.random.shuffle(positions)
            yield from filter(looks_natural, positions)

    def _length_of_shorter(self, position: Position) -> int | None:
        """Its N, if it would make a good end to a longer win."""
        analyst = self.analyst
        length = analyst.fastest_win(position, min(_LONGEST_SHORTER, self.win_in - 1))
        if not length or not self._wins_in(position, length) or len(turns_from(position)) < 3:
            return None
        if not all(is_sound(analyst, each, length) for each in under_each_rule(position)):
            return None
        if self.theme is None or self.theme in THEMES_OF_THE_KEY:
            return length
        if THEMES.by_name[self.theme].shortest >= self.win_in:
            return length
        return length if THEMES.shows(study_of(analyst, position, length), self.theme) else None

    def _wins_in(self, position: Position, win_in: int) -> bool:
        return all(self.analyst.wins_in_exactly(each, win_in) for each in under_each_rule(position))

    def _is_promising(self, position: Position) -> bool:
        """Of a win in N. It is asked first, since it costs less than soundness does."""
        if not is_open(position) or not has_choices(position):
            return False
        return self.may_be_greedy or not any(
            self.analyst.turn_wins_within(turn, self.win_in)
            for each in under_each_rule(position)
            for turn in turns_from(each)
            if is_greedy(each, turn)
        )
