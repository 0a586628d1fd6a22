"""Keeping answer sheets, and answering from them."""

import pytest
from sqlalchemy import func, select, update

from puzzles.errors import StoreError, UndecidedError
from puzzles.kuan.rules import legal_moves
from puzzles.language import ENGLISH
from puzzles.language.pseudo import accented
from puzzles.links import problem_token
from puzzles.store import Pool
from puzzles.store.sheets import StoredSheets
from puzzles.store.tables import sheets
from solver.deadline import NO_DEADLINE
from tests.samples import sample, stand_in
from tests.untranslated import PSEUDO_LANGUAGE
from webapp.services import Services
from webapp.sheet_maker import SheetMaker

KUAN, TRIGON = sample("kuan", win_in=3, only_win=True), sample("trigon", kind="tiling")


@pytest.fixture
def jobs_done(monkeypatch):
    """The names of the jobs that workers were given. They are done here, which is quicker."""
    done = []

    def run(_site, job, *arguments):
        done.append(job.__name__)
        return job(*arguments, deadline=NO_DEADLINE)

    monkeypatch.setattr(Services, "help_play", run)
    return done


@pytest.fixture
def site(bare_store, start_site, jobs_done):
    bare_store.add([KUAN, TRIGON], Pool.OPEN)
    return start_site


def route(puzzle, name):
    return f"/api/v1/puzzles/{puzzle.id}/{name}"


def all_answers(client):
    attempts = [{"moves": [str(move)]} for move in legal_moves(KUAN.position)]
    attempts += [{"moves": [" rZ9"]}, {"moves": ["|".join(map(str, KUAN.solution))]}]
    replies = [client.post(route(KUAN, "attempt"), json=body) for body in attempts]
    for puzzle in (KUAN, TRIGON):
        replies += [client.post(route(puzzle, "hint"), json={"level": level}) for level in (1, 9)]
        replies.append(client.get(route(puzzle, "solution")))
    return [(reply.status_code, reply.json) for reply in replies]


def test_the_routes_answer_the_same_from_a_sheet_which_outlasts_the_server(site, jobs_done):
    client = site()
    searched = all_answers(client)
    assert "judge" in jobs_done
    made = [client.get(route(puzzle, "sheet.json")).json for puzzle in (KUAN, TRIGON)]
    assert made[0]["solution"] == client.get(route(KUAN, "solution")).json

    jobs_done.clear()
    client = site()
    assert all_answers(client) == searched
    assert [client.get(route(puzzle, "sheet.json")).json for puzzle in (KUAN, TRIGON)] == made
    assert jobs_done == []


@pytest.mark.parametrize("change", [{"edition": "older"}, {"content": b"damaged"}])
def test_a_stale_or_damaged_sheet_is_made_again(site, bare_store, jobs_done, change):
    first = site().get(route(TRIGON, "sheet.json")).json
    with bare_store.database.writing() as connection:
        connection.execute(update(sheets).values(change))
    for _ in range(2):
        assert site().get(route(TRIGON, "sheet.json")).json == first
    assert jobs_done == ["make_sheet"] * 2


def test_each_language_has_its_own(site):
    client, move = site(), str(legal_moves(KUAN.position)[0])
    english, pseudo = (
        client.get(route(KUAN, f"sheet.json?lang={language.tag}")).json["verdicts"][f"{move}|"]
        for language in (ENGLISH, PSEUDO_LANGUAGE)
    )
    assert "opponent" in english["reason"]
    assert accented("opponent") in pseudo["reason"]


def test_one_search_in_the_background_makes_a_sheet_in_every_language(site, bare_store, jobs_done):
    client, searches = site(), []
    held = client.application.extensions["trikuan"]
    languages = held.settings.offered_languages
    maker = SheetMaker(
        bare_store, held.sheets, languages, lambda job: searches.append(job) or job()
    )
    for _ in range(2):
        maker.make_for_the_rest()
    hints = {
        client.get(route(KUAN, f"sheet.json?lang={each.tag}")).json["hints"][""][0]["text"]
        for each in languages
    }
    assert (len(searches), len(hints), jobs_done) == (2, len(languages), [])


def test_a_coming_puzzles_sheet_is_not_given_out(site, bare_store):
    hidden = stand_in("trigon")
    client = site()
    bare_store.add([hidden], Pool.DAILY)
    assert client.application.extensions["trikuan"].sheets.of(hidden, ENGLISH)
    assert client.get(route(hidden, "sheet.json")).status_code == 404


def test_a_linked_puzzle_has_a_sheet_and_leaves_nothing_in_the_store(site, bare_store):
    puzzle = sample("trigon", kind="stars")
    sheet = site().get(route(puzzle, f"sheet.json?problem={problem_token(puzzle)}")).json
    assert sheet["solution"]["puzzle"]["id"] == puzzle.id
    with bare_store.database.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(sheets)) == 0


def test_a_store_that_cannot_be_written_still_gives_sheets(site, jobs_done, monkeypatch):
    def refuse(*_):
        raise StoreError("it is read-only")

    monkeypatch.setattr(StoredSheets, "put", refuse)
    client = site()
    assert all(client.get(route(TRIGON, "sheet.json")).json["solution"] for _ in range(2))
    assert jobs_done == ["make_sheet"]


def test_a_sheet_that_takes_too_long_is_blank_and_not_cached(site, monkeypatch):
    def run_out(*_):
        raise UndecidedError("out of time")

    monkeypatch.setattr(Services, "help_play", run_out)
    reply = site().get(route(KUAN, "sheet.json"))
    assert reply.json == {"verdicts": {}, "hints": {}, "steps": [], "solution": None}
    assert reply.cache_control.no_store
