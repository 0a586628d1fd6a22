"""Records as CSV, a row a puzzle: written for a spreadsheet, and read as one saves it again."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from puzzles.error_places import error_on_line
from puzzles.games import GAMES
from puzzles.json_stream import MAX_RECORD_CHARACTERS
from puzzles.patterns import possessive
from puzzles.record import Puzzle
from puzzles.typed import keyword

#: The id after the game's name. A spreadsheet would turn an id such as 12e4… alone into a number.
_REFERENCE = "reference"
_REFERENCE_FORM = re.compile(r"[a-z-]+-[0-9a-f]{16}")
_LEADING_COLUMNS = ("id", "game", "difficulty", "title", "task")
#: The columns of later games come last, so that all the others keep their places.
_FIRST_GAMES = 2
#: The column `title` is not the setter's, but `title()`.
_BYLINE_COLUMNS = ("setter_title", "author", "as_drawn")
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_NUMBER = re.compile(rf"[0-9]*+{possessive('[.,][0-9]++')}(?:e\+?[0-9]++)?|inf|#.*")
_FORMATTED_WHOLE = re.compile(r"([0-9]++)(?:[.,]0{1,2})?(?:e\+?0++)?")
#: A spreadsheet would save the turn 3-6 as a day in March or June.
_LIKE_A_DATE = re.compile(r"(?=.*-)[0-9]+(?:[ -][0-9]+){1,3}")
_HEADER_COLUMNS = {"game", "difficulty"}
_MOST_LINES_ABOVE_HEADER = 20
_LONGEST_HEADING = 2**16


class Header(NamedTuple):
    line: int
    delimiter: str


def header_line() -> str:
    return _csv_line(_columns())


def row_line(puzzle: Puzzle) -> str:
    words = {"title": puzzle.title(), "task": puzzle.task(), "setter_title": puzzle.setter_title}
    fields = puzzle.fields() | words | {_REFERENCE: f"{puzzle.game}-{puzzle.id}"}
    if _LIKE_A_DATE.fullmatch(solution := _flattened(fields["solution"])):
        fields["solution"] = "'" + solution
    return _csv_line(_flattened(fields.get(column, "")) for column in _columns())


def find_header(start: str) -> Header | None:
    """Where the text that begins like this names a table's columns, if it does."""
    lines = start[:_LONGEST_HEADING].split("\n")[: _MOST_LINES_ABOVE_HEADER + 1]
    for number, line in enumerate(lines, 1):
        for delimiter in ",;\t|":
            if {
                keyword(cell.replace('"', "")) for cell in line.split(delimiter)
            } >= _HEADER_COLUMNS:
                return Header(number, delimiter)
    return None


def table_values(chunks: Iterable[str], header: Header) -> Iterator[tuple[int, object]]:
    """Each row's fields, as JSON would give them, with its line. Raises `LineError`."""
    rows = _rows(chunks, header)
    _, titles = next(rows)
    columns = [re.sub(r"[ -]", "_", keyword(title)) for title in titles]
    # Tables have always been free to have columns of their own with the byline's names.
    needed = (name for name in _columns() if name not in _BYLINE_COLUMNS)
    if twice := next((name for name in needed if columns.count(name) > 1), None):
        raise error_on_line(header.line, f"there are two columns named {twice}")
    for line, cells in rows:
        if _runs_over(cells, columns):
            raise error_on_line(
                line,
                "the row has more cells than the header: "
                f"put a cell that holds {header.delimiter!r} in quotation marks",
            )
        is_remark = not any(cells) or (cells[0].startswith("#") and not any(cells[1:]))
        if cells != titles and not is_remark:
            yield line, _fields(dict(zip(columns, cells, strict=False)))


def _runs_over(cells: list[str], columns: list[str]) -> bool:
    """Empty cells after the last column do no harm, unless the others have moved along too."""
    if len(cells) <= len(columns) or _REFERENCE not in columns:
        return any(cells[len(columns) :])
    later = cells[columns.index(_REFERENCE) + 1 :]
    return any(cells[len(columns) :]) or any(map(_REFERENCE_FORM.fullmatch, later))


def _columns() -> list[str]:
    """Every game's fields, so that the header can be written before the first puzzle is read."""
    left_out = ("format", *_BYLINE_COLUMNS, *_derived_fields())
    fields = [
        [name for name in game.puzzle.field_names() if name not in left_out]
        for game in GAMES.values()
    ]
    fields.insert(_FIRST_GAMES, [_REFERENCE, *_BYLINE_COLUMNS])
    return list(dict.fromkeys(chain(_LEADING_COLUMNS, *fields)))


