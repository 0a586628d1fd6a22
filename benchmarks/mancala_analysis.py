"""How long Mancala's analysis page takes to value every pit of positions from plausible games.

It runs the page's own jobs in this process, in the page's slices, and counts CPU time.
"""

import random
import time
from collections.abc import Sequence
from contextlib import suppress

import click

from puzzles.errors import UndecidedError
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position, start, why_over
from puzzles.mancala.rules import turn_of
from puzzles.mancala.sowing import legal_pits, sow
from solver.deadline import Deadline
from solver.mancala.guess import guess_pit
from webapp.mancala.analysis_api import ENDGAME_SEEDS
from webapp.mancala.analysis_jobs import value_pits
from webapp.memory import allocate_sparingly
from webapp.pools import SHORT_SECONDS

#: How often a player sows at random, and otherwise how many sowings they look ahead.
CARELESS, FORESIGHT = 0.25, 3
#: As the page does.
GIVE_UP_SECONDS = 12


def game_after(variant: Variant, seeds_a_pit: int, turns: int, rng: random.Random) -> Position:
    position, left = start(variant, seeds_a_pit), turns
    while left:
        pits = legal_pits(variant, position.seeds)
        pit = (
            rng.choice(pits) if rng.random() < CARELESS else guess_pit(position, deepest=FORESIGHT)
        )
        sowing = sow(variant, position.seeds, pit)
        turn = turn_of(position, (sowing,), to_the_end=True)
        position = turn.after if turn else Position(variant, sowing.seeds)
        left -= bool(turn)
        if (turn and turn.finish) or why_over(variant, position.seeds):
            position, left = start(variant, seeds_a_pit), turns
    return position.under(variant)


def seconds_for_each_value(position: Position, endgame_seeds: int) -> Sequence[float]:
    pending = legal_pits(position.variant, position.seeds)
    started, times = time.process_time(), []
    while pending and time.process_time() - started < GIVE_UP_SECONDS:
        with suppress(UndecidedError):
            for pit in value_pits(position, pending, endgame_seeds, Deadline.after(SHORT_SECONDS)):
                pending.remove(pit)
                times.append(time.process_time() - started)
    return times + [float("inf")] * len(pending)


@click.command(help=__doc__)
@click.option("--rules", type=Variant, default=Variant.KALAH)
@click.option("--seeds", default=4, help="In each pit at the start.")
@click.option("--turns", "most_turns", default=20, help="A game is played to each of these.")
@click.option("--endgame-seeds", default=ENDGAME_SEEDS)
def main(rules: Variant, seeds: int, most_turns: int, endgame_seeds: int) -> None:
    allocate_sparingly()
    rng = random.Random(1)
    small = Position(f"{rules} 1,2,0,3,0,1/9 2,0,3,0,1,2/9")
    print(f"loading: {seconds_for_each_value(small, endgame_seeds)[-1]:.1f} s")
    for turns in range(1, most_turns + 1):
        position = game_after(rules, seeds, turns, rng)
        times = seconds_for_each_value(position, endgame_seeds)
        print(
            f"turn {turns + 1:2}  {position!s:50} {position.in_play:2} in play  "
            f"first {times[0]:5.2f} s  all {times[-1]:5.2f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
