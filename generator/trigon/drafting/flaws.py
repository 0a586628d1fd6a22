"""Every flaw of a draft: an empty hand, each of several solutions, or why there is none."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain
from operator import or_

from generator.findings import Flaw
from generator.trigon.notes import as_move, cell_names
from puzzles.language import Phrase, as_sentence, joined, listed, phrase, plural
from puzzles.trigon.contact import in_laying_order
from puzzles.trigon.judging import is_solution
from puzzles.trigon.nicknames import piece_as_object, piece_as_subject
from puzzles.trigon.pieces import Piece
from puzzles.trigon.record import TrigonProblem
from solver.deadline import Deadline
from solver.trigon.answers import NO_WAY
from solver.trigon.area_problem import AreaProblem
from solver.trigon.backtracking import Layout
from solver.trigon.deduction.areas import Area, cells_of, parts
from solver.trigon.deduction.flaws import sums
from solver.trigon.listing import every_layout, placements_of
from solver.trigon.obstacles import colours_cut_off, obstacle, reachable_places

_MOST_PIECES_NAMED = 6


def flaws(draft: TrigonProblem, deadline: Deadline) -> Iterator[Flaw]:
    if not draft.hand:
        yield Flaw(kind="empty-hand", text=phrase("The hand is empty, so there is nothing to lay."))
        return
    if causes := list(_plain_causes(draft)):
        yield from causes
        return
    layouts = every_layout(draft, deadline)
    if not (first := next(layouts, None)):
        yield _no_solution(obstacle(draft, reachable_places(draft)) or NO_WAY)
    elif second := next(layouts, None):
        text = phrase("Solution 1 comes first, and the others are compared with it.")
        yield _solution(draft, first, second, text)
        for number, layout in enumerate(chain([second], layouts), start=2):
            yield _solution(draft, layout, first, _difference(draft, layout, first, number))


def _solution(draft: TrigonProblem, layout: Layout, other: Layout, text: Phrase) -> Flaw:
    laid = in_laying_order(placements_of(draft, layout), draft.given, draft.starts)
    if not is_solution(draft, laid):
        raise RuntimeError("an engine's solution fails the plain judge")
    differing = sum(area for area, theirs in zip(layout, other, strict=True) if area != theirs)
    cells, moves = cell_names(cells_of(differing)), tuple(map(as_move, laid))
    return Flaw(kind="other-solution", text=text, cells=cells, moves=moves)


def _difference(draft: TrigonProblem, layout: Layout, first: Layout, number: int) -> Phrase:
    places = zip(draft.hand, layout, first, strict=True)
    moved = [piece for piece, here, there in places if here != there]
    if len(moved) > _MOST_PIECES_NAMED:
        return plural(
            "Solution {number} lays {count} piece differently from solution 1.",
            "Solution {number} lays {count} pieces differently from solution 1.",
            len(moved),
            number=number,
        )
    return phrase(
        "Solution {number} lays {object_pieces} differently from solution 1.",
        number=number,
        object_pieces=listed(map(piece_as_object, moved)),
    )


def _no_solution(cause: Phrase, cells: Area = 0) -> Flaw:
    text = joined(phrase("There is no solution."), cause)
    return Flaw(kind="no-solution", text=text, cells=cell_names(cells_of(cells)))


def _plain_causes(draft: TrigonProblem) -> Iterator[Flaw]:
    """Each is enough to leave the draft without a solution."""
    problem, places = AreaProblem.of(draft), reachable_places(draft)
    yield from _wrong_areas(problem)
    for piece in draft.hand:
        if not places[piece]:
            yield _no_solution(_fits_nowhere(piece))
    reach = reduce(or_, chain.from_iterable(places.values()), 0)
    if bare := problem.cover & problem.free & ~reach:
        cause = plural(
            "No piece in hand can cover the marked cell.",
            "No piece in hand can cover any of the {count} marked cells.",
            bare.bit_count(),
        )
        yield _no_solution(cause, bare)
    for colour, cause in colours_cut_off(problem, places):
        yield _no_solution(cause, problem.given[colour])


def _fits_nowhere(piece: Piece) -> Phrase:
    return as_sentence(
        phrase(
            "{subject_piece} fits nowhere that its colour can go.",
            subject_piece=piece_as_subject(piece),
        )
    )


def _wrong_areas(problem: AreaProblem) -> Iterator[Flaw]:
    sizes, bare = [piece.size for piece in problem.hand], problem.cover & problem.free
    if sum(sizes) > (room := problem.free.bit_count()):
        yield _no_solution(
            plural(
                "The hand has {count} triangle, and the board has room for {room}.",
                "The hand has {count} triangles, and the board has room for {room}.",
                sum(sizes),
                room=room,
            )
        )
    elif sum(sizes) < bare.bit_count():
        yield _no_solution(
            plural(
                "The hand has {count} triangle, and {cells} must be covered.",
                "The hand has {count} triangles, and {cells} must be covered.",
                sum(sizes),
                cells=bare.bit_count(),
            )
        )
    else:
        for gap in parts(problem.free):
            if gap & bare == gap and not sums(sizes) >> gap.bit_count() & 1:
                cause = plural(
                    "No pieces in hand add up to the marked gap of {count} cell.",
                    "No pieces in hand add up to the marked gap of {count} cells.",
                    gap.bit_count(),
                )
                yield _no_solution(cause, gap)
