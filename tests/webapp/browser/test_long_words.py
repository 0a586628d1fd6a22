"""German and Japanese fit a phone 320 px wide, on the pages with the tightest labels."""

import pytest

from tests.webapp.sample_site import PUZZLE_PAGES

PAGES = [
    *(PUZZLE_PAGES[game] for game in ("mancala", "lightning", "hexrow")),
    *("/practice", "/check", "/compose/trigon", "/analyse"),
]
#: Labels that stick out of their box, and single Japanese words that are cut in two.
MISFITS = """() => {
    const boxes = document.querySelectorAll(".button, .choice > span, .tabs a, .turn-progress");
    return [...boxes].filter(box => box.checkVisibility()).filter(box => {
        const label = new Range();
        label.selectNodeContents(box.querySelector(".button > span") ?? box);
        const [inner, outer] = [label, box].map(part => part.getBoundingClientRect());
        const lines = new Set([...label.getClientRects()].map(line => line.top)).size;
        const isCut = lines > 1 && box.matches(":is(.tool, .tabs a, .lightning-strip *):lang(ja)");
        return inner.width && (isCut || inner.left < outer.left || inner.right > outer.right);
    }).map(box => box.innerText);
}"""


@pytest.mark.parametrize("language", ["de", "ja"])
def test_labels_fit_their_controls_and_pages_fit_the_screen(visitor, language):
    guest = visitor(touch=True)
    # Left unanswered: the labels need no solver.
    guest.context.route("**/api/**", lambda _route: None)
    for path in PAGES:
        page = guest.open(f"/{language}{path}")
        assert page.evaluate(MISFITS) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path
        assert "。 " not in page.locator("main").inner_text(), path
