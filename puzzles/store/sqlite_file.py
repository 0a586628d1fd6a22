"""The SQLite file before it is opened. SQLite would take a lost or emptied one for a new one."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

from sqlalchemy import URL

from puzzles.errors import StoreError
from puzzles.files import DISK_FULL, cause_of, draft_of, real_path, writing_to

#: With less room than this, SQLite's "disk I/O error" has one likely cause.
LEAST_FREE_BYTES = 2**16


def path_of(url: URL) -> Path:
    name = str(url.database)
    return Path(unquote(urlsplit(name).path) if name.startswith("file:") and url.query else name)


def is_emptied(path: Path) -> bool:
    # SQLite reads a file of one byte as it does an empty one.
    return path.is_file() and path.stat().st_size <= 1


def require_intact(path: Path) -> None:
    """Opening the file would delete its log, which may hold the last of the data."""
    if is_emptied(path):
        raise StoreError(
            f"the database {path} is empty or cut short, so its puzzles and dates are gone: "
            "run `trikuan restore` with a backup, or delete the file to start anew"
        )
    # The log is looked for first, since another process may be creating both.
    if (log := Path(f"{path}-wal")).exists() and not path.exists():
        raise StoreError(
            f"the database {path} is missing, but its log is there: "
            f"put the file back, or delete {log.name} to start anew"
        )


def create(path: Path) -> None:
    """The file appears with its first page written, so an empty one is never a new one."""
    target = real_path(path)
    draft = draft_of(target)
    try:
        draft.touch(0o644)
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("VACUUM")
        _name_unless_taken(draft, target)
    except (OSError, sqlite3.Error) as error:
        cause = cause_of(error) if isinstance(error, OSError) else error
        cause = DISK_FULL if is_disk_full(target) else cause
        raise StoreError(f"cannot create the database {path}: {cause}") from error
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A name for a new database, which takes the place of `path` once the block has succeeded."""
    target = real_path(path)
    draft = draft_of(target)
    try:
        yield draft
        with writing_to(path):
            shutil.copymode(target, draft)
            # SQLite would play the old file's log into the new one.
            _delete_logs(target)
            draft.replace(target)
    finally:
        with suppress(OSError):
            _delete_logs(draft)
            draft.unlink()


def is_disk_full(path: Path) -> bool:
    try:
        return shutil.disk_usage(path.parent).free < LEAST_FREE_BYTES
    except OSError:
        return False


def _delete_logs(path: Path) -> None:
    for suffix in ("-wal", "-shm", "-journal"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def _name_unless_taken(draft: Path, target: Path) -> None:
    try:
        os.link(draft, target)
    except OSError:
        # Another process was first, or else this file system has no links.
        if not target.exists():
            draft.rename(target)
