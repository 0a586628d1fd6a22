"""A composed puzzle on the site: as its setter drew and signed it, whatever the store holds."""

import html
import json
import re
from xml.etree import ElementTree

import pytest
from sqlalchemy import func, select

from puzzles.byline import Byline
from puzzles.links import portable_link, problem_token
from puzzles.store import Pool
from puzzles.store.amending import add_and_amend
from puzzles.store.tables import puzzles, sheets
from solver.deadline import NO_DEADLINE
from tests.composed import KUAN, TRIGON, redrawn
from webapp.pools import WorkerPool


@pytest.fixture(autouse=True)
def without_workers(monkeypatch):
    def run_for(_pool, _seconds, job, *arguments):
        return job(*arguments, deadline=NO_DEADLINE)

    monkeypatch.setattr(WorkerPool, "run_for", run_for)
    monkeypatch.setattr(WorkerPool, "run", lambda pool, *job: run_for(pool, None, *job))


def opened(client, link):
    """The page, its record, and the answer sheet that its script would fetch."""
    page = client.get(link).text
    record = json.loads(re.search(r"data-record='(.*?)'", page)[1])
    sheet = client.get(f"/api/v1/puzzles/{record['id']}/sheet.json?{link.partition('?')[2]}")
    return page, record, sheet.json


def link_to(puzzle):
    return f"/puzzle/{puzzle.id}?problem={problem_token(puzzle)}"


def rows(store):
    with store.database.reading() as connection:
        return [connection.scalar(select(func.count()).select_from(t)) for t in (puzzles, sheets)]


@pytest.mark.parametrize("puzzle", [KUAN, TRIGON], ids=["kuan", "trigon"])
@pytest.mark.parametrize("pool", [None, Pool.OPEN, Pool.DAILY])
def test_a_link_shows_its_own_drawing_and_stores_nothing(puzzle, pool, bare_store, start_site):
    client = start_site()
    usual = puzzle.standard().model_copy(
        update={"setter_title": "", "author": "", "as_drawn": False}
    )
    if pool:
        bare_store.add([usual], pool)
    _, usual_record, usual_sheet = opened(client, link_to(usual))
    before = rows(bare_store)

    page, record, sheet = opened(client, link_to(puzzle))
    assert puzzle.byline.line() in html.unescape(page)
    assert "<b>" not in page
    solved = type(puzzle).parse(sheet["solution"]["puzzle"])
    assert (solved.id, solved.statement()) == (puzzle.id, puzzle.statement())
    assert solved.byline == puzzle.byline
    assert sheet["hints"] != usual_sheet["hints"]
    assert rows(bare_store) == before
    assert opened(client, link_to(usual))[2] == usual_sheet

    # Each drawing has a saved board of its own, and a missed one is reopened by that name.
    other = opened(client, link_to(redrawn(usual, 2).composed(Byline())))[1]
    assert len({usual_record["id"], record["id"], other["id"]}) == 3
    assert opened(client, link_to(puzzle).replace(puzzle.id, record["id"]))[1] == record


def test_a_stored_one_is_signed_wherever_it_is_shown(bare_store, start_site):
    bare_store.add([KUAN, TRIGON], Pool.DAILY)
    client = start_site()
    shown = [each for each in (KUAN, TRIGON) if client.get(f"/puzzle/{each.id}").status_code == 200]
    assert shown
    feed = ElementTree.fromstring(client.get("/feed.xml").data)
    for puzzle in shown:
        for link in (f"/puzzle/{puzzle.id}", portable_link("", puzzle), link_to(puzzle)):
            page, record, _ = opened(client, link)
            assert (record["id"], record["title"]) == (puzzle.id, puzzle.setter_title)
            assert puzzle.byline.line() in html.unescape(page)
        assert puzzle.byline.line() in html.unescape(client.get("/").text)
        assert puzzle.byline.line() in "".join(feed.itertext())


def test_a_running_site_shows_a_corrected_byline(bare_store, start_site, clock):
    bare_store.add([TRIGON], Pool.OPEN)
    client, link = start_site(), f"/puzzle/{TRIGON.id}"
    assert opened(client, link)[1]["title"] == TRIGON.setter_title

    add_and_amend(bare_store, [], Pool.OPEN, [TRIGON.composed(Byline("South light"))])
    clock.advance(minutes=1)
    page, record, sheet = opened(client, link)
    assert record["title"] == sheet["solution"]["puzzle"]["title"] == "South light"
    assert TRIGON.author not in page
