"""Where sound positions come from: CP-SAT's sketches, or games of self-play."""

from collections.abc import Callable, Iterator
from random import Random

from generator.kuan.sketch import sketch
from generator.kuan.soundness import is_sound
from generator.kuan.workshop import Workshop
from puzzles.kuan.rules import START, Position
from solver.kuan.analysis import Analyst, turns_from

#: For each N, how many stones the board may hold. Longer wins need an emptier board.
STONES = {
    1: range(8, 13),
    2: range(8, 13),
    3: range(8, 12),
    4: range(8, 12),
    5: range(7, 10),
    6: range(6, 9),
}
#: The last moves, which CP-SAT composes. Earlier ones are added by taking moves back.
_LONGEST_SKETCH = 2
#: Wins longer than this are too rare in play to wait for.
_LONGEST_FOUND_IN_PLAY = 4
_GAMES = 40
_PATIENCE_PER_MOVE = 600


def composed(analyst: Analyst, win_in: int, theme: str, random: Random) -> Iterator[Position]:
    length = min(win_in, _LONGEST_SKETCH)
    stones = random.choice(STONES[win_in]) + 2 * (win_in - length)
    if draft := sketch(length, theme, stones, random):
        workshop = Workshop(analyst, random, _PATIENCE_PER_MOVE * win_in)
        yield from workshop.develop(draft, length, win_in)


def played(analyst: Analyst, win_in: int, theme: str, random: Random) -> Iterator[Position]:
    """Self-play cannot aim at the theme, so it offers whatever comes up."""
    length = min(win_in, _LONGEST_FOUND_IN_PLAY)
    workshop = Workshop(analyst, random, _PATIENCE_PER_MOVE * win_in)
    for _ in range(_GAMES):
        for position in _careful_game(analyst, random):
            stones = position.stone_count - 2 * (win_in - length)
            if stones in STONES[win_in] and is_sound(analyst, position, length):
                yield from (
                    workshop.develop(position, length, win_in) if win_in > length else [position]
                )


def _careful_game(analyst: Analyst, random: Random) -> Iterator[Position]:
    """Random moves that do not lose at once, and then one that does."""
    position = START
    while turns := analyst.safe_turns(position):
        position = random.choice(turns).after
        yield position
    yield random.choice(turns_from(position)).after


SOURCES: dict[str, Callable[[Analyst, int, str, Random], Iterator[Position]]] = {
    "compose": composed,
    "selfplay": played,
}
