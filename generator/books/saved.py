"""The records that a book keeps beside it, and other files of records that a spec names."""

import json
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from generator.books.plan import Chapter, Choice, fingerprint
from generator.books.spec import Spec
from generator.books.workshop import Workshop
from generator.keeping import BOOK_FIELD, Tell, holds_only, set_aside
from puzzles.errors import InputError
from puzzles.files import display_name
from puzzles.games import parse_puzzle
from puzzles.record import Puzzle
from puzzles.record_files import read_records
from puzzles.store import Store

#: A book holds its `records` in memory whole, and of the excluded ones only their ids.
MOST_RECORDS = 100_000
MOST_EXCLUDED = 2_000_000

_EDITIONS = (".pdf", ".epub")


class Record(NamedTuple):
    puzzle: Puzzle
    #: The file and line that it came from.
    origin: str
    #: The fingerprint of the spec that chose it and the request that it met, if a book saved it.
    chosen_for: object


def saved_path(book: Path) -> Path:
    return book.with_suffix(".puzzles.jsonl")


def mark(spec: Spec, request: int) -> str:
    return f"{fingerprint(spec)}/{request}"


def saved_text(spec: Spec, choice: Choice, chapters: Iterable[Chapter]) -> str:
    """Ordinary records in the book's order, each with a note of why it was chosen."""
    marks = {puzzle.id: mark(spec, index) for index, met in enumerate(choice) for puzzle in met}
    return "".join(
        json.dumps(puzzle.fields() | {BOOK_FIELD: marks[puzzle.id]}, separators=(",", ":")) + "\n"
        for chapter in chapters
        for puzzle in chapter.puzzles
    )


def read(
    paths: Iterable[str | Path], most: int = MOST_EXCLUDED, on_fault: Tell | None = None
) -> Iterator[Record]:
    """With `on_fault`, a record that is no puzzle is told of and passed over."""
    numbers = count(1)
    for path in paths:
        for line, fields in read_records(path, lambda fields: fields):
            origin = f"{display_name(path)}, line {line}"
            if next(numbers) > most:
                raise InputError(f"{origin}: there are more than the limit of {most:,} records")
            try:
                yield _parse(fields, origin)
            except InputError as error:
                if on_fault is None:
                    raise InputError(f"{origin}: {error}") from error
                on_fault(f"{origin}: {error}")


def earlier_edition(spec: Spec, book: Path, workshop: Workshop) -> list[Record]:
    """The records beside a book, if the same choices led to them, as far as they can be read."""
    path, choices = saved_path(book), fingerprint(spec)
    records: list[Record] = []
    faults: list[str] = []
    try:
        saved = read([path], MOST_RECORDS, faults.append) if path.is_file() else ()
        records.extend(each for each in saved if str(each.chosen_for).startswith(choices))
    except InputError as error:
        faults.append(str(error))
    if faults:
        workshop.warn(f"Not all saved records can be read, so puzzles may change: {faults[0]}.")
    return records


def keep_earlier(book: Path, puzzles: Iterable[Puzzle], store: Store, workshop: Workshop) -> None:
    """Set the records beside a book aside, if replacing them with these would lose anything."""
    path, new = saved_path(book), {puzzle.id: puzzle for puzzle in puzzles}
    if holds_only(path, new.get):
        return
    others = (book.with_suffix(suffix) for suffix in _EDITIONS if suffix != book.suffix.lower())
    if not holds_only(path, lambda id: new.get(id) or store.get(id, with_hidden=True)):
        set_aside(path, "holds records or edits that may exist nowhere else", workshop.warn)
    elif other := next(filter(Path.exists, others), None):
        set_aside(path, f"may list the puzzles of {other}", workshop.warn)


def _parse(fields: Any, origin: str) -> Record:
    puzzle, chosen_for = parse_puzzle(fields), fields.get(BOOK_FIELD)
    return Record(puzzle, origin, chosen_for if isinstance(chosen_for, str) else None)
