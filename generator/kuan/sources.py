"""Where sound positions come from: CP-SAT's sketches, or games of self-play."""

from collections.abc import Callable, Iterator
from random import Random

from generator.kuan.developing import SketchDeveloper
from generator.two_player.self_play import careful_game
from generator.two_player.soundness import is_sound
from puzzles.kuan.rules import START, Position
from solver.kuan.two_player import KuanAnalyst

#: For each N, how many stones the board may hold. Longer wins need an emptier board.
STONES = {
    1: range(8, 13),
    2: range(8, 13),
    3: range(8, 12),
    4: range(7, 10),
    5: range(8, 10),
    6: range(8, 10),
}
#: These themes need a stock to run low, so the game must end with about so many stones down.
LATE_THEMES = ("last-stone", "stock", "zugzwang")
_STONES_AT_A_LATE_END = 16
#: The last moves, which CP-SAT composes. Earlier ones are added by taking moves back.
_LONGEST_SKETCH = 2
#: Longer wins are too rare to make directly, so they are deepened from a shorter one.
_LONGEST_DIRECT = 4
_DEEPENED_FROM = 3
_GAMES = 40
_PATIENCE_PER_MOVE = 300

#: Makes sound wins in N with one of the given numbers of stones, aiming at a theme if it can.
Source = Callable[[KuanAnalyst, int, range, str, Random], Iterator[Position]]


def sound_positions(
    source: str, analyst: KuanAnalyst, win_in: int, theme: str, random: Random
) -> Iterator[Position]:
    make, stones = SOURCES[source], STONES[win_in]
    if theme in LATE_THEMES:
        fewest = max(stones.start, _STONES_AT_A_LATE_END - (2 * win_in - 1))
        stones = range(fewest, fewest + 2)
    if win_in <= _LONGEST_DIRECT:
        yield from make(analyst, win_in, stones, theme, random)
    elif shorter := next(make(analyst, _DEEPENED_FROM, stones, theme, random), None):
        developer = SketchDeveloper(analyst, random, _PATIENCE_PER_MOVE * win_in)
        yield from developer.deepen(shorter, _DEEPENED_FROM, win_in)


def _composed(
    analyst: KuanAnalyst, win_in: int, stones: range, theme: str, random: Random
) -> Iterator[Position]:
    from generator.kuan.sketch import sketch

    length = min(win_in, _LONGEST_SKETCH)
    if sketched := sketch(length, theme, random.choice(stones) + 2 * (win_in - length), random):
        developer = SketchDeveloper(analyst, random, _PATIENCE_PER_MOVE * win_in)
        yield from developer.develop(sketched, length, win_in)


def _played(
    analyst: KuanAnalyst, win_in: int, stones: range, _theme: str, random: Random
) -> Iterator[Position]:
    for _ in range(_GAMES):
        for position in careful_game(analyst, START, random):
            if position.stone_count in stones and is_sound(analyst, position, win_in):
                yield position


SOURCES: dict[str, Source] = {"compose": _composed, "selfplay": _played}
DEFAULT_SOURCE = "compose"
