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
from puzzles.trigon.transcript import Format, SetUp, Transcript
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.photo.colours import Reading, read_colours
from solver.trigon.photo.corners import view_from_corners
from solver.trigon.photo.decoding import decode_photo
from solver.trigon.photo.finding import find_board, turns_of
from solver.trigon.photo.lattices import TRIGON, TRIGON_CELLS, Array, View, project
from solver.trigon.photo.palette import CONTENTS
from solver.trigon.photo.tints import sample_cells


def read_photo(
    content: bytes,
    corners: Sequence[Spot] | None = None,
    problem: TrigonProblem | None = None,
    deadline: Deadline = NO_DEADLINE,
) -> Transcript:
    """`corners` are in pixels of the upright picture. With `problem`, the board is turned to suit it."""
    picture, size = decode_photo(content)
    image = np.asarray(picture)
    to_whole = np.diag([*np.divide(size, picture.size), 1])
    if corners:
        view = view_from_corners(image, project(np.linalg.inv(to_whole), np.array(corners)), TRIGON)
    elif (found := find_board(image, TRIGON)) is not None:
        view = found
    else:
        raise NoBoardError(
            phrase(
                "no Trigon board was found in the picture: "
                "take it from above with the whole board in view, or mark the six corners"
            )
        )
    if problem:
        view = _turned_to_suit(problem, image, view)
    samples = sample_cells(image, view, TRIGON)
    if samples.is_in_picture.mean() < 0.5:
        raise InputError(phrase("most of the board lies outside the picture"))
    contents, unsure = _settled(read_colours(samples, TRIGON), deadline)
    pieces = pieces_of({cell: colour for cell, colour in contents.items() if colour})
    outline = project(to_whole @ view, TRIGON.outline).round(1).tolist()
    place = PhotoPlace(width=size[0], height=size[1], corners=outline)
    return Transcript(Format.PHOTO, (SetUp(pieces),), unsure=unsure, photo=place)


def _settled(reading: Reading, deadline: Deadline) -> tuple[dict[Cell, Colour | None], Cells]:
    if not reading.is_doubtful.any():
        return dict(zip(TRIGON_CELLS, reading.contents, strict=True)), frozenset()
    # Loading CP-SAT takes as long as finding the board.
    from solver.trigon.photo.settling import settle

    return settle(dict(zip(TRIGON_CELLS, reading.options, strict=True)), deadline)


def _turned_to_suit(problem: TrigonProblem, image: Array, view: View) -> View:
    """The turn that best shows the given pieces, and no piece outside the problem's board."""
    expected = dict.fromkeys(set(TRIGON_CELLS) - problem.board, 0) | {
        cell: CONTENTS.index(colour) for colour, cells in problem.given for cell in cells
    }
    is_known = np.array([cell in expected for cell in TRIGON_CELLS])
    wanted = np.array([expected.get(cell, 0) for cell in TRIGON_CELLS])

    def misfits(turned: View) -> int:
        read = read_colours(sample_cells(image, turned, TRIGON), TRIGON).costs.argmin(axis=1)
        return int((is_known & (read != wanted)).sum())

    return min(turns_of(view, TRIGON), key=misfits)
