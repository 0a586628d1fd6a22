"""`trikuan schedule --preview`."""

from collections.abc import Sequence
from datetime import date
from functools import partial

import click

from generator.books.fonts import find_fonts
from generator.books.layout.calendar_pages import CalendarPages
from generator.books.writing.calendar import make_calendar
from generator.keeping import keep_input, require_not_a_database
from puzzles.errors import InputError
from puzzles.files import real_path, write_file
from puzzles.store import Entry, Store
from trikuan.commands.summaries import readable
from trikuan.console import progress_bar, tell

MOST_DAYS = 1100


class Preview:
    def __init__(self, path: str, days: int, font_names: Sequence[str]) -> None:
        """Refuses what it cannot use, before the calendar is changed."""
        if not path.lower().endswith(".pdf"):
            raise click.BadParameter("the file's name must end .pdf", param_hint="--preview")
        if days > MOST_DAYS:
            raise click.UsageError(f"a preview holds at most {MOST_DAYS:,} days")
        if not (folder := real_path(path).parent).is_dir():
            raise InputError(f"cannot write {path}: there is no folder {folder}")
        require_not_a_database(path)
        self._path, self._fonts = path, find_fonts(font_names, "--font")

    def write(
        self, store: Store, days: Sequence[date], games: Sequence[str], entries: Sequence[Entry]
    ) -> None:
        pages = CalendarPages(days, games, entries, partial(readable, store), self._fonts, tell)
        with progress_bar("Typesetting", len(days)) as show:
            pdf = make_calendar(pages, show)
        write_file(self._path, pdf, partial(keep_input, self._path, None, tell))
        tell(f"Wrote {self._path}. It shows coming solutions, so keep it private.")
