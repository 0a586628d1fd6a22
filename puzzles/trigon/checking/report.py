"""The checker's report. Its cells are named as in the file, even on the three-player board."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Self

from pydantic import Field, PrivateAttr

from puzzles.language import Phrase, plural
from puzzles.schema import Schema
from puzzles.svg import COLOUR, Palette, Svg, as_palette, for_notebook
from puzzles.trigon.board import parse_cells
from puzzles.trigon.checking.picture import Backdrop, draw_report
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

    _backdrop: Backdrop = PrivateAttr(default=Backdrop())

    def drawn_on(self, backdrop: Backdrop) -> Self:
        copy = self.model_copy()
        copy._backdrop = backdrop
        return copy

    def pieces(self) -> list[Placement]:
        """Those on the board at the end, the faulty ones included."""
        pieces: list[Placement] = []
        for move in self.moves:
            placement = Placement(move.colour, parse_cells(move.cells))
            if move.action is Action.REMOVE:
                pieces = [piece for piece in pieces if piece != placement]
            else:
                pieces.append(placement)
        return pieces

    def draw(self, palette: Palette | str = COLOUR, *, marked: object = None) -> Svg:
        """As SVG, with the faults outlined, or else the `marked` cells.

        A photo's report is drawn on the photo. With marks or another palette, it is the board as
        it was read.
        """
        palette, backdrop = as_palette(palette), self._backdrop
        if backdrop.draw_on_photo and marked is None and palette is COLOUR:
            return Svg(backdrop.draw_on_photo(self))
        return Svg(draw_report(self, backdrop.problem, palette, marked))

    def __repr__(self) -> str:
        gist = f"{self.verdict}, {sum(self.placed.values())} placed"
        if fault := self.fault:
            gist += f", {fault.kind} at " + (
                f"move {fault.move}" if fault.move else fault.cells[:40]
            )
            gist += f" and {len(self.faults) - 1} more" if self.faults[1:] else ""
        return f"<Report: {gist}{f', {len(self.unsure)} unsure' if self.unsure else ''}>"

    def _repr_svg_(self) -> str:
        verdict = f"{self.verdict.capitalize()}."
        if self.fault:
            verdict += f" {self.fault.message}"
        elif self._backdrop.problem and self.verdict is CheckVerdict.LEGAL:
            verdict = "Legal so far, but not solved."
        # The first note says which cells are unsure.
        return for_notebook(self.draw(), verdict, *(self.notes[:1] if self.unsure else ()))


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
