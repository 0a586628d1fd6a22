from collections import Counter

import pytest

from generator.games import Request
from generator.mancala.themes import THEMES
from generator.runs import check_request
from generator.two_player.study import Study
from puzzles.mancala.position import Position
from puzzles.mancala.record import GAME
from puzzles.mancala.two_player import RULES
from solver.mancala.two_player import SOLVER

#: A theme, a position and a line. Themes are read from the line, so it need not be a solution.
SHOWN = [
    ("grand-slam", "oware 0,0,0,0,1,2/20 1,2,0,0,0,0/22", "6"),
    ("grand-slam", "oware 0,0,0,0,1,2/20 1,2,0,0,0,0/22", "5"),
    ("full-lap", "kalah 13,0,0,1,0,0/15 1,0,0,0,0,1/17", "1"),
    ("full-lap", "oware 12,0,0,1,0,0/15 1,0,0,0,0,1/18", "1"),
    ("sacrifice", "kalah 0,3,0,2,2,2/12 0,4,1,0,0,2/20", "5-2 3 4-5"),
    ("sacrifice", "oware 1,0,5,0,1,1/20 0,2,0,1,0,4/13", "3 6 5"),
    ("hoarding", "kalah 1,4,1,6,0,0/18 3,0,1,0,0,0/14", "2"),
    ("hoarding", "kalah 5,0,0,0,1,0/19 1,0,0,0,0,0/22", "5"),
    ("rescue", "kalah 0,3,1,9,0,3/14 2,7,1,1,0,0/7", "2 1 4"),
    ("rescue", "oware 2,1,4,0,4,0/17 2,0,0,0,0,1/17", "1 1 5"),
    ("patience", "kalah 6,1,1,4,5,0/15 0,0,0,2,1,0/13", "3 5 2"),
    ("restraint", "oware 0,1,1,2,2,4/19 2,2,0,1,2,0/12", "4 1 6"),
    ("restraint", "kalah 0,2,2,2,4,0/20 1,1,0,2,0,1/13", "5 6-2 6-4"),
    ("round-trip", "kalah 0,1,0,1,1,8/16 3,1,1,1,0,2/13", "6"),
    ("harvest", "oware 1,1,1,0,1,3/19 1,1,1,0,5,1/13", "6"),
    ("starving", "kalah 5,0,0,0,1,0/19 1,0,0,0,0,0/22", "5"),
    ("starving", "oware 1,0,2,2,1,1/19 2,0,0,0,0,1/19", "6"),
    ("ambush", "oware 0,1,0,4,1,1/22 1,0,0,0,0,1/17", "4 1 6"),
    ("ambush", "kalah 6,1,1,4,5,0/15 0,0,0,2,1,0/13", "3 5 2"),
    ("chain", "kalah 1,1,2,3,0,0/14 8,2,0,2,0,2/13", "4-6-5"),
    ("final-capture", "kalah 1,1,1,0,1,0/20 0,0,4,0,0,4/16", "3"),
]
NOT_SHOWN = [
    # A seed is left, so the capture stands.
    ("grand-slam", "oware 0,0,0,0,1,2/20 1,2,0,0,0,1/21", "6"),
    ("grand-slam", "kalah 5,0,0,0,1,0/19 1,0,0,0,0,0/22", "5"),
    ("full-lap", "kalah 12,0,0,1,0,0/15 1,0,0,0,0,1/18", "1"),
    ("full-lap", "oware 11,0,0,1,0,0/15 1,0,0,0,0,1/19", "1"),
    # The capture was there already, and then it is not taken.
    ("sacrifice", "oware 2,0,1,0,1,1/20 0,2,0,1,0,1/19", "3 6 5"),
    ("sacrifice", "oware 1,0,5,0,1,1/20 0,2,0,1,0,4/13", "3 4 5"),
    # The rest would win without the pit, and then the pit is too small.
    ("hoarding", "kalah 5,2,0,0,1,0/21 1,0,0,0,0,0/18", "5"),
    ("hoarding", "kalah 3,2,0,0,1,0/19 1,0,0,0,0,0/22", "5"),
    # The pit stays, and then nothing is threatened.
    ("rescue", "oware 2,1,4,0,4,0/17 2,0,0,0,0,1/17", "2 1 5"),
    ("rescue", "oware 2,1,4,0,4,0/17 2,0,0,0,1,0/17", "1 1 5"),
    ("patience", "kalah 0,3,0,2,2,2/12 0,4,1,0,0,2/20", "5-2 3 4-5"),
    ("restraint", "oware 0,1,1,2,2,4/19 2,2,0,1,2,0/12", "5 4 6"),
    ("restraint", "oware 1,1,1,1,0,0/20 1,1,1,1,0,0/20", "1 1 2"),
    ("round-trip", "kalah 1,1,1,0,1,0/20 0,0,4,0,0,4/16", "3"),
    ("harvest", "oware 1,1,1,0,1,3/21 3,1,1,0,1,1/13", "6"),
    # The store wins without the row, and then the opponent has seeds.
    ("starving", "kalah 5,0,0,0,1,0/23 1,0,0,0,0,0/18", "5"),
    ("starving", "oware 1,1,1,0,1,3/19 1,1,1,0,5,1/13", "6"),
    # The capture was there already, and then the reply makes it.
    ("ambush", "oware 1,0,0,0,0,1/22 1,0,0,1,0,1/21", "1 4 6"),
    ("ambush", "oware 1,0,0,0,0,2/22 1,0,0,1,0,1/20", "1 1 6"),
    ("chain", "kalah 0,3,0,2,2,2/12 0,4,1,0,0,2/20", "5-2 3 4-5"),
    ("final-capture", "kalah 1,1,0,0,2,0/24 0,0,4,0,0,4/12", "5"),
]


def shows(theme, written, line):
    position = Position(written)
    study = Study(SOLVER.analyst(position, 1), position, RULES.play_line(position, line.split()))
    return THEMES.shows(study, theme)


@pytest.mark.parametrize("case", SHOWN)
def test_a_line_shows_its_theme(case):
    assert shows(*case)


@pytest.mark.parametrize("case", NOT_SHOWN)
def test_a_near_miss_does_not(case):
    assert not shows(*case)


def test_every_theme_is_tested_both_ways_and_listed_in_its_order():
    shown = Counter(theme for theme, *_ in SHOWN)
    assert shown == Counter(theme for theme, *_ in NOT_SHOWN)
    assert list(shown) == list(THEMES.by_name) == [name for name in GAME.tags if name in shown]


def test_a_theme_is_made_at_every_grade_at_which_it_is_offered():
    for name, tag in GAME.tags.items():
        for grade in tag.grades:
            check_request(Request("mancala", grade, name))
