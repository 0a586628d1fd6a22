"""From a spec to finished files."""

import math
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.books import kdp, plan, saved, worksheet
from generator.books.choosing import Chooser
from generator.books.cover import make_cover, photograph
from generator.books.epub import make_epub
from generator.books.fonts import Font, find_fonts, require_printable
from generator.books.interior import Compositor, Interior
from generator.books.manuscript import Answers, Manuscript, users_text
from generator.books.spec import MOST_PUZZLES, PER_PAGE, Spec
from generator.books.workshop import QUIET, Workshop
from puzzles.errors import InputError
from puzzles.files import real_path, replacing, write_file
from puzzles.store import Store

#: A page total may be made up with this many pages for notes, or a tenth of the book.
_MOST_PADDING = 8
_MOST_DRAFTS = 8
#: In pages: one of its own, and half of another for its hints and solution.
_DEAREST_PUZZLE = 1.5


class Published(NamedTuple):
    puzzles: int
    #: None for an e-book.
    pages: int | None
    files: list[Path]


def publish_book(
    spec: Spec,
    store: Store,
    out: Path,
    *,
    cover: Path | None = None,
    fresh: bool = False,
    workshop: Workshop = QUIET,
) -> Published:
    """Write a PDF or an EPUB, its records and perhaps its cover: all of them, or none.

    Earlier records that exist nowhere else move to a numbered file. That, and what KDP would not
    print, is told to the workshop or else logged.
    """
    _require_usable_paths(spec, out, cover)
    foreseen = kdp.warnings(spec)
    _warn(foreseen, workshop)
    is_epub = out.suffix.lower() == ".epub"
    fonts = checked_fonts(spec)
    if cover or is_epub:
        photograph(spec)
    records = _offered(spec, fresh)
    if not (fresh or spec.records):
        records = saved.earlier_edition(spec, out, workshop)
    chooser = Chooser(spec, store, workshop, records, fresh=fresh)
    answers: Answers = {}

    def written(counts: list[int]) -> Manuscript:
        return Manuscript(spec, plan.arrange(spec, chooser.choose(counts)), workshop, answers)

    def length(open_total: int) -> int:
        manuscript = written(plan.counts(spec, open_total))
        return Compositor(manuscript, fonts, spec.most_per_page, workshop).draft.pages

    counts = _counts(spec, chooser, records) or plan.counts(spec, _filling(spec, length))
    manuscript, pages = written(counts), None
    if not fresh:
        _require_no_input_lost(spec, saved.saved_path(out), manuscript)
    if is_epub:
        files = {out: make_epub(manuscript, fonts)}
    else:
        pdf, pages, _ = set_book(manuscript, fonts, workshop)
        _warn([each for each in kdp.warnings(spec, pages) if each not in foreseen], workshop)
        files = {out: pdf}
        if cover:
            files[cover] = make_cover(manuscript, pages, fonts, workshop)
    choice = chooser.choose(counts)
    files[saved.saved_path(out)] = saved.saved_text(spec, choice, manuscript.chapters).encode()
    _write_all(files, partial(saved.keep_earlier, out, manuscript.puzzles, store, workshop))
    if records and not spec.records:
        workshop.tell("The puzzles of the last edition were kept. Another --seed chooses afresh.")
    return Published(len(manuscript.puzzles), pages, list(files))


def publish_worksheet(
    spec: Spec, store: Store, out: Path, *, fresh: bool = False, workshop: Workshop = QUIET
) -> None:
    _require_suffix(out, ".pdf")
    fonts = checked_fonts(spec)
    chooser = Chooser(spec, store, workshop, _offered(spec, fresh), fresh=fresh)
    chapters = plan.arrange(spec, chooser.choose(plan.counts(spec, worksheet.USUAL_COUNT)))
    write_file(out, worksheet.make_worksheet(Manuscript(spec, chapters, workshop), fonts))


def checked_fonts(spec: Spec) -> list[Font]:
    fonts = find_fonts(spec.fonts)
    require_printable(users_text(spec), fonts)
    return fonts


