"""Checking a board from a photo."""

import io
import math
from urllib.parse import parse_qs, urlsplit

import pillow_heif
import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from puzzles.trigon.board import Cell, format_cells
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.ladder import challenges
from puzzles.trigon.pieces import Placement
from tests.webapp.browser.test_every_page import SMALL_CONTROLS
from tests.webapp.browser.trigon_photos import (
    CHECK,
    encoded,
    expect_verdict,
    give,
    misread,
    open_photo,
    photo_of,
)
from tests.webapp.browser.trigon_players import CENTRE, Finger, Keys, Mouse
from tests.webapp.trigon.games import FILES, SOLITAIRE

#: Two yellow pieces share a side.
FAULTY = tuple(
    move.placement
    for move in read_transcript((FILES / "illegal" / "side_contact_2.blksgf").read_bytes()).steps
)
#: Cells of two large pieces, the upper one first.
UPPER, LOWER = sorted(
    (Placement(colour, frozenset([min(cells)])) for colour, cells in SOLITAIRE[:2]),
    key=lambda spot: -min(spot.cells).row,
)
UPPER_NAME, LOWER_NAME = format_cells(UPPER.cells), format_cells(LOWER.cells)
BLANK = encoded(Image.new("RGB", (640, 480), "tan"), "PNG")
#: The colour of the photo that shows at a place in the window.
PHOTO_PIXEL = """(canvas, [x, y]) => {
    const { left, top } = canvas.parentElement.getBoundingClientRect();
    const at = new DOMMatrix(canvas.style.transform).inverse()
        .transformPoint({ x: x - left, y: y - top });
    return [...canvas.getContext("2d").getImageData(at.x / at.w, at.y / at.w, 1, 1).data];
}"""
SEND_FILE = """([type, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
    const event = type === "drop" ? new DragEvent(type, { dataTransfer: data, bubbles: true })
        : new ClipboardEvent(type, { clipboardData: data, bubbles: true });
    document.body.dispatchEvent(event);
}"""


def audit(guest):
    guest.audit()
    assert guest.page.evaluate(SMALL_CONTROLS) == []


def expect_report_status(guest, words):
    expect(guest.page.locator("#report-status")).to_contain_text(guest.words(words))


def open_misread_photo(guest):
    """The solved board, with two cells unsure, of which the lower is wrongly empty."""
    misread(guest.page, unsure=f"{UPPER_NAME},{LOWER_NAME}", emptied=LOWER_NAME)
    player = open_photo(guest, SOLITAIRE)
    expect_verdict(guest, "Not legal", "Rests on 2 unsure cells")
    return player


def test_a_fault_is_drawn_where_its_pieces_are_in_the_photo(visitor):
    guest = visitor(touch=True, color_scheme="dark")
    player = open_photo(guest, FAULTY)
    expect(guest.page.locator("#report h1")).to_have_text("Not legal")
    faulty = player.cells(".fault")
    assert FAULTY[-1].cells < faulty
    photo = guest.page.locator(".photo-frame canvas")
    for _ in ("whole", "zoomed"):
        for cell in faulty:
            red, green, blue, _ = photo.evaluate(PHOTO_PIXEL, player.over([cell]))
            assert min(red, green) > blue + 30, "this cell is not yellow in the photo"
        guest.page.locator(".faults button").tap()
    audit(guest)

    guest.button("Replay").tap()
    assert Mouse(guest.page, within=".replay").cells(".fault") == faulty
    guest.button("Edit on the board").tap()
    expect(guest.page.locator("#entry")).to_be_visible()
    assert Mouse(guest.page, within="#entry").cells(".fault") == faulty


def test_unsure_cells_cost_a_tap_each_and_the_work_is_kept(visitor):
    guest = visitor(touch=True)
    page = guest.page
    assert open_misread_photo(guest).cells(".unsure") == UPPER.cells | LOWER.cells
    guest.button("2 unsure").tap()
    expect(page.locator(".cell-caption")).to_have_text(f"Is {UPPER_NAME} {UPPER.colour}?")
    guest.button("Confirm").dblclick()
    expect(page.locator(".cell-caption")).to_have_text(f"Is {LOWER_NAME} empty?")
    for leave_and_return in ([page.reload], [page.go_back, page.go_forward]):
        for step in leave_and_return:
            step()
        expect_verdict(guest, "Not legal", "Rests on 1 unsure cell")
    guest.button("1 unsure").tap()
    guest.button(LOWER.colour.title()).tap()
    expect_verdict(guest, "Solved")

    guest.button("Back").tap()
    expect(page.locator("#entry")).to_be_visible()
    page.reload()
    guest.button("Open your last photo").tap()
    expect_verdict(guest, "Solved")
    guest.button("Undo").tap()
    expect_verdict(guest, "Not legal", "Rests on 1 unsure cell")
    guest.button("Remove the photo").tap()
    guest.button("Remove it").tap()
    expect(page.locator("#entry")).to_be_visible()
    page.reload()
    page.go_forward()
    guest.expect_status("no longer in this browser")


