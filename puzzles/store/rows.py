"""Turning puzzles into rows and back."""

import hashlib
import json
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, select

from puzzles.errors import InputError, StoreError
from puzzles.games import parse_puzzle
from puzzles.record import Puzzle
from puzzles.store.settings import Setting, read_setting
from puzzles.store.tables import Pool, puzzles, tags

BATCH = 500
#: The columns that `checked_puzzle` takes.
RECORD_COLUMNS = (puzzles.c.id, puzzles.c.record, puzzles.c.checksum)


class Holding(NamedTuple):
    """A published puzzle and its standing in the store."""

    puzzle: Puzzle
    pool: Pool
    shipped: bool = False
    withdrawn: bool = False
    #: False when no checksum shows the record to be as it was when it was proved.
    proved: bool = True


def stored_puzzle(record: str) -> Puzzle:
    return parse_puzzle(json.loads(record))


def checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def parse_row(puzzle_id: str, record: object, recorded_checksum: str | None) -> Puzzle:
    """Raises `InputError`, saying what is wrong, for a damaged row."""
    if not isinstance(record, str) or recorded_checksum not in (None, checksum(record)):
        raise InputError("its record has changed since it was stored")
    try:
        puzzle = stored_puzzle(record)
    except json.JSONDecodeError as error:
        raise InputError("its record is not valid JSON") from error
    if puzzle.id != puzzle_id:
        raise InputError(f"its record has the id {puzzle.id[:40]!r}")
    return puzzle


def checked_puzzle(puzzle_id: str, record: object, recorded_checksum: str | None) -> Puzzle:
    try:
        return parse_row(puzzle_id, record, recorded_checksum)
    except InputError as error:
        raise StoreError(
            f"puzzle {puzzle_id} is damaged in the database ({error}): restore a backup, "
            "or make one of the rest with `trikuan backup --salvage`"
        ) from error


def insert_new(connection: Connection, holdings: Iterable[Holding]) -> int:
    """Insert those whose ids are unknown, and return how many they were."""
    seed = read_setting(connection, Setting.SEED)
    added, remaining = 0, iter(holdings)
    while batch := {holding.puzzle.id: holding for holding in islice(remaining, BATCH)}:
        known = set(connection.scalars(select(puzzles.c.id).where(puzzles.c.id.in_(batch))))
        new = [holding for puzzle_id, holding in batch.items() if puzzle_id not in known]
        if new:
            connection.execute(insert(puzzles), [_row(holding, seed) for holding in new])
        tagged = [
            {"puzzle_id": puzzle.id, "tag": tag} for puzzle, *_ in new for tag in set(puzzle.tags)
        ]
        if tagged:
            connection.execute(insert(tags), tagged)
        added += len(new)
    return added


def _row(holding: Holding, seed: str) -> dict[str, Any]:
    puzzle, record = holding.puzzle, holding.puzzle.to_json()
    return {
        "id": puzzle.id,
        "game": puzzle.game,
        "difficulty": puzzle.difficulty.value,
        "leading_tag": next(iter(puzzle.tags), ""),
        "pool": holding.pool.value,
        "shipped": holding.shipped,
        "withdrawn": holding.withdrawn,
        "turn": int.from_bytes(hashlib.sha256(f"{seed} {puzzle.id}".encode()).digest()[:7]),
        "record": record,
        "checksum": checksum(record) if holding.proved else None,
    }
