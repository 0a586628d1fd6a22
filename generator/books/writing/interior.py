"""The pages of a book as a PDF, fitted to its page total."""

from generator.books.context import QUIET, BuildContext
from generator.books.games import Cut
from generator.books.layout.manuscript import Manuscript
from generator.books.planning.plan import PER_PAGE
from generator.books.writing.compositor import Compositor, Interior
from generator.books.writing.typesetting import Typesetter, typesetter_with
from puzzles.errors import InputError
from puzzles.language import listed

#: A page total may be made up with this many pages for notes, or a tenth of the book.
_MOST_PADDING = 8
_GIVEN_UP = {
    Cut.TECHNIQUES: "the techniques were left out",
    Cut.ROOM: "puzzles have less room and solutions fewer diagrams",
    Cut.WORDS: "Trigon’s solutions are diagrams alone",
    Cut.LIGHT: "hints and solutions were shortened",
    Cut.EXAMPLES: "the worked examples were left out",
}


def set_book(manuscript: Manuscript, context: BuildContext = QUIET) -> Interior:
    """The PDF, with exactly the plan's pages if it names a total."""
    total = manuscript.plan.design.pages
    with typesetter_with(manuscript.plan.design.fonts, len(manuscript.puzzles)) as typesetter:
        compositor = _fitting(manuscript, total, typesetter, context)
        interior = compositor.finish(total)
    if losses := _losses(manuscript, compositor.manuscript.cut):
        context.warn(f"Warning: to fit {total} pages, {listed(losses)}.")
    elif total and interior.padding > max(_MOST_PADDING, total // 10):
        raise InputError(
            f"pages: these puzzles fill at most {total - interior.padding} pages, not "
            f"{total}: raise a count, or leave one out to have it worked out"
        )
    if not total and interior.padding > _MOST_PADDING:
        context.tell(f"{interior.padding} pages for notes bring the book to a printer's minimum.")
    return interior


def first_draft(
    manuscript: Manuscript, typesetter: Typesetter, context: BuildContext
) -> Compositor:
    """The book at its natural length.

    Where puzzles are to fill a page total, the techniques give way before the front takes half.
    """
    plan = manuscript.plan
    whole = Compositor(manuscript, plan.design.most_per_page, typesetter, context)
    total = plan.wanted.pages if plan.wanted.has_open_counts else None
    if not total or 2 * whole.front_length <= total:
        return whole
    shorter = manuscript.shortened(Cut.TECHNIQUES)
    return Compositor(shorter, plan.design.most_per_page, typesetter, context)


def _fitting(
    manuscript: Manuscript, total: int | None, typesetter: Typesetter, context: BuildContext
) -> Compositor:
    """Puzzles close up before anything is cut.

    Cuts let a saved book keep its total when a later release has more to say.
    """
    compositor = first_draft(manuscript, typesetter, context)
    if not total or compositor.length <= total:
        return compositor
    design = manuscript.plan.design
    for cut in list(Cut)[compositor.manuscript.cut :]:
        for per_page in dict.fromkeys((design.most_per_page, design.per_page or max(PER_PAGE))):
            compositor = Compositor(manuscript.shortened(cut), per_page, typesetter, context)
            if compositor.length <= total:
                return compositor
    raise InputError(f"pages: these puzzles need at least {compositor.length} pages, not {total}")


def _losses(whole: Manuscript, cut: Cut) -> list[str]:
    """Only what the book had to lose."""
    had = {
        Cut.TECHNIQUES: cut and whole.techniques,
        Cut.WORDS: cut >= Cut.WORDS and any(each.solution.alone for each in whole.all_entries),
    }
    return [loss for least, loss in _GIVEN_UP.items() if least <= cut and had.get(least, True)]
