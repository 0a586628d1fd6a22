"""Mancala's puzzles, from the tutorial to the explanation."""

import pytest
from playwright.sync_api import expect

from puzzles.mancala.position import Position
from puzzles.mancala.rules import play
from solver.mancala.wording import short_of_the_bank
from tests.webapp.browser.mancala_players import Finger, Keys, Mouse, link

KALAH = link("kalah 2,3,5,1,1,1/16 2,4,0,0,1,2/10", win_in=2)
OWARE = link("oware 0,2,1,0,2,3/21 2,2,1,0,0,0/14", win_in=2)
AVALANCHE, KEY, BANK = "avalanche 1,1,5,4,0,1/12 2,2,0,0,7,2/11", "6-1-5-2-5-6", 8


def test_a_win_by_keyboard_is_spoken_and_outlasts_a_reload(visitor):
    guest = visitor()
    page = guest.open(KALAH)
    player, spoken = Keys(page), page.locator("#announcer")
    expect(page.locator(".tally")).to_contain_text("25 seeds win")
    expect(page.locator(".rules-in-brief")).to_contain_text("under either capture rule")
    expect(page.locator(".rules-in-brief")).to_contain_text("each player stores their own row")
    expect(player.pit("5")).to_have_accessible_name("Your pit 5, 1 seed, ends in your pit 6")

    player.play("6")
    expect(spoken).to_contain_text("You sowed pit 6. The last seed fell in your store.")
    expect(player.pit("5")).to_have_accessible_name(
        "Your pit 5, 1 seed, ends in your pit 6, takes 3 seeds"
    )
    page.keyboard.press("Escape")
    assert player.sees() == "2,3,5,1,1,1/16 2,4,0,0,1,2/10"

    for key in ("End", "Enter", "Home", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    guest.expect_status("Right! Your opponent sowed pit 2. Your move.")
    assert player.marked("sown") == ["o2"]
    player.play("6")
    page.reload()
    assert player.sees() == "2,3,0,2,2,1/18 3,0,1,1,2,3/10"
    player.solve("6-5-6-4")
    expect(spoken).to_contain_text("You win by 25 to 10.")


def test_a_refutation_and_hints_in_oware_need_only_the_sheet(visitor):
    guest = visitor(touch=True, color_scheme="dark")
    page = guest.open(OWARE)
    expect(page.locator(".rules-in-brief")).to_contain_text("whole row takes nothing")
    guest.wait_for_sheet()
    page.route("**/api/**", lambda route: route.abort())
    player = Finger(page)
    player.play("1")
    expect(page.locator("#board .caption")).to_have_text("Pit 1 is empty.")
    player.play("3")
    expect(guest.button("Try again")).to_be_visible()
    guest.audit()
    guest.button("Try again").tap()
    for level in (1, 2, 3):
        guest.button("Hint").click()
        guest.expect_status(f"Hint {level} of 3")
    assert "5" in player.marked("highlight")
    player.solve("5", "6")


def test_a_bank_is_counted_judged_in_the_browser_and_explained_by_sowings(visitor):
    guest = visitor()
    page = guest.open(link(AVALANCHE, bank=BANK))
    guest.wait_for_sheet()
    player, stored = Mouse(page), page.locator(".stored")
    # The relay goes on to the store, which would give the key away.
    player.pit("1").hover()
    assert (player.marked("landing"), player.marked("changed")) == (["2"], ["2"])

    player.play("6-1-5")
    expect(stored).to_have_text("4")
    guest.button("Take back").click()
    expect(stored).to_have_text("3")
    player.solve("5-2-5-6")
    expect(stored).to_have_text(str(BANK))

    expect(page.locator("#explanation")).to_be_visible()
    seen = []
    while guest.button("Next step").is_enabled():
        guest.button("Next step").click()
        seen.append(player.sees())
    turn = play(Position(AVALANCHE), [*map(int, KEY.split("-"))], to_the_end=True)
    boards = [str(Position(turn.after.variant, each.seeds)) for each in turn.sowings]
    assert [f"avalanche {board}" for board in seen[-len(boards) :]] == boards


def test_a_bank_that_the_sheet_lacks_is_judged_as_the_referee_would(visitor):
    guest = visitor()
    guest.withhold_sheets()
    page = guest.open(link(AVALANCHE, bank=BANK))
    page.route("**/attempt*", lambda route: route.abort())
    Mouse(page).play("3")
    guest.expect_status(str(short_of_the_bank(1, BANK)))
    assert [entry["mistakes"] for entry in guest.progress()["puzzles"].values()] == [1]
    guest.button("Try again").click()
    Mouse(page).solve(KEY)


@pytest.mark.usefixtures("pseudo_site")
def test_each_set_of_rules_is_taught_once_and_no_english_is_left(visitor):
    guest = visitor(touch=True, taught=False)
    for address, lessons, moves in (
        (KALAH, ["5", "4-1", "2"], ["6-3", "6-5-6-4"]),
        (OWARE, ["5", "5", "5"], ["5", "6"]),
        (link(AVALANCHE, bank=BANK), ["1", "6-3"], [KEY]),
    ):
        page = guest.open(address)
        pupil = Finger(page, "#tutorial")
        assert pupil.pit("1").bounding_box()["width"] >= 44
        for move in lessons:
            pupil.play(move)
            expect(page.locator("#lesson-status")).to_have_attribute("data-tone", "good")
            page.locator("[data-action=next-lesson]").click()
        page.keyboard.press("s")
        Finger(page).solve(*moves)
        expect(page.locator("#explanation")).to_be_visible()
        assert guest.english() == []
    expect(guest.open(OWARE).locator("#tutorial")).to_be_hidden()
