import pytest

from puzzles.errors import UndecidedError
from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.rules import START, legal_moves
from solver.deadline import NO_DEADLINE
from tests.reference import json_lines
from tests.webapp.sample_site import build_site
from webapp.app import close_app
from webapp.pools import BusyError
from webapp.two_player import jobs

LATE = [line for line in json_lines("kuan/values.jsonl") if line["position"].count(".") <= 14]
POSITION = LATE[0]["position"]


@pytest.fixture
def app(tmp_path):
    app = build_site(tmp_path)
    yield app
    close_app(app)


def ask(app, route, **body):
    return app.test_client().post(f"/api/v1/kuan/{route}", json=body)


def fail_with(app, monkeypatch, error):
    def run(*_, **__):
        raise error

    monkeypatch.setattr(app.extensions["trikuan"].solvers, "run", run)
    monkeypatch.setattr(app.extensions["trikuan"], "remembered", run)


@pytest.mark.parametrize("line", LATE[:5], ids=lambda line: line["position"])
def test_even_the_shortest_slices_come_to_every_reference_value(line, monkeypatch):
    monkeypatch.setattr(jobs, "SLICE_SECONDS", 0)
    position, values = parse_position(line["position"]), {}
    while pending := [move for move in legal_moves(position) if move not in values]:
        found = jobs.value_moves("kuan", position, pending, NO_DEADLINE)
        assert found
        values |= {move: n if result == "win" else -n for move, (result, n) in found.items()}
    assert {str(move): value for move, value in values.items()} == line["moves"]
    assert values[parse_move(jobs.best_turn("kuan", position, None, NO_DEADLINE))] == line["value"]


def test_a_position_is_read_forgivingly_without_a_worker(app, monkeypatch):
    fail_with(app, monkeypatch, AssertionError("a worker was asked"))
    reply = ask(app, "analysis", position=f"  {POSITION.upper()} # mine", moves=[]).json
    assert reply == {"status": "decided", "position": POSITION, "values": {}, "pending": []}


def test_bad_questions_are_refused_with_the_cause(app):
    occupied = {"position": "r..../...../...../...../..... 5r5b 4r5b", "moves": ["Ba5"]}
    for route, body, cause in (
        ("analysis", {}, "position: missing"),
        ("analysis", occupied, "a5 is not empty"),
        ("reply", {"position": "rrrrr/...../...../...../..... 5r5b 0r5b"}, "game is over"),
    ):
        reply = ask(app, route, **body)
        assert reply.status_code == 400
        assert cause in reply.json["message"]


def test_running_out_of_time_and_a_full_pool_are_told_apart(app, monkeypatch):
    fail_with(app, monkeypatch, UndecidedError("out of time"))
    reply = ask(app, "analysis", position=str(START)).json
    assert (reply["status"], reply["values"], len(reply["pending"])) == ("undecided", {}, 50)
    assert ask(app, "reply", position=str(START)).json == {"status": "undecided", "move": None}
    fail_with(app, monkeypatch, BusyError("busy"))
    assert ask(app, "analysis", position=str(START)).json["cause"] == "busy"
