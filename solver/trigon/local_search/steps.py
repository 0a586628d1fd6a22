"""The search: a piece that breaks a rule moves to its cheapest place, again and again."""

import numpy as np

from solver.jit import kernel
from solver.trigon.local_search.layout import clashes, find_loose_pieces, lacks_start, lay, lift
from solver.trigon.local_search.pricing import (
    BARRED,
    contact_price,
    price_cells,
    price_groups,
    price_places,
)
from solver.trigon.local_search.state import (
    ANCHORS,
    OFFSETS,
    ORIENTATION_COUNTS,
    SHAPE_COUNT,
    SIZES,
    UNPLACED,
    State,
)
from solver.trigon.local_search.weights import STEPS_TO_FADE, fade_weights, raise_weights

NO_PIECE = -1


@kernel()
def take_steps(state: State, steps: int) -> bool:
    """Search on, and say whether every rule now holds. The first steps lay the hand."""
    for _ in range(steps):
        if state.steps < state.movable_count:
            piece = state.movable[state.steps]
        else:
            piece = _offender(state)
            if piece == NO_PIECE:
                return True
            lift(state, piece)
        improved = _lay_cheapest(state, piece)
        find_loose_pieces(state, piece // SHAPE_COUNT)
        if not improved:
            raise_weights(state, piece)
        state.steps += 1
        if state.steps % (STEPS_TO_FADE * state.movable_count) == 0:
            fade_weights(state)
    return False


@kernel()
def _offender(state: State) -> int:
    """A random piece that breaks a rule; failing that, one that might mend its colour's fault."""
    helper = NO_PIECE
    for tried in range(state.movable_count):
        drawn = tried + random_below(state, state.movable_count - tried)
        piece = state.movable[drawn]
        state.movable[drawn], state.movable[tried] = state.movable[tried], piece
        colour, shape = divmod(piece, SHAPE_COUNT)
        if state.loose[colour] >> shape & 1 or clashes(state, piece):
            return int(piece)
        if state.loose[colour] & ~state.in_hand[colour] or lacks_start(state, colour):
            helper = piece
            if random_below(state, SHAPE_COUNT) == 0:
                break
    return helper


@kernel()
def _lay_cheapest(state: State, piece: int) -> bool:
    """Say whether the new place is cheaper than the old. A piece leaves for an equal one too."""
    shape = piece % SHAPE_COUNT
    price_cells(state, piece // SHAPE_COUNT)
    price_groups(state, piece)
    old = best = (state.orientation[piece], state.anchor[piece])
    old_price = best_price = BARRED - 1
    if old[1] != UNPLACED:
        old_price = best_price = min(old_price, place_price(state, piece, old[0], old[1]))
    ties = 0
    for orientation in range(ORIENTATION_COUNTS[shape]):
        if price_places(state, shape, orientation) > best_price:
            continue
        for anchor in range(ANCHORS):
            if state.place_price[orientation, anchor] > best_price:
                continue
            price = place_price(state, piece, orientation, anchor)
            if price <= best_price and (orientation, anchor) != old:
                ties = ties + 1 if price == best_price else 1
                if random_below(state, ties) == 0:
                    best, best_price = (orientation, anchor), price
    lay(state, piece, best[0], best[1])
    return best_price < old_price


@kernel()
def place_price(state: State, piece: int, orientation: int, anchor: int) -> int:
    price = contact_price(state, piece, orientation, anchor)
    for index in range(SIZES[piece % SHAPE_COUNT]):
        price += state.cell_price[OFFSETS[piece % SHAPE_COUNT, orientation, index] + anchor]
    return price


@kernel()
def random_below(state: State, limit: int) -> int:
    """Knuth's linear congruential generator, so that a seed means the same on every machine."""
    state.random = state.random * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(state.random >> np.uint64(33)) * limit >> 31)
