from collections import Counter
from itertools import islice
from random import Random

import pytest

from puzzles.errors import InputError, UndecidedError
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position, start
from puzzles.mancala.rules import each_turn, play
from solver.deadline import Deadline
from solver.mancala.banking import MOST_LISTED, TurnSearch, best_turns
from tests.solver.mancala.boards import random_position

#: Avalanche can have millions of turns, which the plain rules would take minutes to play.
TOO_MANY = 200
SMALL, LAPS = (0, 0, 1, 1, 2, 3, 4), (0, 0, 0, 0, 0, 0, 1, 2, 13, 14)


@pytest.mark.parametrize(
    ("variant", "piles"),
    [
        (Variant.KALAH, (*SMALL, *LAPS, 5, 6, 393)),
        (Variant.KALAH_EMPTY, (*SMALL, *LAPS, 5, 6, 393)),
        (Variant.AVALANCHE, SMALL),
        (Variant.AVALANCHE, LAPS),
    ],
)
def test_the_best_turns_are_those_of_the_plain_rules(variant, piles):
    random, met = Random(4), Counter()
    for _ in range(100):
        position = random_position(random, variant, piles)
        if len(turns := list(islice(each_turn(position, to_the_end=True), TOO_MANY))) == TOO_MANY:
            continue
        gains = {turn.sowings[0].pit: turn.gain for turn in sorted(turns, key=lambda t: t.gain)}
        best = [turn.move for turn in turns if turn.gain == max(gains.values())]
        ends_game = any(turn.finish for turn in turns)
        assert best_turns(position) == (max(gains.values()), tuple(best[:MOST_LISTED]), ends_game)
        assert TurnSearch(position).gains() == gains, position
        met.update(ties=len(best) > 1, chains="-" in best[0])
    assert min(met.values()) > 5


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ("kalah 0,0,0,0,2,1/0 1,0,0,0,0,0/0", (3, ("6-5-6",), True)),
        ("kalah 1,0,0,0,0,3/0 0,0,0,0,2,0/0", (3, ("1",), True)),
        ("avalanche 0,0,0,0,2,1/0 0,0,0,0,0,0/0", (3, ("6-5-6",), False)),
    ],
)
def test_only_kalah_ends_when_a_row_is_bare(position, expected):
    assert best_turns(Position(position)) == expected


def test_the_first_turn_of_avalanche_banks_43():
    gain, moves, _ = best_turns(position := start(Variant.AVALANCHE))
    assert {gain, *(play(position, list(map(int, move.split("-")))).gain for move in moves)} == {43}


def test_limits_leave_it_undecided_and_oware_is_refused():
    with pytest.raises(UndecidedError, match="node limit"):
        best_turns(start(Variant.AVALANCHE), max_nodes=100)
    crowded = Position("avalanche 800,811,822,833,844,855/0 800,801,802,803,804,805/0")
    with pytest.raises(UndecidedError, match="time limit"):
        best_turns(crowded, Deadline.after(0.1))
    with pytest.raises(InputError, match="one sowing"):
        best_turns(start(Variant.OWARE))
