"""From a spec to finished files: plan, choose, lay out, write."""

from pathlib import Path
from typing import NamedTuple

from generator.books.choosing import saved
from generator.books.choosing.chapters import Choice, arrange
from generator.books.choosing.chooser import Chooser
from generator.books.choosing.counting import settle_counts
from generator.books.context import QUIET, BuildContext
from generator.books.layout.manuscript import Answers, Manuscript
from generator.books.planning.paths import BookPaths, is_epub, plan_paths, require_suffix
from generator.books.planning.plan import USUAL_WORKSHEET_COUNT
from generator.books.planning.planner import plan_book
from generator.books.planning.spec import Spec
from generator.books.writing.cover import make_cover
from generator.books.writing.epub import make_epub
from generator.books.writing.files import records_text, write_all
from generator.books.writing.interior import Compositor, set_book
from generator.books.writing.sheets import make_worksheet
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
    language: Language = ENGLISH,
    workshop: BuildContext = QUIET,
) -> Published:
    """Write a PDF or an EPUB, its records and perhaps its cover: all of them, or none.

    Earlier records that exist nowhere else move to a numbered file. That, and what KDP would not
    print, is told to the listener in `workshop`, or else logged.
    """
    context, out = workshop, Path(out)
    plan = plan_book(spec, language, with_cover=bool(cover) or is_epub(out))
    paths = plan_paths(plan, out, Path(cover) if cover else None)
    _warn(plan.printing.warnings(), context)

    wanted = plan.wanted
    records = [] if fresh else saved.for_book(wanted, paths.records, context)
    chooser = Chooser(wanted, store, context, records, fresh=fresh)
    answers: Answers = {}

    def laid_out(choice: Choice) -> Manuscript:
        return Manuscript(plan, arrange(wanted, choice), context, answers)

    def length(counts: list[int]) -> int:
        draft = laid_out(chooser.choose(counts))
        return Compositor(draft, plan.design.most_per_page, context).draft.pages

    choice = chooser.choose(settle_counts(wanted, chooser, records, length))
    manuscript = laid_out(choice)
    if not fresh:
        saved.require_no_input_lost(wanted, paths.records, manuscript.puzzles)

    files, pages = _editions(manuscript, paths, context)
    files[paths.records] = records_text(wanted, choice, manuscript.puzzles).encode()
    write_all(files, paths, manuscript.puzzles, store, context)
    if records and not wanted.records:
        context.tell("The puzzles of the last edition were kept. Another --seed chooses afresh.")
    return Published(len(manuscript.puzzles), pages, list(files))


def publish_worksheet(
    spec: Spec,
    store: Store,
    out: Path,
    *,
    fresh: bool = False,
    language: Language = ENGLISH,
    context: BuildContext = QUIET,
) -> None:
    require_suffix(out, ".pdf")
    plan = plan_book(spec, language, with_cover=False)
    wanted = plan.wanted
    chooser = Chooser(wanted, store, context, [] if fresh else saved.offered(wanted), fresh=fresh)
    chapters = arrange(wanted, chooser.choose(wanted.counts(USUAL_WORKSHEET_COUNT)))
    write_file(out, make_worksheet(Manuscript(plan, chapters, context)))


def _editions(
    manuscript: Manuscript, paths: BookPaths, context: BuildContext
) -> tuple[dict[Path, bytes], int | None]:
    """The book and any cover, and how many pages the book has."""
    if is_epub(paths.book):
        return {paths.book: make_epub(manuscript)}, None
    pdf, pages, _ = set_book(manuscript, context)
    printing = manuscript.plan.printing
    _warn([each for each in printing.warnings(pages) if each not in printing.warnings()], context)
    covers = {paths.cover: make_cover(manuscript, pages, context)} if paths.cover else {}
    return {paths.book: pdf} | covers, pages


def _warn(warnings: list[str], context: BuildContext) -> None:
    for warning in warnings:
        context.warn(f"Warning: {warning}")
