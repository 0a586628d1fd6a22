from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

from puzzles.errors import UndecidedError
from puzzles.trigon.board import parse_cells
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.pieces import Colour, Placement
from tests.webapp.browser.trigon_players import Finger, Mouse
from tests.webapp.trigon.games import FILES, SOLITAIRE
from webapp.pools import BusyError


def upload(guest, text):
    file = {"name": "mine.blksgf", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    guest.page.set_input_files("input[type=file]", file)


def test_a_game_is_played_kept_and_written_out_in_its_order(visitor):
    guest = visitor(touch=True)
    player = Finger(guest.open("/solitaire"))
    other_tab = guest.open("/solitaire", new_tab=True)
    guest.page.bring_to_front()
    moves = [SOLITAIRE[1], SOLITAIRE[0], SOLITAIRE[4]]
    for placement in moves:
        player.lay(placement)
    expect(other_tab.locator("#laid-count")).to_have_text("3 of 88 laid")
    guest.page.reload()
    with guest.page.expect_download() as saving:
        guest.button("Save .blksgf").tap()
    assert saving.value.path().read_text() == write_blksgf(moves)
    guest.audit()


def test_a_sideways_drag_scrolls_the_hand_and_lays_nothing(visitor):
    page = visitor(touch=True).open("/solitaire")
    player = Finger(page)
    x, y = player.centre_of(".tray")
    player.touch("Start", (x, y))
    for across in (30, 60, 90):
        player.send("Move", (x - across, y))
    player.touch("End")
    expect(page.locator(".tray")).not_to_have_js_property("scrollLeft", 0)
    assert not player.pieces()


def test_a_piece_off_the_starts_is_marked_at_once(visitor):
    guest = visitor()
    player = Mouse(guest.open("/solitaire"))
    loose = Placement(Colour.RED, parse_cells("q9,r9"))
    player.lay(loose)
    guest.expect_status("No red piece covers a start")
    assert player.cells(".fault") == loose.cells
    guest.button("Hint").click()
    guest.expect_status("Mend this first")


def test_hints_finish_an_opened_game_with_one_request(visitor):
    guest = visitor()
    player = Mouse(guest.open("/solitaire"))
    asked = []
    guest.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    upload(guest, write_blksgf(SOLITAIRE[:-3]))
    guest.expect_status("Opened mine.blksgf")
    for _ in range(3):
        guest.button("Hint").click()
        guest.expect_status("It can be finished")
        (named,) = player.read(".slot.named:not([hidden])", "slot => slot.title")
        assert not player.pieces(".proposed")
        guest.button("Hint").click()
        guest.expect_status(f"The {named} goes where it is marked")
        proposed = player.pieces(".proposed")
        guest.button("Hint").click()
        assert set() < proposed < player.pieces()
    guest.expect_status("Solved! All 88 pieces")
    assert asked.count("finish") == 1


@pytest.mark.parametrize("path", ["/solitaire", "/check"])
def test_a_busy_or_undecided_solver_is_explained_and_can_be_asked_again(
    visitor, site, monkeypatch, path
):
    guest = visitor()
    guest.tolerate("503")
    page = guest.open(path)
    upload(guest, write_blksgf(SOLITAIRE[:-3]))
    status = page.locator(".status:visible")
    expect(status).to_have_attribute("data-tone", "good")
    question = "Hint" if path == "/solitaire" else "Can this still be finished?"
    for button, error, words in [
        (question, BusyError("the solver is busy"), "The solver is busy"),
        ("Retry", UndecidedError("the solver ran out of its 10 seconds"), "ran out of"),
    ]:
        with monkeypatch.context() as patch:
            patch.setattr(site.services.solvers, "run", Mock(side_effect=error))
            guest.button(button).click()
            expect(status).to_contain_text(words)
    guest.button("Retry").click()
    expect(status).to_contain_text("It can be finished")


@pytest.mark.parametrize(
    ("file", "reason"),
    [("illegal/overlap_2.blksgf", "overlaps"), ("games/trigon_3_02.blksgf", "four colours")],
)
def test_a_game_that_cannot_be_played_on_leaves_the_board_alone(visitor, file, reason):
    guest = visitor()
    player = Mouse(guest.open("/solitaire"))
    player.lay(SOLITAIRE[0])
    upload(guest, (FILES / file).read_text())
    guest.expect_status(reason)
    assert player.pieces() == {SOLITAIRE[0]}


@pytest.mark.parametrize("path", ["/solitaire", "/check"])
@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})",
        """const pieces = [null, 7, {colour: "red"}, {colour: "pink", cells: "r4"}];
        for (const page of ["solitaire", "check"]) {
            localStorage[`trikuan.trigon.${page}`] = JSON.stringify({version: 1, text: 3, pieces});
        }""",
    ],
    ids=["blocked", "corrupt"],
)
def test_the_tools_work_without_usable_storage(visitor, path, script):
    guest = visitor()
    guest.context.add_init_script(script)
    player = Mouse(guest.open(path))
    player.lay(SOLITAIRE[0])
    assert player.pieces() == {SOLITAIRE[0]}
