"""Judging a file as an answer to a puzzle. Only its finished layout counts."""

from collections.abc import Iterator, Sequence

from puzzles.errors import InputError
from puzzles.language import (
    Phrase,
    as_sentence,
    joined,
    listed,
    phrase,
    plural,
)
from puzzles.trigon import judging
from puzzles.trigon.checking.layout import ranked_groups
from puzzles.trigon.checking.report import (
    Action,
    CheckVerdict,
    ReplayedMove,
    Report,
    about_the_file,
    reported_faults,
)
from puzzles.trigon.checking.wording import name_cells, name_piece
from puzzles.trigon.contact import in_laying_order
from puzzles.trigon.faults import Fault, FaultKind
from puzzles.trigon.formats.grid import pieces_of
from puzzles.trigon.nicknames import COLOUR_NAMES
from puzzles.trigon.pieces import SHAPES, Colour, Piece, Placement
from puzzles.trigon.record import PIECES_IN_THE_BOX, TrigonProblem
from puzzles.trigon.rules import Position
from puzzles.trigon.shape_codes import coded_name
from puzzles.trigon.transcript import Move, SetUp, Transcript
from puzzles.trigon.variants import FOUR_PLAYER, Variant


def check_answer(transcript: Transcript, problem: TrigonProblem, corners_only: bool) -> Report:
    """`solved`, `legal` for a faultless part of an answer, or `illegal`."""
    variant = transcript.variant
    laid = _laid_pieces(transcript, problem)
    faults = [_with_its_cells(fault, variant) for fault in judging.faults(problem, laid)]
    sound = _sound_pieces(problem, laid)
    left = judging.still_in_hand(problem, sound)
    leaning = [] if faults or left else list(_leaning_faults([*problem.given, *laid]))
    notes = []
    if corners_only:
        faults += leaning
    elif leaning:
        notes.append(
            phrase("The layout relies on a corner touching a side, which the rules allow.")
        )
    if left and not faults:
        notes.append(_unfinished_note(left))
    ordered = in_laying_order(sound, problem.given, problem.starts)
    position = Position().with_only([*problem.given, *_singles_last(ordered, problem)])
    in_play = {colour for colour, _ in (*problem.given, *problem.hand)}
    colours = [colour for colour in Colour if colour in in_play]
    shapes_left = {
        colour: tuple(shape for owner, shape in left if owner is colour) for colour in colours
    }
    reported = reported_faults(faults, variant)
    # A picture's grid is what was read, even if the given pieces are not in it.
    shown = _final_pieces(transcript) if transcript.photo else [*problem.given, *laid]
    unfaulted = CheckVerdict.LEGAL if left else CheckVerdict.SOLVED
    return Report(
        verdict=CheckVerdict.ILLEGAL if faults else unfaulted,
        placed={colour: position.placed(colour) for colour in colours},
        score={colour: _score(position, colour, shapes_left[colour]) for colour in colours},
        fault=reported[0] if reported else None,
        faults=reported,
        pieces_left=shapes_left,
        corner_against_side=bool(leaning),
        corrections=(),
        **about_the_file(transcript, shown, notes),
        moves=(
            *(ReplayedMove.of(piece, variant, Action.SET_UP) for piece in problem.given),
            *(
                ReplayedMove.of(piece, variant, Action.PLAY, number, _fault_on(piece, faults))
                for number, piece in enumerate([*ordered, *_without(laid, sound)], 1)
            ),
        ),
    )


def _with_its_cells(fault: Fault, variant: Variant) -> Fault:
    where = phrase("See {cells}.", cells=name_cells(fault.cells, variant))
    return fault._replace(message=joined(fault.message, where))


def _unfinished_note(left: Sequence[Piece]) -> Phrase:
    return plural(
        "The answer is not finished: it lacks the {coded_pieces}.",
        "The answer is not finished: it lacks the {coded_pieces}.",
        len(left),
        coded_pieces=listed(map(coded_name, left)),
    )


def _final_pieces(transcript: Transcript) -> list[Placement]:
    pieces: list[Placement] = []
    for step in transcript.steps:
        if isinstance(step, Move):
            pieces.append(step.placement)
        elif isinstance(step, SetUp):
            pieces = [piece for piece in pieces if not piece.cells <= step.removed]
            pieces += step.added
    return pieces


def _laid_pieces(transcript: Transcript, problem: TrigonProblem) -> list[Placement]:
    """The pieces at the end of the file, but for the given ones, which it may hold or omit."""
    pieces = _final_pieces(transcript)
    if transcript.format.is_by_cell:
        # Cut out by cell, so that a piece beside a given one is not read as part of it.
        given = {(colour, cell) for colour, cells in problem.given for cell in cells}
        painted = {(colour, cell) for colour, cells in pieces for cell in cells}
        return list(pieces_of({cell: colour for colour, cell in painted - given}))
    if len(pieces) > 2 * PIECES_IN_THE_BOX:
        raise InputError(
            plural(
                "an answer cannot have {count} piece: the box holds 88",
                "an answer cannot have {count} pieces: the box holds 88",
                len(pieces),
            )
        )
    return _without(pieces, problem.given)


def _without(pieces: Sequence[Placement], others: Sequence[Placement]) -> list[Placement]:
    """Take out one copy of each of the others."""
    rest = list(pieces)
    for other in others:
        if other in rest:
            rest.remove(other)
    return rest


def _sound_pieces(problem: TrigonProblem, laid: Sequence[Placement]) -> list[Placement]:
    """Those that break no rule at the moment they are laid."""
    position = Position().with_only(problem.given)
    for placement in laid:
        belongs = placement.piece in problem.hand and placement.cells <= problem.board
        if belongs and not position.laying_breach(placement):
            position = position.with_piece(placement)
    return list(position.placements[len(problem.given) :])


def _singles_last(laid: Sequence[Placement], problem: TrigonProblem) -> list[Placement]:
    """The order for scoring: a single triangle comes last if its colour holds without it."""

    def can_come_last(piece: Placement) -> bool:
        rest = [other for other in (*problem.given, *laid) if other.colour is piece.colour]
        rest.remove(piece)
        on_start = not problem.starts or bool(problem.starts & judging.covered_by(rest))
        return on_start and len(ranked_groups(rest)) == 1

    return sorted(laid, key=lambda p: (1 if can_come_last(p) else -1) if len(p.cells) == 1 else 0)


def _score(position: Position, colour: Colour, shapes_left: Sequence[str]) -> int:
    """Only the hand counts against a player, and only a whole set of 22 earns a bonus."""
    if position.placed(colour) == len(SHAPES):
        return position.score(colour)
    return -sum(len(SHAPES[shape]) for shape in shapes_left)


def _leaning_faults(layout: Sequence[Placement]) -> Iterator[Fault]:
    for colour in Colour:
        own = [piece for piece in layout if piece.colour is colour]
        for group in ranked_groups(own, corners_only=True)[1:]:
            text = phrase(
                "{piece} is joined to the rest of {colour} "
                "only with a corner against a side, and corners must meet corners",
                piece=name_piece(group[0], FOUR_PLAYER),
                colour=COLOUR_NAMES[colour],
            )
            yield Fault(None, FaultKind.NO_CONTACT, judging.covered_by(group), as_sentence(text))


def _fault_on(piece: Placement, faults: Sequence[Fault]) -> int | None:
    return next((index for index, fault in enumerate(faults) if fault.cells & piece.cells), None)
