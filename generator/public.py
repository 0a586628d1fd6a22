"""Making, proving and importing puzzles in the Python API, where arguments may be text."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from generator import compositions, games, runs, verifying, workers
from generator.composing import MOST_REPAIRS
from generator.compositions import (
    MOST_FLAWS,
    SECONDS_FOR_REPAIRS,
    SECONDS_PER_DRAFT,
    Composition,
    Limits,
)
from generator.findings import Repair
from generator.games import Request
from generator.notes import Note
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
    as_integer,
    as_keyword,
    as_path,
    as_positive,
    as_seconds,
    as_text,
    unusable,
)
from puzzles.drafts import Submission, Task, draft_fields, parse_submission, read_submissions
from puzzles.games import GAMES
from puzzles.public import AnyRecord, as_puzzle, as_record, only, with_plain_text
from puzzles.record import Problem, Puzzle
from puzzles.two_player.record import TwoPlayerDraft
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
    return _with_plain_faults(verifying.verify(as_puzzle(puzzle), as_seconds(seconds, "seconds")))


def explain(puzzle: AnyRecord, deadline: AnyDeadline = NO_DEADLINE) -> list[Note]:
    """Why a sound puzzle's solution is the solution, in plain sentences."""
    return with_plain_text(games.explain(as_puzzle(puzzle), as_deadline(deadline)))


def compose(
    game: str,
    draft: Any,
    *,
    title: str | None = None,
    author: str | None = None,
    win_in: int | str | None = None,
    bank: int | str | None = None,
    flaws: int | str = MOST_FLAWS,
    repairs: int | str = MOST_REPAIRS,
    seconds: float | str | None = SECONDS_PER_DRAFT,
    repair_seconds: float | str | None = SECONDS_FOR_REPAIRS,
) -> Composition:
    """Prove a puzzle of your own, or list its flaws and repairs.

    `draft` is a position, a problem or a record, or its text, or a file that holds it alone.
    """
    task = {"win_in": None if win_in is None else as_integer(win_in, "win_in"), "bank": bank}
    submission = _as_submission(as_keyword(game, "game"), draft, task).amended(
        None if title is None else as_text(title, "title"),
        None if author is None else as_text(author, "author"),
    )
    limits = Limits(
        as_positive(flaws, "flaws"),
        as_count(repairs, "repairs"),
        as_seconds(seconds, "seconds"),
        as_seconds(repair_seconds, "repair_seconds"),
    )
    found = compositions.compose(submission, limits)
    return replace(
        found,
        flaws=with_plain_text(found.flaws),
        repairs=tuple(each._replace(text=with_plain_text(each.text)) for each in found.repairs),
        remark=with_plain_text(found.remark),
    )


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

    outcome = importing.import_file(
        as_instance(Store, store, "store"),
        as_path(path, "path"),
        as_choice(Pool, pool, "pool"),
        seconds=as_seconds(seconds, "seconds"),
        workforce=_as_workers(workforce),
        on_progress=as_function(on_progress, "on_progress"),
    )
    refused = [(line, _with_plain_faults(each)) for line, each in outcome.refused]
    return replace(outcome, refused=refused)


def _with_plain_faults(verification: Verification) -> Verification:
    return replace(verification, faults=with_plain_text(verification.faults))


def _as_submission(game: str, draft: object, task: Task) -> Submission:
    if isinstance(draft, Repair):
        draft = draft.puzzle
    elif isinstance(draft, Composition):
        draft = draft.puzzle or draft.draft
    if isinstance(draft, TwoPlayerDraft):
        draft = draft_fields(draft)
    if isinstance(draft, Problem | Mapping):
        return as_record(draft, "draft", partial(parse_submission, game, task=task))
    if isinstance(draft, str | os.PathLike):
        given = draft if isinstance(draft, str) else as_path(draft, "draft")
        return only(iter(read_submissions(game, given, task)), "the draft")
    if not GAMES[game].is_two_player or draft is None:
        raise unusable(draft, "draft", "a position or a problem, its text, or a file's path")
    return parse_submission(game, {"position": draft}, task)


def _as_workers(value: object) -> Workers:
    if not isinstance(value, Workers):
        raise unusable(value, "workforce", "what `with hire(...) as workforce` gives")
    return value
