"""Climbing the ladder, and keeping its results."""

import json

from playwright.sync_api import expect

from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.ladder import challenges
from tests.reference import DATA
from tests.webapp.browser import test_progress
from tests.webapp.browser.test_every_page import SMALL_CONTROLS
from tests.webapp.browser.trigon_players import Finger, Mouse, upload
from tests.webapp.trigon.games import SOLITAIRE

FIRST = challenges()[0]
FIRST_PAGE = f"/solitaire?challenge={FIRST.id}"


def result(guest, number):
    return guest.page.locator(f'[data-rung="ladder-{number}"] .result')


def hint_a_piece(guest):
    for words in ("It can be finished", "goes where it is marked"):
        guest.button("Hint").click()
        guest.expect_status(words)
    guest.button("Hint").click()


def test_a_rung_is_solved_on_a_board_of_its_own_and_leads_to_the_next(visitor):
    guest = visitor(touch=True, color_scheme="dark")
    page = guest.open("/solitaire")
    player = Finger(page)
    player.lay(SOLITAIRE[0])
    page.get_by_role("link", name="Ladder").tap()
    page.get_by_role("link", name="1 5 pieces").tap()
    expect(page.locator('[data-challenge="ladder-1"]')).to_have_attribute("data-ready", "")
    *opening, last = FIRST.solution
    for placement in opening:
        player.lay(placement)
    page.reload()
    board = page.locator(".board").bounding_box()
    player.lay(last)
    guest.expect_status("Solved! Every piece is laid, with no hint.")
    assert page.locator(".board").bounding_box() == board
    expect(result(guest, 1)).to_have_text("no hints")
    guest.audit()
    assert page.evaluate(SMALL_CONTROLS) == []

    page.get_by_role("link", name="Next: One colour, 11 pieces").tap()
    expect(page.locator("h1")).to_have_text("Rung 2 of 12")
    guest.open("/solitaire")
    assert player.pieces() == {SOLITAIRE[0]}
    expect(guest.open("/progress").locator(".tally")).to_have_text("Rungs solved: 1 of 12")


def test_hints_count_until_the_board_is_cleared_and_the_best_result_stays(visitor):
    guest = visitor()
    player = Mouse(guest.open(FIRST_PAGE))
    for placement in FIRST.solution[:-1]:
        player.lay(placement)
    hint_a_piece(guest)
    expect(result(guest, 1)).to_have_text("3 hints")
    for button in ("Reset", "Clear it", "Undo"):
        guest.button(button).click()
    guest.page.reload()
    guest.expect_status("with 3 hints")
    for button in ("Reset", "Clear it"):
        guest.button(button).click()
    for placement in FIRST.solution:
        player.lay(placement)
    expect(result(guest, 1)).to_have_text("no hints")
    guest.button("Undo").click()
    hint_a_piece(guest)
    guest.expect_status("with 3 hints")
    expect(result(guest, 1)).to_have_text("no hints")


def test_the_solitaire_is_the_top_rung_but_opening_a_finished_game_does_not_count(visitor):
    guest = visitor()
    guest.open("/solitaire")
    upload(guest, write_blksgf(SOLITAIRE))
    guest.expect_status("Solved!")
    expect(result(guest, 12)).to_be_empty()
    upload(guest, write_blksgf(SOLITAIRE[:-1]))
    guest.expect_status("Opened")
    Mouse(guest.open("/solitaire?challenge=ladder-12")).lay(SOLITAIRE[-1])
    expect(result(guest, 12)).to_have_text("no hints")


def test_version_3_opens_whole_and_results_merge_to_the_best_of_both(visitor):
    released = (DATA / "released" / "progress-3.json").read_text()
    ours = json.loads(released)["challenges"]
    guest = visitor()
    test_progress.plant(guest, released)
    page = guest.open("/progress")
    expect(page.locator(".solved .result")).to_have_text(["3 hints", "real board"])
    with page.expect_download() as download:
        guest.button("Export").click()
    assert json.loads(download.value.path().read_text()) == json.loads(released)

    theirs = {
        "ladder-1": {"solvedAt": 5, "hints": 9, "onRealBoard": True},
        "ladder-2": {"solvedAt": 2**42, "hints": 0, "onRealBoard": False},
        "ladder-3": {"solvedAt": "yesterday"},
    }
    test_progress.upload(
        guest, json.dumps({"version": 3, "puzzles": {}, "challenges": theirs}).encode()
    )
    guest.expect_status("Imported 2 solved challenges. Left out 1 damaged record.")
    both = ["3 hints, real board", "no hints, real board"]
    expect(page.locator(".solved .result")).to_have_text(both)
    times = [each["solvedAt"] for each in guest.progress()["challenges"].values()]
    assert times == [5, ours["ladder-2"]["solvedAt"]]


def test_results_that_a_tab_of_the_last_release_put_aside_are_taken_back(visitor):
    guest = visitor()
    test_progress.plant(guest, '{"version": 2, "puzzles": {}}')
    aside = "text => localStorage.setItem('trikuan.progress.unread', JSON.stringify(text))"
    guest.page.evaluate(aside, (DATA / "released" / "progress-3.json").read_text())
    expect(guest.open("/progress").locator(".tally")).to_have_text("Rungs solved: 2 of 12")
