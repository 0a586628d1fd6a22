"""From a spec to finished files: plan, choose, lay out, write."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.books.choosing import editions, saved
from generator.books.choosing.chapters import Choice, arrange
from generator.books.choosing.chooser import Chooser
from generator.books.choosing.counting import settle_counts
from generator.books.choosing.saved import Record
from generator.books.context import QUIET, BuildContext
from generator.books.earlier_pdf import read_earlier_pdf
from generator.books.games import PAGES
from generator.books.layout import usual_text
from generator.books.layout.bylines import omissions
from generator.books.layout.explainer import Explainer
from generator.books.layout.manuscript import Manuscript
from generator.books.layout.mats import mat_entries
from generator.books.paper import SIZES
from generator.books.planning.paths import BookPaths, is_epub, plan_paths, require_suffix
from generator.books.planning.plan import USUAL_WORKSHEET_COUNT, Form, Plan
from generator.books.planning.planner import plan_book
from generator.books.planning.spec import Spec
from generator.books.writing.cover import make_cover
from generator.books.writing.files import records_text, write_all
from generator.books.writing.interior import natural_length, set_book
from generator.books.writing.table import make_cards, make_ladder_cards, make_mats
from generator.books.writing.typesetting import typesetter_with
from generator.books.writing.worksheet import make_worksheet
from puzzles.files import write_file
from puzzles.language import ENGLISH, Language
from puzzles.store import Store


class Published(NamedTuple):
    puzzles: int
    #: None for an e-book.
    pages: int | None
    files: list[Path]


def publish_book(
    spec: Spec,
    store: Store,
    out: str | Path,
    *,
    cover: str | Path | None = None,
    fresh: bool = False,
    language: Language | None = None,
    workshop: BuildContext = QUIET,
    form: Form = Form.BOOK,
) -> Published:
    """Write a PDF or an EPUB, its records and perhaps its cover: all of them, or none.

    Earlier records that exist nowhere else move to a numbered file. That, and what KDP would not
    print, is told to the listener in `workshop`, or else logged.
    """
    context, out = workshop, Path(out)
    plan = plan_book(spec, language, with_cover=bool(cover) or is_epub(out), form=form)
    paths = plan_paths(plan, out, Path(cover) if cover else None)
    if form is Form.BOOK and not is_epub(out):
        _warn(plan.printing.warnings(), context)

    wanted = plan.wanted
    source, chooser = _sources(plan, paths, store, fresh, context)
    explainer = Explainer(plan.design.style.language, context)
    choice = _choose(plan, chooser, source.records, explainer, context)
    manuscript = Manuscript(plan, arrange(wanted, choice), context, explainer)
    explainer.expect(manuscript.puzzles, is_last=True)
    if not fresh:
        saved.require_no_input_lost(wanted, paths.records, manuscript.puzzles)

    if not is_epub(out):
        _warn(omissions(manuscript.puzzles, plan.design.fonts), context)
    earlier_total = _released_total(plan, source)
    files, pages = _editions(manuscript, paths, earlier_total, context)
    if pages and pages == earlier_total:
        context.tell(
            f"The book keeps the {pages} pages that it was saved with. "
            "To let it grow, set techniques = true."
        )
    elif source.kept_from == paths.records and plan.printing.is_wanted and form is Form.BOOK:
        _tell_of_new_length(out, pages, context)
    # Records without an id mark a book whose page total is to be kept.
    book_id = None if source.released else source.book_id or ""
    files[paths.records] = records_text(wanted, choice, manuscript.puzzles, book_id).encode()
    write_all(files, paths, manuscript.puzzles, store, context)
    if source.kept_from:
        whose = "the last edition" if source.kept_from == paths.records else source.kept_from
        context.tell(f"The puzzles of {whose} were kept. Another --seed chooses afresh.")
    count = len(mat_entries(manuscript) if form is Form.MATS else manuscript.puzzles)
    return Published(count, pages, list(files))


def publish_worksheet(
    spec: Spec,
    store: Store,
    out: Path,
    *,
    fresh: bool = False,
    context: BuildContext = QUIET,
) -> None:
    require_suffix(out, ".pdf")
    plan = plan_book(spec, with_cover=False)
    wanted = plan.wanted
    chooser = Chooser(wanted, store, context, [] if fresh else saved.offered(wanted), fresh=fresh)
    chapters = arrange(wanted, chooser.choose(wanted.counts(USUAL_WORKSHEET_COUNT)))
    manuscript = Manuscript(plan, chapters, context)
    _warn(omissions(manuscript.puzzles, plan.design.fonts), context)
    write_file(out, make_worksheet(manuscript))


def publish_ladder_cards(spec: Spec, names: Sequence[str], out: Path) -> Published:
    """The cards of the challenges named, or of all. The spec gives the paper, inks and site."""
    require_suffix(out, ".pdf")
    plan = plan_book(spec, with_cover=False)
    cards = [card for pages in PAGES.values() for card in pages.ladder_cards(names)]
    pdf, pages, _ = make_ladder_cards(cards, plan.design.style, plan.author_text.site)
    write_file(out, pdf)
    return Published(len(cards), pages, [out])


def _sources(
    plan: Plan, paths: BookPaths, store: Store, fresh: bool, context: BuildContext
) -> tuple[editions.Source, Chooser]:
    wanted, excluded = plan.wanted, saved.excluded_ids(plan.wanted, store)
    if fresh:
        chooser = Chooser(wanted, store, context, fresh=True, excluded=excluded)
        return editions.Source(editions.book_id(wanted, [], excluded), []), chooser
    if (plan.author_text.volume or 1) > 1 and not (wanted.exclude or wanted.records):
        context.warn(
            "Warning: puzzles of earlier volumes may recur: name their records in exclude."
        )
    games = [game for game in PAGES if any(each.game == game for each in wanted.requests)]
    # It finds the books of the first release, which are all in English.
    title = usual_text.title(games)
    source = editions.find_source(wanted, paths.records, excluded, title, context)
    return source, Chooser(
        wanted, store, context, source.records, excluded=excluded, usual_seed=source.book_id
    )


def _released_total(plan: Plan, source: editions.Source) -> int | None:
    """The pages of a book that the first release made, if this is that same edition again."""
    book, design = source.released, plan.design
    if not book or design.pages or design.has_techniques or plan.form is not Form.BOOK:
        return None
    if design.style.language != ENGLISH:
        return None
    size = tuple(map(round, design.style.trim))
    return book.pages if (book.size, book.for_print) == (size, design.style.for_print) else None


def _choose(
    plan: Plan, chooser: Chooser, records: list[Record], explainer: Explainer, context: BuildContext
) -> Choice:
    """A page total is filled as the print edition fills it, so that every edition agrees."""
    wanted = plan.wanted
    with typesetter_with(plan.design.fonts, wanted.pages or 0) as typesetter:

        def length(counts: list[int]) -> int:
            chapters = arrange(wanted, chooser.choose(counts))
            draft = Manuscript(plan, chapters, context, explainer)
            explainer.expect(draft.puzzles, is_last=False)
            draft = draft.styled(replace(draft.style, for_print=True))
            return natural_length(draft, typesetter, context)

        return chooser.choose(settle_counts(wanted, chooser, records, length))


def _editions(
    manuscript: Manuscript, paths: BookPaths, earlier_total: int | None, context: BuildContext
) -> tuple[dict[Path, bytes], int | None]:
    """The book and any cover, and how many pages the book has."""
    plan = manuscript.plan
    if is_epub(paths.book):
        from generator.books.writing.epub import make_epub

        return {paths.book: make_epub(manuscript, context)}, None
    if plan.form is not Form.BOOK:
        if plan.design.sheet != manuscript.style.trim:
            paper = "A4" if plan.design.sheet == SIZES["a4"] else "Letter"
            context.tell(f"The sheets are {paper}. Cards and mats come on A4 or Letter, by --size.")
        pdf, pages, _ = (make_cards if plan.form is Form.CARDS else make_mats)(manuscript, context)
        return {paths.book: pdf}, pages
    pdf, pages, _ = set_book(manuscript, context, earlier_total)
    printing = plan.printing
    _warn([each for each in printing.warnings(pages) if each not in printing.warnings()], context)
    covers = {paths.cover: make_cover(manuscript, pages, context)} if paths.cover else {}
    return {paths.book: pdf} | covers, pages


def _tell_of_new_length(book: Path, pages: int | None, context: BuildContext) -> None:
    if (earlier := read_earlier_pdf(book)) and pages and earlier.pages != pages:
        context.warn(
            f"The book had {earlier.pages} pages and now has {pages}: check its cover’s spine."
        )


def _warn(warnings: Iterable[str], context: BuildContext) -> None:
    for warning in warnings:
        context.warn(f"Warning: {warning}")
