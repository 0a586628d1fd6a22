"""What a run has made so far, kept on disk so that memory does not grow with the count."""

import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path

from generator.games import Request
from generator.keeping import Tell, keep_records, new_numbered_file, require_not_a_database
from puzzles.errors import InputError
from puzzles.files import cause_in_sqlite, write_file, writing_to
from puzzles.record import Puzzle

_BLOCK_BYTES = 2**16
_TABLES = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA synchronous = OFF;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS run (request TEXT, seed TEXT);
    CREATE TABLE IF NOT EXISTS made (
        candidate INTEGER PRIMARY KEY, id TEXT UNIQUE, file_size INTEGER
    );
    COMMIT;
"""


class Journal:
    """The ids accepted so far. Without a path they go to a temporary file."""

    def __init__(self, path: Path | None = None) -> None:
        self._database = sqlite3.connect(path or "", timeout=0, isolation_level=None)
        with self._closing_on_failure():
            self._database.executescript(_TABLES)
        self.count = 0
        self.next_index = 0
        self._file_size = 0

    def __contains__(self, puzzle_id: str) -> bool:
        query = "SELECT 1 FROM made WHERE id = ?"
        return self._database.execute(query, [puzzle_id]).fetchone() is not None

    def accept(self, index: int, puzzle: Puzzle) -> None:
        row = (index, puzzle.id, self._file_size)
        try:
            self._database.execute("INSERT INTO made VALUES (?, ?, ?)", row)
        except sqlite3.Error as error:
            cause = cause_in_sqlite(error) or error
            raise InputError(f"cannot write the run's progress: {cause}") from error
        self.count, self.next_index = self.count + 1, index + 1

    def close(self, *, resumable: bool) -> None:
        self._database.close()

    @contextmanager
    def _closing_on_failure(self) -> Iterator[None]:
        """An open database keeps its lock, and a file of its own beside the output."""
        try:
            yield
        except BaseException:
            self._database.close()
            raise


class FileJournal(Journal):
    """Writes each puzzle to a file as it comes, and picks up where an unfinished run stopped.

    A line is written before it is noted, so after a kill the file is cut back to the last line
    noted, and the candidates after it are made again.
    """

    def __init__(
        self, output: Path, request: Request, seed: int, *, any_seed: bool, tell: Tell
    ) -> None:
        self._tell = tell
        #: Where the records that were in the file before this run have gone.
        self._earlier: Path | None = None
        self.output = output
        self.path = output.with_name(f"{output.name}.progress")
        if output.exists() and not output.is_file():
            raise InputError(f"{output} is not an ordinary file: leave out --out and redirect")
        require_not_a_database(output)
        with self._reporting_faults():
            super().__init__(self.path)
            with self._closing_on_failure():
                self._recover()
                self.seed = self._begin(_as_text(request), seed, any_seed)

    def accept(self, index: int, puzzle: Puzzle) -> None:
        with self._reporting_faults():
            line = f"{puzzle.to_json()}\n".encode()
            if self.count:
                with self.output.open("r+b") as stream:
                    stream.seek(self._file_size)
                    stream.write(line)
            else:
                # An earlier file of that name goes only once there is a puzzle to put in its place.
                write_file(self.output, line, self._keep_earlier)
            self._file_size += len(line)
            super().accept(index, puzzle)

    def close(self, *, resumable: bool) -> None:
        super().close(resumable=resumable)
        if not resumable:
            self.path.unlink(missing_ok=True)
        if self._earlier and _begins_with(self.output, self._earlier):
            self._earlier.unlink()
            self._tell(f"The run made those again, so {self._earlier} was not needed and is gone.")

    def _keep_earlier(self) -> None:
        self._earlier = keep_records(self.output, lambda _: None, self._tell)

    def _cut_back(self) -> None:
        """Whole lines past the last one noted may have been added by hand, so they are kept."""
        with self.output.open("r+b") as stream:
            stream.seek(self._file_size)
            if b"\n" in stream.read(_BLOCK_BYTES):
                stream.seek(self._file_size)
                kept = new_numbered_file(self.output)
                with kept.open("wb") as tail:
                    shutil.copyfileobj(stream, tail)
                self._tell(f"Lines that the run had not noted were moved to {kept}.")
            stream.truncate(self._file_size)

    def _recover(self) -> None:
        size = self.output.stat().st_size if self.output.exists() else 0
        self._database.execute("DELETE FROM made WHERE file_size > ?", [size])
        query = "SELECT count(*), max(candidate) + 1, max(file_size) FROM made"
        count, next_index, file_size = self._database.execute(query).fetchone()
        if count:
            self.count, self.next_index, self._file_size = count, next_index, file_size

    def _begin(self, request: str, seed: int, any_seed: bool) -> int:
        if not self.count:
            self._database.execute("DELETE FROM run")
            self._database.execute("INSERT INTO run VALUES (?, ?)", (request, str(seed)))
            return seed
        earlier_request, earlier_seed = self._database.execute("SELECT * FROM run").fetchone()
        if earlier_request != request or not (any_seed or earlier_seed == str(seed)):
            self.close(resumable=True)
            raise InputError(
                f"{self.output} holds an unfinished run with other options or another seed: "
                f"repeat its command to finish it, or delete {self.path} to start afresh"
            )
        self._cut_back()
        return int(earlier_seed)

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        try:
            with writing_to(self.output):
                yield
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InputError(f"another run is writing {self.output}") from error
            if self.path.is_file() and not self.path.stat().st_size:
                self.path.unlink()
            files = f"{self.output} and {self.path.name}"
            raise InputError(f"cannot write {files}: {cause_in_sqlite(error) or error}") from error


def _begins_with(path: Path, start: Path) -> bool:
    with suppress(OSError), path.open("rb") as whole, start.open("rb") as part:
        blocks = iter(partial(part.read, _BLOCK_BYTES), b"")
        return all(whole.read(len(block)) == block for block in blocks)
    return False


def _as_text(request: Request) -> str:
    """Without a variety it reads as it does in the journals of releases that had none."""
    asked = asdict(request)
    if request.variety is None:
        del asked["variety"]
    return json.dumps(asked, sort_keys=True)
