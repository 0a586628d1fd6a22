"""Trigon's checker and solvers in the Python API. Each loads only the engine that it needs."""

import os
from collections.abc import Iterable

from puzzles.arguments import (
    as_count,
    as_flag,
    as_keyword,
    as_path,
    as_seconds,
    unusable,
    warn_of_unknown,
)
from puzzles.errors import InputError
from puzzles.public import AnyRecord, with_plain_text
from puzzles.trigon.checking.checker import check_transcript
from puzzles.trigon.checking.report import Report
from puzzles.trigon.formats.photo import Spot, parse_corners
from puzzles.trigon.formats.sources import load_content, naming_file
from puzzles.trigon.pieces import Placement
from puzzles.trigon.public import as_problem
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.transcript import Transcript
from solver.deadline import NO_DEADLINE, AnyDeadline, as_deadline
from solver.trigon import solitaire
from solver.trigon.checking import read_game
from solver.trigon.engines import EngineName

_EXTENSIONS = (".blksgf", ".txt", ".json", ".jpg", ".jpeg", ".png", ".webp", ".heic")


def check(
    content: str | bytes | os.PathLike[str],
    *,
    corners_only: bool = False,
    problem: AnyRecord | None = None,
    corners: Iterable[Iterable[float]] | str | None = None,
) -> Report:
    """Judge a `.blksgf` game, a colour grid, JSON or a picture; with `problem`, as its answer.

    Only a `Path` names a file, so that text from a stranger can never have one opened. `corners`
    says where the board is in a picture.
    """
    asked = None if problem is None else as_problem(problem)
    game = _as_transcript(content, _as_corners(corners), asked)
    flag = as_flag(corners_only, "corners_only")
    return with_plain_text(check_transcript(game, corners_only=flag, problem=asked))


def solutions(
    problem: AnyRecord,
    limit: int | str,
    deadline: AnyDeadline = NO_DEADLINE,
    effort: float | str | None = None,
) -> list[tuple[Placement, ...]]:
    """Up to `limit` solutions, each in laying order. Fewer means that there are no more.

    Raises `UndecidedError` at the deadline, or after `effort` deterministic seconds.
    """
    from solver.trigon import cpsat_model

    return cpsat_model.solutions(
        as_problem(problem),
        as_count(limit, "limit"),
        as_deadline(deadline),
        None if effort is None else as_seconds(effort, "effort"),
    )


def solve_solitaire(
    seed: int | str = 0,
    deadline: AnyDeadline = NO_DEADLINE,
    engine: EngineName | str = EngineName.LOCAL,
) -> tuple[Placement, ...]:
    """The seed's own game of 88 moves in turn, scoring 80. Raises `UndecidedError`."""
    name = as_keyword(engine or EngineName.LOCAL, "engine")
    if name not in list(EngineName):
        warn_of_unknown("engine", engine, EngineName, "is ignored")
        name = EngineName.LOCAL
    return solitaire.solve_solitaire(seed, as_deadline(deadline), EngineName(name))


def _as_transcript(
    content: object, corners: tuple[Spot, ...] | None, problem: TrigonProblem | None
) -> Transcript:
    if isinstance(content, os.PathLike):
        path = os.fspath(as_path(content, "content"))
        loaded = load_content(path)
        with naming_file(path):
            return read_game(loaded, corners, problem)
    if not isinstance(content, str | bytes):
        raise unusable(content, "content", "text, bytes or a Path")
    try:
        return read_game(content, corners, problem)
    except InputError as error:
        if isinstance(content, str) and content.lower().endswith(_EXTENSIONS):
            raise InputError(f"{error}: to check a file, give its name as a Path") from error
        raise


def _as_corners(corners: object) -> tuple[Spot, ...] | None:
    """Text, twelve numbers or six pairs."""
    if corners is None:
        return None
    if isinstance(corners, str):
        return parse_corners(corners)
    if not isinstance(corners, Iterable):
        raise unusable(corners, "corners", "six pairs of x and y")
    pairs = (
        each if isinstance(each, Iterable) and not isinstance(each, str) else [each]
        for each in corners
    )
    return parse_corners(" ".join(str(number) for pair in pairs for number in pair))
