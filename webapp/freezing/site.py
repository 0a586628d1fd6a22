"""The app that is frozen: the usual one, on a store that shows the coming days too."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, time
from functools import partial
from typing import Any

from flask import Blueprint, Flask

from puzzles.dates import parse_date
from puzzles.store import Listed, Pool, Selection, Store
from puzzles.store.calendar import Calendar
from puzzles.store.rows import BATCH
from webapp.app import create_app
from webapp.freezing.addresses import frozen_address
from webapp.freezing.choosing import ALL_ROWS
from webapp.languages.prefixes import site_root
from webapp.pages.days import front_page
from webapp.settings import Settings

#: No visitor is waiting, and the machine may be a slow one.
SECONDS_FOR_A_FILE = 300

blueprint = Blueprint("frozen", __name__)


@blueprint.get("/front/<date>")
def front(date: str) -> str:
    """What `days.js` puts in place of a front page that is older than the visitor's date."""
    return front_page([parse_date(date)])


class _FrozenStore(Store):
    """Reads as the store will on the last frozen date, with only the chosen practice puzzles."""

    def __init__(self, store: Store, last_day: date, practice: frozenset[str]) -> None:
        super().__init__(store.database, lambda: datetime.combine(last_day, time(), UTC))
        self._real, self._practice = store, practice

    @contextmanager
    def editing_calendar(self, wait_seconds: float | None = None) -> Iterator[Calendar]:
        """Only the real clock may say which dates can change."""
        with self._real.editing_calendar(wait_seconds) as calendar:
            yield calendar

    def listing(self, selection: Selection, after: str = "", limit: int = BATCH) -> list[Listed]:
        if selection.pool is not Pool.OPEN:
            return super().listing(selection, after, limit)
        found = super().listing(selection, after, ALL_ROWS)
        return [each for each in found if each.id in self._practice][:limit]

    def holding(self, puzzle_ids: Iterable[str], selection: Selection) -> set[str]:
        held = super().holding(puzzle_ids, selection)
        return held & self._practice if selection.pool is Pool.OPEN else held

    def close(self) -> None:
        """The real store's owner does that."""


def frozen_app(
    store: Store, settings: Settings, now: datetime, last_day: date, practice: frozenset[str]
) -> Flask:
    own = {"rate_limit": 0, "proxies": 0, "solver_seconds": SECONDS_FOR_A_FILE}
    view = _FrozenStore(store, last_day, practice)
    app = create_app(settings.model_copy(update=own), view, in_background=False)
    app.config["FROZEN"] = True
    # One moment for every page, so that they agree although midnight passes.
    app.extensions["trikuan"].clock = lambda: now
    app.register_blueprint(blueprint)
    links: dict[str, Any] = app.jinja_env.globals
    for name in ("url_for", "own_address"):
        links[name] = partial(_as_frozen, links[name])
    app.url_for = links["url_for"]  # type: ignore[method-assign]
    return app


def _as_frozen(link: Callable[..., str], /, *arguments: Any, **values: Any) -> str:
    return frozen_address(link(*arguments, **values), site_root())
