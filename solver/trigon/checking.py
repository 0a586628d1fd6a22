"""Reading whatever a player has to be checked. Only a picture loads the photo reader."""

from collections.abc import Sequence

from puzzles.errors import InputError
from puzzles.language import phrase
from puzzles.trigon.checking.picture import draw_report
from puzzles.trigon.checking.report import Report
from puzzles.trigon.formats.photo import Spot, is_photo
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.transcript import Transcript
from solver.deadline import NO_DEADLINE, Deadline


def read_game(
    content: str | bytes,
    corners: Sequence[Spot] | None = None,
    problem: TrigonProblem | None = None,
    deadline: Deadline = NO_DEADLINE,
) -> Transcript:
    if isinstance(content, bytes) and is_photo(content):
        from solver.trigon.photo.reader import read_photo

        return read_photo(content, corners, problem, deadline)
    if corners:
        raise InputError(phrase("corners belong to a picture, and this is not one"))
    return read_transcript(content)


def draw_checked(report: Report, content: bytes, problem: TrigonProblem | None) -> str:
    """The faults as SVG: on the picture if `content` is one, or else on a drawing of the board."""
    if not report.photo:
        return draw_report(report, problem)
    from solver.trigon.photo.overlay import draw_on_photo

    return draw_on_photo(report, content)


def shrink_photo(content: bytes, deadline: Deadline = NO_DEADLINE) -> bytes:
    """An upright JPEG, with nothing of the original but its pixels."""
    from solver.trigon.photo.decoding import as_jpeg, decode_photo

    deadline.check()
    return as_jpeg(decode_photo(content).image)
