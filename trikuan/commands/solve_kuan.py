"""`trikuan solve kuan`."""

import textwrap
from typing import Any

import click

from puzzles.errors import UndecidedError
from puzzles.files import STANDARD_STREAM
from puzzles.kuan.notation import parse_position
from puzzles.kuan.position_files import load_positions
from puzzles.kuan.rules import Position
from solver.kuan.answers import Detail, answer
from solver.kuan.scores import merit
from solver.kuan.search import DEFAULT_TABLE_MB, Search
from trikuan.console import Exit, json_option, print_json, tell, time_limit_option


@click.command("kuan")
@click.argument("position", nargs=-1)
@click.option("--file", metavar="FILE", help="Solve each position or record; - is standard input.")
@click.option("--outcome", is_flag=True, help="Only say who wins, which is quicker.")
@click.option("--moves", is_flag=True, help="Give the value of every move as well.")
@click.option("--threads", type=click.IntRange(1, 256), default=1, help="Threads to search with.")
@click.option(
    "--table-size",
    type=click.IntRange(min=1),
    default=DEFAULT_TABLE_MB,
    metavar="MIB",
    help="Memory for positions already searched.",
)
@click.option("--no-book", is_flag=True, help="Search even where the opening book has the answer.")
@time_limit_option(None, "Leave a position undecided after this long.")
@json_option
def command(
    position: tuple[str, ...],
    file: str | None,
    outcome: bool,
    moves: bool,
    threads: int,
    table_size: int,
    no_book: bool,
    time_limit: float | None,
    as_json: bool,
) -> Exit:
    """Find the exact value of a Kuan position, and best play from it.

    POSITION is rows 5 down to 1, the stock of the player to move, then the opponent's:

    \b
        trikuan solve kuan ".b..r/...r./..r../b..rr/b.rr. 1r5b 2r2b"

    A value of +n means that the mover wins in n moves, and -n that the opponent does.
    """
    if outcome and moves:
        raise click.UsageError("--outcome and --moves exclude each other")
    detail = Detail.OUTCOME if outcome else Detail.MOVES if moves else Detail.VALUE
    search = Search(table_size, threads, use_book=not no_book)
    status = Exit.SUCCESS
    for each in _positions(" ".join(position), file):
        fields: dict[str, Any] = {"position": str(each)}
        try:
            fields |= {"status": "decided", **answer(search, each, detail, time_limit)}
        except UndecidedError as error:
            tell(f"trikuan: undecided: {error}")
            fields["status"], status = "undecided", Exit.UNDECIDED
        if as_json:
            print_json(fields)
        else:
            _print_text(fields)
    return status


def _positions(text: str, file: str | None) -> list[Position]:
    if bool(text) == (file is not None):
        raise click.UsageError("give either a POSITION or --file FILE")
    if file is None and text != STANDARD_STREAM:
        return [parse_position(text)]
    return load_positions(text if file is None else file)


def _print_text(fields: dict[str, Any]) -> None:
    verdict = fields.get("outcome", "undecided")
    if value := fields.get("value"):
        verdict += f" in {abs(value)} ({value:+}): {' '.join(fields['line'])}"
    click.echo(f"{fields['position']}  {verdict}")
    moves = fields.get("moves", {})
    for value in sorted(set(moves.values()), key=merit, reverse=True):
        names = " ".join(move for move in moves if moves[move] == value)
        label = f"{value:+5}  "
        click.echo(textwrap.fill(names, initial_indent=label, subsequent_indent=" " * len(label)))
