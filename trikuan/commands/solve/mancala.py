"""`trikuan solve mancala`."""

from functools import partial

import click

from puzzles.mancala.board import Variant
from solver.mancala.answers import answer, prepare, why_no_value
from solver.mancala.margins.search import (
    DEFAULT_ENDGAME_SEEDS,
    DEFAULT_TABLE_MB,
    MAX_ENDGAME_SEEDS,
    MarginSearch,
)
from solver.mancala.two_player import MancalaEngine
from trikuan.commands.solve.two_player import (
    Fields,
    position_options,
    print_by_value,
    read_positions,
    search_options,
    solve_each,
    solve_within,
)
from trikuan.console import Exit, print_json, progress_bar


@click.command("mancala")
@position_options
@click.option("--moves", is_flag=True, help="Give the value of every pit as well.")
@search_options(DEFAULT_TABLE_MB)
@click.option(
    "--endgame-seeds",
    type=click.IntRange(0, MAX_ENDGAME_SEEDS),
    default=DEFAULT_ENDGAME_SEEDS,
    metavar="N",
    help="Keep Kalah's endgames of up to N seeds in a database, which is built on first use.",
)
def command(
    position: tuple[str, ...],
    file: str | None,
    within: int | None,
    moves: bool,
    threads: int,
    table_size: int,
    no_book: bool,
    endgame_seeds: int,
    time_limit: float | None,
    as_json: bool,
) -> Exit:
    """Find Kalah's exact margin, the best avalanche turn, or a win in N in Kalah or Oware.

    POSITION is the rules (kalah, kalah-empty, avalanche or oware), then pits 1 to 6 and the store
    of the player to move, then the opponent's:

    \b
        trikuan solve mancala "kalah 4,4,4,4,4,4/0 4,4,4,4,4,4/0"

    Stored puzzles may be named by their ids instead.

    The margin is the mover's final store less the opponent's, with best play to the very end. With
    --within, which Oware needs, the game is won as soon as a store holds more than half the seeds.
    """
    if within and moves:
        raise click.UsageError("--within excludes --moves")
    positions = read_positions("mancala", position, file)
    if within:
        engine = MancalaEngine(within, table_mb=table_size)
        return solve_within(engine, positions, within, time_limit, as_json, with_line=True)
    for each in positions:
        if reason := why_no_value(each):
            raise click.UsageError(f"{each}: {reason}, with --within N")
    search = MarginSearch(table_size, threads, not no_book, endgame_seeds, progress_bar)
    # A database or a table that there is no room for is refused before any result is printed.
    for each in positions:
        prepare(search, each, moves)
    solve = partial(answer, search, with_moves=moves, table_mb=table_size, seconds=time_limit)
    return solve_each(positions, solve, print_json if as_json else _print_text)


def _print_text(fields: Fields) -> None:
    is_one_turn = fields["position"].startswith(Variant.AVALANCHE)
    if (value := fields.get("value")) is None:
        verdict = "undecided"
    else:
        worth = f"stores {value}" if is_one_turn else _margin(value)
        verdict = f"{worth}: {' '.join(fields['line'])}"
    click.echo(f"{fields['position']}  {verdict}")
    print_by_value(fields.get("moves", {}), merit=int, sign="-" if is_one_turn else "+")


def _margin(value: int) -> str:
    return f"{'win' if value > 0 else 'loss'} by {abs(value)} ({value:+})" if value else "draw (0)"
