"""The shared pages on a small phone, with as many games as they are made for."""

import pytest
from playwright.sync_api import expect

from tests.webapp.browser.visitor import serving
from tests.webapp.nim import register_nim
from tests.webapp.sample_site import TODAY

TITLES = {
    "quarto": "Quarto",
    "shogi": "どうぶつしょうぎ",
    "mills": "Nine Men’s Morris",
}
MARKS_OUTSIDE_THEIR_DATE = """() => [...document.querySelectorAll(".date .mark")].filter(mark => {
    const [inner, outer] = [mark, mark.closest(".date")].map(part => part.getBoundingClientRect());
    return inner.left < outer.left || inner.right > outer.right || inner.bottom > outer.bottom;
}).length"""


@pytest.fixture
def site(own_registries, tmp_path):
    stock = [
        puzzle
        for name, title in TITLES.items()
        for puzzle in register_nim(name, title, tmp_path / name, daily_by_default=True)
    ]
    with serving(tmp_path, more_stock=stock) as site:
        yield site


def test_marks_menu_and_tabs_fit_and_each_game_has_its_own_shape(visitor):
    guest = visitor(touch=True)
    for path in ("/practice?game=shogi", "/", "/archive"):
        page = guest.open(path)
        assert page.evaluate(MARKS_OUTSIDE_THEIR_DATE) == 0
        guest.audit()
    today = page.locator(f'[data-date="{TODAY}"]')
    assert len({use.get_attribute("href") for use in today.locator("use").all()}) == 6
    expect(today).to_have_accessible_name(
        "2 April. Kuan. Trigon. Mancala. Quarto. どうぶつしょうぎ. Nine Men’s Morris."
    )
    page.locator(".menu summary").tap()
    expect(page.get_by_role("link", name="Make a book")).to_be_in_viewport(ratio=1)
    guest.audit()
