"""What follows if a wrong placement is laid. These notes draw the pieces that they suppose."""

from collections.abc import Sequence
from functools import reduce

from generator.notes import Note
from generator.trigon.dead_ends import dead_end_sentence, pieces_named
from generator.trigon.notes import Remark, as_note, in_turn
from generator.trigon.rivals import flaws_by_cause, flaws_sentence
from generator.trigon.step_sentences import (
    is_narrowed_by_rule,
    is_tiling,
    marked_cell,
    number_of_ways,
)
from puzzles.language import Phrase, joined, phrase, phrase_in, template
from puzzles.trigon.nicknames import piece_as_object, piece_as_subject
from puzzles.trigon.pieces import Placement
from solver.trigon.deduction.flaws import Flaw
from solver.trigon.deduction.placement_index import AreaPosition, PlacementIndex
from solver.trigon.deduction.step import WHAT_IF, Focus, Step, WhatIf


def weighing(
    placements: PlacementIndex,
    position: AreaPosition,
    focus: Focus,
    flaws: dict[int, Flaw],
    cell_name: Phrase,
) -> Remark:
    """How many placements a piece or cell has, and why those with flaws fail."""
    counts = flaws_by_cause(flaws.values())
    is_all = len(flaws) == focus.options.bit_count()
    follows_rule = is_narrowed_by_rule(placements, position, focus)
    text = joined(
        number_of_ways(placements, position, focus, cell_name),
        flaws_sentence(counts, is_tiling(placements), is_all, follows_rule) if flaws else None,
    )
    named = (piece for flaw in counts for piece in flaw.pieces)
    return Remark(text, (*focus.pieces, *named), focus.cell)


def example(placements: PlacementIndex, rival: int, flaw: Flaw) -> Note:
    """One rival that fails with no other piece laid."""
    remarks = _as_drawn(placements, rival), _flaw(placements, flaw)
    return as_note(flaw.kind.value, *remarks, supposed=[placements.placement(rival)])


def opening(placements: PlacementIndex, what_if: WhatIf) -> Note:
    piece = placements.piece(what_if.option)
    text = phrase(
        "Suppose that {subject_piece} lies on the marked cells, and follow what that forces.",
        subject_piece=piece_as_subject(piece),
    )
    remark = Remark(text, (piece,), placements.areas[what_if.option])
    return as_note(WHAT_IF, remark, supposed=_imagined(placements, what_if)[:1])


def piece_by_piece(placements: PlacementIndex, what_if: WhatIf) -> list[Note]:
    imagined = _imagined(placements, what_if)
    forced = (
        as_note(WHAT_IF, _forcing(placements, step), supposed=imagined[:count])
        for count, step in enumerate(what_if.forced, 2)
    )
    end = as_note(WHAT_IF, _end(placements, what_if), supposed=imagined)
    return [opening(placements, what_if), *forced, end]


def in_brief(placements: PlacementIndex, what_ifs: Sequence[WhatIf]) -> list[Note]:
    """A note for each. They are numbered, since only their drawings may differ."""
    notes = []
    for number, what_if in enumerate(what_ifs, 1):
        label = phrase("Wrong choice {number} of {total}.", number=number, total=len(what_ifs))
        remarks = (
            Remark(label) if len(what_ifs) > 1 else None,
            _as_drawn(placements, what_if.option),
            _chain(placements, what_if) if what_if.forced else None,
            _end(placements, what_if),
        )
        notes.append(as_note(WHAT_IF, *remarks, supposed=_imagined(placements, what_if)))
    return notes


def _chain(placements: PlacementIndex, what_if: WhatIf) -> Remark:
    pieces = tuple(placements.piece(step.option) for step in what_if.forced)
    in_order = reduce(_then, map(piece_as_object, pieces))
    return Remark(phrase("That forces {object_pieces}.", object_pieces=in_order), pieces)


def _imagined(placements: PlacementIndex, what_if: WhatIf) -> list[Placement]:
    options = (what_if.option, *(step.option for step in what_if.forced))
    return list(map(placements.placement, options))


def _as_drawn(placements: PlacementIndex, option: int) -> Remark:
    piece = placements.piece(option)
    text = phrase(
        "Suppose that {subject_piece} lies as drawn.", subject_piece=piece_as_subject(piece)
    )
    return Remark(text, (piece,))


def _forcing(placements: PlacementIndex, step: Step) -> Remark:
    piece = placements.piece(step.option)
    weighed = weighing(placements, step.position, step.focus, step.flaws, marked_cell(placements))
    if step.focus.cell:
        text = phrase("So {subject_piece} is forced.", subject_piece=piece_as_subject(piece))
        return in_turn(weighed, Remark(text, (piece,)))
    if step.flaws:
        say = template("So {subject_piece} would have to lie on the marked cells.")
    else:
        say = template("So it would have to lie on the marked cells.")
    text = say(subject_piece=piece_as_subject(piece))
    return in_turn(weighed, Remark(text, cells=placements.areas[step.option]))


def _end(placements: PlacementIndex, what_if: WhatIf) -> Remark:
    if isinstance(what_if.end, Flaw):
        return _flaw(placements, what_if.end)
    focus, flaws = what_if.end
    weighed = weighing(placements, what_if.position, focus, flaws, marked_cell(placements))
    return in_turn(Remark(phrase("But then comes a dead end.")), weighed)


def _flaw(placements: PlacementIndex, flaw: Flaw) -> Remark:
    return Remark(dead_end_sentence(flaw, marked_cell(placements)), pieces_named(flaw), flaw.cells)


def _then(first: Phrase, second: Phrase) -> Phrase:
    return phrase_in("pieces laid in turn", "{first}, then {second}", first=first, second=second)
