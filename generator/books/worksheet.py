"""A sheet to hand out, with its answers on a page of their own."""

from collections.abc import Sequence

from generator.books.cards import GRIDS, Page, fits, lines_of, page_fields, paginate
from generator.books.fonts import Font
from generator.books.games import PAGES
from generator.books.manuscript import Manuscript
from generator.books.passages import breakable, solution_rows
from generator.books.typesetting import typeset
from puzzles.games import GAMES

USUAL_COUNT = 4

_TITLE_AND_NAME_EMS = 5.4


def make_worksheet(
    manuscript: Manuscript, fonts: Sequence[Font] = (), *, dots_per_inch: int | None = None
) -> bytes:
    """Unless the spec gives a count, puzzles that would need a second sheet are left off."""
    spec, style = manuscript.spec, manuscript.spec.style
    entries = manuscript.all_entries
    rules = [(GAMES[game].title, PAGES[game].short_rules()) for game in manuscript.games]
    size = 1.15 * style.small
    lines = sum(
        lines_of(f"{title}.  {text}", style.text.width, size) + 0.5 for title, text in rules
    )
    heading = _TITLE_AND_NAME_EMS * style.em + 1.2 * size * lines
    if not (spec.count or spec.chapters):
        counts = [n for n in GRIDS if n <= len(entries) and fits(Page(entries[:n], heading), style)]
        entries = entries[: max(counts, default=1)]
    pages = paginate(entries, style, spec.per_page or max(GRIDS), heading)
    data = {
        "title": breakable(spec.title or f"{manuscript.game_titles} worksheet"),
        "rules": [{"lead": f"{title}.", "text": text} for title, text in rules],
        "rules-size": size,
        "pages": [page_fields(page, style) for page in pages],
        "solutions": solution_rows(entries, style),
    }
    return typeset("worksheet", data, style, fonts, dots_per_inch=dots_per_inch)
