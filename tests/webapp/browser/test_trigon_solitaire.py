from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from puzzles.errors import UndecidedError
from puzzles.trigon.board import parse_cells
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.pieces import Colour, Placement
from tests.webapp.browser.trigon_players import Finger, Keys, Mouse, upload
from tests.webapp.trigon.games import FILES, SOLITAIRE
from webapp.pools import BusyError

REPAIR_REQUEST = "**/repair?*"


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
    player.swipe(player.centre_of(".tray"), -90, -20)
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
    guest.page.on("request", lambda request: asked.append(urlsplit(request.url).path))
    upload(guest, write_blksgf(SOLITAIRE[:-3]))
    guest.expect_status("Opened mine.blksgf")
    for _ in range(3):
        guest.button("Hint").click()
        guest.expect_status("It can be finished")
        (named,) = player.read(".slot.named:not([hidden])", "slot => slot.title")
        assert not player.pieces(".proposed")
        guest.button("Hint").click()
        guest.page.reload()
        guest.expect_status(f"The {named} goes where it is marked")
        proposed = player.pieces(".proposed")
        guest.button("Hint").click()
        assert set() < proposed < player.pieces()
    guest.expect_status("Solved! All 88 pieces")
    assert asked.count("/api/v1/trigon/repair") == 1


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
    expect(status).to_contain_text("can be finished")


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


@pytest.mark.parametrize("path", ["/solitaire", "/check"])
def test_reset_asks_first_and_undo_outlasts_a_reload(visitor, path):
    guest = visitor(touch=True)
    player = Finger(guest.open(path))
    moves = SOLITAIRE[:2]
    for placement in moves:
        player.lay(placement)
    for answer, left in (("Keep my board", set(moves)), ("Clear it", set())):
        guest.button("Reset").tap()
        guest.button(answer).tap()
        assert player.pieces() == left
    for tool, laid in (("Undo", moves), ("Undo", moves[:1]), ("Redo", moves)):
        guest.page.reload()
        guest.button(tool).tap()
        assert player.pieces() == set(laid)


def test_delete_in_the_hand_takes_back_the_piece_that_has_the_focus(visitor):
    page = visitor().open("/solitaire")
    first, second = [laid for laid in SOLITAIRE if laid.colour is Colour.BLUE][:2]
    for placement in (first, second):
        Mouse(page).lay(placement)
    player = Keys(page)
    page.locator(f"{player.slot(first.piece)}:visible").focus()
    player.press("Delete")
    assert player.pieces() == {second}


def test_flipping_a_piece_twice_keeps_the_best_score(visitor):
    guest = visitor()
    player = Mouse(guest.open("/solitaire"))
    upload(guest, write_blksgf(SOLITAIRE))
    guest.expect_status("a score of 80")
    player.tap(player.over([min(SOLITAIRE[0].cells)]))
    player.use("flip")
    assert player.pieces() != set(SOLITAIRE)
    player.use("flip")
    guest.expect_status("Solved!")
    guest.expect_status("a score of 80")


def test_a_move_drops_the_question_about_the_board_before_it(visitor):
    guest = visitor()
    player = Mouse(guest.open("/solitaire"))
    upload(guest, write_blksgf(SOLITAIRE[:-3]))
    guest.expect_status("Opened")
    guest.hold(REPAIR_REQUEST)
    with guest.page.expect_request(REPAIR_REQUEST):
        guest.button("Hint").click()
    with guest.page.expect_event("requestfailed"):
        player.lay(SOLITAIRE[-3])
    guest.expect_status("Lay all 88 pieces")
    with guest.page.expect_request(REPAIR_REQUEST) as asked:
        guest.button("Hint").click()
    guest.expect_status("It can be finished")
    assert len(asked.value.post_data_json["moves"]) == 86
