import pytest
from flask import Blueprint

from puzzles.games import GAMES
from tests.tiny_games import registered
from tests.webapp.sample_site import build_site
from webapp.app import close_app
from webapp.two_player.api import analysis_api


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    app = build_site(tmp_path_factory.mktemp("site"))
    with registered() as games:
        for game in games:
            blueprint = Blueprint(game.name, __name__)
            blueprint.register_blueprint(analysis_api(game.name))
            app.register_blueprint(blueprint)
        yield lambda route, **body: app.test_client().post(f"/api/v1/{route}", json=body).json
    close_app(app)


def values(ask, game, position):
    answer = ask(f"{game}/analysis", position=position)
    while pending := answer["pending"]:
        later = ask(f"{game}/analysis", position=position, moves=pending)
        answer = later | {"values": answer["values"] | later["values"]}
    return answer["values"], answer.get("horizon")


def test_values_tell_wins_losses_and_draws_apart(ask):
    assert values(ask, "noughts", "x.o.o.xxo") == ({"2": -1, "4": 1, "6": 0}, None)
    assert values(ask, "heaps", "2,0,0") == ({"a1": 1, "a2": -1}, None)
    assert values(ask, "doors", "135/3") == ({"1": 3, "3": 2, "5": 3}, None)


def test_what_lies_beyond_the_horizon_is_not_called_a_draw(ask):
    assert values(ask, "noughts", "." * 9) == (dict.fromkeys("123456789"), 3)


def test_the_reply_is_a_whole_turn(ask):
    assert ask("doors/reply", position="135/3") == {"status": "decided", "move": "3=left"}
    assert ask("pits/reply", position="0,2,1,0,0,0,1,0")["move"] == "3-2-3"
    assert (
        "not a legal move"
        in ask("pits/analysis", position="0,2,1,0,0,0,1,0", moves=["3"])["message"]
    )


def test_the_defender_chooses_the_result_of_a_given_move(ask):
    assert ask("doors/reply", position="135/3", result_of="1")["move"] == "1=right"
    assert "not a legal move" in ask("doors/reply", position="135/3", result_of="2")["message"]


def test_the_body_of_an_analysis_also_serves_for_a_reply(ask):
    assert ask("doors/reply", position="135/3", moves=["1"])["move"] == "3=left"


def test_a_position_that_has_no_win_is_refused_in_words(ask, monkeypatch):
    monkeypatch.setattr(GAMES["heaps"].rules, "why_no_win", lambda _: "nobody can win here")
    for route in ("heaps/analysis", "heaps/reply"):
        assert ask(route, position="2,0,0")["message"] == "nobody can win here"
