"""The wrap-around cover, and its front alone for an e-book."""

from generator.books.context import QUIET, BuildContext
from generator.books.drawings import INCH
from generator.books.layout.cover import cover_fields
from generator.books.layout.manuscript import Manuscript
from generator.books.paper import PAGES_FOR_SPINE_TEXT
from generator.books.writing.spine import SMALLEST_TYPE, spine_text
from generator.books.writing.typesetting import typeset

_EBOOK_PIXELS_HIGH = 1600


def make_cover(
    manuscript: Manuscript,
    pages: int,
    context: BuildContext = QUIET,
    *,
    dots_per_inch: int | None = None,
) -> bytes:
    plan = manuscript.plan
    printing, series = plan.printing, plan.author_text.series
    width, usual, text = printing.spine_width(pages), printing.usual_spine_width(pages), None
    if not usual / 2 <= width <= 2 * usual:
        context.warn(
            f"Warning: spine_width is {width / INCH:.3g} in, and {pages} pages usually make "
            f"{usual / INCH:.3g} in. Check it with your printer. A bare number is in inches."
        )
    # The least number of pages is KDP's rule, and a width of the author's is another printer's.
    if pages >= PAGES_FOR_SPINE_TEXT or printing.own_spine:
        text = spine_text(manuscript, width)
        if not text:
            context.tell(
                f"The spine is left blank: with {pages} pages, the title in {SMALLEST_TYPE} pt "
                "type would come too near its folds or its ends."
            )
        elif series not in text.words:
            context.tell("The spine has no room for the series’ name.")
    data = cover_fields(manuscript) | {"spine": width, "spine-text": text and text._asdict()}
    return typeset("cover", data, manuscript.style, plan.design.fonts, dots_per_inch=dots_per_inch)


def front_as_png(manuscript: Manuscript) -> bytes:
    style, fonts = manuscript.style, manuscript.plan.design.fonts
    dots = round(_EBOOK_PIXELS_HIGH * INCH / style.trim.height)
    data = cover_fields(manuscript) | {"spine": None}
    return typeset("cover", data, style, fonts, dots_per_inch=dots)
