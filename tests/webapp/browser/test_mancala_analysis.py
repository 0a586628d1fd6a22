"""Mancala's analysis and composing pages, which share an editor."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from puzzles.mancala.board import Variant
from tests.webapp.browser.mancala_players import Finger, Keys, Mouse
from tests.webapp.browser.test_every_page import SMALL_CONTROLS
from webapp.composing import api
from webapp.mancala import analysis_api

#: In the reference data, pits 2 and 5 win by 18 and pit 6 by 12. Pit 5 ends in the store.
ENDGAME = "kalah 0,3,0,0,2,2/23 0,0,0,0,0,4/14"
CROWDED = "kalah 19,20,21,20,19,20/0 20,20,20,20,20,20/0"
BADGES = """() => Object.fromEntries([...document.querySelectorAll(".pit-value")].map(tag =>
    [tag.parentElement.dataset.cell, tag.firstChild.textContent + (tag.dataset.mark ?? "")]))"""
NOTATION = [*map(str, Variant)]


@pytest.fixture(autouse=True)
def _small_and_patient(monkeypatch):
    monkeypatch.setattr(analysis_api, "ENDGAME_SEEDS", 8)
    for quota in (api.QUICK, api.PATIENT):
        monkeypatch.setattr(quota, "seconds", 120)


def field(guest, name):
    return guest.page.get_by_role("textbox", name=guest.words(name, whole=True), exact=True)


def choose(guest, name):
    guest.page.get_by_role("radio", name=guest.words(name, whole=True), exact=True).click()


def test_a_board_is_typed_on_a_phone_and_explored_sowing_by_sowing(pseudo_site, visitor):
    guest = visitor(touch=True, color_scheme="dark")
    guest.tolerate("400")
    page = guest.open("/mancala/analyse?position=kalah 0,0,0,0,0,0/5 1,1,1,1,1,1/5")
    guest.expect_status("the player to move has no seeds to sow")
    expect(field(guest, "Your store")).to_have_value("5")

    field(guest, "Your pit 6").tap()
    page.keyboard.type("4\n14 0,0.x")
    guest.expect_status("only the digits")
    page.reload()
    field(guest, "Opponent’s pit 1").tap()
    page.keyboard.insert_text("０ 3 0 0 2 2 23")
    choose(guest, "Opponent")
    expect(page.locator("#position")).to_have_value(ENDGAME)
    expect(page.locator(".seeds-in-all")).to_contain_text("48")
    assert min(min(box["width"], box["height"]) for box in boxes(page, ".counts input")) >= 44
    assert page.evaluate(SMALL_CONTROLS) == []
    guest.audit()

    guest.button("Show the values").tap()
    guest.expect_status("With best play your opponent wins by 18 seeds.")
    assert page.evaluate(BADGES) == {"o2": "+18best", "o5": "+18best", "o6": "+12"}
    expect(Finger(page).pit("o6")).to_have_accessible_name(guest.words("Wins by 12 seeds"))
    guest.audit()

    Finger(page).sow("o5")
    expect(page.locator(".moves .chip")).to_have_count(2)
    page.reload()
    guest.expect_status("With best play your opponent wins by 18 seeds.")
    assert page.evaluate(BADGES).keys() == {"o2", "o6"}
    guest.button("Previous move").tap()
    expect(page.locator("#position")).to_have_value(ENDGAME)

    page.locator("#position").fill("kalah 1,2,3/4 5/6")
    guest.button("Load").tap()
    guest.expect_status("first row has 3 pits")
    page.reload()
    expect(page.locator("#position")).to_have_value("kalah 1,2,3/4 5/6")
    assert guest.english(NOTATION) == []


def test_a_mark_with_spaces_round_it_goes_on_by_one_hole(visitor):
    guest = visitor(viewport={"width": 568, "height": 320})
    page = guest.open("/mancala/analyse?mode=set-up")
    field(guest, "Your pit 1").click()
    page.keyboard.type("1, 2, , 0, 10, 5 / 7 1  2,,3 ")
    page.keyboard.insert_text(" 6 9")
    expect(page.locator("#position")).to_have_value("kalah 1,2,4,0,10,5/7 1,4,2,4,3,6/9")

    row = boxes(guest.open("/compose/mancala"), ".counts input")[:6]
    assert all(left["x"] + left["width"] < right["x"] + 1 for left, right in pairwise(row))


def boxes(page, selector):
    return [each.bounding_box() for each in page.locator(selector).all()]


def test_games_against_the_solver_are_played_to_their_very_end(visitor):
    guest = visitor()
    page = guest.open(f"/mancala/analyse?position={ENDGAME}&turn=opponent&mode=play")
    player = Keys(page)
    while "wins by" not in page.locator("#status").inner_text():
        expect(page.locator("#status")).to_contain_text(re.compile("Your move|Sow again|wins by"))
        if pits := player.table.locator(".playable").all():
            chips = page.locator(".moves .chip").count()
            player.sow(pits[0].get_attribute("data-cell"))
            expect(page.locator(".moves .chip").nth(chips)).to_be_attached()
    theirs, yours = map(int, re.findall(r"\d+", page.locator("#status").inner_text())[-2:])
    assert theirs + yours == 48
    assert theirs - yours >= 18
    assert "unproved" not in page.url

    page = guest.open("/mancala/analyse?position=avalanche 0,0,0,0,1,0/9 0,0,0,0,2,1/9&mode=play")
    Mouse(page).play("5")
    guest.expect_status("Your opponent played 6, 5 and 6 in one turn. Your move.")
    Mouse(page).play("6")
    guest.expect_status("Avalanche has no known ending, so play stops here.")
    page.reload()
    guest.expect_status("Your store holds 10, and your opponent’s 12.")


def test_what_is_not_proved_says_so(pseudo_site, visitor, monkeypatch):
    monkeypatch.setattr(pseudo_site.services.solvers, "seconds", 0.1)
    guest = visitor()
    page = guest.open(f"/mancala/analyse?position={CROWDED}")
    guest.expect_status("Undecided. Time ran out before any move was valued. Unproved suggestion")
    badges = [*page.evaluate(BADGES).values()]
    assert (badges.count("?"), sum(each.endswith("guess") for each in badges)) == (5, 1)
    expect(guest.button("Retry")).to_be_visible()

    choose(guest, "Set up")
    page.locator("#rules").select_option("oware")
    guest.button("4").click()
    choose(guest, "Play")
    Mouse(page).play("3")
    guest.expect_status("That reply is unproved. Your move.")
    page.reload()
    guest.expect_status("That reply is unproved. Your move.")
    assert guest.english(NOTATION) == []


def test_a_win_and_a_bank_are_composed(pseudo_site, visitor):
    guest = visitor(touch=True)
    guest.tolerate("400")
    page = guest.open("/compose/mancala")
    guest.expect_status("Sound. Win in 2")
    page.locator("#task-number").fill("11")
    guest.expect_status("A win takes from 1 to 10 moves.")
    page.locator("#task-number").fill("")

    field(guest, "Your pit 1").tap()
    page.keyboard.insert_text("KALAH 3 1 2 2 1 1 / 20  1 0 3 1 0 0 / 13")
    guest.expect_status("Not sound: it has 5 keys.")
    guest.button("Next").tap()
    assert Finger(page).marked("highlight") == ["1"]
    guest.button("Next move").tap()
    expect(field(guest, "Your pit 1")).to_be_hidden()
    Finger(page).sow("2")
    field(guest, "Your store").fill("35")
    guest.expect_status("has stored more than half the seeds")

    choose(guest, "Bank")
    page.locator("#task-number").fill("99")
    guest.expect_status("Not sound")
    page.reload()
    expect(page.locator("#task-number")).to_have_value("99")
    guest.button("Repair").tap()
    guest.button("Take it").first.tap()
    guest.expect_status("Sound. Bank")
    guest.button("Solution").tap()
    expect(page.locator(".moves .chip")).to_have_count(2)

    page.locator("#rules").select_option("oware")
    expect(page.locator('[name="task"][value="win"]')).to_be_checked()
    guest.button("Deal").tap()
    expect(page.locator(".seeds-in-all")).to_contain_text("48")
    guest.expect_status("ound")
    assert guest.english(NOTATION) == []
