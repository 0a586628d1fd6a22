"""Prices that make pieces lie snugly, and use the cells that are hard to use.

Besides the weights of broken rules, a piece pays for each side of its cells that faces an empty
cell, and for each cell by how often pieces have lately lain on it. The figures were tuned on
part-played games by an evolution strategy.
"""

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from solver.jit import kernel
from solver.trigon.local_search.layout import lacks_start, lay, lift
from solver.trigon.local_search.pricing import BARRED, HIGHEST_CELL_PRICE
from solver.trigon.local_search.state import (
    ANCHORS,
    AROUND,
    COLOURS,
    NEIGHBOURS,
    NOWHERE,
    OFFSETS,
    SHAPE_COUNT,
    SIZES,
    State,
)

OVERLAP, OVERLAP_GAIN = 32, 6
SIDE, SIDE_GAIN = 42, 4
CONTACT, CONTACT_GAIN = 70, 8
#: Each of a cell's sides that faces an empty cell costs this, and a second a little more.
OPEN_SIDE, OPEN_SPACE = 30, 10
#: What a covered cell costs in place of its open sides, lest pieces huddle on top of each other.
COVERED = 66
#: For touching just one piece of the colour. With two, either of them is free to move.
ONE_LINK = 40
#: Demand for a cell runs from 0 to this, at which it adds `DEMAND_PRICE`.
FULL_DEMAND, DEMAND_PRICE = 4096, 40
STEPS_TO_FADE = 290
#: Two of these and six barred cells at the highest price still fit 16 bits.
_HIGHEST_GROUP_PRICE = 500


@kernel()
def put_down(state: State, piece: int, orientation: int, anchor: int) -> None:
    """Lay a piece. It and those that it clashes with become suspects."""
    lay(state, piece, orientation, anchor)
    colour, shape = divmod(piece, SHAPE_COUNT)
    for index in range(SIZES[shape]):
        cell = state.cells[piece, index]
        for other in range(AROUND.shape[1]):
            state.near[colour, AROUND[cell, other]] |= 1 << shape
        if state.depth[cell] > 1:
            for other in range(COLOURS):
                state.suspects[other] |= state.on_cell[other, cell]
        for side in range(3):
            neighbour = NEIGHBOURS[cell, side]
            state.open_sides[neighbour] -= state.depth[cell] == 1
            state.own_sides[colour, neighbour] += 1
            if state.on_cell[colour, neighbour] & ~(1 << shape):
                state.suspects[colour] |= state.on_cell[colour, neighbour] | 1 << shape


@kernel()
def pick_up(state: State, piece: int) -> None:
    lift(state, piece)
    colour, shape = divmod(piece, SHAPE_COUNT)
    for cell in range(NOWHERE):
        state.near[colour, cell] &= np.int32(~(1 << shape))
    for index in range(SIZES[shape]):
        cell = state.cells[piece, index]
        for side in range(3):
            state.open_sides[NEIGHBOURS[cell, side]] += state.depth[cell] == 0
            state.own_sides[colour, NEIGHBOURS[cell, side]] -= 1


@kernel()
def price_cells_snugly(state: State, colour: int) -> None:
    """The casts keep the loop in 32 bits, which doubles the cells in each vector."""
    for cell in range(NOWHERE):
        overlap = state.depth[cell] * state.overlap_weight[cell]
        contact = state.own_sides[colour, cell] * state.side_weight[cell]
        demand = np.int32(state.demand[cell] * DEMAND_PRICE) // FULL_DEMAND
        openness = OPEN_SIDE * state.open_sides[cell] + OPEN_SPACE * (state.open_sides[cell] > 1)
        slack = COVERED if state.depth[cell] else openness
        cost = min(np.int32(overlap + contact + demand + slack), np.int32(HIGHEST_CELL_PRICE))
        state.cell_price[cell] = cost + state.barred[colour, cell]


@kernel()
def mark_group(state: State, colour: int, index: int) -> None:
    group, price = (
        np.int32(state.group[index]),
        min(state.group_weight[index], _HIGHEST_GROUP_PRICE),
    )
    for cell in range(NOWHERE):
        state.groups_near[index, cell] = (
            np.int16(price) if state.near[colour, cell] & group else np.int16(0)
        )


@kernel()
def add_group_price(state: State, shape: int, orientation: int, index: int) -> int:
    """Add the price of missing one marked group at every anchor, and return the least sum.

    The rest of `contact_price` can only add to it, so few places are left to be priced in full.
    """
    near, at = state.groups_near[index], OFFSETS[shape, orientation]
    a, b, c, d, e, f = at[0], at[1], at[2], at[3], at[4], at[5]
    price, least = np.int16(min(state.group_weight[index], _HIGHEST_GROUP_PRICE)), np.int16(BARRED)
    for anchor in range(ANCHORS):
        half = max(near[a + anchor], near[b + anchor], near[c + anchor])
        saved = max(half, near[d + anchor], near[e + anchor], near[f + anchor])
        total = np.int16(state.place_price[orientation, anchor] + price - saved)
        state.place_price[orientation, anchor] = total
        least = min(least, total)
    return int(least)


@kernel()
def blame(state: State, piece: int) -> None:
    """Raise the weights of the rules that a piece breaks. Side contact is weighed by the cell."""
    colour, shape = divmod(piece, SHAPE_COUNT)
    for index in range(SIZES[shape]):
        cell = state.cells[piece, index]
        if state.depth[cell] > 1:
            state.overlap_weight[cell] += OVERLAP_GAIN
        for side in range(3):
            if state.on_cell[colour, NEIGHBOURS[cell, side]] & ~(1 << shape):
                state.side_weight[cell] += SIDE_GAIN
                state.side_weight[NEIGHBOURS[cell, side]] += SIDE_GAIN
    loose = state.loose[colour] & (1 << shape | ~state.in_hand[colour])
    while loose:
        state.contact_weight[colour * SHAPE_COUNT + trailing_zeros(loose)] += CONTACT_GAIN
        loose &= loose - 1
    if lacks_start(state, colour):
        state.start_weight[colour] += CONTACT_GAIN


@kernel()
def follow_demand(state: State) -> None:
    """Demand creeps up where a piece lies, and falls four times as fast where none does."""
    for cell in range(NOWHERE):
        if state.depth[cell]:
            state.demand[cell] += (FULL_DEMAND - state.demand[cell]) * 14 >> 10
        else:
            state.demand[cell] -= state.demand[cell] * 55 >> 10
