"""Sound positions: dealt at random, stripped of idle pieces, and kept if they show something."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from generator.games import Request
from generator.lightning.grading import GRADER
from generator.lightning.setups import Setup, deal, position_of
from generator.lightning.themes import THEMES, LightningStudy, finds_out, giveaway, is_march
from generator.two_player.soundness import is_sound, main_lines
from generator.two_player.study import threat_after
from puzzles.lightning.drawing import in_play
from puzzles.lightning.position import Position
from puzzles.lightning.reading import why_unplayable
from puzzles.lightning.rules import RULES
from puzzles.lightning.turns import Turn
from puzzles.record import Difficulty
from solver.two_player.analyst import Analyst
from solver.two_player.answers import written_keys

LightningAnalyst = Analyst[Position, Turn]

_DEALS = 1000
_LINES_SEEN = 40
#: How often pieces are hidden in an easy puzzle, and in any other.
_HIDES_IF_EASY, _HIDES = 0.6, 0.9
_MARCHES = 0.3
#: The themes that are worth more than chance would give them, and how often each is sought.
_SOUGHT = {None: 12, "probing": 6, "giveaway": 1, "defusing": 1}
_NEED_HIDDEN_PIECES = ("probing", "giveaway", "deduction")


class Aim(NamedTuple):
    """What one candidate looks for."""

    win_in: int
    grade: Difficulty | None
    theme: str | None
    hides: bool
    may_march: bool

    @classmethod
    def drawn(cls, request: Request, win_in: int, random: Random) -> "Aim":
        is_easy = request.difficulty is Difficulty.EASY
        (sought,) = random.choices(list(_SOUGHT), list(_SOUGHT.values()))
        theme = request.tag or (None if is_easy else sought)
        hides = random.random() < (_HIDES_IF_EASY if is_easy else _HIDES)
        may_march = win_in == 2 and random.random() < _MARCHES
        hides = hides or theme in _NEED_HIDDEN_PIECES
        return cls(win_in, request.difficulty, theme, hides, may_march)

    def is_met_by(self, study: LightningStudy) -> bool:
        return (
            (self.may_march or not is_march(study))
            and (not self.theme or THEMES.shows(study, self.theme))
            and (not self.hides or finds_out(study))
            and _stays_in_view(study)
            and self.grade in (None, grade := GRADER.grade(study))
            and (grade is Difficulty.EASY or _is_contested(study))
        )


def sound_positions(analyst: LightningAnalyst, aim: Aim, random: Random) -> Iterator[Position]:
    """Each is in its canonical form, from which its main line is found."""
    for _ in range(_DEALS):
        setup = deal(random, aim.hides, aim.theme)
        if _meets(analyst, aim, setup):
            yield RULES.canonical(position_of(_stripped(analyst, aim, setup)))


def main_line(analyst: LightningAnalyst, position: Position, win_in: int) -> LightningStudy:
    """The most natural that keeps to the part of the board which is drawn, if one does."""
    lines = islice(main_lines(analyst, position, win_in), _LINES_SEEN)
    first = next(lines)
    return first if _stays_in_view(first) else next(filter(_stays_in_view, lines), first)


def _meets(analyst: LightningAnalyst, aim: Aim, setup: Setup) -> bool:
    position, win_in = position_of(setup), aim.win_in
    # Counting the keys is far cheaper than `is_sound`, which values each result of each attack.
    if (
        not analyst.wins_in_exactly(position, win_in)
        or len(written_keys(analyst, position, win_in)) > 1
    ):
        return False
    position = RULES.canonical(position)
    return is_sound(analyst, position, win_in) and aim.is_met_by(
        main_line(analyst, position, win_in)
    )


def _stripped(analyst: LightningAnalyst, aim: Aim, setup: Setup) -> Setup:
    """Without any piece that the aim can do without."""
    for piece in setup:
        fewer = tuple(each for each in setup if each != piece)
        if not why_unplayable(position_of(fewer)) and _meets(analyst, aim, fewer):
            return _stripped(analyst, aim, fewer)
    return setup


def _is_contested(study: LightningStudy) -> bool:
    """Whether the opponent's moves matter: they must give something away, or must parry a try."""
    threats = (threat_after(study.analyst, turn, study.win_in - 1) for turn in study.tries)
    return giveaway(study) or any(threats)


def _stays_in_view(study: LightningStudy) -> bool:
    return {turn.move.end for turn in study.line} <= set(in_play(study.position))
