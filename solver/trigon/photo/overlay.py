"""A report drawn on the picture that it is about."""

import base64
from collections.abc import Iterable

import cv2
import numpy as np

from puzzles.svg import COLOUR, element, label, number, picture
from puzzles.trigon.board import Cell, Point, parse_cells
from puzzles.trigon.checking.report import Report
from puzzles.trigon.drawing import boundary
from puzzles.trigon.formats.grid import COLOURS
from solver.trigon.photo.decoding import shrunk_jpeg
from solver.trigon.photo.edges import pixels_a_row
from solver.trigon.photo.lattices import TRIGON, TRIGON_CELLS, View, on_board, project


def draw_on_photo(report: Report, content: bytes) -> str:
    """An SVG in which each cell has the letter that it was read as, the unsure cells have a
    dashed outline, and the faults a bold one."""
    assert report.photo
    width, height = report.photo.width, report.photo.height
    view, _ = cv2.findHomography(TRIGON.outline, np.array(report.photo.corners))
    row = pixels_a_row(view)
    address = f"data:image/jpeg;base64,{base64.b64encode(shrunk_jpeg(content)).decode()}"
    centres = project(view, TRIGON.centres).tolist()
    letters = [
        label(letter, x, y, row / 2.6, fill=COLOUR.on_fills[COLOURS[letter]])
        for letter, (x, y) in zip("".join(report.grid), centres, strict=True)
        if letter in COLOURS
    ]
    unsure = _outline(view, parse_cells(",".join(report.unsure)))
    faults = " ".join(_outline(view, parse_cells(fault.cells)) for fault in report.faults)
    dashes = f"{number(row / 8)} {number(row / 6)}"
    lines = [
        element("path", d=unsure, stroke="white", stroke_width=row / 8),
        element("path", d=unsure, stroke="black", stroke_width=row / 14, stroke_dasharray=dashes),
        element("path", d=faults, stroke="white", stroke_width=row / 3.5),
        element("path", d=faults, stroke=COLOUR.highlight, stroke_width=row / 6, class_="mark"),
    ]
    return picture(
        (0, 0, width, height),
        COLOUR,
        element("image", href=address, width=width, height=height),
        element("g", "", *letters, font_weight="bold"),
        element("g", *lines, fill="none", stroke_linecap="round"),
    )


def _outline(view: View, cells: Iterable[Cell]) -> str:
    def written(point: Point) -> str:
        return " ".join(map(number, project(view, on_board([point]))[0]))

    sides = sorted(boundary(set(cells).intersection(TRIGON_CELLS)))
    return "".join(f"M{written(start)}L{written(end)}" for start, end in sides)
