"""Mancala's lessons, in order."""

from pathlib import Path

from generator.learning.courses import Course
from generator.mancala.lessons import other_rules, plans, turns
from generator.mancala.lessons.needs import clutter, needs

COURSE = Course(
    (
        turns.STORE,
        turns.CHAIN,
        turns.CAPTURE,
        turns.FULL_LAP,
        plans.AMBUSH,
        plans.DEFENCE,
        plans.HOARD,
        other_rules.AVALANCHE,
        other_rules.OWARE,
        other_rules.FEEDING,
    ),
    needs,
    clutter,
    Path(__file__).with_name("exercises.json"),
)
