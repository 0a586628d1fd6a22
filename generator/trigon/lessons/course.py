"""Trigon's lessons, in order."""

from pathlib import Path

from generator.learning.courses import Course
from generator.trigon.lessons import counting, dead_ends, forced, what_ifs
from generator.trigon.lessons.needs import clutter, needs
from puzzles.record import Difficulty

COURSE = Course(
    (
        forced.ONLY_COVER,
        forced.ONLY_PLACE,
        forced.LAST_PIECE,
        dead_ends.BARE_CELL,
        dead_ends.NO_ROOM,
        dead_ends.GAP_SIZE,
        dead_ends.CUT_OFF,
        counting.UP_DOWN,
        counting.COLOUR_AREA,
        counting.CROWDED,
        what_ifs.WHAT_IF,
        what_ifs.LONG_WHAT_IF,
    ),
    needs,
    clutter,
    Path(__file__).with_name("exercises.json"),
    {
        **dict.fromkeys(("bare-cell", "no-room", "gap-size", "cut-off"), Difficulty.MEDIUM),
        **dict.fromkeys(("up-down", "colour-area", "crowded", "what-if"), Difficulty.HARD),
        "long-what-if": Difficulty.EXPERT,
    },
)
