"""Tolls that show the pieces to need more than the board has: the dual of the linear relaxation.

Put any toll of zero or more on each claim. A solution claims nothing twice, so it pays at most the
sum of all tolls, yet each piece pays at least what its cheapest place costs. If those cheapest
places add up to more, there is no solution. Floats only suggest the tolls: whole numbers decide.
"""

import math

import numpy as np

from solver.jit import kernel
from solver.trigon.crowding.claims import Array, Claims

#: The freedom of pieces that are proved not to fit.
NO_ROOM = -math.inf

_RATE, _MOMENTUM = 0.2, 0.9
#: A place that is this much dearer than its piece's cheapest has no share worth counting.
_OUT_OF_THE_RUNNING = 7.0
#: The shares that are reported are a moving average, with this weight on the latest.
_SMOOTHING = 0.2
_WHOLE = 1 << 16


def adjust(claims: Claims, places: Array, tolls: Array, rounds: int) -> tuple[float, Array]:
    """Improve the tolls in place, for the pieces kept to these places.

    Gives their freedom, which is an entropy and is `NO_ROOM` only after an exact check, and each
    place's share of its piece.
    """
    shares, costs = np.zeros((2, len(places)), np.float32)
    by_piece = np.zeros((2, claims.piece_count), np.float32)
    by_claim = np.zeros((2, len(tolls)), np.float32)
    freedom = _descend(*claims[:3], places, tolls, rounds, shares, costs, by_piece, by_claim)
    if freedom == NO_ROOM:
        return NO_ROOM if is_too_dear(claims, places, tolls) else 0.0, shares
    return freedom, shares


def is_too_dear(claims: Claims, places: Array, tolls: Array) -> bool:
    """Whether the tolls, rounded to whole numbers, prove that there is no solution."""
    whole = np.maximum(0, np.nan_to_num(tolls).clip(max=_WHOLE) * _WHOLE).astype(np.int64)
    costs = np.add.reduceat(whole[claims.claimed], claims.first[:-1])
    available = int(whole.sum())
    cheapest = np.full(claims.piece_count, available + 1)
    np.minimum.at(cheapest, claims.piece[places], costs[places])
    return int(cheapest.sum()) > available


@kernel(fastmath={"reassoc", "afn", "arcp", "contract"})
def _descend(
    piece: Array,
    first: Array,
    claimed: Array,
    places: Array,
    tolls: Array,
    rounds: int,
    shares: Array,
    costs: Array,
    by_piece: Array,
    by_claim: Array,
) -> float:
    """Each piece is spread over its places by a softmax, and tolls follow the excess demand."""
    cheapest, spread, demand, speed = by_piece[0], by_piece[1], by_claim[0], by_claim[1]
    freedom = 0.0
    for _ in range(rounds):
        for own in range(len(cheapest)):
            cheapest[own], spread[own] = np.inf, 0
        for index in range(len(places)):
            place, cost = places[index], np.float32(0)
            for at in range(np.uint64(first[place]), np.uint64(first[place + 1])):
                cost += tolls[claimed[at]]
            costs[index] = cost
            cheapest[piece[place]] = min(cheapest[piece[place]], cost)
        freedom = 0.0
        for claim in range(len(tolls)):
            freedom += tolls[claim]
        for own in range(len(cheapest)):
            freedom -= cheapest[own]
        if freedom < -0.01:
            return NO_ROOM
        for index in range(len(places)):
            extra = costs[index] - cheapest[piece[places[index]]]
            costs[index] = math.exp(-extra) if extra < _OUT_OF_THE_RUNNING else 0
            spread[piece[places[index]]] += costs[index]
        for index in range(len(places)):
            place = places[index]
            share = costs[index] / spread[piece[place]]
            shares[index] += _SMOOTHING * (share - shares[index])
            for at in range(np.uint64(first[place]), np.uint64(first[place + (share > 0)])):
                demand[claimed[at]] += share
        for own in range(len(spread)):
            freedom += math.log(spread[own])
        _follow_demand(tolls, demand, speed)
    return freedom


@kernel()
def _follow_demand(tolls: Array, demand: Array, speed: Array) -> None:
    for claim in range(len(tolls)):
        push = _MOMENTUM * speed[claim] + _RATE * (min(demand[claim], 2.0) - 1)
        speed[claim] = max(push, -tolls[claim])
        tolls[claim] += speed[claim]
        demand[claim] = 0
