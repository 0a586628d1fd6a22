"""Making, proving and importing puzzles in the Python API, where arguments may be text."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from generator import games, runs, verifying, workers
from generator.games import Note, Request
from generator.processes import require_importable_by_workers
from generator.runs import PATIENCE_SECONDS
from generator.verifying import SECONDS_PER_PUZZLE, Verification
from generator.workers import THIS_PROCESS, Workers
from puzzles.arguments import (
    AnyPath,
    as_choice,
    as_count,
    as_function,
    as_instance,
    as_path,
    as_positive,
    as_seconds,
    as_text,
    unusable,
)
from puzzles.public import AnyRecord, as_puzzle, with_plain_text
from puzzles.record import Puzzle
from solver.deadline import NO_DEADLINE, AnyDeadline, as_deadline

if TYPE_CHECKING:
    from generator.importing import Import
    from puzzles.store import Pool, Store


def generate(
    request: Request | str,
    count: int | str,
    seed: int | str | None = None,
    *,
    workforce: Workers = THIS_PROCESS,
    deadline: AnyDeadline = NO_DEADLINE,
    patience: float | str | None = PATIENCE_SECONDS,
    is_wanted: Callable[[Puzzle], bool] = lambda _: True,
) -> Iterator[Puzzle]:
    """Proved puzzles, no two equivalent. A game's name stands for a request of any of its own."""
    return runs.generate(
        Request(request) if isinstance(request, str) else as_instance(Request, request, "request"),
        as_count(count, "count"),
        # Only a seed's text counts, so "7" and 7 give the same puzzles.
        cast(int | None, seed),
        workforce=_as_workers(workforce),
        deadline=as_deadline(deadline),
        patience=as_seconds(patience, "patience"),
        is_wanted=as_function(is_wanted, "is_wanted"),
    )


def hire(jobs: int | str = 1, cluster: str | None = None) -> AbstractContextManager[Workers]:
    """Local processes, or a Dask scheduler's workers, for the length of a `with` block."""
    if cluster:
        return workers.hire(cluster=as_text(cluster, "cluster"))
    if (jobs := as_positive(jobs, "jobs")) > 1:
        require_importable_by_workers()
    return workers.hire(jobs)


def verify(puzzle: AnyRecord, seconds: float | str | None = SECONDS_PER_PUZZLE) -> Verification:
    """Prove every claim of a record but its grade. A record may leave out its id."""
    verification = verifying.verify(as_puzzle(puzzle), as_seconds(seconds, "seconds"))
    return replace(verification, faults=with_plain_text(verification.faults))


def explain(puzzle: AnyRecord, deadline: AnyDeadline = NO_DEADLINE) -> list[Note]:
    """Why a sound puzzle's solution is the solution, in plain sentences."""
    return with_plain_text(games.explain(as_puzzle(puzzle), as_deadline(deadline)))


def import_file(
    store: "Store",
    path: AnyPath,
    pool: "Pool | str" = "open",
    *,
    seconds: float | str | None = SECONDS_PER_PUZZLE,
    workforce: Workers = THIS_PROCESS,
    on_progress: Callable[[int], None] = lambda _: None,
) -> "Import":
    """Prove a file's records and add the new ones to the store, all or none."""
    # The store needs SQLAlchemy, which the other functions here should not wait for.
    from generator import importing
    from puzzles.store import Pool, Store

    return importing.import_file(
        as_instance(Store, store, "store"),
        as_path(path, "path"),
        as_choice(Pool, pool, "pool"),
        seconds=as_seconds(seconds, "seconds"),
        workforce=_as_workers(workforce),
        on_progress=as_function(on_progress, "on_progress"),
    )


def _as_workers(value: object) -> Workers:
    if not isinstance(value, Workers):
        raise unusable(value, "workforce", "what `with hire(...) as workforce` gives")
    return value
