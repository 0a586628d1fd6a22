"""What Amazon KDP prints. Other services print more, so a book outside it is only warned of."""

import math

from generator.books import plan
from generator.books.drawings import INCH
from generator.books.paper import MOST_PAGES, SHEET_THICKNESS, size_label
from generator.books.spec import Spec

STANDARD_COLOUR_PAGES = range(72, 601)
STANDARD_COLOUR = (
    f"KDP’s standard colour takes {STANDARD_COLOUR_PAGES[0]} to {STANDARD_COLOUR_PAGES[-1]} pages"
)

_PREMIUM_SHEET_THICKNESS = 0.002347 * INCH
_USUAL_LIMITS = {"white": MOST_PAGES, "cream": 776}
_LETTER_LIMITS = {"white": 590, "cream": 550}
_LIMITS = {"a4": {"white": 780, "cream": 730}, "letter": _LETTER_LIMITS, "8.5x11": _LETTER_LIMITS}


def most_pages(spec: Spec) -> int:
    return _LIMITS.get(spec.size, _USUAL_LIMITS)[spec.paper]


def spine_width(spec: Spec, pages: int) -> float:
    """In points."""
    is_premium = _colour_ink(spec, pages) == "premium"
    return pages * (_PREMIUM_SHEET_THICKNESS if is_premium else SHEET_THICKNESS[spec.paper])


def warnings(spec: Spec, pages: int | None = None) -> list[str]:
    """Sentences on what KDP would not print. Without `pages`, those that the spec alone shows."""
    if not spec.print:
        return []
    found = []
    if spec.colour and spec.paper != "white":
        found.append(
            f"KDP prints colour on white paper only, not on {spec.paper}: "
            'set paper = "white", or leave colour off.'
        )
    pages = pages or spec.pages
    if (pages or _fewest_pages(spec)) > most_pages(spec):
        found.append(
            f"KDP binds at most {most_pages(spec)} {spec.paper} pages at {size_label(spec.size)}, "
            f"and this book has {pages or 'more'}: shorten it, or make two volumes."
        )
    if pages and pages not in STANDARD_COLOUR_PAGES and spec.colour_ink != "premium":
        length = f"{STANDARD_COLOUR}, and this book has {pages}"
        if _colour_ink(spec, pages) == "standard":
            found.append(f'{length}: set colour_ink = "premium", or change its length.')
        elif _colour_ink(spec, pages):
            found.append(f"{length}: order premium colour, which the cover’s spine allows for.")
    return found


def _colour_ink(spec: Spec, pages: int) -> str | None:
    """Unless the spec chooses, the cheaper ink wherever KDP offers it."""
    if not spec.colour or spec.paper != "white":
        return None
    return spec.colour_ink or ("standard" if pages in STANDARD_COLOUR_PAGES else "premium")


def _fewest_pages(spec: Spec) -> int:
    stated = spec.count or sum(request.count or 0 for request in plan.requests(spec))
    return math.ceil(stated / spec.most_per_page)