def test_a_finger_zooms_pans_and_scrolls_without_changing_a_cell(visitor):
    guest = visitor(touch=True)
    open_photo(guest, SOLITAIRE)
    page, finger = guest.page, Finger(guest.page, within=".photo")
    x, y = finger.centre_of(".board")
    view = page.locator(".photo .board > svg")
    whole = view.get_attribute("viewBox")
    finger.drag([(x - 20, y), (x - 60, y)], [(x + 20, y), (x + 60, y)])
    expect(view).not_to_have_attribute("viewBox", whole)
    page.locator(".photo .board").press("0")

    spot = finger.over(UPPER.cells)
    for _ in range(2):
        finger.tap(spot)
        assert finger.cells(".selected") == UPPER.cells
    expect(view).not_to_have_attribute("viewBox", whole)
    finger.swipe((x, y), 40, 0)
    assert finger.cells(".selected") == UPPER.cells
    page.locator(".photo .board").press("0")
    finger.swipe((x, y), 0, -90)
    page.wait_for_function("() => scrollY > 0")
    expect(guest.button("Undo")).to_be_disabled()


def test_cells_are_corrected_by_keyboard_even_when_a_request_fails(visitor):
    guest = visitor()
    guest.tolerate("ERR_FAILED")
    open_misread_photo(guest)
    page, keys = guest.page, Keys(guest.page, within=".photo")
    expect(page.locator(f'.photo [aria-label^="{LOWER_NAME}, empty, unsure"]')).to_have_count(1)
    keys.press_until_focused("Tab", ".board")
    keys.press("n")
    first = keys.cells(".selected")
    page.route(CHECK, lambda route: route.abort(), times=2)
    for _ in range(2):
        with page.expect_event("requestfailed"):
            keys.press("Enter" if first == UPPER.cells else LOWER.colour[0])
        first = keys.cells(".selected")
    expect_report_status(guest, "out of reach")
    expect_verdict(guest, "Your photo", "Not checked yet")
    guest.button("Retry").click()
    expect_verdict(guest, "Solved")

    page.locator(".photo .board").focus()
    keys.press("Delete")
    expect_verdict(guest, "Not legal")
    keys.press("z")
    expect_verdict(guest, "Solved")
    audit(guest)


def test_a_correction_follows_its_place_in_the_photo_when_the_corners_move(visitor):
    guest = visitor()
    player = open_photo(guest, SOLITAIRE)
    page = guest.page
    player.tap(player.over(UPPER.cells))
    guest.button("Empty").click()
    expect(page.locator("#report h1")).to_have_text("Not legal")
    guest.button("Corners").click()
    before = page.locator(".handle:focus").evaluate(CENTRE)
    page.keyboard.press("Shift+ArrowLeft")
    after = page.locator(".handle:focus").evaluate(CENTRE)
    assert after == pytest.approx([before[0] - 10, before[1]], abs=0.1)

    def turn_half_way(route):
        report = route.fetch().json()
        corners = report["photo"]["corners"]
        report["photo"]["corners"] = corners[3:] + corners[:3]
        route.fulfill(json=report | {"grid": [row[::-1] for row in report["grid"][::-1]]})

    page.route(CHECK, turn_half_way, times=1)
    guest.button("Read the board").click()
    expect(page.locator("#report h1")).to_have_text("Not legal")
    ((row, column),) = UPPER.cells
    turned_cell = Cell(19 - row, 36 - column)
    player.tap(player.over([turned_cell]))
    expect(page.locator(".cell-caption")).to_have_text(
        f"You set {format_cells([turned_cell])} to empty."
    )


def test_where_no_board_is_found_its_corners_are_placed_by_hand(visitor):
    guest = visitor(touch=True)
    guest.tolerate("400")
    page = guest.open("/check")
    refusal = {"message": "no board", "cause": "no_board"}
    page.route(CHECK, lambda route: route.fulfill(status=400, json=refusal), times=1)
    photo = photo_of(SOLITAIRE)
    give(page, photo.saved())
    expect_report_status(guest, "No Trigon board was found")
    audit(guest)
    finger, stage = Finger(page), page.locator(".stage").bounding_box()
    width, height = photo.image.size
    scale = min((stage["width"] - 48) / width, (stage["height"] - 48) / height)
    middle = page.locator(".stage").evaluate(CENTRE)
    places = middle + scale * (photo.corners - (width / 2, height / 2))
    for handle, place in zip(page.locator(".handle").all(), places.tolist(), strict=True):
        x, y = handle.evaluate(CENTRE)
        finger.touch("Start", (x, y))
        finger.touch("Move", (x, y + 12))
        finger.touch("Move", place)
        assert math.dist(page.locator(".loupe").evaluate(CENTRE), place) > 70
        finger.touch("End")
    page.reload()
    with page.expect_request(CHECK) as sent:
        guest.button("Read the board").tap()
    (corners,) = parse_qs(urlsplit(sent.value.url).query)["corners"]
    assert [*map(float, corners.split(","))] == pytest.approx(photo.corners.ravel(), abs=8)
    expect(page.locator("#report h1")).to_have_text("Solved")


