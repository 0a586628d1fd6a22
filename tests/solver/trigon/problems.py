"""Small problems of every odd sort, and their solutions by brute force over the plain judge."""

from hypothesis import strategies as st

from puzzles.trigon.board import Cell, cells_beside, hexagon, parse_cells
from puzzles.trigon.judging import is_solution, laying_faults
from puzzles.trigon.pieces import Colour, Piece, Placement, places
from puzzles.trigon.record import TrigonProblem

SMALL_BOARD = sorted(hexagon(2))
FAR_START = Cell(4, 18)
PIECES = [
    Piece(colour, shape)
    for colour in (Colour.BLUE, Colour.RED)
    for shape in ("1", "2", "I3", "A4", "C4", "I4", "L5")
]


def placement(text):
    colour, cells = text.split(":")
    return Placement(Colour(colour), parse_cells(cells))


def problem(hand, given=(), **areas):
    """As in `problem("blue 1, red I3", ["blue:r9,s9"], board="…")`."""
    pieces = [each.split() for each in hand.split(",") if each]
    return TrigonProblem(
        hand=[Piece(Colour(colour), shape) for colour, shape in pieces],
        given=[placement(text) for text in given],
        **areas,
    )


@st.composite
def small_problems(draw):
    cells = st.sampled_from(SMALL_BOARD)
    board = frozenset(SMALL_BOARD) - draw(st.sets(cells, min_size=3, max_size=7))
    pieces = draw(st.permutations(PIECES))
    given, free = [], board
    for colour, shape in pieces[: draw(st.integers(0, 3))]:
        own = {cell for laid in given if laid.colour is colour for cell in laid.cells}
        if options := list(places(shape, free - cells_beside(own))):
            given.append(Placement(colour, draw(st.sampled_from(options))))
            free -= given[-1].cells
    in_hand = draw(st.sampled_from([2, 3, 2, 1, 0] if given else [2, 1, 0]))
    starts = st.frozensets(st.one_of(cells, st.just(FAR_START)), min_size=1, max_size=5)
    cover = st.frozensets(st.sampled_from(sorted(board)), min_size=1, max_size=3)
    return TrigonProblem(
        board=board,
        given=given,
        hand=pieces[3 : 3 + in_hand],
        starts=draw(starts) if draw(st.integers(0, 2)) == 2 else frozenset(),
        cover=draw(cover) if draw(st.booleans()) else frozenset(),
    )


def brute_force(problem, laid=()):
    if len(laid) == len(problem.hand):
        return {frozenset(laid)} if is_solution(problem, laid) else set()
    colour, shape = problem.hand[len(laid)]
    free = problem.free.difference(*(each.cells for each in laid))
    longer = ((*laid, Placement(colour, cells)) for cells in places(shape, free))
    legal = (layout for layout in longer if not laying_faults(problem, layout))
    return {solution for layout in legal for solution in brute_force(problem, layout)}
