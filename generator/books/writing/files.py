"""Saving a book with its records, so that no failure and no new edition loses anything."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from generator.books.choosing.chapters import Choice
from generator.books.context import BuildContext
from generator.books.planning.paths import BookPaths
from generator.books.planning.plan import Wanted
from generator.keeping import BOOK_FIELD, BOOK_ID_FIELD, holds_only, set_aside
from puzzles.files import replacing
from puzzles.record import Puzzle
from puzzles.store import Store

_EDITIONS = (".pdf", ".epub")


def records_text(
    wanted: Wanted, choice: Choice, puzzles: Iterable[Puzzle], book_id: str | None
) -> str:
    """Ordinary records in the book's order, each with a note of why it was chosen, and for what."""
    marks = {each.id: mark for mark, met in zip(wanted.marks, choice, strict=True) for each in met}
    book = {BOOK_ID_FIELD: book_id} if book_id is not None else {}
    records = (puzzle.fields() | {BOOK_FIELD: marks[puzzle.id]} | book for puzzle in puzzles)
    return "".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records)


def write_all(
    files: Mapping[Path, bytes],
    paths: BookPaths,
    puzzles: Sequence[Puzzle],
    store: Store,
    context: BuildContext,
) -> None:
    """The records are the last file, and the first to take their place."""
    keep = partial(_keep_earlier_records, paths, puzzles, store, context)
    with ExitStack() as drafts:
        for path, content in files.items():
            draft = drafts.enter_context(replacing(path, keep if path == paths.records else None))
            draft.write(content)
            # A full disk must show before any file is replaced.
            draft.flush()


def _keep_earlier_records(
    paths: BookPaths, puzzles: Iterable[Puzzle], store: Store, context: BuildContext
) -> None:
    """Set the records beside a book aside, if replacing them with these would lose anything."""
    book, path, new = paths.book, paths.records, {puzzle.id: puzzle for puzzle in puzzles}
    if holds_only(path, new.get):
        return
    others = (book.with_suffix(suffix) for suffix in _EDITIONS if suffix != book.suffix.lower())
    if not holds_only(path, lambda id: new.get(id) or store.get(id, with_hidden=True)):
        set_aside(path, "holds records or edits that may exist nowhere else", context.warn)
    elif other := next(filter(Path.exists, others), None):
        set_aside(path, f"may list the puzzles of {other}", context.warn)
