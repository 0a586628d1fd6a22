"""Games and problems from the files, and stored ids, that commands are given."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from puzzles.error_places import LineError
from puzzles.errors import InputError
from puzzles.files import display_name, read_bytes, read_text, require_small, require_text
from puzzles.record_files import held, parse_records, read_records
from puzzles.trigon.formats import photo
from puzzles.trigon.formats.json_pieces import holds_problems, parse_problem
from puzzles.trigon.formats.reading import MAX_BYTES, read_transcript
from puzzles.trigon.ladder import challenge_named
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.transcript import Transcript
from puzzles.typed import keyword


@contextmanager
def naming_file(path: str) -> Iterator[None]:
    """Put the file's name before any complaint about its content."""
    try:
        yield
    except InputError as error:
        link = ", " if isinstance(error, LineError) else ": "
        raise InputError(f"{display_name(path)}{link}{error}") from error


def load_content(path: str) -> bytes:
    """A file to be checked. Only a picture may be larger than a game."""
    content = read_bytes(path, photo.MAX_BYTES)
    if not photo.is_photo(content):
        require_text(content, path)
        require_small(len(content), MAX_BYTES, path)
    return content


def load_tasks(path: str) -> list[TrigonProblem] | Transcript:
    """The problems in a file of records, or else the one game or grid that it holds."""
    text = read_text(path)
    if holds_problems(text):
        records = parse_records([text], display_name(path), parse_problem)
        return held((problem for _, problem in records), display_name(path))
    with naming_file(path):
        return read_transcript(text)


def load_problem(id_or_path: str) -> TrigonProblem:
    """The one record in a file, or if there is no such file, the stored puzzle or the
    ladder's challenge with that id."""
    if keyword(id_or_path).startswith("ladder-") and not Path(id_or_path).exists():
        return challenge_named(id_or_path).problem
    could_be_id = id_or_path.isalnum() and len(id_or_path) <= 64
    if could_be_id and not Path(id_or_path).exists():
        return _stored_problem(keyword(id_or_path))
    records = read_records(id_or_path, parse_problem)
    _, problem = next(records)
    if second := next(records, None):
        raise InputError(
            f"{display_name(id_or_path)}, line {second[0]}: a second record begins, "
            "but an answer is to one puzzle"
        )
    return problem


def _stored_problem(puzzle_id: str) -> TrigonProblem:
    from puzzles.store import open_store

    with open_store() as store:
        puzzle = store.get(puzzle_id)
    if puzzle is None:
        raise InputError(f"{puzzle_id} is neither a file nor the id of a stored puzzle")
    if not isinstance(puzzle, TrigonProblem):
        raise InputError(f"{puzzle_id} is a puzzle of {puzzle.game!r}, not of Trigon")
    return puzzle
