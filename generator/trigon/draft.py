"""A puzzle in the making, and the standards that it must meet."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.trigon.search import Search, has_one_solution
from puzzles.record import Difficulty
from puzzles.trigon.pieces import Colour, Piece, Placement
from puzzles.trigon.record import Kind, TrigonPuzzle
from puzzles.trigon.symmetry import SYMMETRIES
from solver.trigon.deduction.areas import Area, area_of, cells_of, members
from solver.trigon.deduction.steps import hardest_grade, steps
from solver.trigon.deduction.table import Position, Setting, Table

#: The most placements that one step of a published puzzle asks a player to weigh.
WIDEST_STEP = {
    Difficulty.EASY: 1,
    Difficulty.MEDIUM: 12,
    Difficulty.HARD: 20,
    Difficulty.EXPERT: 30,
}


class Laid(NamedTuple):
    piece: Piece
    area: Area


class Draft(NamedTuple):
    board: Area
    given: tuple[Laid, ...]
    solution: tuple[Laid, ...]
    cover: Area = 0
    starts: Area = 0

    def setting(self) -> Setting:
        hand = tuple(laid.piece for laid in self.solution)
        return Setting(self.board, hand, areas_by_colour(self.given), self.cover, self.starts)

    def is_symmetric(self) -> bool:
        """Some turning or mirroring keeps the board, its stars and its given cells in place."""
        given = sum(laid.area for laid in self.given)
        layers = [cells_of(area) for area in (self.board, self.cover, given)]
        views = set()
        for symmetry in SYMMETRIES:
            turned = [area_of(symmetry.cells(cells)) for cells in layers]
            first = next(members(turned[0]))
            views.add((first % 2, *(area >> first for area in turned)))
        return len(views) < len(SYMMETRIES)

    def puzzle(self, kind: Kind, difficulty: Difficulty) -> TrigonPuzzle:
        return TrigonPuzzle(
            kind=kind,
            difficulty=difficulty,
            board=cells_of(self.board),
            starts=cells_of(self.starts),
            cover=cells_of(self.cover),
            given=_placements(self.given),
            hand=self.setting().hand,
            solution=_placements(self.solution),
        )


def areas_by_colour(layout: Iterable[Laid]) -> dict[Colour, Area]:
    areas: dict[Colour, Area] = {}
    for piece, area in layout:
        areas[piece.colour] = areas.get(piece.colour, 0) | area
    return areas


def has_giveaway(table: Table, position: Position) -> bool:
    """Some piece has only one place from the start."""
    return any((position.options & places).bit_count() < 2 for places in table.of_piece)


def fair_grade(table: Table, position: Position, hardest: Difficulty) -> Difficulty | None:
    """The grade, if it is no more than `hardest` and no step is tediously wide."""
    taken = []
    for step in steps(table, position, hardest):
        if step.focus.options.bit_count() > WIDEST_STEP[hardest]:
            return None
        taken.append(step)
    return hardest_grade(taken) if len(taken) == len(position.hand) else None


def colours_matter(setting: Setting) -> bool:
    """By shape alone the cells can be divided in another way: not just twin pieces swapped."""
    table = Table(setting, colour_rules=False)
    divisions = set()
    for solution in Search(table, table.start()):
        divisions.add(frozenset(table.areas[option] for option in members(solution)))
        if len(divisions) > 1:
            return True
    return False


def meets_standards(table: Table, difficulty: Difficulty) -> bool:
    start = table.start()
    if difficulty is not Difficulty.EASY and has_giveaway(table, start):
        return False
    # Searching for a second solution costs less than following what-ifs in vain.
    if difficulty.rank >= Difficulty.HARD.rank and not has_one_solution(table):
        return False
    return fair_grade(table, start, difficulty) is difficulty and colours_matter(table.setting)


def _placements(layout: Iterable[Laid]) -> tuple[Placement, ...]:
    return tuple(Placement(piece.colour, cells_of(area)) for piece, area in layout)