def _derived_fields() -> list[str]:
    return [name for game in GAMES.values() for name in game.puzzle.derived_fields]


def _flattened(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_flattened, value))
    if isinstance(value, dict):
        return ":".join(map(_flattened, value.values()))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _csv_line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    # With every cell quoted, a spreadsheet that splits at semicolons cannot start a new one.
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(map(_inert, cells))
    return line.getvalue()


def _inert(cell: str) -> str:
    """A leading apostrophe makes a spreadsheet show a formula instead of running it."""
    return "'" + cell if _is_risky(cell) else cell


def _is_risky(cell: str) -> bool:
    """Whatever apostrophes it begins with, so that a reader can tell which one was added."""
    text = cell.lstrip("'")
    return text.lstrip().startswith(_FORMULA_SIGNS) or text.startswith(("\t", "\r", "\n"))


def _unguarded(column: str, cell: str) -> str:
    """A title may begin with an apostrophe of its own."""
    return cell if column in _BYLINE_COLUMNS and not _is_risky(cell) else cell.removeprefix("'")


def _rows(chunks: Iterable[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    """From the header on. The csv module limits a cell, but neither a line nor a row."""
    first_line, last_line, length = header.line, 0, 0

    def lines() -> Iterator[str]:
        nonlocal last_line, length
        rest = ""
        for chunk in chunks:
            for line in io.StringIO(chunk):
                rest += line
                if length + len(rest) > MAX_RECORD_CHARACTERS:
                    raise csv.Error(f"a row has a limit of {MAX_RECORD_CHARACTERS:,} characters")
                if rest.endswith("\n"):
                    last_line, length = last_line + 1, length + len(rest)
                    if last_line >= header.line:
                        yield rest
                    rest = ""
        yield rest

    try:
        for cells in csv.reader(lines(), delimiter=header.delimiter, skipinitialspace=True):
            yield first_line, [cell.strip() for cell in cells]
            first_line, length = last_line + 1, 0
    except csv.Error as error:
        raise error_on_line(first_line, f"not valid CSV: {error}") from error


def _fields(cells: dict[str, str]) -> dict[str, Any]:
    ignored = ("title", "task", *_derived_fields())
    fields: dict[str, Any] = {
        name: _unguarded(name, cell) for name, cell in cells.items() if cell and name not in ignored
    }
    reference = fields.pop(_REFERENCE, "")
    if "id" in fields and _NUMBER.fullmatch(keyword(fields["id"])):
        # With no reference either, the id is worked out from the problem.
        fields["id"] = reference.rpartition("-")[2]
    for name in fields.keys() & _plain_columns():
        fields[name] = _plain(fields[name])
    if "game" in fields:
        fields["game"] = keyword(fields["game"])
    game = fields.get("game", "")
    for name, keys in _lists(GAMES[game].puzzle).items() if game in GAMES else ():
        if name in cells:
            fields[name] = _items(fields.get(name, ""), keys)
    return fields


@cache
def _plain_columns() -> set[str]:
    fields = (field for game in GAMES.values() for field in game.puzzle.model_fields.items())
    return {name for name, field in fields if field.annotation in (int, int | None, bool)}


def _plain(cell: str) -> str:
    """A number or a truth value, whichever way its cell was typed or formatted."""
    whole = _FORMATTED_WHOLE.fullmatch(keyword(cell))
    return whole[1] if whole else keyword(cell)


def _items(cell: str, keys: tuple[str, ...]) -> list[Any]:
    if not keys:
        return cell.split()
    # An item runs on to the next "name:", since its last part may be several words.
    items = filter(None, re.split(r"\s++(?=\w++:)", cell))
    return [dict(zip(keys, item.split(":", len(keys) - 1), strict=False)) for item in items]


@cache
def _lists(model: type[Puzzle]) -> dict[str, tuple[str, ...]]:
    """The fields that are lists, each with its items' keys if those are objects."""
    schema = model.model_json_schema()

    def keys(item: dict[str, Any]) -> tuple[str, ...]:
        defined = schema.get("$defs", {}).get(item.get("$ref", "").rpartition("/")[2], item)
        return tuple(defined.get("properties", ()))

    fields = schema["properties"].items()
    return {name: keys(field["items"]) for name, field in fields if "items" in field}
