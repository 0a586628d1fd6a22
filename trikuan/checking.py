"""Joins the checker to the photo reader, which is a layer above it and loads only for a picture.

So a program with a `solver.py` of its own can still check a game file.
"""

import os
from collections.abc import Iterable, Sequence

from puzzles.public import AnyRecord
from puzzles.trigon.checking.report import Report
from puzzles.trigon.formats.photo import Spot, is_photo, require_no_corners
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.public import check_with
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.transcript import Transcript
from trikuan.shadows import require_layer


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
    return check_with(read_game, draw_on_photo, content, corners_only, problem, corners)


def read_game(
    content: str | bytes, corners: Sequence[Spot] | None, problem: TrigonProblem | None
) -> Transcript:
    if isinstance(content, bytes) and is_photo(content):
        require_layer("solver")
        from solver.trigon.photo.reader import read_photo

        return read_photo(content, corners, problem)
    require_no_corners(corners)
    return read_transcript(content)


def draw_on_photo(report: Report, content: bytes) -> str:
    from solver.trigon.photo import overlay

    return overlay.draw_on_photo(report, content)
