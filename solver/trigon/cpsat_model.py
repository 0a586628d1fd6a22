"""The CP-SAT model of a solution: a Boolean for each placement, and a method for each rule.

That a colour forms one group is stated in part up front (every piece touches something) and
completed lazily: when a layout falls apart, the model learns that those two sides must meet.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache

from ortools.sat.python import cp_model

from puzzles.errors import UndecidedError
from puzzles.trigon.board import Cell, Cells, Point, cells_beside, cells_touching, points_of
from puzzles.trigon.contact import groups, in_laying_order
from puzzles.trigon.judging import covered_by
from puzzles.trigon.pieces import Colour, Orientation, Piece, Placement, orientation_of, places
from puzzles.trigon.record import Solution, TrigonProblem
from solver import cpsat
from solver.deadline import NO_DEADLINE, Deadline

Choices = list[cp_model.IntVar]


def solutions(
    problem: TrigonProblem,
    limit: int,
    deadline: Deadline = NO_DEADLINE,
    effort: float | None = None,
) -> list[Solution]:
    """Up to `limit` solutions, each in laying order. Fewer means that there are no more.

    Raises `UndecidedError` at the deadline, or after `effort` deterministic seconds.
    """
    found = further_solutions(SolutionModel(problem, deadline), limit, deadline, effort)
    return [in_laying_order(layout, problem.given, problem.starts) for layout in found]


def further_solutions(
    model: "SolutionModel", limit: int, deadline: Deadline, effort: float | None
) -> Iterator[list[Placement]]:
    """As `solutions`, in no laying order. The model forbids each one that it has given."""
    while limit:
        collector = _Collector(model, limit)
        solver = cpsat.solve(
            model.model,
            deadline,
            effort=effort,
            callback=collector,
            enumerate_all_solutions=True,
            cp_model_presolve=False,
        )
        for layout in collector.joined:
            model.forbid(layout)
            yield layout
        limit -= len(collector.joined)
        if solver is None:
            return
        if not collector.stopped:
            if solver.response_proto.status == cp_model.OPTIMAL:
                return
            raise UndecidedError("CP-SAT reached its limit")
        if effort is not None:
            effort = max(0.0, effort - solver.deterministic_time)
        for side in collector.loose_groups:
            model.require_meeting(side)


class SolutionModel:
    def __init__(self, problem: TrigonProblem, deadline: Deadline = NO_DEADLINE) -> None:
        self.problem = problem
        self.model = cp_model.CpModel()
        self.chosen: dict[Piece, dict[Cells, cp_model.IntVar]] = {}
        self._covering: dict[Colour, dict[Cell, Choices]] = {}
        self._has_colour: dict[Colour, dict[Cell, cp_model.IntVar]] = {}
        self._free = problem.free
        for colour in Colour:
            hand = [piece for piece in problem.hand if piece.colour is colour]
            given = [placement for placement in problem.given if placement.colour is colour]
            self._covering[colour] = defaultdict(list)
            room = self._free - cells_beside(covered_by(given))
            for piece in hand:
                deadline.check()
                self._lay_once(piece, room)
            self._colour_cells(colour)
            if len(hand) > 1:
                self._share_no_side(colour)
            if hand or given:
                self._cover_a_start(colour, covered_by(given))
                self._touch_something(colour, hand, given, deadline)
        self._never_overlap_and_cover()

    def layout(self, values: Sequence[int]) -> list[Placement]:
        """The placements that the values of the model's variables choose."""
        return [
            Placement(piece.colour, cells)
            for piece, choices in self.chosen.items()
            for cells, chosen in choices.items()
            if values[chosen.index]
        ]

    def loose_groups(self, layout: Iterable[Placement]) -> list[list[Placement]]:
        """Every group but the largest of its colour."""
        largest: dict[Colour, list[Placement]] = {}
        found = groups([*self.problem.given, *layout])
        return [group for group in found if largest.setdefault(group[0].colour, group) is not group]

    def forbid(self, layout: Iterable[Placement]) -> None:
        laid = {placement.piece: placement.cells for placement in layout}
        self.model.add_bool_or([~choices[laid[piece]] for piece, choices in self.chosen.items()])

    def require_meeting(self, group: Sequence[Placement]) -> None:
        """These pieces, wherever they go, share a grid point with the rest of their colour."""
        colour, side = group[0].colour, {placement.piece for placement in group}
        pieces = [*self.problem.hand, *(placement.piece for placement in self.problem.given)]
        rest = {piece for piece in pieces if piece and piece.colour is colour} - side
        ours, theirs = self._reaching(side), self._reaching(rest)
        meetings = []
        for point in sorted(ours.keys() & theirs.keys()):
            meets = self.model.new_bool_var("")
            self.model.add_min_equality(meets, self._any(ours[point]), self._any(theirs[point]))
            meetings.append(meets)
        self.model.add_bool_or(meetings)

    def _lay_once(self, piece: Piece, room: Cells) -> None:
        choices = {cells: self.model.new_bool_var("") for cells in places(piece.shape, room)}
        self.chosen[piece] = choices
        self.model.add_exactly_one(choices.values())
        for cells, chosen in choices.items():
            for cell in cells:
                self._covering[piece.colour][cell].append(chosen)

    def _colour_cells(self, colour: Colour) -> None:
        self._has_colour[colour] = {}
        for cell, covering in sorted(self._covering[colour].items()):
            self._has_colour[colour][cell] = coloured = self.model.new_bool_var("")
            self.model.add_exactly_one([~coloured, *covering])

    def _share_no_side(self, colour: Colour) -> None:
        """Of a colour's placements on either cell of a side, any two overlap or share that side."""
        covering = self._covering[colour]
        for cell in sorted(covering):
            for other in cell.neighbours():
                if cell.points_up and other in covering:
                    either = {chosen.index: chosen for chosen in covering[cell] + covering[other]}
                    self.model.add_at_most_one(either.values())

    def _cover_a_start(self, colour: Colour, given: Cells) -> None:
        if self.problem.starts and given.isdisjoint(self.problem.starts):
            self.model.add_bool_or(self._coloured(colour, sorted(self.problem.starts)))

    def _touch_something(
        self, colour: Colour, hand: list[Piece], given: list[Placement], deadline: Deadline
    ) -> None:
        given_groups = groups(given)
        if len(hand) + len(given_groups) == 1:
            return
        for group in given_groups:
            self.model.add_bool_or(
                self._coloured(colour, sorted(cells_touching(covered_by(group))))
            )
        given_cells = covered_by(given)
        for piece in hand:
            deadline.check()
            for cells, chosen in self.chosen[piece].items():
                if given_cells.isdisjoint(corners := _cells_at_corners(cells)):
                    self.model.add_bool_or([~chosen, *self._coloured(colour, corners)])

    def _never_overlap_and_cover(self) -> None:
        for cell in sorted(self._free):
            colours = [cells[cell] for cells in self._has_colour.values() if cell in cells]
            if cell in self.problem.cover:
                self.model.add_exactly_one(colours)
            elif len(colours) > 1:
                self.model.add_at_most_one(colours)

    def _coloured(self, colour: Colour, cells: Iterable[Cell]) -> Choices:
        has_colour = self._has_colour[colour]
        return [has_colour[cell] for cell in cells if cell in has_colour]

    def _reaching(self, pieces: Container[Piece | None]) -> dict[Point, Choices]:
        """For each grid point, the ways in which one of these pieces could be there."""
        ways = [
            (placement.cells, self.model.new_constant(1))
            for placement in self.problem.given
            if placement.piece in pieces
        ]
        ways += [
            way for piece in self.chosen if piece in pieces for way in self.chosen[piece].items()
        ]
        reaching = defaultdict(list)
        for cells, chosen in ways:
            for point in points_of(cells):
                reaching[point].append(chosen)
        return reaching

    def _any(self, choices: Choices) -> cp_model.IntVar:
        some = self.model.new_bool_var("")
        self.model.add_bool_or([~some, *choices])
        self.model.add_bool_and([~chosen for chosen in choices]).only_enforce_if(~some)
        return some


class _Collector(cp_model.CpSolverSolutionCallback):
    """Gathers solutions until it has enough, or until a layout falls apart."""

    def __init__(self, model: SolutionModel, wanted: int) -> None:
        super().__init__()
        self._model, self._wanted = model, wanted
        self.joined: list[list[Placement]] = []
        self.loose_groups: list[list[Placement]] = []

    @property
    def stopped(self) -> bool:
        return bool(self.loose_groups) or len(self.joined) == self._wanted

    def on_solution_callback(self) -> None:
        if self.stopped:
            return
        layout = self._model.layout(list(self.response_proto.solution))
        self.loose_groups = self._model.loose_groups(layout)
        if not self.loose_groups:
            self.joined.append(layout)
        if self.stopped:
            self.stop_search()


def _cells_at_corners(cells: Cells) -> list[Cell]:
    """The cells that touch these at a point only."""
    row, column = min(cells)
    return [Cell(row + up, column + across) for up, across in _corner_steps(orientation_of(cells))]


@cache
def _corner_steps(orientation: Orientation) -> list[tuple[int, int]]:
    corners = sorted(cells_touching(orientation) - cells_beside(orientation))
    return [(row, column - orientation[0].column) for row, column in corners]
