"""Photos for /check, and someone who corrects what is read from them."""

import io
from functools import cache

from playwright.sync_api import expect

from benchmarks.trigon_photos.simulation import simulate
from puzzles.trigon.board import parse_cells
from tests.webapp.browser.trigon_players import Mouse

#: How a request begins that carries a picture, and not a corrected grid.
_JPEG = b"\xff\xd8"
CHECK = "**/trigon/check?*"


@cache
def photo_of(placements):
    """Upright and without glare, so that the reader gets every cell right."""
    return simulate(placements, seed=2, turn=0, glare=0)


def encoded(image, kind="JPEG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def give(page, content, name="board.jpg", kind="image/jpeg", to="#entry header input"):
    page.set_input_files(to, {"name": name, "mimeType": kind, "buffer": content})


def misread(page, unsure, emptied=""):
    """Have the server doubt these cells of a picture, and see nothing on those."""

    def spoil(route):
        if not route.request.post_data_buffer.startswith(_JPEG):
            return route.fallback()
        reading = route.fetch().json()
        rows = [list(row) for row in reading["grid"]]
        for row, column in parse_cells(emptied):
            line = rows[18 - row]
            line[column - 1 - (35 - len(line)) // 2] = "."
        grid = "\n".join(map("".join, rows))
        report = route.fetch(url=f"{route.request.url}&unsure={unsure}", post_data=grid).json()
        return route.fulfill(json=report | {"photo": reading["photo"]})

    page.route(CHECK, spoil)


def expect_verdict(guest, heading, beside="Checked: your photo"):
    expect(guest.page.locator("#report h1")).to_have_text(guest.words(heading, whole=True))
    expect(guest.page.locator("#report .source")).to_have_text(guest.words(beside, whole=True))


def open_photo(guest, placements, path="/check"):
    """Returns a player on the photo, once it has been read."""
    page = guest.open(path)
    give(page, photo_of(placements).saved())
    expect(page.locator(".photo")).to_be_visible()
    return Mouse(page, within=".photo")
