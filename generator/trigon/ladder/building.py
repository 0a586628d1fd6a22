"""The ladder's rungs, and their proofs."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.trigon.ladder.habit import Habit, play_by_habit
from puzzles.trigon.board import ROWS, STARTS, Cells, hexagon
from puzzles.trigon.ladder import Challenge, Location
from puzzles.trigon.pieces import SHAPES, Colour, Piece
from puzzles.trigon.record import TrigonProblem
from solver.trigon.answers import solve_problem


class Rung(NamedTuple):
    colours: int
    #: Each colour has this many pieces, counted from the smallest, and so many of them are given.
    pieces: int
    given: int
    side: int
    location: Location = Location.CENTRE
    #: Of the game whose opening is given. Rungs that share one differ only in how much of it.
    seed: int = 0


#: Chosen so that the figures of `benchmarks.trigon_ladder` rise evenly.
RUNGS = (
    Rung(colours=1, pieces=7, given=2, side=3, location=Location.EDGE, seed=1),
    Rung(colours=1, pieces=12, given=1, side=4, location=Location.CORNER),
    Rung(colours=1, pieces=22, given=0, side=6),
    Rung(colours=2, pieces=22, given=8, side=7, seed=2),
    Rung(colours=2, pieces=22, given=4, side=7, seed=2),
    Rung(colours=2, pieces=22, given=0, side=7),
    Rung(colours=3, pieces=22, given=9, side=8, seed=2),
    Rung(colours=3, pieces=22, given=5, side=8, seed=2),
    Rung(colours=3, pieces=22, given=0, side=8),
    Rung(colours=4, pieces=22, given=7, side=9, seed=5),
    Rung(colours=4, pieces=22, given=4, side=9, seed=5),
    Rung(colours=4, pieces=22, given=0, side=9),
)


def build_ladder() -> Iterator[Challenge]:
    for number, rung in enumerate(RUNGS, 1):
        problem = problem_of(rung)
        (solution,) = solve_problem(problem).solutions
        yield Challenge(
            id=f"ladder-{number}", location=rung.location, problem=problem, solution=solution
        )


def problem_of(rung: Rung) -> TrigonProblem:
    """The given pieces are large and snugly packed, so they help as well as saving moves."""
    board, shapes = _hexagon_at(rung.location, rung.side), list(SHAPES)[-rung.pieces :]
    box = tuple(Piece(colour, shape) for colour in list(Colour)[: rung.colours] for shape in shapes)
    empty = TrigonProblem(board=board, starts=STARTS & board, hand=box)
    given = tuple(play_by_habit(empty, Habit.SNUG, rung.seed)[: rung.colours * rung.given])
    used = {placement.piece for placement in given}
    hand = tuple(piece for piece in box if piece not in used)
    return TrigonProblem(board=board, starts=empty.starts, given=given, hand=hand)


def _hexagon_at(location: Location, side: int) -> Cells:
    """The edge is the bottom one, and the corner is at its left end."""
    margin = ROWS // 2 - side
    down, left = {
        Location.CENTRE: (0, 0),
        Location.EDGE: (margin, 0),
        Location.CORNER: (margin, margin),
    }[location]
    return frozenset(cell.shifted(-down, -left) for cell in hexagon(side))
