import json

import pytest

from puzzles.trigon.checking.checker import check
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.formats.json_pieces import piece_fields
from tests.reference import json_lines
from tests.webapp.sample_site import build_site
from tests.webapp.trigon.games import FILES, SOLITAIRE, SOLITAIRE_FILE
from webapp.app import close_app
from webapp.guards import MAX_BODY_BYTES


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    app = build_site(tmp_path_factory.mktemp("site"))
    yield app.test_client()
    close_app(app)


def post(client, route, **request):
    return client.post(f"/api/v1/trigon/{route}", **request)


def layout(pieces):
    return {"pieces": piece_fields(pieces)}


def test_check_agrees_with_the_reference_verdicts(client):
    for expected in json_lines("trigon/expected.jsonl"):
        reply = post(client, "check", data=(FILES / expected["file"]).read_bytes()).json
        for name in expected.keys() & {"verdict", "placed", "score"}:
            assert reply[name] == expected[name], expected["file"]


@pytest.mark.parametrize(
    "content_type",
    [None, "application/json", "application/x-www-form-urlencoded", "multipart/form-data"],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_check_takes_the_raw_body_whatever_its_type(client, content_type, encoding):
    text = SOLITAIRE_FILE.read_text()
    reply = post(client, "check", data=text.encode(encoding), content_type=content_type)
    assert reply.json == json.loads(check(text).model_dump_json())


def test_check_can_ask_for_corner_to_corner_contact(client):
    game = (FILES / "games" / "corner_on_side_1.blksgf").read_bytes()
    assert post(client, "check", data=game).json["verdict"] == "legal"
    assert post(client, "check?corners_only=true", data=game).json["verdict"] == "illegal"


@pytest.mark.parametrize("route", ["check", "finish"])
def test_messages_give_pentobis_codes_unless_asked_for_nicknames(client, route):
    game = "(;GM[Blokus Trigon];1[q9,r9,s9,t9])"
    assert "blue's I4 at" in post(client, route, data=game).text
    assert "blue's short bar at" in post(client, f"{route}?nicknames=true", data=game).text


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("check", "", 400, "empty"),
        ("check", "(;GM[Blokus Duo])", 400, "Blokus Duo"),
        ("check", "(;GM[Blokus Trigon]\n;1[?])", 400, "line 2"),
        ("check?corners_only=perhaps", "(;GM[Blokus Trigon])", 400, "true or false"),
        pytest.param("check", " " * (MAX_BODY_BYTES + 1), 413, "limit", id="too large"),
        ("check?nicknames=perhaps", "(;GM[Blokus Trigon])", 400, "nicknames must be true or"),
        ("finish", "nonsense", 400, "not a .blksgf"),
        ("finish", '{"hand": []}', 400, "a puzzle, not a game"),
        ("blksgf", "{", 400, "JSON"),
        ("blksgf", '{"pieces": [{"colour": "red", "cells": ""}]}', 400, "no cells"),
        ("blksgf", '{"pieces": [{"colour": "red", "cells": "r9"}]}', 400, "start"),
        ("blksgf", '{"pieces": [{"colour": "red", "cells": "zz99"}]}', 400, "board"),
    ],
)
def test_bad_input_is_explained(client, route, body, status, cause):
    reply = post(client, route, data=body)
    assert reply.status_code == status
    assert cause in reply.json["message"]


def test_a_legal_order_is_kept_and_any_other_is_mended(client):
    assert post(client, "blksgf", json=layout(SOLITAIRE)).json["blksgf"] == write_blksgf(SOLITAIRE)
    written = post(client, "blksgf", json=layout(reversed(SOLITAIRE))).json
    report = check(written["blksgf"])
    assert (report.verdict, report.score) == ("solved", written["score"])


def test_a_finish_is_a_legal_continuation(client):
    reply = post(client, "finish", data=write_blksgf(SOLITAIRE[:-6])).json
    assert reply["possible"]
    moves = [*layout(SOLITAIRE[:-6])["pieces"], *reply["pieces"]]
    assert check(json.dumps({"moves": moves})).verdict == "solved"


@pytest.mark.parametrize("game", ["games/trigon_02", "games/trigon_3_02", "illegal/overlap_2"])
def test_a_blocked_or_illegal_game_cannot_be_finished(client, game):
    reply = post(client, "finish", data=(FILES / f"{game}.blksgf").read_bytes()).json
    assert (reply["possible"], reply["pieces"]) == (False, [])
