"""The records that a book keeps beside it, and other files of records that a spec names."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from generator.books.plan import Chapter, Choice, fingerprint
from generator.books.spec import Spec
from puzzles.files import display_name
from puzzles.games import parse_puzzle
from puzzles.record import Puzzle
from puzzles.record_files import read_records

_FIELD = "book"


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
        json.dumps(puzzle.fields() | {_FIELD: marks[puzzle.id]}, separators=(",", ":")) + "\n"
        for chapter in chapters
        for puzzle in chapter.puzzles
    )


def read(paths: Iterable[str | Path]) -> Iterator[Record]:
    for path in paths:
        for line, (puzzle, chosen_for) in read_records(path, _parse):
            yield Record(puzzle, f"{display_name(path)}, line {line}", chosen_for)


def earlier_edition(spec: Spec, book: Path) -> list[Record]:
    """The records beside a book, if the same choices led to them."""
    path = saved_path(book)
    records = read([path]) if path.is_file() and path.stat().st_size else ()
    return [record for record in records if str(record.chosen_for).startswith(fingerprint(spec))]


def _parse(fields: Any) -> tuple[Puzzle, object]:
    return parse_puzzle(fields), fields.get(_FIELD)
