"""What each broken rule costs. A rule that stays broken gains weight, and all weights fade.

The figures were tuned on the empty board by the cross-entropy method. Their ratios matter most.
"""

from solver.jit import kernel
from solver.trigon.local_search.layout import lacks_start
from solver.trigon.local_search.state import NEIGHBOURS, SHAPE_COUNT, SIDES, SIZES, State

OVERLAP, OVERLAP_GAIN = 32, 3
SIDE, SIDE_GAIN = 48, 4
CONTACT, CONTACT_GAIN = 56, 8
#: Weights fade each time that the search has taken this many steps for each piece in hand.
STEPS_TO_FADE = 4


@kernel()
def raise_weights(state: State, piece: int) -> None:
    colour, shape = divmod(piece, SHAPE_COUNT)
    for index in range(SIZES[shape]):
        cell = state.cells[piece, index]
        if state.depth[cell] > 1:
            state.overlap_weight[cell] += OVERLAP_GAIN
        for side in range(3):
            beside = state.on_cell[colour, NEIGHBOURS[cell, side]]
            if beside and not beside >> shape & 1:
                state.side_weight[SIDES[cell, side]] += SIDE_GAIN
    # A given piece cannot move to mend its own contact, so it gains weight with its colour.
    blamed = state.loose[colour] & (1 << shape | ~state.in_hand[colour])
    for other in range(SHAPE_COUNT):
        state.contact_weight[colour * SHAPE_COUNT + other] += CONTACT_GAIN * (blamed >> other & 1)
    if lacks_start(state, colour):
        state.start_weight[colour] += CONTACT_GAIN


@kernel()
def fade_weights(state: State) -> None:
    fade(state.overlap_weight, OVERLAP)
    fade(state.side_weight, SIDE)
    fade(state.contact_weight, CONTACT)
    fade(state.start_weight, CONTACT)


@kernel()
def fade(weights: State, floor: int) -> None:
    for index in range(len(weights)):
        weights[index] = floor + ((weights[index] - floor) * 3 >> 2)
