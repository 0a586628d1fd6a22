"""Never writing over what exists nowhere else: it moves to a numbered file first."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from puzzles.errors import InputError
from puzzles.files import STANDARD_STREAM, decode, real_path
from puzzles.json_stream import MAX_RECORD_CHARACTERS
from puzzles.record import Puzzle

#: The puzzle with an id, from wherever it is safe.
Lookup = Callable[[str], Puzzle | None]
Tell = Callable[[str], None]

#: The field in which a book notes why it chose a puzzle.
BOOK_FIELD = "book"
#: The field that all editions of one book share.
BOOK_ID_FIELD = "book_id"

_RECORD_FIELD = re.compile(r'"(?:game|hand|position|trikuan_backup)"\s*:')
_START_BYTES = 2**16


def set_aside(path: str | Path, reason: str, tell: Tell) -> Path:
    """Move a file to a numbered name, and say so. `reason` continues "The earlier FILE"."""
    kept = new_numbered_file(path)
    try:
        real_path(path).replace(kept)
    except OSError:
        kept.unlink()
        raise
    tell(f"The earlier {path} {reason}, so it was moved to {kept}.")
    return kept


def new_numbered_file(path: str | Path) -> Path:
    """Create the first of NAME.1.EXT, NAME.2.EXT and so on that does not exist."""
    path = real_path(path) if Path(path).is_symlink() else Path(path)
    for number in count(1):
        numbered = path.with_name(f"{path.stem}.{number}{path.suffix}")
        with suppress(FileExistsError):
            numbered.touch(exist_ok=False)
            break
    return numbered


def keep_records(path: str | Path, lookup: Lookup, tell: Tell) -> Path | None:
    """Set a file of records aside, unless they are all safe. Other files are left alone."""
    if holds_records(path) and not holds_only(path, lookup):
        return set_aside(path, "holds records that may exist nowhere else", tell)
    return None


def keep_input(path: str | Path, source: str | None, tell: Tell) -> None:
    """Before a solution or a picture replaces a file: keep it if it is the input, or records."""
    is_file = source not in (None, STANDARD_STREAM)
    if is_file and Path(path).samefile(str(source)):
        set_aside(path, "was this command’s input", tell)
    else:
        keep_records(path, lambda _: None, tell)


def holds_records(path: str | Path) -> bool:
    """A file that cannot be read may hold anything."""
    try:
        start = _start(path)
    except OSError:
        return Path(path).exists()
    return bool(_RECORD_FIELD.search(decode(start)))


def holds_only(path: str | Path, lookup: Lookup) -> bool:
    """Whether each line is to the letter a puzzle that `lookup` has. An edit or a remark is not."""
    try:
        return all(_is_known(json.loads(line), lookup) for line in _lines(path) if line.strip())
    except (OSError, ValueError, RecursionError):
        return False


def require_not_a_database(path: str | Path) -> None:
    """The store cannot be moved aside while it may be in use."""
    is_database = False
    with suppress(OSError):
        is_database = Path(path).is_file() and _start(path).startswith(b"SQLite format 3\0")
    if is_database:
        raise InputError(f"{path} is a database, and would be lost: name another file")


def _start(path: str | Path) -> bytes:
    with Path(path).open("rb") as stream:
        return stream.read(_START_BYTES)


def _lines(path: str | Path) -> Iterator[bytes]:
    with Path(path).open("rb") as stream:
        yield from iter(partial(stream.readline, MAX_RECORD_CHARACTERS), b"")


def _is_known(fields: object, lookup: Lookup) -> bool:
    if not isinstance(fields, dict) or not isinstance(puzzle_id := fields.get("id"), str):
        return False
    for note in (BOOK_FIELD, BOOK_ID_FIELD):
        fields.pop(note, None)
    puzzle = lookup(puzzle_id) if puzzle_id.isalnum() else None
    return puzzle is not None and puzzle.fields() == fields
