"""Mancala's wins within N and best single turns: `python -m benchmarks.mancala_wins`.

Times are CPU seconds on one thread, with the kernels loaded and a new engine for each position.
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position, start
from puzzles.mancala.two_player import RULES
from puzzles.two_player.position_files import load_positions
from solver.mancala.banking import best_turns, load_kernel
from solver.mancala.two_player import SOLVER, MancalaEngine
from solver.two_player.answers import answer_within
from solver.two_player.engine import Engine
from solver.two_player.plain_search import PlainSearch

REFERENCE = Path(__file__).parents[1] / "tests" / "data" / "mancala" / "wins.jsonl"


def report(label: str, work: Callable[[], object]) -> None:
    began = time.process_time()
    result = work()
    click.echo(f"{label:40}{time.process_time() - began:8.3f} s  {result}")


def count_wins(positions: list[Position], engine: Callable[[int], Engine[Position]]) -> str:
    answers = [answer_within(engine(4), position, 4) for position in positions]
    return f"{sum(bool(each['win_in']) for each in answers)} wins in {len(positions)} positions"


def search_start(variant: Variant, turns: int) -> str:
    engine = MancalaEngine(turns)
    return (
        f"win in {answer_within(engine, start(variant), turns)['win_in']}, {engine.nodes:,} nodes"
    )


def bank_start(seeds_a_pit: int) -> str:
    return f"stores {best_turns(start(Variant.AVALANCHE, seeds_a_pit)).gain}"


@click.command(help=__doc__)
def main() -> None:
    SOLVER.warm_up()
    load_kernel()
    positions = load_positions("mancala", REFERENCE)
    report("reference, within 4, fast engine", partial(count_wins, positions, MancalaEngine))
    plain = partial(PlainSearch, RULES)
    report("reference, within 4, plain search", partial(count_wins, positions, plain))
    for variant in (Variant.KALAH, Variant.OWARE):
        report(f"{variant} start, within 8", partial(search_start, variant, 8))
    for seeds in (4, 6):
        report(f"avalanche start, {seeds} seeds a pit", partial(bank_start, seeds))


if __name__ == "__main__":
    main()
