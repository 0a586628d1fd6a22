"""`trikuan solve kuan`."""

from functools import partial
from typing import Any

import click

from solver.kuan.answers import Detail, answer
from solver.kuan.scores import merit
from solver.kuan.search import DEFAULT_TABLE_MB, Search
from solver.kuan.two_player import KuanEngine
from trikuan.commands.solve.two_player import (
    position_options,
    print_by_value,
    read_positions,
    search_options,
    solve_each,
    solve_within,
)
from trikuan.console import Exit, print_json


@click.command("kuan")
@position_options
@click.option("--outcome", is_flag=True, help="Only say who wins, which is quicker.")
@click.option("--moves", is_flag=True, help="Give the value of every move as well.")
@search_options(DEFAULT_TABLE_MB)
def command(
    position: tuple[str, ...],
    file: str | None,
    within: int | None,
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

    Stored puzzles may be named by their ids instead.

    A value of +n means that the mover wins in n moves, and -n that the opponent does.
    """
    if outcome and moves:
        raise click.UsageError("--outcome and --moves exclude each other")
    if within and (outcome or moves):
        raise click.UsageError("--within excludes --outcome and --moves")
    positions = read_positions("kuan", position, file)
    search = Search(table_size, threads, use_book=not no_book)
    if within:
        return solve_within(KuanEngine(search), positions, within, time_limit, as_json)
    detail = Detail.OUTCOME if outcome else Detail.MOVES if moves else Detail.VALUE
    solve = partial(answer, search, detail=detail, seconds=time_limit)
    return solve_each(positions, solve, print_json if as_json else _print_text)


def _print_text(fields: dict[str, Any]) -> None:
    verdict = fields.get("outcome", "undecided")
    if value := fields.get("value"):
        verdict += f" in {abs(value)} ({value:+}): {' '.join(fields['line'])}"
    click.echo(f"{fields['position']}  {verdict}")
    print_by_value(fields.get("moves", {}), merit)
