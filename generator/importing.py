"""Taking a file of records into the store: proved and graded first, and whole or not at all."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.games import COMPOSERS, NOT_DAILY
from generator.verifying import SECONDS_PER_PUZZLE, Soundness, Verification, verify
from generator.workers import THIS_PROCESS, Workers
from puzzles.byline import Byline
from puzzles.errors import InputError, UndecidedError
from puzzles.files import display_name, writing_temporary_files
from puzzles.games import parse_puzzle
from puzzles.language import plain
from puzzles.record import Difficulty, Puzzle
from puzzles.record_files import read_records
from puzzles.store import Pool, Store
from puzzles.store.amending import Amendment, add_and_amend
from puzzles.store.rows import stored_puzzle
from solver.deadline import Deadline

#: Past this many, the rest of the file is not worth the time that proving it takes.
MOST_REFUSALS = 20

_LABELS = {"difficulty", "setter_title", "author", "as_drawn"}


class Regraded(NamedTuple):
    line: int
    id: str
    #: The file's grade, or the store's if it had the puzzle already.
    before: Difficulty
    after: Difficulty


class Retitled(NamedTuple):
    line: int
    id: str
    before: Byline
    after: Byline


@dataclass
class Import:
    read: int = 0
    added: int = 0
    #: The records that were not proved sound, by line. If there are any, nothing was added.
    refused: list[tuple[int, Verification]] = field(default_factory=list)
    #: How many records corrected the grade, title or author of a stored puzzle.
    updated: int = 0
    regraded: list[Regraded] = field(default_factory=list)
    retitled: list[Retitled] = field(default_factory=list)
    #: The lines and ids of composed records that are stored turned or recoloured, and stay so.
    drawn_otherwise: list[tuple[int, str]] = field(default_factory=list)
    #: Those of composed records that the other pool holds, and keeps.
    in_other_pool: list[tuple[int, str]] = field(default_factory=list)


class _Task(NamedTuple):
    line: int
    puzzle: Puzzle
    #: The stored puzzle's grade, if the record differs from it only in its labels.
    stored_grade: Difficulty | None = None
    #: A shipped puzzle's grade is right already.
    is_shipped: bool = False


class _Judged(NamedTuple):
    line: int
    verification: Verification
    #: The record to store, with its true grade. None unless it is sound.
    published: Puzzle | None = None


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

    def records() -> Iterator[tuple[int, Puzzle]]:
        for record in read_records(path, parse_puzzle):
            outcome.read += 1
            on_progress(outcome.read)
            yield record

    tasks = _tasks(store, records(), pool, display_name(path), seconds)
    new_ids: set[str] = set()
    regraded: list[Regraded] = []
    repeats: list[tuple[int, Puzzle]] = []
    # Proved records wait on disk, so that the store is locked only while they are copied in.
    with writing_temporary_files(), tempfile.TemporaryFile("w+", encoding="utf-8") as proved:
        for line, verification, puzzle in workforce.map(partial(_judge, seconds), tasks):
            if puzzle is None:
                outcome.refused.append((line, verification))
                if len(outcome.refused) == MOST_REFUSALS:
                    break
            elif (stored := store.get(puzzle.id, with_hidden=True)) or puzzle.id in new_ids:
                if puzzle.as_drawn or (stored and stored.difficulty is not puzzle.difficulty):
                    repeats.append((line, puzzle))
            else:
                new_ids.add(puzzle.id)
                print(puzzle.to_json(), file=proved)
                if (stated := verification.puzzle.difficulty) is not puzzle.difficulty:
                    regraded.append(Regraded(line, puzzle.id, stated, puzzle.difficulty))
        if outcome.refused:
            return outcome
        proved.seek(0)
        outcome.added, amendments = add_and_amend(
            store, map(stored_puzzle, proved), pool, [puzzle for _, puzzle in repeats]
        )
    for (line, puzzle), amendment in zip(repeats, amendments, strict=True):
        _note(outcome, line, puzzle, amendment, pool)
    outcome.regraded = sorted(outcome.regraded + regraded)
    return outcome


def _tasks(
    store: Store,
    records: Iterator[tuple[int, Puzzle]],
    pool: Pool,
    source: str,
    seconds: float | None,
) -> Iterator[_Task]:
    for line, puzzle in records:
        task = _task(store, line, puzzle)
        if pool is Pool.DAILY and not (puzzle.suits_daily or task.stored_grade):
            raise InputError(f"{source}, line {line}: {_unsuited(puzzle, seconds)}")
        if puzzle.as_drawn or not task.is_shipped:
            yield task


def _task(store: Store, line: int, puzzle: Puzzle) -> _Task:
    """A record that the store holds, but for its labels, was proved when it came in."""
    stored = store.get(puzzle.id, with_hidden=True)
    if not stored or stored.model_dump(exclude=_LABELS) != puzzle.model_dump(exclude=_LABELS):
        return _Task(line, puzzle)
    with store.reading_calendar() as calendar:
        return _Task(line, puzzle, stored.difficulty, calendar.status_of(puzzle.id).shipped)


def _judge(seconds: float | None, task: _Task) -> _Judged:
    """The proof and the grade share the time limit."""
    line, puzzle, grade, is_shipped = task
    deadline = Deadline.after(seconds)
    verification = Verification(puzzle, Soundness.SOUND) if grade else verify(puzzle, seconds)
    if verification.status is not Soundness.SOUND:
        return _Judged(line, verification)
    if not is_shipped:
        with suppress(UndecidedError):
            grade = COMPOSERS[puzzle.game].grade(puzzle, deadline)
    if not grade:
        why = "the time limit was reached before it was graded"
        return _Judged(line, Verification(puzzle, Soundness.UNDECIDED, (why,)))
    return _Judged(line, verification, puzzle.published().model_copy(update={"difficulty": grade}))


def _unsuited(puzzle: Puzzle, seconds: float | None) -> str:
    reason = plain(NOT_DAILY)
    with suppress(UndecidedError):
        # Only a sound puzzle can be studied.
        if verify(puzzle, seconds).status is Soundness.SOUND:
            reason = plain(COMPOSERS[puzzle.game].why_not_daily(puzzle, Deadline.after(seconds)))
    return (
        f"the puzzle cannot join the daily pool. {reason} Change it and run `trikuan compose` "
        "again, make daily puzzles with `generate --daily`, or import it into the open pool"
    )


def _note(outcome: Import, line: int, puzzle: Puzzle, amendment: Amendment, pool: Pool) -> None:
    before, after, its_pool = amendment
    outcome.updated += before != after
    if before.difficulty is not after.difficulty:
        outcome.regraded.append(Regraded(line, puzzle.id, before.difficulty, after.difficulty))
    if before.byline != after.byline:
        outcome.retitled.append(Retitled(line, puzzle.id, before.byline, after.byline))
    if puzzle.as_drawn and puzzle.statement() != before.statement():
        outcome.drawn_otherwise.append((line, puzzle.id))
    if puzzle.as_drawn and its_pool is not pool:
        outcome.in_other_pool.append((line, puzzle.id))
