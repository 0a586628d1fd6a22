"""Laying and lifting pieces, which may overlap, and finding the rules that they break."""

from numba.cpython.unsafe.numbers import trailing_zeros

from solver.jit import kernel
from solver.trigon.local_search.state import (
    CORNERS,
    NEIGHBOURS,
    OFFSETS,
    SHAPE_COUNT,
    SIZES,
    State,
)


@kernel()
def lay(state: State, piece: int, orientation: int, anchor: int) -> None:
    colour, shape = divmod(piece, SHAPE_COUNT)
    state.orientation[piece], state.anchor[piece] = orientation, anchor
    touched = 0
    for index in range(SIZES[shape]):
        cell = OFFSETS[shape, orientation, index] + anchor
        state.cells[piece, index] = cell
        state.depth[cell] += 1
        state.on_cell[colour, cell] |= 1 << shape
        state.on_start[colour] |= state.is_start[cell] << shape
        for corner in range(3):
            touched |= state.on_point[colour, CORNERS[cell, corner]]
            state.on_point[colour, CORNERS[cell, corner]] |= 1 << shape
    state.on_board[colour] |= 1 << shape
    state.touching[piece] = touched & ~(1 << shape)
    for other in range(SHAPE_COUNT):
        if other != shape:
            state.touching[colour * SHAPE_COUNT + other] |= (touched >> other & 1) << shape


@kernel()
def lift(state: State, piece: int) -> None:
    colour, shape = divmod(piece, SHAPE_COUNT)
    others = ~(1 << shape)
    for index in range(SIZES[shape]):
        cell = state.cells[piece, index]
        state.depth[cell] -= 1
        state.on_cell[colour, cell] &= others
        for corner in range(3):
            state.on_point[colour, CORNERS[cell, corner]] &= others
    state.on_board[colour] &= others
    state.on_start[colour] &= others
    for other in range(SHAPE_COUNT):
        state.touching[colour * SHAPE_COUNT + other] &= others


@kernel()
def clashes(state: State, piece: int) -> bool:
    """Whether a piece overlaps another, or shares a side with its own colour."""
    colour, shape = divmod(piece, SHAPE_COUNT)
    for index in range(SIZES[shape]):
        cell = state.cells[piece, index]
        beside = 0
        for side in range(3):
            beside |= state.on_cell[colour, NEIGHBOURS[cell, side]]
        if state.depth[cell] > 1 or beside & ~(1 << shape):
            return True
    return False


@kernel()
def find_groups(state: State, colour: int) -> None:
    """Split a colour's linking pieces into groups joined at points, the largest first."""
    waiting = state.on_board[colour] & state.linking[colour]
    state.group_count = largest = state.group[0] = 0
    while waiting:
        group = frontier = waiting & -waiting
        size = 0
        while frontier:
            shape = trailing_zeros(frontier)
            reached = state.touching[colour * SHAPE_COUNT + shape] & waiting & ~group
            group |= reached
            frontier = frontier & (frontier - 1) | reached
            size += 1
        waiting &= ~group
        state.group[state.group_count] = group
        if size > largest:
            largest = size
            state.group[state.group_count], state.group[0] = state.group[0], group
        state.group_count += 1


@kernel()
def find_loose_pieces(state: State, colour: int) -> None:
    """Those outside the largest group, and any that cannot link and touches none that can."""
    find_groups(state, colour)
    linking = state.linking[colour]
    loose = state.on_board[colour] & ~state.group[0]
    for shape in range(SHAPE_COUNT):
        if not linking >> shape & 1 and state.touching[colour * SHAPE_COUNT + shape] & linking:
            loose &= ~(1 << shape)
    state.loose[colour] = loose


@kernel()
def lacks_start(state: State, colour: int) -> bool:
    return bool(state.needs_start[colour] and not state.on_start[colour] & state.linking[colour])
