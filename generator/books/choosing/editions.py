"""One spec gives one book: finding the puzzles that an edition of it has already printed."""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.books.choosing import saved
from generator.books.choosing.saved import MOST_RECORDS, Record
from generator.books.context import BuildContext
from generator.books.earlier_pdf import EarlierPdf, read_earlier_pdf
from generator.books.planning.paths import RECORDS_SUFFIX
from generator.books.planning.plan import Wanted
from puzzles.errors import InputError


class Source(NamedTuple):
    """What a book takes its first puzzles from."""

    #: Alike for all editions of a spec, and for no other volume. None for a passing request.
    book_id: str | None
    records: list[Record]
    #: The saved records whose choice is kept, if any are.
    kept_from: Path | None = None
    #: If they are the book's own and the first release saved them, the PDF that it made.
    released: EarlierPdf | None = None


def book_id(wanted: Wanted, offered: list[Record], excluded: Collection[str]) -> str | None:
    if wanted.name is None:
        return None
    facts = wanted.fingerprint, wanted.name, sorted(excluded), [each.puzzle.id for each in offered]
    # Saved records hold this, and the repr spells out the names of BookName and its fields.
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]


def find_source(
    wanted: Wanted, beside: Path, excluded: Collection[str], usual_title: str, context: BuildContext
) -> Source:
    """The book's own saved records if they suit, or else another edition's in the same folder.

    The records that the spec offers follow them. `usual_title` serves a spec without one.
    """
    offered = saved.offered(wanted)
    id = book_id(wanted, offered, excluded)
    if any(each.chosen_for in wanted.marks for each in offered):
        return Source(id, offered)
    own = _saved_at(beside, wanted, context)
    if offered and not _grew_from(own, offered, id, wanted):
        own = []
    others = (
        (path, records)
        for path in _other_editions(beside, wanted, id, usual_title)
        if (records := _saved_at(path, wanted, context))
        and not any(each.puzzle.id in excluded for each in records)
    )
    other = next(others, None)
    if own and other and _ids(own) != _ids(other[1]):
        context.warn(
            f"Warning: {other[0]} lists other puzzles for this same book. "
            "To make the editions agree, remake one with --records and the other’s list."
        )
    path, kept = (beside, own) if own or not other else other
    released = _pdf_beside(beside) if own and own[0].book_id is None else None
    return Source(id, _followed_by(kept, offered), path if kept else None, released)


def _saved_at(path: Path, wanted: Wanted, context: BuildContext) -> list[Record]:
    """The records beside a book, if the same choices led to them, as far as they can be read."""
    choices = wanted.fingerprint
    records: list[Record] = []
    faults: list[str] = []
    try:
        found = saved.read([path], MOST_RECORDS, faults.append) if path.is_file() else ()
        records.extend(each for each in found if str(each.chosen_for).startswith(choices))
    except InputError as error:
        faults.append(str(error))
    if faults:
        context.warn(f"Not all saved records can be read, so puzzles may change: {faults[0]}.")
    return records


def _grew_from(kept: list[Record], offered: list[Record], id: str | None, wanted: Wanted) -> bool:
    """Whether the saved choice was made from these same records.

    Without an id, it is trusted only where choosing anew would change how many puzzles there are.
    """
    if kept and kept[0].book_id:
        return kept[0].book_id == id
    return bool(wanted.pages and wanted.has_open_counts and _ids(kept) & _ids(offered))


def _other_editions(beside: Path, wanted: Wanted, id: str | None, usual_title: str) -> list[Path]:
    """Those with the id, the latest first, and then those that the first release saved.

    These are known by the title of their PDF. The earliest comes first, as a first volume does.
    """
    if not (name := wanted.name):
        return []
    may_be_released = not wanted.records and (name.volume in (None, 1) or wanted.exclude)
    paths = (path for path in beside.parent.glob(f"*{RECORDS_SUFFIX}") if path.name != beside.name)
    known, released = [], []
    for path in sorted(filter(Path.is_file, paths), key=lambda path: path.stat().st_mtime_ns):
        first = None
        with suppress(InputError):
            first = next(saved.read([path]), None)
        if not first or first.chosen_for not in wanted.marks:
            continue
        if first.book_id == id:
            known.append(path)
        elif first.book_id is None and may_be_released:
            book = _pdf_beside(path)
            released += [path] if book and book.title == (name.title or usual_title) else []
    return known[::-1] + released


def _pdf_beside(records: Path) -> EarlierPdf | None:
    return read_earlier_pdf(records.with_name(records.name.removesuffix(RECORDS_SUFFIX) + ".pdf"))


def _followed_by(kept: list[Record], offered: list[Record]) -> list[Record]:
    """An offered record may have been edited since, so its own text is the one to print."""
    by_id, ids = {each.puzzle.id: each for each in offered}, _ids(kept)
    first = [by_id.get(each.puzzle.id, each)._replace(chosen_for=each.chosen_for) for each in kept]
    return first + [each for each in offered if each.puzzle.id not in ids]


def _ids(records: list[Record]) -> set[str]:
    return {each.puzzle.id for each in records}
