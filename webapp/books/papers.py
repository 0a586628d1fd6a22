"""Which paper a visitor is likely to want."""

import re

from werkzeug.datastructures import LanguageAccept

from generator.books.customs import customs_of
from generator.books.paper import size_label
from puzzles.language import ENGLISH
from webapp.books.orders import Product
from webapp.languages.current import current_language

#: The regions where Unicode's CLDR gives US Letter as the paper size.
LETTER_REGIONS = frozenset(
    ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
)
_LOOSE = (Product.WORKSHEET, Product.CARDS, Product.MATS)


def worksheet_papers(languages: LanguageAccept) -> list[tuple[str | None, str]]:
    """Each paper's `size` in a worksheet's address and its name, the usual one first."""
    papers: list[tuple[str | None, str]] = [(None, "A4"), ("letter", size_label("letter"))]
    return papers[::-1] if _paper_at_home(languages) == "letter" else papers


def usual_sizes(languages: LanguageAccept) -> dict[str, str]:
    """The size that the form offers first for each product."""
    loose = _paper_at_home(languages)
    bound = customs_of(current_language()).book_size or loose
    return {product: loose if product in _LOOSE else bound for product in Product}


def _paper_at_home(languages: LanguageAccept) -> str:
    """English is read on both papers, so there the browser's region decides."""
    tags = languages.values() if current_language() == ENGLISH else [current_language().tag]
    subtags = (part for tag in tags for part in re.split("[-_]", tag)[1:])
    region = next((part.upper() for part in subtags if len(part) == 2), None)
    return "letter" if region in LETTER_REGIONS else "a4"
