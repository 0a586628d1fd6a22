"""Taking a file of records into the store: proved first, and whole or not at all."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from generator.verifying import SECONDS_PER_PUZZLE, Soundness, Verification, verify_lines
from generator.workers import THIS_PROCESS, Workers
from puzzles.errors import InputError
from puzzles.files import display_name, writing_temporary_files
from puzzles.games import parse_puzzle
from puzzles.record import Puzzle
from puzzles.record_files import read_records
from puzzles.store import Pool, Store
from puzzles.store.rows import stored_puzzle

#: Past this many, the rest of the file is not worth the time that proving it takes.
MOST_REFUSALS = 20


@dataclass
class Import:
    read: int = 0
    added: int = 0
    #: The records that were not proved sound, by line. If there are any, nothing was added.
    refused: list[tuple[int, Verification]] = field(default_factory=list)


def import_file(
    store: Store,
    path: str | Path,
    pool: Pool = Pool.OPEN,
    *,
    seconds: float | None = SECONDS_PER_PUZZLE,
    workforce: Workers = THIS_PROCESS,
    on_progress: Callable[[int], None] = lambda _: None,
) -> Import:
    outcome = Import()

    def unproved() -> Iterator[tuple[int, Puzzle]]:
        """A record that the store holds to the letter was proved when it came in."""
        for line, puzzle in read_records(path, parse_puzzle):
            outcome.read += 1
            on_progress(outcome.read)
            if store.get(puzzle.id, with_hidden=True) == puzzle:
                continue
            if pool is Pool.DAILY and not puzzle.suits_daily:
                raise InputError(
                    f"{display_name(path)}, line {line}: the puzzle does not suit the calendar: "
                    "make daily puzzles with `generate --daily`, or import into the open pool"
                )
            yield line, puzzle

    # Proved records wait on disk, so that the store is locked only while they are copied in.
    with writing_temporary_files(), tempfile.TemporaryFile("w+", encoding="utf-8") as proved:
        for line, verification in verify_lines(unproved(), seconds, workforce):
            if verification.status is Soundness.SOUND:
                print(verification.puzzle.published().to_json(), file=proved)
                continue
            outcome.refused.append((line, verification))
            if len(outcome.refused) == MOST_REFUSALS:
                break
        if not outcome.refused:
            proved.seek(0)
            outcome.added = store.add(map(stored_puzzle, proved), pool)
    return outcome