def test_a_large_photo_is_sent_small_and_upright(visitor):
    guest = visitor()
    page = guest.open("/check")
    upright = photo_of(SOLITAIRE).image
    stored = upright.resize([2 * side for side in upright.size]).rotate(90, expand=True)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    with page.expect_request(CHECK) as request:
        give(page, encoded(stored, exif=exif), "nameless", "", to="#entry form input[type=file]")
    sent = Image.open(io.BytesIO(request.value.post_data_buffer))
    assert (sent.format, sent.size, dict(sent.getexif())) == ("JPEG", upright.size, {})
    expect(page.locator("#report h1")).to_have_text("Solved")


def test_the_server_converts_what_the_browser_cannot_show(visitor):
    guest = visitor()
    guest.tolerate("400")
    page = guest.open("/check")
    give(page, b"\xff\xd8\xff and no more")
    expect(page.locator("#status")).to_have_attribute("data-tone", "bad")
    heic = io.BytesIO()
    pillow_heif.from_pillow(Image.new("RGB", (640, 480), "tan")).save(heic)
    give(page, heic.getvalue(), "IMG_1.HEIC", "")
    expect_report_status(guest, "No Trigon board was found")


def test_a_picture_past_a_limit_is_never_sent(visitor):
    guest = visitor()
    page = guest.open("/check")
    expect(page.locator("#entry")).to_contain_text("up to 30 MiB and 80 million pixels")
    page.route("**/api/**", lambda route: route.abort())
    for limit, unit in (("maxPhotoPixels", "pixels"), ("maxPhotoBytes", "bytes")):
        page.locator("#entry").evaluate("(entry, limit) => entry.dataset[limit] = 100", limit)
        give(page, BLANK, "<b>.png", "image/png")
        guest.expect_status(f"<b>.png is over the limit of 100 {unit}.")


@pytest.mark.parametrize("way", ["paste", "drop"])
def test_a_picture_may_be_pasted_or_dropped_even_where_storage_is_blocked(visitor, way):
    guest = visitor()
    guest.tolerate("400")
    guest.context.add_init_script("indexedDB.open = () => { throw new DOMException('blocked') }")
    page = guest.open("/check")
    page.evaluate(SEND_FILE, [way, list(BLANK)])
    expect_report_status(guest, "No Trigon board was found")
    expect(page.locator(".not-kept")).to_be_visible()
    page.go_back()
    page.go_forward()
    expect(page.locator(".handle")).to_have_count(6)


def test_a_challenge_is_judged_from_a_photo_or_by_hand_and_its_solve_is_kept(visitor):
    challenge = challenges()[0]
    guest = visitor()
    page = guest.open(f"/check?challenge={challenge.id}")
    link = page.get_by_role("link", name=str(challenge.title))
    expect(link).to_have_attribute("href", f"/solitaire?challenge={challenge.id}")
    Mouse(page, within="#entry").lay(challenge.solution[0])
    guest.button("Check").click()
    expect_verdict(guest, "Legal", "Checked: your board")
    assert not guest.progress().get("challenges")

    guest.button("Back").click()
    give(page, photo_of((*challenge.problem.given, *challenge.solution)).saved())
    expect_report_status(guest, "The challenge is solved")
    assert list(guest.progress()["challenges"]) == [challenge.id]
    audit(guest)
    guest.button("Edit on the board").click()
    expect(page.locator("#entry")).to_be_visible()
    assert Mouse(page, within="#entry").pieces() == set(challenge.solution)
    assert not Mouse(guest.open("/check"), within="#entry").pieces()


@pytest.mark.usefixtures("pseudo_site")
def test_no_english_is_left_around_a_photo(visitor):
    guest = visitor()
    open_misread_photo(guest)
    for name in ("2 unsure", "Confirm", "Undo", "Confirm every unsure cell", "Corners"):
        guest.button(name).click()
    guest.page.keyboard.press("ArrowUp")
    guest.button("Cancel").click()
    expect_verdict(guest, "Not legal")
    assert guest.english() == []
