import pytest
from playwright.sync_api import expect

from puzzles.trigon.board import parse_cells
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.pieces import Colour, Placement
from tests.webapp.browser.trigon_players import Finger, Mouse
from tests.webapp.trigon.games import FILES, SOLITAIRE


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
        proposed = player.pieces(".proposed")
        guest.button("Hint").click()
        assert set() < proposed < player.pieces()
    guest.expect_status("Solved! All 88 pieces")
    assert asked.count("finish") == 1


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
