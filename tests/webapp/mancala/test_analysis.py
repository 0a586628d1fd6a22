import subprocess
import sys
import time

import pytest

from puzzles.mancala.position import Position
from puzzles.mancala.reading import read_move
from puzzles.mancala.rules import each_turn, play
from solver.mancala.guess import guess_pit
from tests.reference import json_lines
from tests.webapp.sample_site import build_site
from webapp.app import close_app
from webapp.job_clock import shortened
from webapp.mancala import analysis_api, analysis_jobs

OWARE_START = "oware 4,4,4,4,4,4/0 4,4,4,4,4,4/0"
CROWDED = "kalah 19,20,21,20,19,20/0 20,20,20,20,20,20/0"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    app = build_site(tmp_path_factory.mktemp("site"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(analysis_api, "ENDGAME_SEEDS", 8)
        yield app
    close_app(app)


def ask(app, route, **body):
    return app.test_client().post(f"/api/v1/mancala/{route}", json=body).json


def values(app, position, **more):
    found, answer = {}, {"pending": None}
    while answer["pending"] != []:
        answer = ask(app, "analysis", position=position, moves=answer["pending"], **more)
        found |= answer["values"]
    return found


def test_kalah_has_the_reference_margins_and_replies_keep_them(app):
    lines = [line for line in json_lines("mancala/margins.jsonl") if "moves" in line][::4]
    assert {line["position"].split()[0] for line in lines} == {"kalah", "kalah-empty"}
    for line in lines:
        assert values(app, line["position"]) == line["moves"]
        reply = ask(app, "reply", position=line["position"], suggest=True)
        assert reply.keys() == {"status", "move"}
        turn = play(Position(line["position"]), read_move(reply["move"]), to_the_end=True)
        later = turn.after.lead if turn.finish else max(values(app, str(turn.after)).values())
        assert -later == line["value"]


def test_avalanche_has_the_most_that_each_pit_banks(app):
    position = "avalanche 1,5,4,0,1,0/19 0,1,5,0,1,1/10"
    turns = sorted(each_turn(Position(position)), key=lambda turn: turn.gain)
    assert values(app, position) == {turn.move[0]: turn.gain for turn in turns}
    assert ask(app, "reply", position=position)["move"] == turns[-1].move


def test_oware_has_the_reference_wins_and_is_otherwise_open(app):
    lines = json_lines("mancala/wins.jsonl")
    wins = [line for line in lines if line["position"].startswith("oware") and line["win_in"]]
    for line in wins[:4]:
        found = values(app, line["position"])
        assert [pit for pit in sorted(found) if found[pit] == line["win_in"]] == line["keys"]
        assert ask(app, "reply", position=line["position"])["move"] in line["keys"]
    answer = ask(app, "analysis", position=OWARE_START, moves=["3"])
    assert (answer["values"], answer["horizon"]) == ({"3": None}, 6)
    assert ask(app, "reply", position=OWARE_START) == {"status": "undecided", "move": None}


def test_a_repetition_counts_in_oware_when_the_past_is_given(app):
    position = Position("oware 0,0,0,0,0,1/24 0,0,0,0,0,1/22")
    for pit in "66112233445":
        position = play(position, [int(pit)]).after
    earlier = [str(Position(position.variant, seeds)) for seeds in position.earlier]
    assert play(position, [5]).finish == "repetition"
    assert values(app, str(position), earlier=earlier) == {"5": -1}
    assert values(app, str(position)) != {"5": -1}


def test_beyond_the_time_limit_nothing_is_guessed_unless_that_is_asked_for(app, monkeypatch):
    monkeypatch.setattr(app.extensions["trikuan"].solvers, "seconds", 0.1)
    answer = ask(app, "analysis", position=CROWDED)
    assert (answer["status"], answer["values"], len(answer["pending"])) == ("undecided", {}, 6)
    assert ask(app, "reply", position=CROWDED) == {"status": "undecided", "move": None}
    for position in (CROWDED, OWARE_START):
        reply = ask(app, "reply", position=position, suggest=True)
        assert (reply["status"], reply["move"]) == ("undecided", None)
        assert reply["suggestion"] in {turn.move for turn in each_turn(Position(position), True)}


def test_a_guess_sees_a_capture_a_threat_and_a_second_sowing():
    assert guess_pit(Position("oware 1,0,1,0,2,3/10 4,1,2,3,3,3/10"), deepest=1) == 6
    assert guess_pit(Position("oware 1,0,0,0,0,2/18 4,0,0,0,0,6/17"), deepest=2) == 6
    assert guess_pit(Position("oware 1,0,1,0,2,3/10 4,1,2,3,3,3/10"), pits=[1, 3], deepest=2) in (
        1,
        3,
    )
    assert guess_pit(Position("avalanche 1,0,0,0,2,1/0 0,0,0,0,0,1/0"), deepest=4) == 6


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"position": "kalah 4,4,4/0 4,4,4,4,4,4/0"}, "the first row has 3 pits"),
        ({"position": "kalah 1,1,1,1,1,1/0 0,0,0,0,0,0/9"}, "row is bare, so the game is over"),
        ({"position": "oware 1,1,1,1,1,1/30 1,0,0,0,0,0/9"}, "more than half"),
        ({"position": OWARE_START, "moves": ["7"]}, "pits from 1 to 6"),
        ({"position": OWARE_START, "moves": ["3-6"]}, "ask about one pit"),
        ({"position": "oware 1,0,0,0,0,1/9 0,0,0,0,0,0/9", "moves": ["1"]}, "must be fed"),
        ({"position": "kalah 1,0,0,0,0,1/9 1,0,0,0,0,0/9", "moves": ["2"]}, "pit 2 is empty"),
        ({"position": CROWDED, "earlier": [OWARE_START]}, "only in Oware"),
        ({"position": OWARE_START, "earlier": ["oware"]}, "in an earlier position, write"),
        ({"position": OWARE_START, "earlier": [OWARE_START] * 2}, "come round again"),
    ],
)
def test_bad_questions_are_refused_with_the_cause(app, body, cause):
    assert cause in ask(app, "analysis", **body)["message"]


def build_slowly(deadline):
    glance = shortened(deadline, 0.2)
    with analysis_jobs.building_untimed("endgames", 1):
        time.sleep(0.6)
    return glance.seconds_left


def test_building_the_database_takes_none_of_a_jobs_time(app):
    assert 0 < app.extensions["trikuan"].solvers.run(build_slowly, seconds=0.5) <= 0.2


def test_the_routes_are_documented_and_load_no_engine(app):
    paths = app.test_client().get("/api/v1/openapi.json").json["paths"]
    assert {"/api/v1/mancala/analysis", "/api/v1/mancala/reply"} <= paths.keys()
    script = "import sys, webapp.mancala.site; sys.exit(bool({'numba', 'numpy'} & {*sys.modules}))"
    subprocess.run([sys.executable, "-c", script], check=True)
