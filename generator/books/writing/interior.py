"""The pages of a book as a PDF, fitted to its page total."""

from bisect import bisect_left
from functools import lru_cache

from generator.books.context import QUIET, BuildContext
from generator.books.games import Cut
from generator.books.layout.manuscript import Manuscript
from generator.books.paper import MOST_PAGES
from generator.books.planning.plan import PER_PAGE
from generator.books.writing.compositor import Compositor, Interior
from generator.books.writing.typesetting import Typesetter, typesetter_with
from puzzles.errors import InputError

#: A page total may be made up with this many pages for notes, or a tenth of the book.
_MOST_PADDING = 8
#: A book of fewer puzzles is always thin enough to bind.
_SURELY_BOUND = MOST_PAGES // 5
_GIVEN_UP = {
    Cut.TECHNIQUES: "the techniques were left out",
    Cut.ROOM: "puzzles have less room to work in",
    Cut.WORDS: "solutions that a diagram can tell have no words",
    Cut.TYPE: "hints and solutions are set closer",
    Cut.LIGHT: "the longer solutions were shortened",
    Cut.SECOND_HINTS: "the second hints were left out",
    Cut.EXAMPLES: "the worked examples were left out",
}


def set_book(
    manuscript: Manuscript, context: BuildContext = QUIET, earlier_total: int | None = None
) -> Interior:
    """The PDF, with exactly the plan's pages if it names a total.

    Without one, it is cut to an `earlier_total` that it has outgrown, if it can be.
    """
    total = manuscript.plan.design.pages
    is_thick = manuscript.style.for_print and len(manuscript.puzzles) > _SURELY_BOUND
    limit = total or earlier_total or (MOST_PAGES if is_thick else None)
    with typesetter_with(manuscript.plan.design.fonts, len(manuscript.puzzles)) as typesetter:
        compositor = natural = Compositor(
            manuscript, manuscript.plan.design.most_per_page, typesetter, context
        )
        if limit and natural.length > limit:
            compositor = _cut_down(natural, limit, typesetter, context)
        exact_total = total or (None if compositor is natural else earlier_total)
        interior = compositor.finish(exact_total)
    if losses := _losses(manuscript, compositor.manuscript.cut):
        context.warn(f"Warning: to fit {limit} pages, {'; '.join(losses)}.")
    elif total and interior.padding > max(_MOST_PADDING, total // 10):
        raise InputError(
            f"pages: these puzzles fill at most {total - interior.padding} pages, not "
            f"{total}: raise a count, or leave one out to have it worked out"
        )
    if not exact_total and interior.padding > _MOST_PADDING:
        context.tell(f"{interior.padding} pages for notes bring the book to a printer's minimum.")
    return interior


def natural_length(manuscript: Manuscript, typesetter: Typesetter, context: BuildContext) -> int:
    """The pages of a draft, for finding how many puzzles fill a total."""
    per_page = manuscript.plan.design.most_per_page
    draft = Compositor(manuscript, per_page, typesetter, context)
    if cut := _least_cut(draft):
        draft = Compositor(manuscript.shortened(cut), per_page, typesetter, context)
    return draft.length


def _least_cut(whole: Compositor) -> Cut:
    """Where puzzles are to fill a page total, the techniques go before the front takes half."""
    wanted = whole.manuscript.plan.wanted
    is_top_heavy = wanted.pages and wanted.has_open_counts and 2 * whole.front_length > wanted.pages
    return Cut.TECHNIQUES if is_top_heavy else Cut.NONE


def _cut_down(
    natural: Compositor, limit: int, typesetter: Typesetter, context: BuildContext
) -> Compositor:
    """Puzzles close up before anything is cut.

    Cuts let a saved book keep its total when a later release has more to say.
    """
    manuscript, design = natural.manuscript, natural.manuscript.plan.design

    # Only the last few are kept, since each holds every diagram of the book.
    @lru_cache(maxsize=2)
    def draft(cut: Cut, per_page: int = design.per_page or max(PER_PAGE)) -> Compositor:
        return Compositor(manuscript.shortened(cut), per_page, typesetter, context)

    if (shortest := draft(max(Cut)).length) > limit:
        if not design.pages:
            return natural
        raise InputError(f"pages: these puzzles need at least {shortest} pages, not {limit}")
    cuts = list(Cut)[_least_cut(natural) :]
    cut = cuts[bisect_left(cuts, True, key=lambda cut: draft(cut).length <= limit)]
    usual = draft(cut, design.most_per_page)
    return usual if usual.length <= limit else draft(cut)


def _losses(whole: Manuscript, cut: Cut) -> list[str]:
    """Only what the book had to lose."""
    if not cut:
        return []
    solutions = [entry.solution for entry in whole.all_entries]
    had = {
        Cut.TECHNIQUES: bool(whole.techniques),
        Cut.WORDS: any(each.alone for each in solutions),
        Cut.LIGHT: any(least <= cut for each in solutions for least in each.cuts.values()),
    }
    return [loss for least, loss in _GIVEN_UP.items() if least <= cut and had.get(least, True)]
