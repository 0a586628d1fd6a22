"""The price of each place for a lifted piece: the weights of the rules that it would break."""

import numpy as np

from solver.jit import kernel
from solver.trigon.local_search.layout import find_groups, lacks_start
from solver.trigon.local_search.state import (
    ANCHORS,
    CORNERS,
    NEIGHBOURS,
    NOWHERE,
    OFFSETS,
    SHAPE_COUNT,
    SIDES,
    SIZES,
    State,
)

#: Six cells at the highest price cost less than one barred cell, and six barred ones fit 16 bits.
HIGHEST_CELL_PRICE = 700
BARRED = 4500


@kernel()
def price_cells(state: State, colour: int) -> None:
    """What overlap and side contact would cost a piece of this colour, cell by cell."""
    for cell in range(NOWHERE):
        state.cell_cost[cell] = state.depth[cell] * state.overlap_weight[cell]
    for shape in range(SHAPE_COUNT):
        if state.on_board[colour] >> shape & 1:
            for index in range(SIZES[shape]):
                own = state.cells[colour * SHAPE_COUNT + shape, index]
                for side in range(3):
                    state.cell_cost[NEIGHBOURS[own, side]] += state.side_weight[SIDES[own, side]]
    for cell in range(NOWHERE):
        cost = min(state.cell_cost[cell], np.int32(HIGHEST_CELL_PRICE))
        state.cell_price[cell] = cost + state.barred[colour, cell]


@kernel()
def price_places(state: State, shape: int, orientation: int) -> int:
    """Sum the cells' prices at every anchor, and return the least sum."""
    price, at = state.cell_price, OFFSETS[shape, orientation]
    a, b, c, d, e, f = at[0], at[1], at[2], at[3], at[4], at[5]
    least = np.int16(BARRED)
    for anchor in range(ANCHORS):
        half = price[a + anchor] + price[b + anchor] + price[c + anchor]
        total = np.int16(half + price[d + anchor] + price[e + anchor] + price[f + anchor])
        state.place_price[orientation, anchor] = total
        least = min(least, total)
    return int(least)


@kernel()
def price_groups(state: State, piece: int) -> None:
    """What it costs not to touch each group of the piece's colour: its heaviest piece's weight.

    Missing the largest group leaves this piece loose, with all the groups that it does touch.
    """
    colour, shape = divmod(piece, SHAPE_COUNT)
    find_groups(state, colour)
    if not state.linking[colour] >> shape & 1:
        state.group[0], state.group_count = state.linking[colour], 1
    state.group_weight[0] = state.contact_weight[piece]
    for index in range(1, state.group_count):
        heaviest = 0
        for other in range(SHAPE_COUNT):
            if state.group[index] >> other & 1:
                heaviest = max(heaviest, state.contact_weight[colour * SHAPE_COUNT + other])
        state.group_weight[index] = heaviest
        state.group_weight[0] = max(state.group_weight[0], heaviest)


@kernel()
def contact_price(state: State, piece: int, orientation: int, anchor: int) -> int:
    """The part of a place's price that is no sum over cells: missed groups and a missed start."""
    colour, shape = divmod(piece, SHAPE_COUNT)
    touched, covers_start = 0, False
    for index in range(SIZES[shape]):
        cell = OFFSETS[shape, orientation, index] + anchor
        covers_start |= state.is_start[cell]
        for corner in range(3):
            touched |= state.on_point[colour, CORNERS[cell, corner]]
    price = 0 if touched & (touched - 1) else int(state.one_link_price)
    for index in range(state.group_count):
        if not touched & state.group[index]:
            price += state.group_weight[index]
    if not covers_start and lacks_start(state, colour):
        price += state.start_weight[colour]
    return price
