"""The steps of the snug search. As in `steps`, a piece that breaks a rule moves."""

from numba.cpython.unsafe.numbers import trailing_zeros

from solver.jit import kernel
from solver.trigon.local_search import snug_prices as prices
from solver.trigon.local_search.layout import clashes, find_loose_pieces, lacks_start
from solver.trigon.local_search.pricing import BARRED, price_groups, price_places
from solver.trigon.local_search.snug_prices import (
    add_group_price,
    blame,
    follow_demand,
    mark_group,
    pick_up,
    price_cells_snugly,
    put_down,
)
from solver.trigon.local_search.state import (
    ANCHORS,
    COLOURS,
    GROUPS_SIFTED,
    NEIGHBOURS,
    ORIENTATION_COUNTS,
    PIECES,
    SHAPE_COUNT,
    SIZES,
    UNPLACED,
    State,
)
from solver.trigon.local_search.steps import NO_PIECE, place_price, random_below
from solver.trigon.local_search.weights import fade

UNFINISHED, SOLVED, HOPELESS = range(3)

#: A piece leaves its place even for one that is this much dearer.
_RESTLESSNESS = 20
#: In a hundred steps, so many try any piece, which may find somewhere more snug.
_IDLE_STEPS = 8
#: In a hundred turns, an offender is passed over so often for each triangle that it is under six.
_SMALL_PIECES_WAIT = 12
_EVERY_SHAPE = (1 << SHAPE_COUNT) - 1


@kernel()
def lay_out(state: State) -> None:
    """Lay the pieces that have an anchor: the fixed ones, then those that keep clear of them."""
    for is_movable in range(2):
        for piece in range(PIECES):
            colour, shape = divmod(piece, SHAPE_COUNT)
            if state.anchor[piece] != UNPLACED and state.in_hand[colour] >> shape & 1 == is_movable:
                put_down(state, piece, state.orientation[piece], state.anchor[piece])
                if is_movable:
                    _take_off_if_barred(state, piece)
                else:
                    _bar_cells(state, piece)
    for colour in range(COLOURS):
        find_loose_pieces(state, colour)


