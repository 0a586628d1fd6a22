"""“Can this still be finished?” on the checker's report."""

from playwright.sync_api import expect

from puzzles.trigon.board import format_cells, parse_cells
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.judging import covered_by
from puzzles.trigon.pieces import Colour, Placement
from tests.webapp.browser.trigon_photos import open_photo
from tests.webapp.browser.trigon_players import Mouse, upload
from tests.webapp.trigon.games import FILES, SOLITAIRE

#: A whole game of four players, in which no colour can move.
STUCK = tuple(
    move.placement
    for move in read_transcript((FILES / "games" / "trigon_02.blksgf").read_bytes()).steps
)


def pieces(listed):
    return [Placement(Colour(piece["colour"]), parse_cells(piece["cells"])) for piece in listed]


def written(placements):
    return [{"colour": colour, "cells": format_cells(cells)} for colour, cells in placements]


def ask(guest):
    with guest.page.expect_response(lambda reply: "/repair" in reply.url and reply.ok) as reply:
        guest.button("Can this still be finished?").click()
    advice = reply.value.json()
    expect(guest.page.locator("#report-status")).to_contain_text(advice["message"])
    return advice


def expect_way_on(guest, solution):
    guest.button("Last move").click()
    assert Mouse(guest.page, within=".replay").pieces() == set(pieces(solution))


def test_a_stuck_game_goes_on_by_going_back_or_by_lifting_pieces(visitor):
    game, lift = SOLITAIRE[:80], [SOLITAIRE[60], SOLITAIRE[70]]
    kept = [piece for piece in game if piece not in lift]
    # The coach's own answers vary with the time that it has, and these two ways must differ.
    advice = {
        "finishable": "unknown",
        "message": "We found no way.",
        "lift": written(lift),
        "solution": written([*kept, *lift, *SOLITAIRE[80:]]),
        "last_finishable": {"moves": 55, "solution": written(SOLITAIRE)},
    }
    guest = visitor(touch=True, viewport={"width": 667, "height": 331})
    page = guest.open("/check")
    page.route("**/repair?*", lambda route: route.fulfill(json=advice))
    upload(guest, write_blksgf(game))
    ask(guest)
    assert Mouse(page, within=".replay").cells(".noted") == covered_by(lift)
    expect(page.locator(".offers")).to_be_in_viewport(ratio=1)
    guest.audit()

    guest.button("Go back 25 moves").click()
    expect(page.locator(".replay .caption")).to_contain_text("Removed:")
    expect_way_on(guest, advice["last_finishable"]["solution"])
    guest.button("Lift 2 pieces").click()
    expect_way_on(guest, advice["solution"])
    guest.button("Edit on the board").click()
    expect(page.locator("#entry")).to_be_visible()
    assert Mouse(page, within="#entry").pieces() == set(kept)


def test_pieces_to_lift_are_marked_on_a_photo_until_it_is_corrected(visitor):
    guest = visitor()
    player = open_photo(guest, STUCK)
    advice = ask(guest)
    lifted = covered_by(pieces(advice["lift"]))
    assert player.cells(".noted") == lifted
    guest.page.click("[data-action=lift]")
    expect_way_on(guest, advice["solution"])

    guest.button("Show the photo").click()
    player.tap(player.over([min(covered_by(STUCK))]))
    guest.button("Empty").click()
    expect(guest.page.locator(".offers")).to_be_hidden()
    assert not player.cells(".noted")
