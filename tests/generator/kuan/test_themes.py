import pytest

from generator.kuan.themes import THEMES
from generator.two_player.study import Study
from puzzles.games import GAMES
from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.two_player import RULES
from tests.solver.kuan.positions import new_analyst

# Each is a position and a line that ends in a win.
ROW = "...../...../...../...../rrrr. 3r5b 3r5b", "Re1"
ROW_WITH_A_PINCER_ASIDE = "...../...../....r/....b/rrrr. 2r4b 3r5b", "Re1"
ROW_BY_REFILL = "...../...../...../...../rrrb. 3r5b 4r4b", "Re1"
ROW_WITH_LAST_STONE = "...../...../...../...../rrrr. 1r0b 5r10b", "Re1"
ROW_WITH_LAST_RED = "...../...../...../...../rrrr. 1r1b 5r9b", "Re1"
ROW_BETWEEN_BLUES = "...../..b../rr.rr/..b../..... 3r4b 3r4b", "Rc3"
ROW_AT_A_BEND = "...../..b../rr.rr/.b.../..... 3r4b 3r4b", "Rc3"
THREE_IN_ONE_RUN = "...../...../...../...../rbbb. 7r3b 2r4b", "Re1"
THREE_IN_TWO_RUNS = "...../...../....r/....b/.rbb. 6r3b 2r4b", "Re1"
REFILL_EMPTIES_STOCK = "...../...../...../...../.rbb. 7r8b 2r0b", "Re1"
REFILL_FALLS_SHORT = "...../...../...../...../.rbb. 8r8b 1r0b", "Re1"
TAKEN_BACK = "...../.b..b/.r.bb/...b./r.rbb 2r2b 5r1b", "Bb2 Ra3 Bb1"
TWO_THREATS = "..b../..r../bbrbb/.rb.b/r.r.. 4r1b 1r2b", "Rb4 Ba4 Bd4"
WAITING = "..b.b/r..b./.bb.r/.r.../bbrrb 3r1b 2r1b", "Rd2 Rc2 Bb4"
SLOW_THREAT = "...b./...br/r..../....r/bb.rr 2r4b 3r2b", "Ba2 Rc4 Bb3 Rc3 Rb4 Bc1 Be3 Bd3 Ba4"
LAST_RED_REFILLS = "rb.../...../...../...../rb... 7r4b 1r4b", "Rc1 Be3 Rc5"
NO_RED_TO_BEGIN_WITH = "...../...../...../...../rrr.. 7r5b 0r5b", "Rd1 Be5 Re1"
BLOCK_FIRST = "bbbb./...../...../...../rrr.. 7r0b 0r6b", "Re5 Ba3 Rd1 Bb3 Re1"
PINCER_DECLINED = "rb.../...../...../...../rrr.. 3r4b 3r5b", "Rd1 Be5 Re1"

CASES = {
    "five": ([ROW, ROW_BY_REFILL], [THREE_IN_ONE_RUN, REFILL_EMPTIES_STOCK]),
    "refill": ([THREE_IN_ONE_RUN, REFILL_FALLS_SHORT], [ROW_BY_REFILL, REFILL_EMPTIES_STOCK]),
    "stock": ([REFILL_EMPTIES_STOCK], [REFILL_FALLS_SHORT, ROW_WITH_LAST_STONE]),
    "forced-five": ([ROW_BY_REFILL], [ROW, ROW_WITH_A_PINCER_ASIDE, THREE_IN_ONE_RUN]),
    "last-stone": ([ROW_WITH_LAST_STONE], [ROW_WITH_LAST_RED, REFILL_EMPTIES_STOCK]),
    "long-pincer": ([THREE_IN_ONE_RUN], [THREE_IN_TWO_RUNS, REFILL_FALLS_SHORT]),
    "multi-pincer": ([THREE_IN_TWO_RUNS, SLOW_THREAT], [THREE_IN_ONE_RUN, LAST_RED_REFILLS]),
    "wedge": ([ROW_BETWEEN_BLUES, TWO_THREATS], [ROW_AT_A_BEND, ROW]),
    "recapture": ([TAKEN_BACK, WAITING], [LAST_RED_REFILLS, TWO_THREATS]),
    "sacrifice": ([TAKEN_BACK], [LAST_RED_REFILLS, NO_RED_TO_BEGIN_WITH]),
    "parry": ([BLOCK_FIRST], [NO_RED_TO_BEGIN_WITH, ROW]),
    "zugzwang": ([WAITING], [SLOW_THREAT, TWO_THREATS]),
    "starvation": ([LAST_RED_REFILLS], [NO_RED_TO_BEGIN_WITH, PINCER_DECLINED]),
    "double-threat": ([TWO_THREATS], [NO_RED_TO_BEGIN_WITH, WAITING]),
    "restraint": ([PINCER_DECLINED], [NO_RED_TO_BEGIN_WITH, LAST_RED_REFILLS]),
    "quiet-key": ([WAITING, SLOW_THREAT], [NO_RED_TO_BEGIN_WITH, TAKEN_BACK]),
}


def study(case):
    position = parse_position(case[0])
    line = RULES.play_line(position, map(parse_move, case[1].split()))
    assert line[-1].win
    return Study(new_analyst(), position, line)


@pytest.mark.parametrize("theme", THEMES.by_name)
def test_is(theme):
    for case in CASES[theme][0]:
        assert THEMES.shows(study(case), theme), case


@pytest.mark.parametrize("theme", THEMES.by_name)
def test_is_not(theme):
    for case in CASES[theme][1]:
        assert not THEMES.shows(study(case), theme), case


def test_the_most_distinctive_theme_leads():
    assert tuple(THEMES.shown(study(TWO_THREATS))) == ("wedge", "double-threat", "refill")


def test_each_theme_that_players_are_told_of_is_looked_for_in_that_order():
    assert list(THEMES.by_name) == list(GAMES["kuan"].tags)
