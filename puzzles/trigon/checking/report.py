"""The checker's report. Its cells are named as in the file, even on the three-player board."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from pydantic import Field

from puzzles.language import Phrase, plural
from puzzles.schema import Schema
from puzzles.trigon.checking.wording import name_cells
from puzzles.trigon.faults import Fault, FaultKind
from puzzles.trigon.formats.grid import grid_rows
from puzzles.trigon.formats.photo import PhotoPlace
from puzzles.trigon.pieces import Colour, Placement, shape_name
from puzzles.trigon.transcript import Format, Transcript
from puzzles.trigon.variants import Variant


class CheckVerdict(StrEnum):
    SOLVED = "solved"
    LEGAL = "legal"
    ILLEGAL = "illegal"


class Action(StrEnum):
    PLAY = "play"
    SET_UP = "set_up"
    REMOVE = "remove"


class ReportedFault(Schema):
    move: int | None = Field(description="Counted from 1. Null where pieces have no order.")
    kind: FaultKind
    cells: str = Field(description="The cells at fault, separated by commas.")
    message: Phrase = Field(description="What is wrong, in words for a player.")

    @classmethod
    def of(cls, fault: Fault, variant: Variant) -> "ReportedFault":
        cells = variant.format_cells(fault.cells)
        return cls(move=fault.move, kind=fault.kind, cells=cells, message=fault.message)


class ReplayedMove(Schema):
    action: Action
    move: int | None = Field(description="Null for a piece that is set up or removed.")
    colour: Colour
    piece: str | None = Field(description="Null if the cells make no piece.")
    cells: str
    fault: int | None = Field(description="This piece's fault, as an index into `faults`.")

    @classmethod
    def of(
        cls,
        placement: Placement,
        variant: Variant,
        action: Action,
        move: int | None = None,
        fault: int | None = None,
    ) -> "ReplayedMove":
        colour, cells = placement
        return cls(
            action=action,
            move=move,
            colour=colour,
            piece=shape_name(cells),
            cells=variant.format_cells(cells),
            fault=fault,
        )


class Correction(Schema):
    """One letter of a grid that may have been mistyped."""

    cell: str
    typed: str
    meant: str


class Report(Schema):
    verdict: CheckVerdict
    placed: dict[Colour, int] = Field(description="In the last legal position.")
    score: dict[Colour, int] = Field(description="In the last legal position.")
    fault: ReportedFault | None = Field(description="The first fault.")
    faults: tuple[ReportedFault, ...] = Field(description="Every fault, the first included.")
    pieces_left: dict[Colour, tuple[str, ...]] = Field(description="In the last legal position.")
    corner_against_side: bool = Field(
        description="Whether a piece is held only by a corner against the middle of a side."
    )
    corrections: tuple[Correction, ...] = Field(description="For a faulty grid, the best first.")
    notes: tuple[Phrase, ...] = Field(description="Remarks for a player that are not faults.")
    format: Format
    variant: str = Field(
        description="As in a `.blksgf` file. With `Blokus Trigon Three-Player`, add two columns "
        "and one row to a cell to get the same triangle on the full board."
    )
    moves: tuple[ReplayedMove, ...] = Field(
        description="What to replay. Pieces without an order come in the best legal one, and then "
        "those at fault."
    )
    grid: tuple[str, ...] = Field(
        description="The board at the end, as the rows of a colour grid from the top."
    )
    unsure: tuple[str, ...] = Field(description="The cells that a picture leaves in doubt.")
    photo: PhotoPlace | None = Field(description="Null unless a picture was checked.")


def about_the_file(
    transcript: Transcript, pieces: Iterable[Placement], notes: Iterable[Phrase]
) -> dict[str, Any]:
    """The fields of a report that no rule bears on, from the pieces at the end."""
    variant, unsure = transcript.variant, transcript.unsure
    caveat = plural(
        "This verdict rests on {count} cell that the picture leaves unsure: {cells}.",
        "This verdict rests on {count} cells that the picture leaves unsure: {cells}.",
        len(unsure),
        cells=name_cells(unsure, variant),
    )
    return {
        "notes": (*([caveat] if unsure else []), *transcript.notes, *notes),
        "format": transcript.format,
        "variant": variant.name,
        "grid": grid_rows(pieces, variant),
        "unsure": tuple(variant.format_cells([cell]) for cell in sorted(unsure)),
        "photo": transcript.photo,
    }


def reported_faults(faults: Iterable[Fault], variant: Variant) -> tuple[ReportedFault, ...]:
    return tuple(ReportedFault.of(fault, variant) for fault in faults)
