"""The solitaire's way out of a dead end, and its live light."""

import json

from playwright.sync_api import expect

from generator.trigon.ladder.habit import Habit, play_by_habit
from puzzles.trigon.board import format_cells
from puzzles.trigon.judging import covered_by
from puzzles.trigon.ladder import challenges
from puzzles.trigon.pieces import Placement, places
from tests.webapp.browser.test_every_page import SMALL_CONTROLS
from tests.webapp.browser.trigon_players import CENTRE, Finger, Keys, Mouse
from tests.webapp.trigon.games import SOLITAIRE

REPAIR = "**/repair?*"
SECOND = challenges()[1]
LAID = SOLITAIRE[:40]


def written(pieces):
    return [{"colour": colour, "cells": format_cells(cells)} for colour, cells in pieces]


def advice(finishable, solution=SOLITAIRE, lift=(), opening=None):
    return {
        "finishable": finishable,
        "message": f"The answer is {finishable}.",
        "lift": written(lift),
        "solution": written(solution),
        "last_finishable": opening and {"moves": 0, "solution": written(opening)},
    }


def without(*left_out):
    return [placement for placement in SOLITAIRE if placement not in left_out]


def requests_of(page):
    asked = []
    page.on("request", lambda request: "/repair" in request.url and asked.append(request))
    return asked


def open_saved(guest, pieces, challenge=None):
    key = f"trikuan.trigon.{challenge.id if challenge else 'solitaire'}"
    saved = json.dumps({"version": 1, "pieces": written(pieces)})
    guest.open("/robots.txt").evaluate("item => localStorage.setItem(...item)", [key, saved])
    return guest.open(f"/solitaire?challenge={challenge.id}" if challenge else "/solitaire")


def test_the_real_coach_leads_out_of_a_dead_end_on_a_rung(visitor):
    games = (play_by_habit(SECOND.problem, Habit.CARELESS, seed) for seed in range(99))
    stuck = next(moves for moves in games if len(moves) < len(SECOND.solution))
    guest = visitor()
    page = open_saved(guest, stuck, SECOND)
    player, asked = Mouse(page), requests_of(page)
    page.check("#live-light")
    expect(page.locator(".live-light")).to_have_text("Dead end")
    guest.button("Hint").click()
    guest.expect_status("cannot be finished")
    marked = player.cells(".to-lift")
    Keys(page).press("Enter")
    assert covered_by(player.pieces()) == covered_by(stuck) - marked != covered_by(stuck)
    expect(page.locator(".live-light")).to_have_text("On track")
    for _ in range(3 * (len(SECOND.solution) - len(player.pieces()))):
        Keys(page).press("Enter")
    guest.expect_status("Solved!")
    assert len(asked) == 1


def test_the_offer_outlasts_a_reload_and_either_way_can_be_undone(visitor):
    guest = visitor(touch=True, viewport={"width": 375, "height": 553})
    page = open_saved(guest, LAID)
    player, asked, lift = Finger(page), requests_of(page), [LAID[-1], LAID[-6]]
    answer = advice("unknown", without(*lift), lift, opening=without(*LAID[-5:]))
    page.route(REPAIR, lambda route: route.fulfill(json=answer))
    board = page.locator(".board").bounding_box()
    guest.button("Hint").tap()
    guest.expect_status("The answer is unknown.")
    assert page.locator(".board").bounding_box() == board
    guest.audit()
    assert page.evaluate(SMALL_CONTROLS) == []
    page.get_by_role("link", name="Ladder").tap()
    expect(page.locator("#ladder h2")).to_be_in_viewport()
    page.evaluate("scrollTo(0, 0)")
    page.reload()
    guest.expect_status("The answer is unknown.")
    assert player.cells(".to-lift") == covered_by(lift)

    for label, left in (("Lift 2 pieces", set(LAID) - set(lift)), ("Go back 5 moves", LAID[:-5])):
        expect(guest.button(label)).to_be_in_viewport(ratio=1)
        spot = guest.button(label).evaluate(CENTRE)
        for _ in range(2):
            page.touchscreen.tap(*spot)
        guest.expect_status("this can be finished")
        assert player.pieces() == set(left)
        guest.button("Hint").tap()
        guest.expect_status("It can be finished")
        guest.button("Undo").tap()
        page.reload()
        assert player.pieces() == set(LAID)
        expect(page.locator(".offer")).to_be_hidden()
        guest.button("Hint").tap()
    guest.button("Keep my board").tap()
    assert not player.cells(".to-lift")
    assert player.pieces() == set(LAID)
    assert len(asked) == 1


def test_a_piece_that_was_moved_is_sent_after_the_one_that_it_touches(visitor):
    guest = visitor()
    first, second = [placement for placement in SOLITAIRE if placement.colour == "blue"][:2]
    page = open_saved(guest, [second, first])
    page.route(REPAIR, lambda route: route.fulfill(json=advice("yes")))
    with page.expect_request(REPAIR) as asked:
        guest.button("Hint").click()
    assert asked.value.post_data_json["moves"] == written([first, second])


def test_the_light_asks_only_when_it_must_and_then_about_the_latest_position(visitor):
    guest = visitor()
    guest.tolerate("ERR_FAILED")
    page = open_saved(guest, LAID)
    player, light, held = Mouse(page), page.locator(".live-light"), []
    page.route(REPAIR, lambda route: held.append(route))
    board = page.locator(".board").bounding_box()

    def next_request():
        while not held:
            page.evaluate("0")
        assert len(held) == 1
        return held.pop()

    expect(light).to_be_hidden()
    page.check("#live-light")
    expect(light).to_have_text("Looking")
    route = next_request()
    for placement in SOLITAIRE[40:43]:
        player.lay(placement)
    assert not held
    route.fulfill(json=advice("yes", without(SOLITAIRE[41])))
    route = next_request()
    sent = route.request.post_data_json
    assert sent == {"moves": written(SOLITAIRE[:43]), "plan": written(without(SOLITAIRE[41]))}
    route.abort()
    expect(light).to_have_text("No reply")
    guest.expect_status("Lay all 88 pieces")
    assert page.locator(".board").bounding_box() == board

    page.reload()
    next_request().fulfill(json=advice("yes"))
    expect(light).to_have_text("On track")
    player.lay(SOLITAIRE[43])
    expect(light).to_have_text("On track")
    later = SOLITAIRE[44]
    player.lay(Placement(later.colour, next(places(later.piece.shape, covered_by(LAID)))))
    expect(light).to_have_text("Paused")
    assert not held
    guest.audit()


def test_a_dead_end_stays_one_as_pieces_are_added_but_a_doubt_is_asked_about_again(visitor):
    guest, lift = visitor(), LAID[-1:]
    page = open_saved(guest, LAID)
    player, asked, answers = Mouse(page), requests_of(page), iter(["unknown", "no"])
    page.route(
        REPAIR, lambda route: route.fulfill(json=advice(next(answers), without(*lift), lift))
    )
    page.check("#live-light")
    for label, placement in (("In doubt", SOLITAIRE[40]), ("Dead end", SOLITAIRE[41])):
        expect(page.locator(".live-light")).to_have_text(label)
        player.lay(placement)
    expect(page.locator(".live-light")).to_have_text("Dead end")
    assert len(asked) == 2
