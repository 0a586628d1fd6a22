"""The photo reader on screenshots of the site's own boards."""

import pytest

from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.formats.grid import grid_rows
from tests.webapp.browser.trigon_players import upload
from tests.webapp.trigon.games import SOLITAIRE
from trikuan import check


@pytest.mark.parametrize(
    ("scheme", "touch", "laid"),
    [("light", True, 86), ("dark", True, 40), ("light", False, 40), ("dark", False, 3)],
)
def test_a_screenshot_of_the_solitaire_is_read_whole(visitor, scheme, touch, laid):
    guest = visitor(touch=touch, color_scheme=scheme)
    guest.open("/solitaire")
    upload(guest, write_blksgf(SOLITAIRE[:laid]))
    guest.expect_status("Opened mine.blksgf")
    report = check(guest.page.screenshot())
    assert (report.grid, report.unsure) == (grid_rows(SOLITAIRE[:laid]), ())
