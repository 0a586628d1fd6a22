"""A sheet to hand out, with its answers on a page of their own."""

from collections.abc import Sequence

from generator.books.cards import GRIDS, Page, fits, lines_of, page_fields, paginate
from generator.books.fonts import Font
from generator.books.games import PAGES
from generator.books.manuscript import Manuscript
from generator.books.passages import breakable, solution_rows
from generator.books.plan import Chapter
from generator.books.spec import Spec
from generator.books.typesetting import typeset
from generator.books.workshop import QUIET, Workshop
from puzzles.games import GAMES
from puzzles.record import Puzzle

USUAL_COUNT = 4

_TITLE_AND_NAME_EMS = 5.4


def make_worksheet(
    spec: Spec, puzzles: Sequence[Puzzle], fonts: Sequence[Font] = (), workshop: Workshop = QUIET
) -> bytes:
    """Unless the spec gives a count, puzzles that would need a second sheet are left off."""
    manuscript, style = Manuscript(spec, [Chapter("", puzzles)], workshop), spec.style
    entries = manuscript.entries[0]
    rules = [(GAMES[game].title, PAGES[game].short_rules()) for game in manuscript.games]
    size = 1.15 * style.small
    lines = sum(lines_of(f"{title}.  {text}", style.text.width, size) + 0.5 for title, text in rules)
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
    return typeset("worksheet", data, style, fonts)
