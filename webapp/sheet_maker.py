"""Making answer sheets before anyone asks for them, as background work."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial

from puzzles.dates import earliest_today
from puzzles.errors import InputError, UndecidedError
from puzzles.language import Language
from puzzles.record import Puzzle
from puzzles.store import Selection, Store
from puzzles.store.sheets import StoredSheets
from solver.deadline import Deadline
from webapp import jobs
from webapp.languages.readable import fault_of
from webapp.pools import RunInBackground
from webapp.sheets import SheetKeeper

SECONDS_FOR_A_SHEET = 120.0
#: Some minutes' work, after which the calendar has its turn.
SHEETS_IN_A_ROUND = 2500

log = logging.getLogger(__name__)


class SheetMaker:
    def __init__(
        self, store: Store, keeper: SheetKeeper, languages: Iterable[Language], run: RunInBackground
    ) -> None:
        self._store, self._keeper, self._languages = store, keeper, languages
        self._run = run
        #: Ids of damaged puzzles, and of those too deep, which must not hold up every round.
        self._failed: set[str] = set()

    def make_for_calendar(self, last_day: date) -> None:
        first_day = earliest_today(self._store.clock())
        self._make(lambda stored: stored.missing_from_calendar(first_day, last_day))

    def make_for_the_rest(self) -> None:
        """Practice and the archive."""
        limit = SHEETS_IN_A_ROUND + len(self._failed)
        self._make(lambda stored: stored.missing(Selection(), limit))

    def _make(self, missing: Callable[[StoredSheets], list[str]]) -> None:
        lacking: dict[str, list[Language]] = defaultdict(list)
        for language in self._languages:
            for puzzle_id in missing(self._keeper.stored(language)):
                if puzzle_id not in self._failed and not fault_of(language):
                    lacking[puzzle_id].append(language)
        for puzzle_id, languages in lacking.items():
            for language, text in self._texts_of(puzzle_id, languages).items():
                self._keeper.stored(language).put(puzzle_id, text)

    def _texts_of(self, puzzle_id: str, languages: list[Language]) -> dict[Language, str]:
        try:
            puzzle = self._store.get(puzzle_id, with_hidden=True)
            return self._run(partial(sheets_of, puzzle, languages)) if puzzle else {}
        except Exception as error:
            self._failed.add(puzzle_id)
            if not isinstance(error, InputError | UndecidedError):
                raise
            log.warning("puzzle %s has no answer sheet: %s", puzzle_id, error)
            return {}


def sheets_of(puzzle: Puzzle, languages: list[Language]) -> dict[Language, str]:
    return jobs.make_sheets(puzzle, languages, Deadline.after(SECONDS_FOR_A_SHEET))
