"""The records that a book keeps beside it, and other files of records that a spec names."""

from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from generator.books.planning.plan import Wanted
from generator.keeping import BOOK_FIELD, BOOK_ID_FIELD, Tell
from puzzles.errors import InputError
from puzzles.files import display_name, real_path
from puzzles.games import parse_puzzle
from puzzles.record import Puzzle
from puzzles.record_files import read_records
from puzzles.store import Store

#: A book holds its `records` in memory whole, and of the excluded ones only their ids.
MOST_RECORDS = 100_000
MOST_EXCLUDED = 2_000_000


class Record(NamedTuple):
    puzzle: Puzzle
    #: The file and line that it came from.
    origin: str
    #: The fingerprint of the spec that chose it and the request that it met, if a book saved it.
    chosen_for: object
    #: Which book saved it: empty for a passing request, and None if the first release did.
    book_id: object = None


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


def offered(wanted: Wanted) -> list[Record]:
    return list(read(wanted.records, MOST_RECORDS))


def excluded_ids(wanted: Wanted, store: Store) -> frozenset[str]:
    return frozenset(published(each.puzzle, store).id for each in read(wanted.exclude))


def is_stored(puzzle: Puzzle, store: Store) -> bool:
    return store.get(puzzle.id, with_hidden=True) == puzzle


def published(puzzle: Puzzle, store: Store) -> Puzzle:
    return puzzle if is_stored(puzzle, store) else puzzle.published()


def require_no_input_lost(wanted: Wanted, beside: Path, chosen: Iterable[Puzzle]) -> None:
    if real_path(beside) not in map(real_path, wanted.records):
        return
    kept = {puzzle.id for puzzle in chosen}
    if any(record.puzzle.id not in kept for record in read([beside])):
        raise InputError(f"{beside} would lose the puzzles that are not used: name this book anew")


def _parse(fields: Any, origin: str) -> Record:
    puzzle, chosen_for = parse_puzzle(fields), fields.get(BOOK_FIELD)
    mark = chosen_for if isinstance(chosen_for, str) else None
    return Record(puzzle, origin, mark, fields.get(BOOK_ID_FIELD))
