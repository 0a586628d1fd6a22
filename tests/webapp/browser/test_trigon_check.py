import pytest
from playwright.sync_api import expect

from puzzles.trigon.board import Cell, parse_cells
from puzzles.trigon.checking.checker import check
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.nicknames import NICKNAMES
from puzzles.trigon.pieces import Colour, Placement
from puzzles.trigon.variants import THREE_PLAYER
from tests.webapp.browser.trigon_players import CENTRE, Finger, Keys, Mouse, upload
from tests.webapp.trigon.games import FILES, SOLITAIRE

ILLEGAL = FILES / "illegal" / "side_contact_2.blksgf"


def expect_verdict(page, verdict):
    expect(page.locator("#report h1")).to_have_text(verdict)


def paste(guest, text):
    guest.page.get_by_role("textbox").fill(text)
    guest.button("Check this text").click()


def test_a_full_board_is_entered_by_touch_at_320_pixels(visitor):
    guest = visitor(touch=True)
    player = Finger(guest.open("/check"), within="#entry")
    for placement in SOLITAIRE:
        if placement.colour is Colour.BLUE:
            player.lay_by_taps(placement)
    guest.page.reload()
    player.use("paint")
    for colour in (Colour.YELLOW, Colour.RED, Colour.GREEN):
        player.tap(player.centre_of(f'[data-colour="{colour}"]'))
        for placement in SOLITAIRE:
            if placement.colour is colour:
                player.paint(placement.cells)
    assert player.pieces() == set(SOLITAIRE)
    assert guest.page.evaluate("scrollY") == 0
    guest.button("Check").tap()
    expect_verdict(guest.page, "Solved")
    expect(guest.page.locator("[data-score=total] td")).to_have_text(["88", "80"])


def test_a_stroke_is_one_step_and_erasing_splits_a_piece(visitor):
    guest = visitor(touch=True)
    player = Finger(guest.open("/check"), within="#entry")
    bar = parse_cells("n15,o15,p15,q15,r15")
    player.use("paint")
    player.paint(bar)
    player.use("undo")
    assert not player.pieces()
    player.use("redo")
    player.use("erase")
    player.tap(player.over(parse_cells("o15")))
    assert {laid.cells for laid in player.pieces()} == {
        parse_cells("n15"),
        parse_cells("p15,q15,r15"),
    }


def test_pieces_that_share_a_side_are_not_taken_for_one_piece(visitor):
    guest = visitor()
    player = Keys(guest.open("/check"), within="#entry")
    player.lay(Placement(Colour.BLUE, parse_cells("q15,r15")))
    player.lay(Placement(Colour.BLUE, parse_cells("p15")))
    guest.expect_status("share a side")
    guest.button("Check").click()
    expect_verdict(guest.page, "Not legal")
    expect(guest.page.locator("#report-status")).to_contain_text("diamond at q15,r15")


def test_the_report_calls_every_piece_what_the_board_does(visitor):
    pieces = [placement for placement in SOLITAIRE if placement.colour is Colour.BLUE]
    guest = visitor()
    page = guest.open("/check")
    paste(guest, write_blksgf(pieces * 2))
    expect(page.locator("#report .faults li")).to_contain_text(
        [f"blue's {NICKNAMES[each.piece.shape]} at " for each in pieces]
    )


def test_a_piece_over_the_edge_is_never_left_out_of_a_check(visitor):
    guest = visitor()
    player = Keys(guest.open("/check"), within="#entry")
    player.lay(Placement(Colour.BLUE, frozenset(Cell(9, column) for column in range(6))))
    guest.button("Check").click()
    guest.expect_status("Mend this first. A blue piece is not all on the board.")


def test_an_uploaded_game_is_judged_marked_and_replayed(visitor):
    report = check(ILLEGAL.read_bytes())
    guest = visitor(touch=True, color_scheme="dark")
    page = guest.open("/check")
    guest.audit()
    page.set_input_files("input[type=file]", ILLEGAL)
    expect_verdict(page, "Not legal")
    replay = Mouse(page, within="#report")
    assert replay.cells(".fault") == parse_cells(report.fault.cells)
    expect(page.locator("[data-score=blue] td").last).to_have_text(f"−{-report.score[Colour.BLUE]}")
    guest.audit()

    guest.button("Previous move").click()
    assert (len(replay.pieces()), replay.cells(".fault")) == (report.fault.move - 1, set())
    guest.button("First move").click()
    guest.button("Play").click()
    expect(page.locator("#report .fault")).to_be_visible()

    guest.button("Edit on the board").click()
    assert len(Mouse(page, within="#entry").pieces()) == report.fault.move


