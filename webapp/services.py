"""What a running site holds: its store, its workers and its remembered answers."""

from collections.abc import Callable, Hashable
from datetime import datetime
from functools import lru_cache
from urllib.parse import urlsplit

from flask import current_app, request

from puzzles.errors import StoreError
from puzzles.record import Puzzle
from puzzles.store import Store
from webapp.calendar_maintainer import CalendarMaintainer, log
from webapp.languages.prefixes import site_root
from webapp.pools import Result, WorkerPool
from webapp.settings import Settings
from webapp.sheet_maker import SheetMaker
from webapp.sheets import SheetKeeper

ATTEMPT_SECONDS = 10.0
#: Kept small: a key can hold a whole 88-piece puzzle.
REMEMBERED_ANSWERS = 256
REMEMBERED_PUZZLES = 1024


class Services:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.settings = settings
        self.clock = store.clock
        self.solvers = WorkerPool(settings.solver_workers, settings.solver_seconds)
        self.sheets = SheetKeeper(store, self.help_play)
        self.maintainer = CalendarMaintainer(
            store,
            settings.daily_games,
            self.solvers,
            SheetMaker(
                store, self.sheets, settings.offered_languages, self.solvers.run_in_background
            ),
            restock=settings.restock,
        )
        #: As `solvers.run`, for hashable arguments. Failures are not kept.
        self.remembered = lru_cache(REMEMBERED_ANSWERS)(self.solvers.run)
        self._recent_puzzle = lru_cache(REMEMBERED_PUZZLES)(self._read_puzzle)

    def stored_puzzle(self, puzzle_id: str) -> Puzzle:
        """Raises `KeyError`. It is read anew each minute, as an import may correct its byline."""
        return self._recent_puzzle(puzzle_id, self.clock().replace(second=0, microsecond=0))

    def help_play(self, job: Callable[..., Result], puzzle: Puzzle, *arguments: Hashable) -> Result:
        """Stored puzzles are quick to judge, and can be played whatever the operator's limit is.
        A puzzle from a link may be of any size, so it has that limit."""
        try:
            self.stored_puzzle(puzzle.id)
        except KeyError:
            return self.solvers.run(job, puzzle, *arguments)
        return self.solvers.run_for(ATTEMPT_SECONDS, job, puzzle, *arguments)

    def _read_puzzle(self, puzzle_id: str, _minute: datetime) -> Puzzle:
        if not (puzzle := self.store.get(puzzle_id)):
            raise KeyError(puzzle_id)
        self.maintainer.note_served([puzzle])
        return puzzle

    def start(self, *, in_background: bool) -> None:
        try:
            self.maintainer.extend_calendar()
        except StoreError as error:
            log.warning("the calendar will be extended later: %s", error)
        if in_background:
            self.maintainer.start()

    def close(self) -> None:
        self.maintainer.stop()
        self.solvers.close()
        self.store.close()

    def absolute_url(self, path: str) -> str:
        """A link for use off the site, from a path as `url_for` gives it."""
        if not (public := self.settings.public_url):
            return request.host_url.rstrip("/") + path
        if urlsplit(public).path.strip("/"):
            path = path.removeprefix(site_root())
        return public.rstrip("/") + path


def services() -> Services:
    found: Services = current_app.extensions["trikuan"]
    return found
