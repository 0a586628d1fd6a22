"""Kalah's margins, against the reference data and a plain minimax."""

import json
import random
from functools import cache
from pathlib import Path

import numba
import numpy as np
import pytest

from puzzles.errors import IllegalMoveError, InputError, UndecidedError
from puzzles.mancala.board import STORE, Variant, own_row, their_row, turned
from puzzles.mancala.position import Position, start
from puzzles.mancala.rules import play
from puzzles.mancala.sowing import legal_pits, sow
from solver.deadline import NO_DEADLINE, Deadline
from solver.mancala.margins import fit_order
from solver.mancala.margins.crowded import crowded_value
from solver.mancala.margins.kernels.layout import NODES
from solver.mancala.margins.kernels.sowing import sow as fast_sow
from solver.mancala.margins.kernels.table import key_of
from solver.mancala.margins.lookups import new_workspace, packed
from solver.mancala.margins.network import SHAPES
from solver.mancala.margins.prover import Prover
from solver.mancala.margins.search import MarginSearch

RULES = (Variant.KALAH, Variant.KALAH_EMPTY)
REFERENCE = Path(__file__).parents[2] / "data" / "mancala" / "margins.jsonl"


def searcher(endgame_seeds=10, threads=1, table_mb=16):
    return MarginSearch(table_mb, threads, use_book=False, endgame_seeds=endgame_seeds)


def plain_pit_value(variant, seeds, pit):
    sowing = sow(variant, seeds, pit)
    after = sowing.seeds
    if not any(own_row(after)) or not any(their_row(after)):
        return sum(after[: STORE + 1]) - sum(after[STORE + 1 :])
    rows = (*own_row(after), 0, *their_row(after), 0)
    lead = after[STORE] - after[-1]
    if sowing.last == STORE:
        return lead + plain_value(variant, rows)
    return lead - plain_value(variant, turned(rows))


@cache
def plain_value(variant, seeds):
    return max(plain_pit_value(variant, seeds, pit) for pit in legal_pits(variant, seeds))


def scattered(rng, variant, in_play, pile=0):
    while True:
        pits = [0] * 12
        for _ in range(in_play):
            pits[rng.randrange(12)] += 1
        pits[rng.randrange(12)] += pile
        if any(pits[:6]) and any(pits[6:]):
            return Position(variant, (*pits[:6], rng.randrange(99), *pits[6:], rng.randrange(99)))


def end_of(position, line):
    """The margin that a line gives its first player. It must be legal, and end the game."""
    for number, move in enumerate(line, 1):
        turn = play(position, [int(pit) for pit in move.split("-")], to_the_end=True)
        assert bool(turn.finish) == (number == len(line))
        position = turn.after
    return position.lead * (-1) ** len(line)


def test_reference_values_and_their_lines():
    search = searcher()
    for row in map(json.loads, REFERENCE.read_text().splitlines()):
        position = Position(row["position"])
        assert search.value(position) == row["value"] == end_of(position, search.line(position))
        for pit, value in row.get("moves", {}).items():
            assert search.pit_value(position, int(pit)) == value


@pytest.mark.parametrize(("variant", "margins"), [(RULES[0], (2, 6, 2)), (RULES[1], (2, 10, 2))])
def test_published_margins(variant, margins):
    search = searcher()
    assert tuple(search.value(start(variant, seeds)) for seeds in (1, 2, 3)) == margins


@pytest.mark.parametrize("variant", RULES)
def test_small_positions_on_both_sides_of_the_databases_edge(variant):
    rng = random.Random(1)
    searches = [searcher(endgame_seeds, table_mb=1) for endgame_seeds in (0, 5, 7)]
    for _ in range(120):
        position = scattered(rng, variant, rng.randint(2, 8))
        seeds = position.seeds
        values = {pit: plain_pit_value(variant, seeds, pit) for pit in legal_pits(variant, seeds)}
        for search in searches:
            assert {pit: search.pit_value(position, pit) for pit in values} == values
            assert (
                search.value(position) == max(values.values()) == values[search.best_pit(position)]
            )


@pytest.mark.parametrize("variant", RULES)
def test_each_sowing_follows_the_plain_rules(variant):
    """Laps and big pits too, which no minimax in Python could follow to the end."""

    workspace, rng = new_workspace(variant), random.Random(2)
    compiled = numba.njit(lambda *words: fast_sow(*words))
    for pile in [*range(90)] * 10:
        seeds = scattered(rng, variant, rng.randint(2, 10), pile).seeds
        for pit in legal_pits(variant, seeds):
            sowing = sow(variant, seeds, pit)
            before, after = (
                (packed(own_row(s)), packed(their_row(s))) for s in (seeds, sowing.seeds)
            )
            expected = *after, sowing.seeds[STORE] - seeds[STORE], sowing.last == STORE
            assert compiled(workspace.ctypes.data, *before, pit - 1) == expected


@pytest.mark.parametrize("variant", RULES)
def test_a_position_with_a_big_pit_is_worth_its_best_pit(variant):
    rng, search, other = random.Random(3), searcher(), searcher(6, table_mb=1)
    for pile in (12, 13, 14, 15, 16, 17, 25, 26, 31, 32, 33):
        position = scattered(rng, variant, 4, pile)
        values = [other.pit_value(position, pit) for pit in legal_pits(variant, position.seeds)]
        assert search.value(position) == max(values) == end_of(position, search.line(position))


