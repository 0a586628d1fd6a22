"""Correcting what is said about a stored puzzle. Its problem stays exactly as it is drawn."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from puzzles.record import Puzzle
from puzzles.store.calendar import Calendar
from puzzles.store.rows import RECORD_COLUMNS, Holding, checked_puzzle, checksum, insert_new
from puzzles.store.store import Store
from puzzles.store.tables import Pool, puzzles


class Amendment(NamedTuple):
    before: Puzzle
    after: Puzzle
    pool: Pool


def amended(stored: Puzzle, correction: Puzzle) -> Puzzle:
    """With the correction's grade, and its byline if it is composed.

    Someone who drew the same puzzle another way is another setter, and takes nobody's place.
    """
    is_rival = any(stored.byline) and correction.statement() != stored.statement()
    byline = correction.byline if correction.as_drawn and not is_rival else stored.byline
    signed = stored if byline == stored.byline else stored.composed(byline)
    return signed.model_copy(update={"difficulty": correction.difficulty})


def add_and_amend(
    store: Store, records: Iterable[Puzzle], pool: Pool, corrections: Sequence[Puzzle]
) -> tuple[int, list[Amendment]]:
    """All or none. Returns how many records were new, and what each correction did."""
    with store.database.writing() as connection:
        added = insert_new(connection, (Holding(puzzle, pool) for puzzle in records))
        calendar = Calendar(connection, store.clock())
        return added, [_amend(connection, calendar, each) for each in corrections]


def _amend(connection: Connection, calendar: Calendar, correction: Puzzle) -> Amendment:
    this_puzzle = puzzles.c.id == correction.id
    row = connection.execute(select(*RECORD_COLUMNS).where(this_puzzle)).one()
    before = checked_puzzle(*row)
    after, change = amended(before, correction), update(puzzles).where(this_puzzle)
    if after != before:
        # A row that was never proved must not come to look as if it had been.
        seal = row.checksum and checksum(after.to_json())
        connection.execute(change.values(record=after.to_json(), checksum=seal))
    if after.difficulty is not before.difficulty:
        # The score was a place within the other grade, and the date was chosen for that grade.
        connection.execute(change.values(difficulty=after.difficulty.value, score=None))
        calendar.release_unpinned(this_puzzle)
    return Amendment(before, after, calendar.status_of(before.id).pool)
