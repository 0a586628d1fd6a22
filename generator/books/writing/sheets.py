"""What is set in one go: a worksheet, and a book's preview."""

from generator.books.drawings import INCH
from generator.books.layout.manuscript import Manuscript
from generator.books.layout.preview import preview_fields
from generator.books.layout.worksheet import worksheet_fields
from generator.books.paper import FEWEST_PAGES
from generator.books.writing.typesetting import typeset

PREVIEW_PIXELS_ACROSS = 1200


def make_worksheet(manuscript: Manuscript, *, dots_per_inch: int | None = None) -> bytes:
    data, fonts = worksheet_fields(manuscript), manuscript.plan.design.fonts
    return typeset("worksheet", data, manuscript.style, fonts, dots_per_inch=dots_per_inch)


def preview_png(manuscript: Manuscript, *, as_ebook: bool = False) -> bytes:
    style, fonts = manuscript.style.bound(FEWEST_PAGES), manuscript.plan.design.fonts
    dots = round(PREVIEW_PIXELS_ACROSS / 2 * INCH / style.trim.width)
    data = preview_fields(manuscript, as_ebook=as_ebook)
    return typeset("preview", data, style, fonts, dots_per_inch=dots)
