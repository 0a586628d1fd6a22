"""From the content of a file to a report."""

from collections.abc import Iterator, Sequence

from puzzles.language import (
    Phrase,
    joined,
    listed,
    phrase,
    phrase_in,
)
from puzzles.trigon.board import Cells
from puzzles.trigon.checking.answers import check_answer
from puzzles.trigon.checking.corrections import Retyping, retypings, split
from puzzles.trigon.checking.replay import Event, Replay
from puzzles.trigon.checking.report import (
    Action,
    CheckVerdict,
    Correction,
    ReplayedMove,
    Report,
    about_the_file,
    reported_faults,
)
from puzzles.trigon.checking.turns import turn_notes
from puzzles.trigon.checking.wording import name_cells
from puzzles.trigon.faults import Fault, FaultKind
from puzzles.trigon.formats.grid import EMPTY, LETTERS
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.pieces import Colour, Placement, shape_name
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.shape_codes import name_shape
from puzzles.trigon.transcript import Transcript
from puzzles.trigon.variants import Variant

_CORRECTIONS_SHOWN = 4


def check(
    content: str | bytes, *, corners_only: bool = False, problem: TrigonProblem | None = None
) -> Report:
    """Judge a `.blksgf` game, a colour grid or JSON; with `problem`, as an answer to that.

    Raises `InputError` for content that cannot be read.
    """
    return check_transcript(read_transcript(content), corners_only=corners_only, problem=problem)


def check_transcript(
    transcript: Transcript, *, corners_only: bool = False, problem: TrigonProblem | None = None
) -> Report:
    if problem := problem or transcript.problem:
        return check_answer(transcript, problem, corners_only)
    variant = transcript.variant
    replay = Replay(transcript, corners_only)
    position = replay.last_legal
    is_faulty_grid = transcript.format.is_by_cell and bool(replay.faults)
    faults = reported_faults(_diagnosed(replay) if is_faulty_grid else replay.faults, variant)
    pieces = [event.placement for event in replay.events]
    mends = _mends(transcript, pieces, corners_only) if is_faulty_grid else []
    corrections = tuple(_correction(retyping, variant) for retyping in mends)
    leaning = next((event for event in replay.events if event.leans), None)
    notes = [*replay.notes, *turn_notes(transcript, replay.before_moves)]
    if mends and transcript.unsure:
        changes = listed(map(_name_change, corrections), "or")
        notes.append(phrase("A cell may be misread: try changing {changes}.", changes=changes))
    elif mends:
        notes.append(_correction_note(corrections, mends[0].faults_left))
    if leaning and not corners_only:
        notes.append(_leaning_note(leaning, variant))
    unfaulted = CheckVerdict.SOLVED if position.is_solved else CheckVerdict.LEGAL
    events = replay.events if transcript.has_order else _in_best_order(replay)
    fault_index = {id(fault): index for index, fault in enumerate(replay.faults)}
    return Report(
        verdict=CheckVerdict.ILLEGAL if faults else unfaulted,
        placed={colour: position.placed(colour) for colour in variant.colours},
        score={colour: position.score(colour) for colour in variant.colours},
        fault=faults[0] if faults else None,
        faults=faults,
        pieces_left={
            colour: tuple(shape for _, shape in position.pieces_left(colour))
            for colour in variant.colours
        },
        corner_against_side=bool(leaning),
        corrections=corrections,
        **about_the_file(transcript, [event.placement for event in replay.standing], notes),
        moves=tuple(
            ReplayedMove.of(
                event.placement, variant, event.action, event.move, fault_index.get(id(event.fault))
            )
            for event in events
        ),
    )


def _mends(transcript: Transcript, pieces: list[Placement], corners_only: bool) -> list[Retyping]:
    """What a picture shows clearly is no slip of the reader's, but the player's own."""
    found = retypings(pieces, transcript.variant, corners_only)
    if transcript.photo or transcript.unsure:
        found = [retyping for retyping in found if retyping.cell in transcript.unsure]
    return found[:_CORRECTIONS_SHOWN]


def _in_best_order(replay: Replay) -> list[Event]:
    legal = replay.last_legal.placements
    moves = [Event(Action.PLAY, placement, number) for number, placement in enumerate(legal, 1)]
    return moves + [e for e in replay.standing if e.fault or e.placement not in legal]


def _leaning_note(first: Event, variant: Variant) -> Phrase:
    if first.move:
        where = phrase(
            "The layout relies on a corner touching the middle of a side, as at move {number}.",
            number=str(first.move),
        )
    else:
        where = phrase(
            "The layout relies on a corner touching the middle of a side, as at {cells}.",
            cells=name_cells(first.placement.cells, variant),
        )
    return joined(
        where, phrase("The rules allow that, but some groups play corner to corner only.")
    )


def _diagnosed(replay: Replay) -> Iterator[Fault]:
    """A grid's faults, with a region that splits into missing pieces explained as side contact."""
    colour_of = {id(event.fault): event.placement.colour for event in replay.events}
    missing = {
        colour: [shape for _, shape in replay.position.pieces_left(colour)] for colour in Colour
    }
    for fault in replay.faults:
        shapes = missing[colour_of[id(fault)]]
        is_misshapen = fault.kind in (FaultKind.NOT_A_PIECE, FaultKind.PIECE_REUSED)
        if not is_misshapen or not (parts := split(fault.cells, shapes)):
            yield fault
            continue
        names = listed(_name_part(cells, replay.variant) for cells in parts)
        guess = phrase(
            "This is probably side contact: it splits into the missing {pieces}.", pieces=names
        )
        yield fault._replace(message=joined(fault.message, guess))


def _name_part(cells: Cells, variant: Variant) -> Phrase:
    shape, where = name_shape(shape_name(cells) or ""), name_cells(cells, variant)
    return phrase_in("a piece on the board", "{shape} at {cells}", shape=shape, cells=where)


def _correction(retyping: Retyping, variant: Variant) -> Correction:
    typed, meant = (LETTERS[colour] if colour else EMPTY for colour in retyping[1:3])
    return Correction(cell=variant.format_cells([retyping.cell]), typed=typed, meant=meant)


def _correction_note(corrections: Sequence[Correction], faults_left: int) -> Phrase:
    changes = listed(map(_name_change, corrections), "or")
    if faults_left:
        return phrase(
            "A letter may be mistyped: changing {changes} mends those colours.", changes=changes
        )
    return phrase(
        "A letter may be mistyped: changing {changes} makes the grid legal.", changes=changes
    )


def _name_change(correction: Correction) -> Phrase:
    return phrase_in(
        "a change of one letter",
        "{cell} from {typed} to {meant}",
        cell=correction.cell,
        typed=repr(correction.typed),
        meant=repr(correction.meant),
    )
