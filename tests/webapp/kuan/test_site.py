import re

import pytest

from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.rules import Win, play
from tests.reference import ROOT
from tests.webapp.sample_site import build_site
from webapp.app import close_app

RULES = (ROOT / "webapp/kuan/templates/kuan/rules.html").read_text(encoding="utf-8")


def test_the_rules_state_both_readings(tmp_path):
    app = build_site(tmp_path)
    page = app.test_client().get("/rules/kuan").text
    close_app(app)
    assert "Refill stones start no further pincers" in page
    assert "Colours need not alternate" in page


@pytest.mark.parametrize("win", Win)
def test_each_way_to_win_has_a_diagram_that_wins_that_way(win):
    figure = re.search(rf'figure\("(.*?)", "(...)", true\) %}}.*<strong>{win.capitalize()}', RULES)
    assert play(parse_position(figure[1]), parse_move(figure[2])).win is win