def test_no_two_positions_share_a_key():

    workspace, rng = new_workspace(Variant.KALAH), random.Random(4)
    compiled, rows = numba.njit(lambda *words: key_of(*words)), set()
    for _ in range(20_000):
        pits = [0] * 12
        for hole in rng.sample(range(12), 3):
            pits[hole] = rng.choice((1, 2, 15, 16, 17, 31, 32, 33))
        rows.add((packed(pits[:6]), packed(pits[6:])))
    assert len({compiled(workspace.ctypes.data, *each) for each in rows}) == len(rows)


def test_no_weights_change_an_answer():
    rng, array_rng = random.Random(5), np.random.default_rng(5)
    positions = [scattered(rng, Variant.KALAH, 14).seeds for _ in range(10)]
    shares = [Prover(Variant.KALAH, 1, 10).share(seeds) for seeds in positions]
    for scale in (1, 300, 30_000):
        network = [array_rng.integers(-scale, scale, shape, np.int16) for shape in SHAPES]
        prover = Prover(Variant.KALAH, 1, 10, network=network)
        assert [prover.share(seeds) for seeds in positions] == shares


def test_threads_and_a_full_table_give_the_same_values_and_lines(monkeypatch):
    monkeypatch.setattr("solver.mancala.margins.prover.QUICK_NODES", 10)
    rng, alone, together = random.Random(6), searcher(), searcher(threads=3, table_mb=1)
    for variant in RULES * 2:
        position = scattered(rng, variant, 35)
        assert together.value(position) == alone.value(position)
        assert together.line(position) == alone.line(position)
    assert any(each.item(NODES) for rule in RULES for each in together.load(rule).workspaces[1:])


def test_a_search_stops_at_its_deadline_and_leaves_the_table_sound():
    search = searcher(threads=2)
    search.load(Variant.KALAH)
    for question in (search.value, search.best_pit, search.line):
        with pytest.raises(UndecidedError, match="time limit"):
            question(start(Variant.KALAH, 8), Deadline.after(0.05))
    for nodes in (1, 30, 1000):
        assert search.load(Variant.KALAH).share_within(start(Variant.KALAH, 3).seeds, nodes) is None
    assert search.value(start(Variant.KALAH, 3)) == 2
    nodes = search.nodes
    assert search.value(start(Variant.KALAH, 3)) == 2
    assert search.nodes == nodes


def test_more_seeds_than_the_kernels_hold():
    search = searcher()
    nearly_over = Position("kalah 0,0,0,0,1,1/5000 300,0,0,1,0,0/3")
    assert search.value(nearly_over) == end_of(nearly_over, search.line(nearly_over))
    assert search.pit_value(Position("kalah 0,0,0,0,0,1/0 999,0,0,0,0,0/0"), 6) == -998
    with pytest.raises(UndecidedError, match="more than 100 seeds are in play"):
        search.value(start(Variant.KALAH, 9))
    assert search.guess(start(Variant.KALAH, 9)) in range(1, 7)


def test_the_plain_search_for_crowded_boards_is_exact():

    rng, search = random.Random(7), searcher()
    for variant in RULES * 20:
        position = scattered(rng, variant, 5)
        assert crowded_value(position, NO_DEADLINE) == search.value(position)


def test_a_guess_is_mostly_best_and_comes_even_when_time_is_up():
    rng, search, right = random.Random(8), searcher(), 0
    for variant in RULES * 10:
        position = scattered(rng, variant, 20)
        right += search.pit_value(position, search.guess(position)) == search.value(position)
    assert right >= 16
    assert search.guess(start(Variant.KALAH, 6), Deadline(0)) in range(1, 7)


@pytest.mark.parametrize(
    ("ask", "error", "words"),
    [
        (lambda: searcher().value(start(Variant.OWARE)), InputError, "only Kalah"),
        (lambda: searcher().pit_value(start(Variant.KALAH), 7), IllegalMoveError, "pit 7"),
        (lambda: searcher().line(start(Variant.KALAH, 0)), InputError, "game is over"),
        (lambda: searcher(31), InputError, "0 to 30 seeds"),
        (lambda: searcher(threads=0), InputError, "one thread"),
        (lambda: searcher(table_mb=0).load(Variant.KALAH), InputError, "table must have"),
    ],
)
def test_bad_questions_name_their_cause(ask, error, words):
    with pytest.raises(error, match=words):
        ask()


def test_fitting_makes_a_network_that_saves_nodes(monkeypatch):

    monkeypatch.setattr(fit_order, "DATABASES", {10: 1})
    monkeypatch.setattr("solver.mancala.margins.fitting.learner.BATCH", 128)
    networks = fit_order.fit((fit_order.Round(Variant.KALAH, 12, 300_000, 400),))
    nodes = []
    for network in (networks[Variant.KALAH], [np.zeros(shape, np.int16) for shape in SHAPES]):
        prover, rng = Prover(Variant.KALAH, 1, 10, network=network), random.Random(9)
        for _ in range(10):
            prover.share(scattered(rng, Variant.KALAH, 20).seeds)
        nodes.append(prover.nodes)
    assert nodes[0] < nodes[1]
