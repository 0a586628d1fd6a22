from collections import Counter
from random import Random

import pytest

from puzzles.errors import InputError, UndecidedError
from puzzles.mancala.board import MOST_SEEDS, Variant
from puzzles.mancala.position import Position, start, why_over, why_won
from puzzles.mancala.rules import Finish, each_turn
from puzzles.mancala.two_player import RULES
from solver.deadline import NO_DEADLINE, Deadline
from solver.mancala.two_player import MancalaEngine
from solver.two_player.answers import answer_within
from solver.two_player.plain_search import PlainSearch
from tests.reference import json_lines
from tests.solver.mancala.boards import random_position

RACES = Variant.KALAH, Variant.KALAH_EMPTY, Variant.OWARE
SPARSE = 0, 0, 0, 0, 0, 1, 2


def answers(engine, position, turns):
    return (
        engine.wins_outright(position, NO_DEADLINE),
        [engine.wins_within(position, n, NO_DEADLINE) for n in range(turns, 0, -1)],
        [engine.loses_within(position, n, NO_DEADLINE) for n in range(turns + 1)],
    )


def test_it_finds_the_wins_of_the_reference_data_and_a_line_for_each():
    engine = MancalaEngine(4)
    for row in json_lines("mancala/wins.jsonl"):
        position = Position(row["position"])
        found = answer_within(engine, position, row["within"], with_line=True)
        line = RULES.play_line(position, found.pop("line"))
        assert found == {"win_in": row["win_in"], "keys": sorted(row["keys"])}, position
        assert (len(line) + 1) // 2 == (row["win_in"] or 0)
        assert not line or line[-1].result == ("win" if len(line) % 2 else "loss")


def test_it_agrees_with_the_plain_search_under_each_rule_through_one_table():
    random, engine, met = Random(1), MancalaEngine(2), Counter()
    for turns, piles in [
        (3, SPARSE),
        (2, (*SPARSE, 3, 4)),
        (1, (*SPARSE, 11, 12, 13, 14, 26)),
    ] * 90:
        seeds = random_position(random, Variant.KALAH, piles).seeds
        ending = random_position(random, Variant.OWARE, (*SPARSE, *piles), spread=1)
        for position in [*(Position(variant, seeds) for variant in RACES), ending]:
            found = answers(engine, position, turns)
            assert found == answers(PlainSearch(RULES, turns), position, turns), position
            met.update(wins=found[1][0], losses=found[2][-1], odd=sum(position.seeds) % 2)
            for turn in each_turn(position):
                met.update([turn.finish, turn.result])
                met.update(grand_slams=bool(turn.sowings[0].spared))
    rare = "wins", "losses", "odd", "grand_slams", "draw", Finish.NO_FEEDING, Finish.BARE_ROW
    assert min(met[each] for each in rare) > 3, met


def test_it_agrees_with_the_plain_search_on_the_most_seeds():
    random, wins = Random(2), Counter()
    for variant in RACES * 12:
        pits = [random.choice((0, 1, 2, random.randint(200, 900))) for _ in range(11)] + [1]
        short = random.randint(0, 90)
        store = MOST_SEEDS // 2 - short
        seeds = (*pits[:6], store, *pits[6:], MOST_SEEDS - store - sum(pits))
        if not why_over(variant, seeds) and not why_won(seeds):
            position = Position(variant, seeds)
            found = answers(MancalaEngine(1), position, 1)
            assert found == answers(PlainSearch(RULES, 1), position, 1), position
            wins[found[1][0]] += 1
    assert min(wins[True], wins[False]) > 5


def test_oware_repeats_exactly_as_in_the_plain_rules():
    """A few seeds chase each other round, so that the same board has many pasts."""
    random, engine, past_mattered = Random(3), MancalaEngine(8), 0
    for _ in range(40):
        position = random_position(random, Variant.OWARE, (0, 0, 0, 0, 1), spread=1)
        plain = PlainSearch(RULES, 8)
        while position.in_play <= 3:
            fresh = answers(engine, position.under(Variant.OWARE), 8)
            found = answers(engine, position, 8)
            assert found == answers(plain, position, 8), (position, position.earlier)
            past_mattered += found != fresh
            if not (turns := [turn for turn in each_turn(position) if not turn.result]):
                break
            position = random.choice(turns).after
    assert past_mattered > 20


def test_a_long_search_costs_the_same_nodes_each_time_and_stops_at_its_limits():
    position, engine = start(Variant.KALAH), MancalaEngine(6)
    assert not engine.wins_within(position, 7, NO_DEADLINE)
    assert engine.nodes > 600_000  # It has outgrown the small tables, and moved to a thread.
    assert not MancalaEngine(6, engine.nodes).wins_within(position, 7, NO_DEADLINE)
    with pytest.raises(UndecidedError, match="node limit"):
        MancalaEngine(6, engine.nodes - 1).wins_within(position, 7, NO_DEADLINE)
    with pytest.raises(UndecidedError, match="time limit"):
        engine.wins_within(start(Variant.OWARE), 50, Deadline.after(0.1))
    won = Position("kalah 0,1,1,0,3,1/21 2,0,1,0,0,2/16")
    assert engine.value(won, NO_DEADLINE) == ("win", 2)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("avalanche 1,1,1,1,1,1/0 1,1,1,1,1,1/0", "no known ending"),
        ("kalah 1,1,1,1,1,1/0 1,1,1,1,1,1/13", "more than half"),
    ],
)
def test_a_position_that_is_no_race_is_refused(position, cause):
    with pytest.raises(InputError, match=cause):
        MancalaEngine(1).wins_within(Position(position), 1, NO_DEADLINE)
