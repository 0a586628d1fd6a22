"""The scripts, too, keep to the path that the site is served under."""

import pytest
from playwright.sync_api import expect

from tests.webapp.browser.kuan_players import DAILY_PUZZLE, Mouse
from tests.webapp.browser.visitor import serving


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site"), public_url="https://example.org/play") as site:
        yield site


def test_no_request_leaves_the_sub_path(visitor, site):
    guest = visitor()
    requests = []
    guest.page.on("request", lambda request: requests.append(request.url))
    page = guest.open("/play/")
    page.locator(".day-card:visible").first.click()
    Mouse(page).solve(DAILY_PUZZLE)
    page.get_by_role("link", name="Analyse", exact=True).click()
    guest.expect_status("With best play")
    guest.open("/play/practice?game=trigon&difficulty=easy")
    guest.button("Start").click()
    expect(page.locator("#puzzle")).to_have_attribute("data-ready", "")
    guest.open("/play/books?game=trigon&count=2")
    with page.expect_download():
        guest.button("Download").click()
    for path in ("/play/check", "/play/solitaire", "/play/archive", "/play/progress"):
        guest.open(path)
    assert [url for url in requests if not url.startswith(f"{site.address}/play/")] == []
