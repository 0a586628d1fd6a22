"""Kuan's lessons, in order."""

from pathlib import Path

from generator.kuan.lessons import finishes, plans
from generator.kuan.lessons.needs import clutter, needs
from generator.learning.courses import Course
from puzzles.record import Difficulty

COURSE = Course(
    (
        finishes.FIVE,
        finishes.REFILL,
        finishes.MULTI_PINCER,
        finishes.FORCED_FIVE,
        finishes.STOCK,
        plans.STARVATION,
        plans.DOUBLE_THREAT,
        plans.PARRY,
        plans.RECAPTURE,
        plans.FORCING,
        plans.QUIET_KEY,
        plans.ZUGZWANG,
    ),
    needs,
    clutter,
    Path(__file__).with_name("exercises.json"),
    dict.fromkeys((plans.FORCING.name, plans.QUIET_KEY.name), Difficulty.MEDIUM),
)