@kernel()
def _bar_cells(state: State, piece: int) -> None:
    for cell in state.cells[piece, : SIZES[piece % SHAPE_COUNT]]:
        for colour in range(COLOURS):
            state.barred[colour, cell] = BARRED
        for side in range(3):
            state.barred[piece // SHAPE_COUNT, NEIGHBOURS[cell, side]] = BARRED


@kernel()
def _take_off_if_barred(state: State, piece: int) -> None:
    for cell in state.cells[piece, : SIZES[piece % SHAPE_COUNT]]:
        if state.barred[piece // SHAPE_COUNT, cell]:
            pick_up(state, piece)
            state.anchor[piece] = UNPLACED
            return


@kernel()
def take_snug_steps(state: State, steps: int) -> int:
    for _ in range(steps):
        piece = _next_piece(state)
        if piece == NO_PIECE:
            return HOPELESS if _is_any_colour_adrift(state) else SOLVED
        if not _move(state, piece):
            return HOPELESS
        state.last_moved = piece
        state.steps += 1
        if state.steps % prices.STEPS_TO_FADE == 0:
            fade(state.overlap_weight, prices.OVERLAP)
            fade(state.side_weight, prices.SIDE)
            fade(state.contact_weight, prices.CONTACT)
            fade(state.start_weight, prices.CONTACT)
            follow_demand(state)
    return UNFINISHED


@kernel()
def _is_any_colour_adrift(state: State) -> bool:
    adrift = False
    for colour in range(COLOURS):
        adrift |= state.loose[colour] != 0 or lacks_start(state, colour)
    return adrift


@kernel()
def _next_piece(state: State) -> int:
    """The largest still in hand, or else an offender, or now and then any piece."""
    waiting = NO_PIECE
    for colour in range(COLOURS):
        in_hand = state.in_hand[colour] & ~state.on_board[colour]
        if in_hand:
            shape = trailing_zeros(in_hand)
            if waiting == NO_PIECE or shape < waiting % SHAPE_COUNT:
                waiting = colour * SHAPE_COUNT + shape
    if waiting != NO_PIECE:
        return waiting
    offender = _offender(state)
    if offender != NO_PIECE and random_below(state, 100) < _IDLE_STEPS:
        piece = random_below(state, PIECES)
        if state.in_hand[piece // SHAPE_COUNT] >> piece % SHAPE_COUNT & 1:
            return piece
    return offender


@kernel()
def _offender(state: State) -> int:
    """A random piece that breaks a rule, or that might mend its colour's fault."""
    count, reserve = 0, NO_PIECE
    for colour in range(COLOURS):
        in_hand = state.in_hand[colour]
        listed = (state.suspects[colour] | state.loose[colour]) & in_hand
        if in_hand and (state.loose[colour] & ~in_hand or lacks_start(state, colour)):
            helper = random_below(state, SHAPE_COUNT)
            listed |= in_hand & 1 << helper
            while not in_hand >> helper & 1:
                helper = random_below(state, SHAPE_COUNT)
            reserve = colour * SHAPE_COUNT + helper
        while listed:
            state.movable[count] = colour * SHAPE_COUNT + trailing_zeros(listed)
            listed &= listed - 1
            count += 1
    state.trouble += count + 1
    for left in range(count, 0, -1):
        drawn = random_below(state, left)
        piece, state.movable[drawn] = state.movable[drawn], state.movable[left - 1]
        colour, shape = divmod(piece, SHAPE_COUNT)
        is_only_suspected = (state.suspects[colour] & ~state.loose[colour]) >> shape & 1
        if is_only_suspected and not clashes(state, piece):
            state.suspects[colour] &= ~(1 << shape)
            continue
        waits = random_below(state, 100) < _SMALL_PIECES_WAIT * (6 - SIZES[shape])
        if piece != state.last_moved and not waits:
            return int(piece)
        reserve = piece
    return reserve


@kernel()
def _move(state: State, piece: int) -> bool:
    """Move a piece to its cheapest place. False if it has no place at all."""
    colour, shape = divmod(piece, SHAPE_COUNT)
    old = best = (state.orientation[piece], state.anchor[piece])
    if old[1] != UNPLACED:
        pick_up(state, piece)
    price_cells_snugly(state, colour)
    price_groups(state, piece)
    for index in range(min(state.group_count, GROUPS_SIFTED)):
        mark_group(state, colour, index)
    old_price = BARRED if old[1] == UNPLACED else place_price(state, piece, old[0], old[1])
    best_price, ties = min(old_price + _RESTLESSNESS, BARRED - 1), 0
    for orientation in range(ORIENTATION_COUNTS[shape]):
        if _least_price(state, shape, orientation, best_price) > best_price:
            continue
        for anchor in range(ANCHORS):
            if state.place_price[orientation, anchor] > best_price or (orientation, anchor) == old:
                continue
            price = place_price(state, piece, orientation, anchor)
            if price <= best_price:
                ties = ties + 1 if price == best_price else 1
                if random_below(state, ties) == 0:
                    best, best_price = (orientation, anchor), price
    if best[1] == UNPLACED:
        return False
    put_down(state, piece, best[0], best[1])
    _update_loose_pieces(state, piece)
    if best_price >= old_price:
        blame(state, piece)
    return True


@kernel()
def _least_price(state: State, shape: int, orientation: int, wanted: int) -> int:
    """Put a lower bound on each anchor's price, and stop refining once none can be as wanted."""
    least = price_places(state, shape, orientation)
    for index in range(min(state.group_count, GROUPS_SIFTED)):
        if least <= wanted:
            least = add_group_price(state, shape, orientation, index)
    return least


@kernel()
def _update_loose_pieces(state: State, piece: int) -> None:
    """A piece that touches all the groups for which it was priced leaves none loose."""
    colour = piece // SHAPE_COUNT
    joins_all = state.linking[colour] == _EVERY_SHAPE
    for index in range(state.group_count):
        joins_all &= state.touching[piece] & state.group[index] != 0
    if joins_all:
        state.loose[colour] = 0
    else:
        find_loose_pieces(state, colour)
