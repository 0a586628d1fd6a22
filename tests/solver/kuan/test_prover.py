"""The engine's shortcuts, held to the plain rules."""

from functools import partial
from itertools import islice

import numpy as np

from puzzles.kuan.rules import Colour, legal_moves, play, winning_moves
from solver.deadline import NO_DEADLINE
from solver.kuan.engine.layout import BLUE_MOVE
from solver.kuan.node import Node
from solver.kuan.prover import NETWORKS_SHAPE, WEIGHTS_FILE, Prover
from solver.kuan.scores import exact_score
from tests.solver.kuan.positions import valid_positions


def unsettled_positions(seed, count):
    return islice((p for p in valid_positions(seed, range(6, 18)) if not winning_moves(p)), count)


def loses_at_once(position, move):
    turn = play(position, move)
    return not turn.win and any(play(turn.after, reply).win for reply in legal_moves(turn.after))


def test_options_are_played_by_the_rules_and_omit_only_moves_that_lose_at_once():
    prover, omitted = Prover(1), 0
    for position in unsettled_positions(4, 150):
        options = {option.move: option for option in prover.options(Node.of(position), 1)}
        for move in legal_moves(position):
            if move in options:
                assert options[move].after.position == Node.of(play(position, move).after).position
            else:
                omitted += 1
                assert loses_at_once(position, move), (position, move)
    assert omitted > 500


def test_replies_that_are_never_tried_lose_at_once():
    prover, omitted = Prover(1), 0
    for position in unsettled_positions(5, 150):
        for option in prover.options(Node.of(position), 1)[::6]:
            after = play(position, option.move).after
            for reply in legal_moves(after):
                bit = reply.cell + BLUE_MOVE * (reply.colour is Colour.BLUE)
                if not option.after.moves >> bit & 1:
                    omitted += 1
                    assert loses_at_once(after, reply), (after, reply)
    assert omitted > 500


def scores(prover, positions):
    return [
        exact_score(
            position.stone_count,
            partial(prover.bound, Node.of(position), max_nodes=None, deadline=NO_DEADLINE),
        )
        for position in positions
    ]


def test_the_weights_change_the_effort_and_never_the_answer():
    positions = [p for p in unsettled_positions(6, 100) if p.stone_count >= 9]
    wild = np.random.default_rng(0).integers(-(10**6), 10**6, NETWORKS_SHAPE)
    fitted, unfitted = Prover(4), Prover(4, weights=wild)
    assert scores(fitted, positions) == scores(unfitted, positions)
    assert 2 * fitted.nodes < unfitted.nodes


def test_the_weights_keep_every_sum_exact_in_a_float():
    weights = np.loadtxt(WEIGHTS_FILE).reshape(NETWORKS_SHAPE)
    largest_feature = 50
    assert (weights == weights.round()).all()
    assert largest_feature * np.abs(weights).sum(axis=1).max() < 2**24