def test_a_three_player_game_is_replayed_on_its_own_board(visitor):
    text = (FILES / "games" / "trigon_3_02.blksgf").read_text()
    first = check(text).moves[0]
    guest = visitor()
    page = guest.open("/check")
    paste(guest, text)
    expect_verdict(page, "Legal")
    expect(page.locator("[data-score=green]")).to_be_hidden()
    cells = THREE_PLAYER.from_file(parse_cells(first.cells))
    assert Placement(first.colour, cells) in Mouse(page, within="#report").pieces()
    expect(page.locator("#report [role=gridcell]")).to_have_count(384)
    name = first.cells.split(",")[0]
    expect(page.locator(f'#report [aria-label^="{name}, {first.colour}"]')).to_have_count(1)


def test_a_file_that_cannot_be_read_is_explained_as_text_and_kept(visitor):
    text = "(;GM[<img src=x onerror=alert(1)>])"
    guest = visitor()
    guest.tolerate("400")
    page = guest.open("/check")
    paste(guest, text)
    guest.expect_status("<img src=x")
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value(text)


def test_the_solver_finishes_a_game_or_says_that_it_cannot(visitor):
    guest = visitor()
    page = guest.open("/check")
    paste(guest, write_blksgf(SOLITAIRE[:-4]))
    guest.button("Can this still be finished?").click()
    expect(page.locator("#report .laid > .piece")).to_have_count(88)
    guest.button("Back").click()
    paste(guest, (FILES / "games" / "trigon_02.blksgf").read_text())
    guest.button("Can this still be finished?").click()
    expect(page.locator("#report-status")).to_contain_text("cannot be finished")


def test_check_means_what_was_entered_last_and_says_which(visitor):
    guest = visitor()
    page = guest.open("/check")
    player = Mouse(page, within="#entry")
    player.lay(SOLITAIRE[0])
    page.get_by_role("textbox").fill(ILLEGAL.read_text())
    page.reload()
    guest.button("Check").click()
    expect_verdict(page, "Not legal")
    expect(page.locator("#report .source")).to_have_text("Checked: the pasted text")
    guest.button("Check your board instead").click()
    expect_verdict(page, "Legal")
    expect(page.locator("#report .source")).to_have_text("Checked: your board")


def test_back_returns_to_the_board_where_a_fault_stays_marked_until_mended(visitor):
    guest = visitor()
    page = guest.open("/check")
    player = Mouse(page, within="#entry")
    loose = Placement(Colour.RED, parse_cells("q9,r9"))
    player.lay(loose)
    guest.button("Check").click()
    expect_verdict(page, "Not legal")
    page.reload()
    expect_verdict(page, "Not legal")
    page.go_back()
    expect(page.locator("#entry")).to_be_visible()
    player.lay(SOLITAIRE[0])
    page.reload()
    assert player.cells(".fault") == loose.cells
    player.carry(player.over([min(loose.cells)]), player.centre_of(".tools"))
    assert (player.pieces(), player.cells(".fault")) == ({SOLITAIRE[0]}, set())


def test_the_cells_that_a_fault_names_can_be_found_by_the_rulers(visitor):
    guest = visitor()
    page = guest.open("/check")
    for within in ("#entry", "#report"):
        player = Mouse(page, within=within)
        expect(page.locator(f"{within} .row-number")).to_have_count(18)
        labels = player.read(".rulers > span", "label => label.textContent")
        places = dict(zip(labels, player.read(".rulers > span", CENTRE), strict=True))
        for letters, row in (("a", 9), ("q", 15), ("ai", 10)):
            x, y = player.over(parse_cells(f"{letters}{row}"))
            assert places[letters][0] == pytest.approx(x, abs=2)
            assert places[str(row)][1] == pytest.approx(y, abs=6)
        if within == "#entry":
            paste(guest, ILLEGAL.read_text())


def test_a_report_that_forward_brings_back_says_that_the_board_has_changed(visitor):
    guest = visitor()
    page = guest.open("/check")
    player = Mouse(page, within="#entry")
    player.lay(SOLITAIRE[0])
    guest.button("Check").click()
    expect_verdict(page, "Legal")
    page.go_back()
    player.lay(Placement(Colour.RED, parse_cells("q9,r9")))
    page.go_forward()
    expect(page.locator("#report .source")).to_contain_text("before you changed it")
    guest.button("Check your board instead").click()
    expect_verdict(page, "Not legal")


def test_a_file_is_not_taken_for_the_board_because_of_its_name(visitor):
    guest = visitor()
    page = guest.open("/check")
    upload(guest, ILLEGAL.read_text(), name="your board")
    expect(page.locator("#report .source")).to_have_text("Checked: your board")


def test_after_an_upload_check_means_the_file(visitor):
    guest = visitor()
    page = guest.open("/check")
    Mouse(page, within="#entry").lay(SOLITAIRE[0])
    page.set_input_files("input[type=file]", ILLEGAL)
    guest.button("Back").click()
    page.get_by_label("corner to corner").check()
    guest.button("Check").click()
    expect(page.locator("#report .source")).to_have_text(f"Checked: {ILLEGAL.name}")
