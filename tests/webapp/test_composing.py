"""The composing API, and what the server does for its page."""

import html
import json
import re
from contextlib import ExitStack

import pytest

from puzzles.games import GAMES, parse_puzzle
from puzzles.links import problem_token
from tests.samples import sample, stand_in
from tests.webapp.sample_site import build_site
from webapp.app import close_app
from webapp.composing import api
from webapp.kuan.site import DRAFT

#: The example, with one more red stone for the solver.
COOKED = {"position": "....b/rrbbr/..r../bbr.r/...r. 3r2b 0r3b"}
TITLE = '<b>"Ünder" & over</b>'


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    app = build_site(tmp_path_factory.mktemp("site"))
    with pytest.MonkeyPatch.context() as patch:
        for quota in (api.QUICK, api.PATIENT):
            patch.setattr(quota, "seconds", 120)
        yield app.test_client()
    close_app(app)


def ask(client, route, draft, **more):
    return client.post(f"/api/v1/compose/{route}", json={"draft": draft, **more})


def test_a_sound_draft_gives_its_record_its_link_and_its_pictures(client):
    verdict = ask(client, "kuan/verdict", {"position": DRAFT.upper()}, title=TITLE).json
    assert (verdict["status"], verdict["flaws"]) == ("sound", [])
    proved = verdict["puzzle"]
    puzzle = parse_puzzle(proved["record"])
    assert (str(puzzle.position), puzzle.win_in, puzzle.setter_title) == (DRAFT, 2, TITLE)
    assert proved["moves"] == ["Rc5", "Bd2", "Rc1"]
    assert proved["summary"].startswith("Win in 2, Easy: Recapture")
    assert proved["link"] == f"/puzzle/{puzzle.id}?problem={problem_token(puzzle)}"
    assert client.get(f"/puzzle/{puzzle.id}").status_code == 404
    assert ask(client, "kuan/repairs", proved["record"]).json == {
        "repairs": [],
        "is_finished": True,
    }

    picture = "/api/v1/compose/kuan/picture"
    assert client.post(f"{picture}.svg", json=proved["record"]).text == puzzle.draw()
    assert client.post(f"{picture}.png", json=proved["record"]).data.startswith(b"\x89PNG")


def test_a_solution_of_pieces_is_written_as_flaws_write_theirs(client):
    puzzle = sample("trigon", kind="tiling")
    proved = ask(client, "trigon/verdict", puzzle.fields()).json["puzzle"]
    assert proved["summary"].count("Tiling") == 1
    moves = proved["moves"]
    assert len(moves) == len(puzzle.hand)
    assert all(re.fullmatch(r"[a-z]+:[a-z]+\d+(,[a-z]+\d+)*", move) for move in moves)


def test_a_cooked_draft_gives_its_flaws_and_out_of_time_nothing_is_guessed(client, monkeypatch):
    verdict = ask(client, "kuan/verdict", COOKED).json
    assert (verdict["status"], verdict["has_every_flaw"]) == ("unsound", True)
    assert [flaw["kind"] for flaw in verdict["flaws"]] == ["second-key"] * 2 + ["no-history"]

    monkeypatch.setattr(api.PATIENT, "seconds", 1e-9)
    hurried = ask(client, "kuan/verdict", {"position": DRAFT}, patient=True).json
    assert hurried == {"status": "undecided", "puzzle": None, "flaws": [], "has_every_flaw": False}
    assert ask(client, "kuan/repairs", COOKED).json == {"repairs": [], "is_finished": False}


def test_long_searches_are_rationed_and_verdicts_go_on_meanwhile(client):
    with ExitStack() as searches:
        for _ in range(4):
            searches.enter_context(api.PATIENT.place())
        refused = ask(client, "kuan/repairs", COOKED)
        assert (refused.status_code, refused.json["cause"]) == (503, "busy")
        assert ask(client, "kuan/verdict", COOKED).status_code == 200
    assert ask(client, "kuan/verdict", COOKED, patient=True).status_code == 200


@pytest.mark.parametrize(
    ("route", "draft", "more", "status", "words"),
    [
        ("kuan/verdict", {"position": "rrrrr" + "/....." * 4 + " 3r5b 2r5b"}, {}, 400, "five red"),
        ("kuan/verdict", COOKED, {"title": "x" * 121}, 400, "the limit is 120"),
        ("kuan/repairs", {}, {}, 400, "position: missing"),
        ("trigon/verdict", COOKED | {"game": "kuan"}, {}, 400, "game: must be 'trigon'"),
        ("chess/verdict", COOKED, {}, 404, "no such game"),
    ],
)
def test_a_refusal_names_its_cause(client, route, draft, more, status, words):
    reply = ask(client, route, draft, **more)
    assert reply.status_code == status
    assert words in reply.json["message"]


@pytest.mark.parametrize("game", list(GAMES))
def test_a_link_opens_its_puzzle_for_editing_and_holds_no_solution(client, game):
    puzzle = stand_in(game).model_copy(update={"setter_title": TITLE, "as_drawn": True})
    page = client.get(f"/compose/{game}?problem={problem_token(puzzle)}").text
    linked = json.loads(html.unescape(re.search(r'data-linked="([^"]*)"', page)[1]))
    assert (linked["title"], linked["author"]) == (TITLE, "")
    assert "solution" not in linked["draft"]
    assert GAMES[game].problem.parse(linked["draft"]).statement() == puzzle.statement()

    other = next(name for name in GAMES if name != game)
    astray = client.get(f"/compose/{other}?problem={problem_token(puzzle)}")
    assert astray.status_code == 400
    assert f"problem is one of {GAMES[game].title}" in astray.text
