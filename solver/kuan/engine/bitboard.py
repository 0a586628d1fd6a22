"""A position in one integer: red cells, blue cells, and the mover's red and blue stock."""

from solver.jit import kernel
from solver.kuan.engine.intrinsics import count

BOARD = 0x1FFFFFF
INNER_COLUMNS = 0xE739CE
WON = -1


@kernel()
def run_up(start: int, over: int, step: int) -> int:
    run = over & start << step
    run |= over & run << step
    return run | over & run << step


@kernel()
def run_down(start: int, over: int, step: int) -> int:
    run = over & start >> step
    run |= over & run >> step
    return run | over & run >> step


@kernel()
def taken_by(cell: int, own: int, other: int) -> int:
    taken = 0
    for step in (1, 4, 5, 6):
        over = other if step == 5 else other & INNER_COLUMNS
        up, down = run_up(cell, over, step), run_down(cell, over, step)
        taken |= (up if up << step & own else 0) | (down if down >> step & own else 0)
    return taken


@kernel()
def pincer_cells(own: int, other: int) -> int:
    cells = 0
    for step in (1, 4, 5, 6):
        over = other if step == 5 else other & INNER_COLUMNS
        cells |= run_up(own, over, step) << step | run_down(own, over, step) >> step
    return cells & ~(own | other) & BOARD


@kernel()
def has_five(stones: int) -> bool:
    across, up = stones & stones >> 1, stones & stones >> 5
    straight = across & across >> 2 & stones >> 4 & 0x108421 | up & up >> 10 & stones >> 20
    return (straight != 0) | (stones & 0x1041041 == 0x1041041) | (stones & 0x111110 == 0x111110)


@kernel()
def stones_of(position: int, colour: int) -> int:
    return position >> 25 * colour & BOARD


@kernel()
def stock_of(position: int, colour: int) -> int:
    return position >> 50 + 4 * colour & 15


@kernel()
def play(position: int, colour: int, cell: int) -> int:
    own, other = stones_of(position, colour), stones_of(position, 1 - colour)
    taken = taken_by(cell, own, other)
    own_left = 10 - count(own) - stock_of(position, colour) - count(taken)
    other_left = 10 - count(other) - stock_of(position, 1 - colour)
    own |= taken | cell
    if own_left < 0 or own_left + other_left == 0 or has_five(own):
        return WON
    stocks = own_left << 4 * colour | other_left << 4 - 4 * colour
    return own << 25 * colour | (other ^ taken) << 25 - 25 * colour | stocks << 50


@kernel()
def wins_at_once(position: int) -> bool:
    empty = ~(position | position >> 25) & BOARD
    if count(empty) - 5 == stock_of(position, 0) + stock_of(position, 1):
        return True
    for colour in range(2):
        if stock_of(position, colour):
            own = stones_of(position, colour)
            for line in LINES:
                gap = line & ~own
                if not gap & gap - 1 and gap & empty:
                    return True
            cells = pincer_cells(own, stones_of(position, 1 - colour))
            while cells:
                if play(position, colour, cells & -cells) == WON:
                    return True
                cells &= cells - 1
    return False


LINES = (*(31 << 5 * i for i in range(5)), *(0x108421 << i for i in range(5)), 0x1041041, 0x111110)
