"""Rebuild the opening book: `python -m solver.kuan.build_book`.

Each result is saved as it comes, so the same command carries on after an interruption.
"""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from puzzles.errors import TrikuanError
from puzzles.files import write_file
from puzzles.kuan.rules import START, Position, legal_moves, play
from puzzles.kuan.two_player import RULES
from solver.kuan.opening_book import BOOK_FILE, BOOK_STONES, Book, Entry, book_line
from solver.kuan.scores import merit, value_before
from solver.kuan.search import Search


def positions_by_ply(root: Position, plies: int) -> list[list[Position]]:
    """The distinct positions after no move, one move, and so on. Siblings stay side by side."""
    levels = [[RULES.canonical(root)]]
    for _ in range(plies):
        turns = (play(position, move) for position in levels[-1] for move in legal_moves(position))
        levels.append(
            list(dict.fromkeys(RULES.canonical(turn.after) for turn in turns if not turn.win))
        )
    return levels


def build(
    levels: Sequence[list[Position]], search: Search, draft: Path, report: Callable[[int], None]
) -> str:
    """Search the deepest level, apart from what the draft holds, and work back from there."""
    *earlier, deepest = levels
    saved = draft.read_text(encoding="utf-8") if draft.exists() else ""
    # An interruption may have cut the last line short.
    saved = saved[: saved.rfind("\n") + 1]
    write_file(draft, saved)
    known, text = Book(saved), ""
    with draft.open("a", encoding="utf-8") as log:
        for done, position in enumerate(deepest, 1):
            entry = known.get(position)
            if not entry:
                entry = Entry(search.value(position), tuple(search.line(position)))
                log.write(book_line(position, entry))
                log.flush()
            text += book_line(position, entry)
            report(done)
    for level in reversed(earlier):
        later = Book(text)
        text = "".join(book_line(position, _best(position, later)) for position in level) + text
    return text


def _best(position: Position, later: Book) -> Entry:
    entries = []
    for move in legal_moves(position):
        turn = play(position, move)
        if turn.win:
            return Entry(1, (move,))
        reply = later.get(turn.after)
        assert reply, "the next level holds every position that a move reaches"
        entries.append(Entry(value_before(reply.value), (move, *reply.line)))
    return max(entries, key=lambda entry: merit(entry.value))


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=BOOK_FILE)
@click.option("--table-size", type=click.IntRange(min=1), default=4096, metavar="MIB")
@click.option("--threads", type=click.IntRange(min=1), default=1)
def main(out: Path, table_size: int, threads: int) -> None:
    levels = positions_by_ply(START, BOOK_STONES)
    search = Search(table_size, threads, use_book=False)
    draft = out.with_suffix(".draft")

    def report(done: int) -> None:
        cost = f"{search.nodes:,} nodes, {time.process_time():.0f} CPU seconds"
        click.echo(f"{done} of {len(levels[-1])} positions, {cost}", err=True)

    try:
        write_file(out, build(levels, search, draft, report))
    except TrikuanError as error:
        raise click.ClickException(str(error)) from error
    draft.unlink()


if __name__ == "__main__":
    main()
