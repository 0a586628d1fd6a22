"""Turning puzzles into rows and back."""

import hashlib
import json
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, select

from puzzles.games import parse_puzzle
from puzzles.record import Puzzle
from puzzles.store.settings import Setting, read_setting
from puzzles.store.tables import Pool, puzzles, tags

BATCH = 500


class Holding(NamedTuple):
    """A published puzzle and its standing in the store."""

    puzzle: Puzzle
    pool: Pool
    shipped: bool = False
    withdrawn: bool = False


def stored_puzzle(record: str) -> Puzzle:
    return parse_puzzle(json.loads(record))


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
    puzzle = holding.puzzle
    return {
        "id": puzzle.id,
        "game": puzzle.game,
        "difficulty": puzzle.difficulty.value,
        "leading_tag": next(iter(puzzle.tags), ""),
        "pool": holding.pool.value,
        "shipped": holding.shipped,
        "withdrawn": holding.withdrawn,
        "turn": int.from_bytes(hashlib.sha256(f"{seed} {puzzle.id}".encode()).digest()[:7]),
        "record": puzzle.to_json(),
    }
