"""Further claims: sets of places of which any two clash, though no one cell or side is in them all.

A set of places is a row of 64-bit words.
"""

import numpy as np

from solver.jit import kernel
from solver.trigon.crowding.claims import Array, Claims

_LEAST_SHARE = 0.003
_LEAST_DEMAND = 1.04
_MOST_SEEDS = 500
#: How many of the places with most share are weighed as the next to join a clique.
_CANDIDATES = 6


def clash_table(claims: Claims) -> Array:
    """For each place, the other places that are for the same piece or share one of its claims."""
    words = -(-len(claims.piece) // 64)
    holders = np.zeros((claims.claim_count + claims.piece_count, words), np.uint64)
    clashes = np.zeros((len(claims.piece), words), np.uint64)
    _fill_clashes(*claims[:3], holders, clashes)
    return clashes


def overbooked(clashes: Array, shares: Array) -> Array:
    """Cliques whose shares add up to more than one, as a table of which places are in each."""
    order = np.argsort(-shares, kind="stable")
    in_use = int((shares > _LEAST_SHARE).sum())
    found = np.zeros((min(in_use, _MOST_SEEDS), len(shares)), bool)
    demands, room = np.zeros(len(found)), np.zeros(clashes.shape[1], np.uint64)
    count = _grow_cliques(clashes, shares, order, order[:in_use].copy(), room, demands, found)
    return found[:count]


@kernel()
def _fill_clashes(
    piece: Array, first: Array, claimed: Array, holders: Array, clashes: Array
) -> None:
    """The pieces' own rows of `holders` are counted from its end."""
    for place in range(len(piece)):
        holders[-1 - piece[place], place >> 6] |= np.uint64(1 << (place & 63))
        for at in range(first[place], first[place + 1]):
            holders[claimed[at], place >> 6] |= np.uint64(1 << (place & 63))
    for place in range(len(piece)):
        for at in range(first[place] - 1, first[place + 1]):
            row = len(holders) - 1 - piece[place] if at < first[place] else claimed[at]
            for word in range(clashes.shape[1]):
                clashes[place, word] |= holders[row, word]
        clashes[place, place >> 6] &= ~np.uint64(1 << (place & 63))


@kernel()
def _grow_cliques(
    clashes: Array,
    shares: Array,
    order: Array,
    candidates: Array,
    room: Array,
    demands: Array,
    found: Array,
) -> int:
    """From each seed, greedily among the places in use, and then with any place that can join.

    A place joins only from `room`, which holds those that clash with every member so far.
    """
    count = 0
    for seed in range(len(found)):
        for word in range(len(room)):
            room[word] = ~np.uint64(0)
        for index in range(len(candidates)):
            candidates[index] = order[index]
        left, member, demand = len(candidates), order[seed], 0.0
        while left:
            _join(clashes, member, room, found[count])
            demand += shares[member]
            earlier, left = left, 0
            for index in range(earlier):
                candidates[left] = candidates[index]
                left += _holds(room, candidates[index])
            member = _best_member(clashes, shares, candidates, left)
        is_wanted = demand > _LEAST_DEMAND
        for other in range(count):
            is_wanted &= abs(demands[other] - demand) > 1e-6
        for place in order:
            if not is_wanted:
                found[count, place] = False
            elif _holds(room, place):
                _join(clashes, place, room, found[count])
        demands[count] = demand
        count += is_wanted
    return count


@kernel()
def _best_member(clashes: Array, shares: Array, candidates: Array, count: int) -> int:
    """The candidate that brings most share, with that of the others which could still follow."""
    best, most = 0, -1.0
    for index in range(min(count, _CANDIDATES)):
        row, promise = clashes[candidates[index]], 3.0 * shares[candidates[index]]
        for other in range(count):
            promise += shares[candidates[other]] * _holds(row, candidates[other])
        if promise > most:
            best, most = candidates[index], promise
    return best


@kernel(inline="always")
def _join(clashes: Array, place: int, room: Array, clique: Array) -> None:
    clique[place] = True
    for word in range(len(room)):
        room[word] &= clashes[place, word]


@kernel(inline="always")
def _holds(places: Array, place: int) -> bool:
    return bool(places[place >> 6] >> np.uint64(place & 63) & np.uint64(1))
