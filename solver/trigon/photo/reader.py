"""From a picture's bytes to the pieces on its board."""

from collections.abc import Sequence

import numpy as np

from puzzles.errors import InputError
from puzzles.language import phrase
from puzzles.trigon.board import Cell, Cells
from puzzles.trigon.formats.grid import pieces_of
from puzzles.trigon.formats.photo import NoBoardError, PhotoPlace, Spot
from puzzles.trigon.pieces import Colour
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.symmetry import Symmetry
from puzzles.trigon.transcript import Format, SetUp, Transcript
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.photo.colours import Reading, read_colours
from solver.trigon.photo.corners import view_from_corners
from solver.trigon.photo.decoding import decode_photo
from solver.trigon.photo.finding import find_board, turns_of
from solver.trigon.photo.lattices import TRIGON, TRIGON_CELLS, Array, View, project
from solver.trigon.photo.tints import sample_cells

#: The least that some pixel's channels differ by, in a picture that is not in greys.
_LEAST_COLOUR = 8

_NO_BOARD = phrase(
    "no Trigon board was found in the picture: "
    "take it from above with the whole board in view, or mark the six corners"
)
_MISPLACED = phrase(
    "The board's lines were not seen between these corners, so any cell may be misread."
)


def read_photo(
    content: bytes,
    corners: Sequence[Spot] | None = None,
    problem: TrigonProblem | None = None,
    deadline: Deadline = NO_DEADLINE,
) -> Transcript:
    """`corners` are in pixels of the upright picture. The board is turned to suit a `problem`."""
    picture, size = decode_photo(content)
    image, shrinking = np.asarray(picture), np.divide(picture.size, size)
    view, is_seen = _located(image, shrinking * corners if corners else None)
    reading = _read(image, view)
    if problem and (turns := _turns_to_suit(problem, reading)):
        view = turns_of(view, TRIGON)[turns]
        reading = _read(image, view)
    contents, unsure = _settled(reading, deadline)
    pieces = pieces_of({cell: colour for cell, colour in contents.items() if colour})
    if not is_seen and not pieces:
        raise NoBoardError(phrase("no Trigon board lies between these corners"))
    if np.ptp(image[::4, ::4], axis=-1).max() < _LEAST_COLOUR:
        raise InputError(phrase("the picture has no colour, so its pieces cannot be told apart"))
    outline = (project(view, TRIGON.outline) / shrinking).round(1).tolist()
    return Transcript(
        Format.PHOTO,
        (SetUp(pieces),),
        notes=() if is_seen else (_MISPLACED,),
        unsure=unsure,
        photo=PhotoPlace(width=size[0], height=size[1], corners=outline),
    )


def _located(image: Array, corners: Array | None) -> tuple[View, bool]:
    if corners is not None:
        return view_from_corners(image, corners, TRIGON)
    if (view := find_board(image, TRIGON)) is None:
        raise NoBoardError(_NO_BOARD)
    return view, True


def _read(image: Array, view: View) -> Reading:
    samples = sample_cells(image, view, TRIGON)
    if samples.is_in_picture.mean() < 0.6:
        raise NoBoardError(phrase("much of the board lies outside the picture"))
    return read_colours(samples, TRIGON)


def _settled(reading: Reading, deadline: Deadline) -> tuple[dict[Cell, Colour | None], Cells]:
    if not reading.is_doubtful.any():
        return dict(zip(TRIGON_CELLS, reading.contents, strict=True)), frozenset()
    # Loading CP-SAT takes as long as finding the board.
    from solver.trigon.photo.settling import settle

    return settle(dict(zip(TRIGON_CELLS, reading.options, strict=True)), deadline)


def _turns_to_suit(problem: TrigonProblem, reading: Reading) -> int:
    """The turn that best shows the given pieces, and no piece outside the problem's board."""
    seen = dict(zip(TRIGON_CELLS, reading.contents, strict=True))
    expected = dict.fromkeys(seen.keys() - problem.board) | {
        cell: colour for colour, cells in problem.given for cell in cells
    }

    def misfits(turns: int) -> int:
        turned = Symmetry(mirror=False, turns=-turns % 6)
        return sum(seen[turned.cell(cell)] != content for cell, content in expected.items())

    return min(range(6), key=misfits)
