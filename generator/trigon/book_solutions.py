"""A Trigon solution on paper: its pieces numbered as they are deduced, and its turning points."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.books.drawings import MM, Drawing
from generator.books.games import Paragraph, Passage
from generator.notes import Note
from generator.trigon import suppositions
from generator.trigon.book_diagrams import ILLUSTRATION, View
from generator.trigon.book_regions import is_small
from generator.trigon.notes import parse_move
from generator.trigon.step_notes import StepNotes
from generator.trigon.step_sentences import is_tiling
from puzzles.language import Phrase, joined, phrase, phrase_in, template
from puzzles.trigon.board import cells_touching, parse_cell
from puzzles.trigon.drawing import SIDE
from puzzles.trigon.nicknames import piece_as_subject
from puzzles.trigon.pieces import Placement
from solver.trigon.deduction.areas import cells_of
from solver.trigon.deduction.counting import COUNTING
from solver.trigon.deduction.placement_index import PlacementIndex
from solver.trigon.deduction.step import Step
from solver.trigon.deduction.steps import accepted

#: Besides the first step and every what-if, so many of the steps that are most work are told.
_HARDEST_TOLD = 2
_WRONG_TURNS = (
    template("A wrong turn at piece {number}."),
    template("Another wrong turn at piece {number}."),
)
#: A board of no more cells can be drawn larger and still leave room for the words.
_FEW_CELLS = 70


def printed_solution(start: View, placements: PlacementIndex, steps: Sequence[Step]) -> Passage:
    """`start` is the puzzle's own diagram."""
    puzzle, laid = start.problem, [placements.placement(step.option) for step in steps]
    whole = View(puzzle, start.shown, laid)
    scales = 3.8 * MM / SIDE, 6 * MM / SIDE
    if not is_small(puzzle):
        whole, scales = (
            replace(whole, faded=puzzle.board - start.gaps),
            (2.9 * MM / SIDE, 4.5 * MM / SIDE),
        )
    sizes = ILLUSTRATION if len(start.shown) > _FEW_CELLS else (5.2 * MM / SIDE, 6.5 * MM / SIDE)
    told = _turning_points(steps)
    view = replace(
        whole,
        lettered=puzzle.board - start.faded,
        labels={placement: str(number) for number, placement in enumerate(laid, 1)},
        ringed=frozenset().union(*(cells_of(steps[place].focus.cell) for place in told)),
    )
    paragraphs = [
        Paragraph(
            joined(_told(placements, steps[place]), _passed_over(steps, place + 1, end)),
            phrase_in("a step of a solution", "Piece {number}.", number=place + 1),
        )
        for place, end in pairwise([*told, len(steps)])
    ]
    return Passage(
        paragraphs,
        [view.drawing(*sizes)],
        steps=list(_wrong_turns(view, placements, steps)),
        alone=whole.drawing(*scales),
    )


def _turning_points(steps: Sequence[Step]) -> list[int]:
    """By their places among the steps."""
    places = range(len(steps))
    deep = {place for place in places if steps[place].what_ifs or not steps[place].is_deduced}
    weighed = [place for place in places if steps[place].flaws or place in deep]
    hardest = sorted(weighed, key=lambda place: -steps[place].effort)[:_HARDEST_TOLD]
    return sorted({*places[:1], *deep, *hardest})


def _told(placements: PlacementIndex, step: Step) -> Phrase:
    spot = phrase("the ringed cell") if is_tiling(placements) else phrase("the ringed star")
    reasoning = StepNotes(placements, step).reasoning(spot).text
    piece = piece_as_subject(placements.piece(step.option))
    if not step.is_deduced:
        return joined(reasoning, phrase("The one that works is drawn."))
    if not step.focus.cell:
        has_rivals = step.focus.options.bit_count() > 1
        return joined(reasoning, phrase("That settles its place.") if has_rivals else None)
    if accepted(placements, step.position, step.focus).bit_count() == 1:
        return joined(reasoning, phrase("It is {subject_piece}.", subject_piece=piece))
    covers = phrase(
        "So {subject_piece} covers {object_cell}.", subject_piece=piece, object_cell=spot
    )
    return joined(reasoning, covers)


def _passed_over(steps: Sequence[Step], start: int, end: int) -> Phrase | None:
    """The steps between two turning points. None of them needs a what-if."""
    if start == end:
        return None
    first, is_one = start + 1, end - start == 1
    if not any(step.flaws for step in steps[start:end]):
        if is_one:
            return phrase("Piece {number} is then forced.", number=first)
        return phrase("Pieces {first} to {last} are then forced in turn.", first=first, last=end)
    if is_one:
        return phrase("Piece {number} follows, as its rivals fail at once.", number=first)
    return phrase(
        "Pieces {first} to {last} follow, as their rivals fail at once.", first=first, last=end
    )


def _wrong_turns(
    view: View, placements: PlacementIndex, steps: Sequence[Step]
) -> Iterator[Drawing]:
    """What words cannot point at: where the hardest step's best rivals lie, and how they fail."""
    if not steps:
        return
    place = max(range(len(steps)), key=lambda at: (steps[at].grade.rank, steps[at].effort))
    before = view.laid[:place]
    labels = {placement: view.labels[placement] for placement in before}
    for say, note in zip(_WRONG_TURNS, _rivals(placements, steps[place]), strict=False):
        supposed: list[Placement] = list(map(parse_move, note.supposed))
        marked = frozenset(map(parse_cell, note.cells))
        turn = replace(
            view,
            # A count may take in cells that no piece could reach before.
            shown=view.shown | (view.problem.board & (marked | cells_touching(marked))),
            laid=[*before, *supposed],
            labels=labels | {supposed[0]: "?"},
            marked=marked,
            ringed=frozenset(),
        )
        yield turn.drawing(*ILLUSTRATION).captioned(joined(say(number=place + 1), note.text))


def _rivals(placements: PlacementIndex, step: Step) -> list[Note]:
    if step.what_ifs:
        return [suppositions.in_brief(placements, [what_if])[0] for what_if in step.what_ifs]
    counted = [each for each in step.flaws.items() if each[1].kind in COUNTING]
    return [suppositions.example(placements, *each) for each in counted[:1]]