def set_book(
    manuscript: Manuscript, fonts: Sequence[Font] = (), workshop: Workshop = QUIET
) -> Interior:
    """The PDF, with exactly the spec's pages if it names a total."""
    spec = manuscript.spec
    compositor = Compositor(manuscript, fonts, spec.most_per_page, workshop)
    if spec.pages and compositor.draft.pages > spec.pages and not spec.per_page:
        compositor = Compositor(manuscript, fonts, max(PER_PAGE), workshop)
    if spec.pages and compositor.draft.pages > spec.pages:
        raise InputError(
            f"pages: these puzzles need at least {compositor.draft.pages} pages, not {spec.pages}"
        )
    interior = compositor.finish(spec.pages)
    if spec.pages and interior.padding > max(_MOST_PADDING, spec.pages // 10):
        raise InputError(
            f"pages: these puzzles fill at most {spec.pages - interior.padding} pages, not "
            f"{spec.pages}: raise a count, or leave one out to have it worked out"
        )
    if not spec.pages and interior.padding > _MOST_PADDING:
        workshop.tell(f"{interior.padding} pages for notes bring the book to a printer's minimum.")
    return interior


def _warn(warnings: list[str], workshop: Workshop) -> None:
    for warning in warnings:
        workshop.warn(f"Warning: {warning}")


def _offered(spec: Spec, fresh: bool) -> list[saved.Record]:
    return list(saved.read(() if fresh else spec.records, saved.MOST_RECORDS))


def _write_all(files: dict[Path, bytes], keep_records: Callable[[], None]) -> None:
    """The records are the last file, and the first to take their place."""
    *_, records = files
    with ExitStack() as drafts:
        for path, content in files.items():
            draft = drafts.enter_context(replacing(path, keep_records if path == records else None))
            draft.write(content)
            # A full disk must show before any file is replaced.
            draft.flush()


def _counts(spec: Spec, chooser: Chooser, records: list[saved.Record]) -> list[int] | None:
    """How many puzzles each request gets, or None if a page total is to decide."""
    if not plan.has_open_counts(spec):
        return plan.counts(spec)
    marks = [record.chosen_for for record in records]
    kept = [marks.count(saved.mark(spec, index)) for index in range(len(plan.requests(spec)))]
    if spec.pages:
        return kept if any(kept) else None
    if spec.records and records and not spec.chapters:
        counts = chooser.counts_in_records()
        if not any(counts):
            raise InputError(
                "records: none is left once those of other games and grades, excluded ones "
                "and coming daily puzzles are set aside"
            )
        if sum(counts) > MOST_PUZZLES:
            raise InputError(f"records: a book holds at most {MOST_PUZZLES:,}, so give a count")
        return counts
    return plan.counts(spec)


def _filling(spec: Spec, length: Callable[[int], int]) -> int:
    """About as many puzzles as the page total holds, given the `length` of a book of so many.

    Guesses start low, since puzzles may have to be generated, and a small shortfall is taken up
    by giving some puzzles more room.
    """
    assert spec.pages
    fewest = fitting = total = len(plan.requests(spec))
    too_many = MOST_PUZZLES + 1
    shortest = pages = length(fewest)
    for _ in range(_MOST_DRAFTS):
        spare = spec.pages - pages
        fitting, too_many = (total, too_many) if spare >= 0 else (fitting, total)
        cost = max(pages - shortest, 1) / (total - fewest) if total > fewest else _DEAREST_PUZZLE
        guess = total + math.floor(spare / cost)
        total = guess if fitting <= guess < too_many else (fitting + too_many) // 2
        if 0 <= spare <= spec.pages // 50 or total == fitting:
            break
        pages = length(total)
    return fitting


def _require_usable_paths(spec: Spec, out: Path, cover: Path | None) -> None:
    _require_suffix(out, *([".pdf"] if spec.print else [".pdf", ".epub"]))
    if cover:
        _require_suffix(cover, ".pdf")
        if not spec.print:
            raise InputError("a cover wraps the print edition: add --print")
        if real_path(cover) == real_path(out):
            raise InputError("the cover and the book need a file each")
    records = saved.saved_path(out)
    if real_path(records) in map(real_path, spec.exclude):
        raise InputError(f"{records} is excluded, and would be overwritten: name this book anew")


def _require_no_input_lost(spec: Spec, records: Path, manuscript: Manuscript) -> None:
    if real_path(records) not in map(real_path, spec.records):
        return
    kept = {puzzle.id for puzzle in manuscript.puzzles}
    if any(record.puzzle.id not in kept for record in saved.read([records])):
        raise InputError(f"{records} would lose the puzzles that are not used: name this book anew")


def _require_suffix(path: Path, *suffixes: str) -> None:
    if path.suffix.lower() not in suffixes:
        raise InputError(f"cannot write {path}: the name must end in {' or '.join(suffixes)}")
    if not real_path(path).parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
