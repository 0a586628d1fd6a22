"""The site's answer sheets: in memory, else in the store, else made by a worker."""

import json
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import generator
import puzzles
import solver
from puzzles.errors import InputError, StoreError, UndecidedError
from puzzles.language import Language
from puzzles.record import Puzzle
from puzzles.store import Store
from puzzles.store.sheets import StoredSheets
from webapp import jobs
from webapp.source_digest import source_digest

#: As `generator.sheets.make_sheet` gives it, in one language.
Sheet = dict[str, Any]

#: Those of stored puzzles take about 25 kB each, packed, and the others 100 kB.
STORED_IN_MEMORY, MADE_IN_MEMORY = 768, 32
#: A visitor waits no longer to have a sheet saved. It is saved in the background instead.
SAVE_WAIT_SECONDS = 0.25

log = logging.getLogger(__name__)


class _Packed(NamedTuple):
    """A sheet as JSON, which is small, with each verdict ready to be sent."""

    verdicts: dict[str, bytes]
    rest: bytes

    @classmethod
    def of(cls, sheet: Sheet) -> "_Packed":
        verdicts = {key: _as_json(each) for key, each in sheet["verdicts"].items()}
        return cls(verdicts, _as_json(sheet | {"verdicts": None}))

    def unpacked(self) -> Sheet:
        sheet: Sheet = json.loads(self.rest)
        return sheet | {"verdicts": {key: json.loads(each) for key, each in self.verdicts.items()}}


def _as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


class SheetKeeper:
    def __init__(self, store: Store, run: Callable[..., str]) -> None:
        """`run(job, puzzle, *arguments)` has a worker do the job."""
        self._store, self._run = store, run
        self._read = lru_cache(STORED_IN_MEMORY)(self._read_stored)
        self._made = lru_cache(MADE_IN_MEMORY)(self._make)

    def stored(self, language: Language) -> StoredSheets:
        return StoredSheets(self._store, language.tag, edition())

    def at_hand(self, puzzle: Puzzle, language: Language) -> Sheet | None:
        """Without a worker. A single answer is quicker to find than a whole sheet."""
        with suppress(KeyError, StoreError):
            return self._read(puzzle, language).unpacked()
        return None

    def verdict(self, puzzle: Puzzle, language: Language, key: str) -> bytes | None:
        """As JSON, if a sheet is at hand and has it."""
        with suppress(KeyError, StoreError):
            return self._read(puzzle, language).verdicts[key]
        return None

    def of(self, puzzle: Puzzle, language: Language) -> Sheet | None:
        """None if it takes too long to make, or if the record is unsound."""
        return self.at_hand(puzzle, language) or self._made(puzzle, language)

    def _read_stored(self, puzzle: Puzzle, language: Language) -> _Packed:
        """Raises `KeyError`, so that the lack of one is not remembered."""
        if not (text := self.stored(language).get(puzzle.id)) or not self._is_stored(puzzle):
            raise KeyError(puzzle.id)
        return _Packed.of(json.loads(text))

    def _is_stored(self, puzzle: Puzzle) -> bool:
        """And drawn the same way: a link may turn a puzzle, and the sheet names cells."""
        stored = self._store.get(puzzle.id, with_hidden=True)
        return stored is not None and stored.statement() == puzzle.statement()

    def _make(self, puzzle: Puzzle, language: Language) -> Sheet | None:
        try:
            text = self._run(jobs.make_sheet, puzzle, language)
        except (InputError, UndecidedError):
            return None
        try:
            # A puzzle from a link leaves nothing in the store.
            if self._is_stored(puzzle):
                self.stored(language).put(puzzle.id, text, SAVE_WAIT_SECONDS)
        except StoreError as error:
            log.warning("an answer sheet will be saved later: %s", error)
        sheet: Sheet = json.loads(text)
        return sheet


def edition() -> str:
    """Names the code that makes sheets, so that an upgrade renews them."""
    return source_digest(puzzles, solver, generator)
