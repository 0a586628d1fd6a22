"""Build the opening book: `python -m solver.mancala.margins.build_book`.

It keeps what the file holds already, so a run that was stopped goes on from where it was. Delete
the file to solve everything afresh.
"""

import time
from pathlib import Path

import click

from puzzles.files import write_file
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position, start
from solver.mancala.margins.opening_book import BOOK_FILE, BOOK_TURNS, Book, Entry
from solver.mancala.margins.search import MAX_ENDGAME_SEEDS, MarginSearch
from solver.mancala.margins.steps import steps

SAVE_SECONDS = 30


def complete(book: Book, position: Position, turns: int, search: MarginSearch) -> Entry:
    """Add the position, and all that the next so many turns lead to."""
    if not turns:
        if not (entry := book.get(position)):
            pits = tuple(each.pit for each in search.best_steps(position))
            book.add(position, entry := Entry(search.value(position), pits))
        return entry
    options = []
    for each in steps(position):
        later = Entry(each.after.lead, ())
        if not each.is_last:
            later = complete(book, each.after, turns - (not each.again), search)
        options.append(Entry(later.value if each.again else -later.value, (each.pit, *later.pits)))
    book.add(position, entry := max(options))
    return entry


class _SavedBook(Book):
    def __init__(self, file: Path) -> None:
        super().__init__(file.read_text(encoding="utf-8") if file.exists() else "")
        self._file, self._saved_at = file, time.monotonic()

    def add(self, position: Position, entry: Entry) -> None:
        super().add(position, entry)
        if time.monotonic() - self._saved_at > SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        write_file(self._file, str(self))
        self._saved_at = time.monotonic()
        click.echo(f"{len(self):,} positions", err=True)


@click.command(help=__doc__)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=BOOK_FILE)
@click.option("--turns", type=click.IntRange(0, 8), default=BOOK_TURNS, show_default=True)
@click.option("--seeds-a-pit", type=click.IntRange(1, 6), default=4, show_default=True)
@click.option("--endgame-seeds", type=click.IntRange(0, MAX_ENDGAME_SEEDS), default=22)
@click.option("--threads", type=click.IntRange(1), default=1)
def main(out: Path, turns: int, seeds_a_pit: int, endgame_seeds: int, threads: int) -> None:
    book = _SavedBook(out)
    try:
        for variant in (Variant.KALAH, Variant.KALAH_EMPTY):
            search = MarginSearch(256, threads, use_book=False, endgame_seeds=endgame_seeds)
            complete(book, start(variant, seeds_a_pit), turns, search)
    finally:
        book.save()


if __name__ == "__main__":
    main()
