"""A wrong proof would tell a player to give up a game that can be finished."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings

from benchmarks.trigon_habits import play
from puzzles.trigon.board import cells_beside
from puzzles.trigon.rules import Position
from solver.deadline import NO_DEADLINE
from solver.trigon.crowding.claims import tabulate
from solver.trigon.crowding.cliques import clash_table, overbooked
from solver.trigon.crowding.proof import CrowdingProof, crowding_proofs
from solver.trigon.crowding.reasons import crowding_reason
from solver.trigon.crowding.tolls import NO_ROOM, adjust, is_too_dear
from solver.trigon.deduction.areas import cells_of
from solver.trigon.local_search.snug_search import SnugSearch
from solver.trigon.obstacles import reachable_places
from solver.trigon.packing_model import is_proved_too_tight
from solver.trigon.solitaire import rest_of_game
from tests.puzzles.trigon.games import SOLITAIRE, moves_of
from tests.solver.trigon.problems import brute_force, small_problems


def rest_after(moves):
    return rest_of_game(Position().with_only(moves))


def places_after(moves):
    return reachable_places(rest_after(moves))


def is_proved(problem, advances):
    proofs = crowding_proofs(problem, reachable_places(problem))
    return any(proof.advance() for _ in range(advances) for proof in proofs)


def advances_to_prove(places, most):
    proof = CrowdingProof(places)
    return next((advance for advance in range(1, most + 1) if proof.advance()), None)


def clashes_of(claims):
    bits = np.unpackbits(clash_table(claims).view(np.uint8), axis=1, bitorder="little")
    return bits[:, : len(claims.piece)].astype(bool)


def test_places_clash_exactly_when_the_plain_rules_say_so():
    places = places_after(SOLITAIRE[:70])
    listed = [(piece, cells_of(area)) for piece, areas in places.items() for area in areas]
    clashes = clashes_of(tabulate(places).claims)
    beside = [cells_beside(cells) for _, cells in listed]
    for one, other in combinations(range(len(listed)), 2):
        (piece, cells), (other_piece, other_cells) = listed[one], listed[other]
        shares_a_side = piece.colour is other_piece.colour and beside[one] & other_cells
        is_clash = bool(piece == other_piece or cells & other_cells or shares_a_side)
        assert clashes[one, other] == clashes[other, one] == is_clash


def test_any_two_places_of_a_clique_clash_and_it_adds_no_other_clash():
    claims = tabulate(places_after(play("careless", 46, 1))).claims
    tolls = np.zeros(claims.claim_count, np.float32)
    _, shares = adjust(claims, np.arange(len(claims.piece)), tolls, 100)
    cliques = overbooked(clash_table(claims), shares.astype(float))
    assert len(cliques) > 10
    assert (clashes_of(claims.with_more(cliques)) == clashes_of(claims)).all()


def test_only_tolls_that_prove_it_pass_the_exact_check():
    claims = tabulate(places_after(play("careless", 52, 0))).claims
    everywhere, tolls = np.arange(len(claims.piece)), np.zeros(claims.claim_count, np.float32)
    for useless in (tolls, tolls + 1, tolls - 1, tolls + np.nan, tolls + np.inf):
        assert not is_too_dear(claims, everywhere, useless)
    assert adjust(claims, everywhere, tolls, 200)[0] == NO_ROOM
    assert is_too_dear(claims, everywhere, tolls)


@pytest.mark.parametrize("seed", range(2))
def test_no_part_of_a_solution_is_proved_hopeless(seed):
    """Solutions of wasteful openings have the least room to spare."""
    opening = play(["largest", "careless"][seed % 2], 24, seed)
    layout = SnugSearch(rest_of_game(Position()), seed, opening).run(1_000_000)
    rest = sorted(set(layout) - set(opening), key=lambda piece: sorted(piece.cells))
    for count in range(24, 64, 5):
        for laid in (rest[:count], rest[::-1][:count]):
            assert not is_proved(rest_after([*opening, *laid]), 60)


@settings(deadline=None, max_examples=150)
@given(small_problems())
def test_a_small_problem_that_is_proved_hopeless_has_no_solution(problem):
    if is_proved(problem, 100):
        assert not brute_force(problem)


def test_cliques_and_cases_prove_what_tolls_alone_do_not():
    assert advances_to_prove(places_after(play("careless", 44, 0)), 1_000) > 10


@pytest.mark.parametrize("moves", [68, 77])
def test_links_prove_what_room_alone_does_not(moves):
    """CP-SAT's whole model agrees, in a few seconds."""
    problem = rest_after(play("snug", moves, moves))
    places = reachable_places(problem)
    plain, linked = crowding_proofs(problem, places)
    assert not any(plain.advance() for _ in range(50))
    assert any(linked.advance() for _ in range(50))
    assert "reach" in crowding_reason(places, linked.linked_in)


def test_cp_sat_agrees_and_the_reason_names_the_colour():
    places = places_after(moves_of("games/trigon_08.blksgf")[:58])
    assert advances_to_prove(places, 1)
    assert is_proved_too_tight(places, NO_DEADLINE, 10)
    assert crowding_reason(places).startswith("Blue's remaining pieces cannot all fit")
