"""A freeze from start to end: stock, answer sheets, dates given out, and files."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from typing import Protocol

from generator.scheduling import schedule
from generator.stock import LOW_STOCK_WEEKS, days_in_stock
from puzzles.dates import earliest_today, latest_today
from puzzles.errors import InputError, StoreError, TrikuanError, UndecidedError
from puzzles.store import Entry, Store
from puzzles.store.sheets import StoredSheets
from webapp.app import close_app
from webapp.branding.site_file import read_branding
from webapp.freezing.choosing import last_full_day, practice_ids
from webapp.freezing.crawler import Crawler
from webapp.freezing.folder import drafting
from webapp.freezing.hosts import MOST_BYTES, MOST_FILES
from webapp.freezing.site import frozen_app
from webapp.games import SITES
from webapp.restocker import Restocker
from webapp.settings import Settings
from webapp.sheet_maker import sheets_of
from webapp.sheets import edition

_CURE = "import more into the daily pool, or let the freeze make them (TRIKUAN_RESTOCK)"


class OutOfStockError(TrikuanError):
    """A date that has begun has no puzzle."""


class Progress(Protocol):
    def __call__(self, stage: str, done: int, total: int | None) -> None: ...


@dataclass(frozen=True)
class FrozenSite:
    last_day: date
    #: Whether the stock ran out before the last day that was asked for.
    is_short: bool
    practice_puzzles: int
    files: int
    size: int


@dataclass(frozen=True)
class Freezer:
    store: Store
    #: Its `public_url` is where the site will stand.
    settings: Settings
    warn: Callable[[str], None]
    show: Progress

    def freeze(self, path: Path, days: int, most_practice: int | None = None) -> FrozenSite:
        """`days` are counted from the latest date that has begun anywhere."""
        assert self.settings.public_url
        base_url = self.settings.public_url.rstrip("/")
        if self.settings.site_file:
            read_branding(self.settings.site_file)  # A fault in it should not wait for the sheets.
        for language in self.settings.offered_languages:
            language.load()
        with drafting(path) as folder:
            now = self.store.clock()
            wanted = latest_today(now) + timedelta(days)
            last_day = self._fill_calendar(latest_today(now), wanted)
            practice = self._playable_practice(most_practice)
            self._give_out(last_day)
            app = frozen_app(self.store, self.settings, now, last_day, practice)
            try:
                with app.test_request_context(base_url=base_url):
                    Crawler(base_url, folder).crawl(lambda *counts: self.show("Files", *counts))
            finally:
                close_app(app)
            folder.publish()
        if folder.count > MOST_FILES or folder.size > MOST_BYTES:
            self.warn(
                f"Some hosts refuse over {MOST_FILES:,} files or {MOST_BYTES / 1e9:g} GB. "
                "--practice and --languages make the site smaller."
            )
        return FrozenSite(last_day, last_day < wanted, len(practice), folder.count, folder.size)

    def _fill_calendar(self, today: date, wanted: date) -> date:
        """Returns the last date that can be frozen."""
        games, made = self.settings.daily_games, count(1)

        def note_puzzle() -> None:
            schedule(self.store, wanted, games)
            self.show("New puzzles", next(made), None)

        schedule(self.store, wanted, games)
        if self.settings.restock:
            Restocker(self.store, games, lambda: wanted, note_puzzle, lambda job: job()).restock()
        last_day = last_full_day(self.store, games, wanted)
        first = earliest_today(self.store.clock())
        for game, days in days_in_stock(self.store, games).items():
            end = first + timedelta(days)
            if end <= today:
                raise OutOfStockError(f"the {game} stock ran out on {end}: {_CURE}")
            if end <= wanted + timedelta(weeks=LOW_STOCK_WEEKS / 2):
                self.warn(f"The {game} stock runs out on {end}: {_CURE}.")
        if last_day < today:
            raise OutOfStockError(f"a game has no puzzle for {last_day + timedelta(1)}: {_CURE}")
        return last_day

    def _playable_practice(self, most: int | None) -> frozenset[str]:
        chosen = [id_ for game in SITES for id_ in practice_ids(self.store, game, most)]
        faults = self._make_sheets("Practice sheets", chosen)
        for puzzle_id, fault in faults.items():
            self.warn(f"Puzzle {puzzle_id} is left out, as it has no answer sheet: {fault}.")
        return frozenset(chosen).difference(faults)

    def _give_out(self, last_day: date) -> None:
        """Sheets come first, so that a faulty puzzle can still be withdrawn."""
        with self.store.reading_calendar() as calendar:
            entries = calendar.entries(last=last_day)
        played = {entry.puzzle_id: entry for entry in entries if entry.game in SITES}
        for puzzle_id, fault in self._make_sheets("Daily sheets", played).items():
            self._report_unplayable(played[puzzle_id], fault)
        # The games that are no longer daily keep only what they have given out already.
        ids = [entry.puzzle_id for entry in entries if entry.game in self.settings.daily_games]
        with self.store.editing_calendar() as calendar:
            if calendar.entries(last=last_day) != entries:
                raise StoreError("the calendar was changed during the freeze: run it again")
            calendar.mark_served(ids)

    def _report_unplayable(self, entry: Entry, fault: TrikuanError) -> None:
        news = f"the {entry.game} puzzle of {entry.day} has no answer sheet: {fault}"
        with self.store.reading_calendar() as calendar:
            is_unmarked = calendar.has_unmarked([entry.puzzle_id])
        if is_unmarked and entry.day > latest_today(calendar.now):
            kind = UndecidedError if isinstance(fault, UndecidedError) else InputError
            raise kind(f"{news}: run `trikuan withdraw {entry.puzzle_id}`") from fault
        self.warn(f"Visitors cannot play it, but {news}.")

    def _make_sheets(self, stage: str, puzzle_ids: Collection[str]) -> dict[str, TrikuanError]:
        """Those that the store lacks. Returns why any could not be made."""
        languages = self.settings.offered_languages
        stored = {each: StoredSheets(self.store, each.tag, edition()) for each in languages}
        missing = {
            puzzle_id: lacking
            for puzzle_id in puzzle_ids
            if (lacking := [each for each in languages if not stored[each].get(puzzle_id)])
        }
        faults: dict[str, TrikuanError] = {}
        for done, puzzle_id in enumerate(missing, 1):
            puzzle = self.store.get(puzzle_id, with_hidden=True)
            assert puzzle
            try:
                sheets = sheets_of(puzzle, missing[puzzle_id])
            except (InputError, UndecidedError) as fault:
                faults[puzzle_id] = fault
            else:
                for language, sheet in sheets.items():
                    stored[language].put(puzzle_id, sheet)
            self.show(stage, done, len(missing))
        return faults
