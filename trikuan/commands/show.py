"""`trikuan show`."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import click

from generator.keeping import keep_input, require_not_a_database
from generator.pictures import as_png
from puzzles.diagrams import unpainted
from puzzles.errors import InputError
from puzzles.files import STANDARD_STREAM, display_name, write_file
from puzzles.games import GAMES
from puzzles.record import Puzzle
from puzzles.record_files import read_puzzles
from puzzles.svg import COLOUR, MONOCHROME, Palette
from trikuan.commands.stored import puzzles_named
from trikuan.console import Exit, print_text, tell

MOST_PICTURES = 1000

_ENDING = re.compile(r"\.[a-z]+$", re.IGNORECASE)


class Shown(NamedTuple):
    puzzle: Puzzle
    heading: str
    #: The file that it was read from, if any.
    source: str | None = None


@click.command("show")
@click.argument("names", metavar="ID_OR_DATE...", nargs=-1, required=True)
@click.option(
    "--game", type=click.Choice(list(GAMES), case_sensitive=False), help="Only this game."
)
@click.option("--solution", is_flag=True, help="Show the solution.")
@click.option("--out", metavar="FILE", help="Write a picture instead: FILE ends .svg or .png.")
@click.option("--monochrome", is_flag=True, help="Use no colour.")
def command(
    names: tuple[str, ...], game: str | None, solution: bool, out: str | None, monochrome: bool
) -> Exit:
    """Draw puzzles, coming and withdrawn ones included.

    ID_OR_DATE is a stored puzzle's id, a date such as 2031-01-06 or today, or a file of records;
    - is standard input. With --out, several puzzles get a file each, such as FILE-kuan.png.
    """
    if out is not None and Path(out).suffix.lower() not in (".svg", ".png"):
        raise click.BadParameter("the picture's name must end .svg or .png", param_hint="--out")
    found = (
        each for name in names for each in (_in_file if _is_file(name) else _in_store)(name, game)
    )
    if out:
        _write_pictures(found, Path(out), solution, MONOCHROME if monochrome else COLOUR)
    else:
        _print_diagrams(found, solution, monochrome)
    return Exit.SUCCESS


def _is_file(name: str) -> bool:
    exists = os.path.lexists(name) and not os.path.isdir(name)  # noqa: PTH112 - any length of name
    return name == STANDARD_STREAM or exists or bool(_ENDING.search(name))


def _in_file(path: str, game: str | None) -> Iterator[Shown]:
    has_any = False
    for puzzle in read_puzzles(path):
        if game in (None, puzzle.game):
            has_any = True
            yield Shown(puzzle, _heading(puzzle, puzzle.computed_id()), path)
    if game and not has_any:
        raise InputError(f"{display_name(path)} holds no {GAMES[game].title} puzzle")


def _in_store(name: str, game: str | None) -> Iterator[Shown]:
    # SQLAlchemy is slow to load, and a file has no use for it.
    from puzzles.store import Selection, open_store

    with open_store() as store:
        for puzzle in puzzles_named(store, name, game):
            with store.reading_calendar() as calendar:
                entry = calendar.entry_of(puzzle.id)
            remarks = [f"{entry.day:%A} {entry.day}"] if entry else []
            if not store.holds(puzzle.id, Selection(with_hidden=True)):
                remarks.append("withdrawn")
            yield Shown(puzzle, _heading(puzzle, puzzle.id, *remarks))


def _heading(puzzle: Puzzle, puzzle_id: str, *remarks: str) -> str:
    facts = ", ".join([puzzle.title(), puzzle.difficulty, *remarks])
    lines = [
        f"{GAMES[puzzle.game].title} {puzzle_id}: {facts}",
        puzzle.byline.line(),
        puzzle.task(),
    ]
    return "\n".join(filter(None, lines))


def _print_diagrams(found: Iterable[Shown], solution: bool, monochrome: bool) -> None:
    is_plain = monochrome or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    paint = unpainted if is_plain else _painted
    for number, (puzzle, heading, _) in enumerate(found):
        parts = [heading, puzzle.diagram(paint)]
        if solution:
            parts += ["Solution:", puzzle.solution_diagram(paint)]
        print_text(("\n\n" if number else "") + "\n\n".join(parts))


def _painted(text: str, colour: str) -> str:
    """Click takes the colour out again where the output is no terminal."""
    ink = "black" if colour in ("yellow", "green") else "bright_white"
    return click.style(text, fg=ink, bg=colour)


def _write_pictures(found: Iterable[Shown], out: Path, solution: bool, palette: Palette) -> None:
    shown = list(islice(found, MOST_PICTURES + 1))
    if len(shown) > MOST_PICTURES:
        raise InputError(f"--out draws at most {MOST_PICTURES:,} puzzles: split the file")
    paths = _paths(out, [each.puzzle.game for each in shown])
    for path in paths:
        require_not_a_database(path)
    for (puzzle, _, source), path in zip(shown, paths, strict=True):
        drawn = (puzzle.draw_solution if solution else puzzle.draw)(palette)
        caption = () if solution else (puzzle.task(),)
        picture = as_png(drawn, *caption) if out.suffix.lower() == ".png" else drawn
        write_file(path, picture, partial(keep_input, path, source, tell))
        tell(f"Wrote {path}.")


def _paths(out: Path, games: list[str]) -> list[Path]:
    """A file for each puzzle, named by its game, or by its number if that would not do."""
    if len(games) == 1:
        return [out]
    numbers = [str(number).zfill(len(str(len(games)))) for number in range(1, len(games) + 1)]
    labels = games if len(set(games)) == len(games) else numbers
    return [out.with_stem(f"{out.stem}-{label}") for label in labels]
