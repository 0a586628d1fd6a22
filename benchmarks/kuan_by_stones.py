"""How long a Kuan answer takes, by the number of stones: `python -m benchmarks.kuan_by_stones`.

Each answer starts from an empty table of the default size, and may use the opening book.
"""

import random
import statistics
import time

import click

from puzzles.kuan.rules import START, Position, legal_moves, play, winning_moves
from solver.kuan.answers import Detail, answer
from solver.kuan.engine.layout import ALL_STONES
from solver.kuan.search import Search

ROW = "{:>6}  {:>13} {:>9}  {:>13} {:>9}"


def careful_game(rng: random.Random) -> list[Position]:
    """The positions of a random game in which nobody allows a win at once if they can help it."""
    positions = [START]
    while True:
        moves = legal_moves(positions[-1])
        turns = (play(positions[-1], move) for move in rng.sample(moves, len(moves)))
        safe = next((t for t in turns if not t.win and not winning_moves(t.after)), None)
        if not safe:
            return positions
        positions.append(safe.after)


def milliseconds(search: Search, position: Position, detail: Detail) -> float:
    search.clear()
    start = time.process_time()
    answer(search, position, detail)
    return 1000 * (time.process_time() - start)


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=1), default=10, show_default=True)
def main(games: int) -> None:
    rng = random.Random(0)
    played = [careful_game(rng) for _ in range(games)]
    search = Search()
    search.load_engine()
    click.echo("CPU milliseconds for a value with its line, and with --moves")
    click.echo(ROW.format("stones", "value: median", "worst", "moves: median", "worst"))
    for stones in range(ALL_STONES):
        positions = [game[stones] for game in played if stones < len(game)]
        if not positions:
            break
        figures = []
        for detail in (Detail.VALUE, Detail.MOVES):
            times = [milliseconds(search, position, detail) for position in positions]
            figures += [f"{statistics.median(times):,.1f}", f"{max(times):,.1f}"]
        click.echo(ROW.format(stones, *figures))


if __name__ == "__main__":
    main()
