"""What a running site holds: its store, its workers and its remembered answers."""

from functools import lru_cache

from flask import current_app, request

from puzzles.errors import StoreError
from puzzles.store import Store
from webapp import jobs
from webapp.keeper import Keeper, log
from webapp.settings import Settings
from webapp.workers import WorkerPool

ATTEMPT_SECONDS = 10.0
ATTEMPTS_WAITING = 55
SOLVER_JOBS_WAITING_PER_WORKER = 3
#: Kept small: a key can hold a whole 88-piece puzzle.
REMEMBERED_ANSWERS = 256
REMEMBERED_ATTEMPTS = 4096


class Services:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.settings = settings
        self.clock = store.clock
        self.keeper = Keeper(store, restock=settings.restock)
        self.attempts = WorkerPool(
            1, waiting_room=ATTEMPTS_WAITING, seconds=ATTEMPT_SECONDS, warm_up=jobs.warm_referees
        )
        self.solvers = WorkerPool(
            settings.solver_workers,
            waiting_room=SOLVER_JOBS_WAITING_PER_WORKER * settings.solver_workers,
            seconds=settings.solver_seconds,
            warm_up=jobs.warm_composers,
            niceness=10,
        )
        #: As `attempts.run` and `solvers.run`, for hashable arguments. Failures are not kept.
        self.remembered_attempt = lru_cache(REMEMBERED_ATTEMPTS)(self.attempts.run)
        self.remembered = lru_cache(REMEMBERED_ANSWERS)(self.solvers.run)

    def start(self, *, in_background: bool) -> None:
        try:
            self.keeper.extend_calendar()
        except StoreError as error:
            log.warning("the calendar will be extended later: %s", error)
        if in_background:
            self.keeper.start()
            self.attempts.start()
            self.solvers.start()

    def close(self) -> None:
        self.keeper.stop()
        self.attempts.close()
        self.solvers.close()
        self.store.close()

    def absolute_url(self, path: str) -> str:
        """A link for use off the site, from a path as `url_for` gives it."""
        if self.settings.public_url:
            return self.settings.public_url.rstrip("/") + path.removeprefix(request.script_root)
        return request.host_url.rstrip("/") + path


def services() -> Services:
    found: Services = current_app.extensions["trikuan"]
    return found
