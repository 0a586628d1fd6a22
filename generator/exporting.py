"""Writing puzzles out for people who do their own layout."""

import pkgutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from puzzles import record_tables
from puzzles.errors import InputError
from puzzles.files import STANDARD_STREAM, replacing, write_file, writing_to
from puzzles.games import GAMES, Game
from puzzles.record import Puzzle
from puzzles.store import Selection
from puzzles.svg import COLOUR, Palette

#: Formats that hold every puzzle in one file. The others need a folder.
STREAM_FORMATS = ("jsonl", "csv")


class Tally(NamedTuple):
    written: int
    #: Puzzles that the format cannot state.
    skipped: int = 0


def formats() -> list[str]:
    own = dict.fromkeys(name for game in GAMES.values() for name in game.export_formats)
    return [*STREAM_FORMATS, *own, "svg"]


def format_for(out: str | None) -> str:
    """The format that an output's name implies."""
    return "csv" if out and out.lower().endswith(".csv") else "jsonl"


def check_request(format_name: str, selection: Selection) -> Selection:
    """Refuse a filter or a format that no puzzle could meet. Gives the tag its stored name."""
    games = [GAMES[selection.game]] if selection.game else GAMES.values()
    if selection.tag is not None:
        selection = replace(selection, tag=_tag_named(selection.tag, games))
    is_common = format_name in (*STREAM_FORMATS, "svg")
    if not is_common and not any(format_name in game.export_formats for game in games):
        raise InputError(f"{games[0].title} puzzles cannot be written as {format_name}")
    return selection


def _tag_named(name: str, games: Iterable[Game]) -> str:
    refusals = []
    for game in games:
        try:
            return game.tag_named(name)
        except InputError as error:
            refusals.append(str(error))
    raise InputError("; ".join(refusals))


def export(
    puzzles: Iterable[Puzzle],
    format_name: str,
    out: str | Path,
    palette: Palette = COLOUR,
    most: int | None = None,
    before_replacing: Callable[[], object] | None = None,
) -> Tally:
    """Write to a file, `-` or a folder, as the format needs, holding one puzzle at a time.

    Puzzles that the format cannot state do not count towards `most`.
    """
    if format_name not in STREAM_FORMATS:
        return _export_files(puzzles, format_name, Path(out), palette, most)
    line = record_tables.row_line if format_name == "csv" else _json_line
    written = 0
    with replacing(out, before_replacing) as stream:
        if format_name == "csv":
            stream.write(record_tables.header_line().encode())
        for puzzle in islice(puzzles, most):
            stream.write(line(puzzle).encode())
            written += 1
    return Tally(written)


def _export_files(
    puzzles: Iterable[Puzzle], format_name: str, folder: Path, palette: Palette, most: int | None
) -> Tally:
    if str(folder) == STANDARD_STREAM:
        raise InputError(f"{format_name} is a file for each puzzle, so --out must name a folder")
    with writing_to(f"the folder {folder}"):
        folder.mkdir(parents=True, exist_ok=True)
    written = skipped = 0
    for puzzle in puzzles:
        files = list(_files(puzzle, format_name, palette))
        for name, text in files:
            write_file(folder / f"{name}.{format_name}", text)
        written += bool(files)
        skipped += not files
        if written == most:
            break
    return Tally(written, skipped)


def _files(puzzle: Puzzle, format_name: str, palette: Palette) -> Iterator[tuple[str, str]]:
    writer = GAMES[puzzle.game].export_formats.get(format_name)
    if format_name == "svg":
        yield puzzle.id, puzzle.draw(palette)
        yield f"{puzzle.id}-solution", puzzle.draw_solution(palette)
    elif writer and (text := pkgutil.resolve_name(writer)(puzzle)):
        yield puzzle.id, text


def _json_line(puzzle: Puzzle) -> str:
    return puzzle.to_json() + "\n"
