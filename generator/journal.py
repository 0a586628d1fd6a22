"""What a run has made so far, kept on disk so that memory does not grow with the count."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from generator.games import Request
from puzzles.errors import InputError
from puzzles.record import Puzzle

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
        self._database.executescript(_TABLES)
        self.count = 0
        self.next_index = 0
        self._file_size = 0

    def __contains__(self, puzzle_id: str) -> bool:
        query = "SELECT 1 FROM made WHERE id = ?"
        return self._database.execute(query, [puzzle_id]).fetchone() is not None

    def accept(self, index: int, puzzle: Puzzle) -> None:
        row = (index, puzzle.id, self._file_size)
        self._database.execute("INSERT INTO made VALUES (?, ?, ?)", row)
        self.count, self.next_index = self.count + 1, index + 1

    def close(self, *, resumable: bool) -> None:
        self._database.close()


class FileJournal(Journal):
    """Writes each puzzle to a file as it comes, and picks up where an unfinished run stopped.

    A line is written before it is noted, so after a kill the file is cut back to the last line
    noted, and the candidates after it are made again.
    """

    def __init__(self, output: Path, request: Request, seed: int, *, any_seed: bool) -> None:
        self.output = output
        self.path = output.with_name(f"{output.name}.progress")
        if output.exists() and not output.is_file():
            raise InputError(f"{output} is not an ordinary file: leave out --out and redirect")
        with self._reporting_faults():
            super().__init__(self.path)
            self._recover()
            self.seed = self._begin(json.dumps(asdict(request), sort_keys=True), seed, any_seed)

    def accept(self, index: int, puzzle: Puzzle) -> None:
        with self._reporting_faults():
            # An earlier file of that name is replaced only once there is a puzzle to put in it.
            with self.output.open("r+b" if self.count else "wb") as stream:
                stream.seek(self._file_size)
                stream.write(f"{puzzle.to_json()}\n".encode())
                self._file_size = stream.tell()
            super().accept(index, puzzle)

    def close(self, *, resumable: bool) -> None:
        super().close(resumable=resumable)
        if not resumable:
            self.path.unlink(missing_ok=True)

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
        with self.output.open("r+b") as stream:
            stream.truncate(self._file_size)
        return int(earlier_seed)

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(f"cannot write {self.output}: {error.strerror}") from error
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InputError(f"another run is writing {self.output}") from error
            raise InputError(f"cannot write {self.output} and {self.path.name}: {error}") from error
