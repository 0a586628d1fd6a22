import json

import pytest

from puzzles.trigon.checking.checker import check
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.formats.json_pieces import piece_fields
from puzzles.trigon.ladder import challenges
from puzzles.trigon.variants import THREE_PLAYER
from tests.puzzles.trigon.games import moves_of
from tests.webapp.sample_site import build_site
from tests.webapp.trigon.games import FILES, PUZZLES, SOLITAIRE
from webapp.app import close_app

PLAN = piece_fields(SOLITAIRE)


@pytest.fixture(scope="module")
def repair(tmp_path_factory):
    app = build_site(tmp_path_factory.mktemp("site"))
    yield lambda **request: app.test_client().post("/api/v1/trigon/repair", **request)
    close_app(app)


def is_solved(solution, **fields):
    return check(json.dumps({"moves": solution} | fields)).verdict == "solved"


@pytest.mark.parametrize("field", ["moves", "pieces"])
def test_a_plan_that_holds_comes_back(repair, field):
    reply = repair(json={field: PLAN[:50], "plan": PLAN}).json
    solution = reply.pop("solution")
    assert sorted(solution, key=str) == sorted(PLAN, key=str)
    assert is_solved(solution)
    assert reply == {
        "finishable": "yes",
        "message": "This can be finished.",
        "lift": [],
        "last_finishable": None,
    }


def test_a_lost_game_gets_pieces_to_lift_and_a_move_to_go_back_to(repair):
    game = (FILES / "games" / "trigon_02.blksgf").read_bytes()
    moves = piece_fields(moves_of("games/trigon_02.blksgf"))
    reply = repair(data=game, query_string={"nicknames": "true"}).json
    kept = [move for move in moves if move not in reply["lift"]]
    opening = reply["last_finishable"]
    assert reply["finishable"] == "no"
    assert reply["message"].startswith("This cannot be finished as it stands. Blue's")
    assert sorted(reply["solution"][: len(kept)], key=str) == sorted(kept, key=str)
    assert opening["solution"][: opening["moves"]] == moves[: opening["moves"]]
    assert is_solved(reply["solution"])
    assert is_solved(opening["solution"])


def test_a_game_of_three_and_its_plan_are_in_its_own_coordinates(repair):
    moves, variant = moves_of("games/trigon_3_02.blksgf")[:6], THREE_PLAYER.name
    plan = repair(data=write_blksgf(moves, THREE_PLAYER)).json["solution"]
    assert plan[:6] == piece_fields(moves, THREE_PLAYER)
    assert is_solved(plan, variant=variant)
    again = repair(json={"variant": variant, "moves": plan[:9], "plan": plan}).json["solution"]
    assert sorted(again, key=str) == sorted(plan, key=str)


def test_a_challenge_may_be_sent_with_or_without_its_given_pieces(repair):
    challenge = next(each for each in challenges() if each.problem.given)
    given, laid = piece_fields(challenge.problem.given), piece_fields(challenge.solution[:1])
    for pieces in (laid, given + laid):
        reply = repair(json={"pieces": pieces}, query_string={"challenge": challenge.id}).json
        assert (reply["finishable"], reply["solution"][:1]) == ("yes", laid)
        assert len(reply["solution"]) == len(challenge.problem.hand)


@pytest.mark.parametrize(
    ("sent", "complaint"),
    [
        ({"json": {"moves": PLAN[:1] * 2}}, "not legal"),
        ({"json": {"pieces": PLAN[80:81]}}, "not legal"),
        ({"json": {"moves": [], "plan": "soon"}}, "plan"),
        ({"json": {"moves": []}, "query_string": {"challenge": "none"}}, "no challenge"),
        (
            {"json": {"pieces": PLAN}, "query_string": {"challenge": challenges()[0].id}},
            "not legal",
        ),
        ({"json": PUZZLES["fit"].model_dump(mode="json")}, "a puzzle"),
        ({"data": ""}, "empty"),
    ],
)
def test_unusable_input_is_refused_in_words(repair, sent, complaint):
    reply = repair(**sent)
    assert reply.status_code == 400
    assert complaint in reply.text
