"""Mats: outlines at the size of real pieces, each on as few sheets as hold it."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from generator.books.drawings import MM, Drawing, Figure, Room, above, beside, best_fit
from generator.books.games import Mat, MatGuide
from generator.books.layout.grids import head_fields
from generator.books.layout.manuscript import Entry, Manuscript
from generator.books.layout.typography import breakable
from generator.books.paper import Style
from puzzles.games import GAMES
from puzzles.language import phrase

Fields = dict[str, Any]

#: Every sheet has a margin, a title above its window on the mat, and a ruler below.
_MARGIN, _HEAD, _FOOT = 10 * MM, 15 * MM, 11 * MM
#: How much of a mat two neighbouring sheets both print.
_OVERLAP = 10 * MM
_GAP = 2 * MM


class _Tiling(NamedTuple):
    paper: Room
    drawing: Drawing

    @property
    def window(self) -> Room:
        return Room(self.paper.width - 2 * _MARGIN, self.paper.height - 2 * _MARGIN - _HEAD - _FOOT)

    @property
    def grid(self) -> tuple[int, int]:
        """Columns and rows of sheets."""
        size = self.drawing.width, self.drawing.height
        columns, rows = (
            max(1, math.ceil((length - _OVERLAP) / (window - _OVERLAP)))
            for length, window in zip(size, self.window, strict=True)
        )
        return columns, rows

    @property
    def sheets(self) -> int:
        return math.prod(self.grid)


def mat_entries(manuscript: Manuscript) -> list[Entry]:
    """The puzzles that can be mats, under their numbers in the book."""
    entries = (entry for chapter in manuscript.unexplained for entry in chapter)
    return [entry for entry in entries if manuscript.pages(entry.puzzle.game).mat_guide]


def guide_fields(manuscript: Manuscript) -> Fields:
    """The first sheet: how to check the size, to join sheets, and to play."""
    game, style = mat_entries(manuscript)[0].puzzle.game, manuscript.style
    guide, side = _guide(manuscript, game), _side(manuscript)
    checking = phrase(
        "Print at actual size, never to fit the paper, and check a sheet’s ruler against a real "
        "one. Then lay a real piece on this one. If they differ, measure again."
    )
    joining = phrase(
        "A large outline takes several sheets. Cut each along its dashed lines, lay the cut edge "
        "on its neighbour’s dotted line so that the crosses meet, and tape it down."
    )
    paragraphs = {
        phrase("Measuring."): guide.measuring,
        phrase("Printing."): checking,
        phrase("Joining."): joining,
        phrase("Playing."): manuscript.pages(game).table_rules(),
    }
    legend = manuscript.pages(game).table_legend()
    usual_title = manuscript.say(phrase("{game} mats", game=GAMES[game].title))
    return {
        "title": breakable(manuscript.author_text.title or usual_title),
        "paragraphs": [
            {"lead": manuscript.say(lead), "text": manuscript.polished(text)}
            for lead, text in paragraphs.items()
        ],
        "gauge": Figure(guide.gauge(side), 1).fields(style.palette),
        "legend": legend and Figure(legend, legend.least).fields(style.palette),
    }


def frame_fields(manuscript: Manuscript) -> Fields:
    """What every sheet shares."""
    legend = phrase(
        "At actual size this ruler is 100\xa0mm long, and a triangle’s side is {side}\xa0mm.",
        side=round(_side(manuscript) / MM, 2),
    )
    lengths = {"margin": _MARGIN, "head": _HEAD, "foot": _FOOT, "overlap": _OVERLAP}
    return lengths | {"ruler": manuscript.say(legend)}


def mat_sheets(manuscript: Manuscript, entry: Entry) -> list[Fields]:
    style = manuscript.style
    mat = _guide(manuscript, entry.puzzle.game).mat(entry.puzzle, _side(manuscript))
    tiles = [tile for tiling in _tilings(mat, style.trim) for tile in _tiles(tiling, style)]
    head = head_fields(entry)
    labels = (
        manuscript.say(phrase("Sheet {number} of {total}", number=number, total=len(tiles)))
        for number in range(1, len(tiles) + 1)
    )
    return [head | tile | {"label": next(labels) if tiles[1:] else ""} for tile in tiles]


def _tilings(mat: Mat, paper: Room) -> list[_Tiling]:
    """The legend shares the outline's sheets if it needs no more of them, or else has its own."""
    papers = paper, Room(paper.height, paper.width)
    bare = min((_Tiling(each, mat.outline) for each in papers), key=lambda each: each.sheets)
    for legend, each, join in product(mat.legends, papers, (above, beside)):
        whole = _Tiling(each, join([legend, mat.outline], _GAP))
        if whole.sheets == bare.sheets:
            return [whole]
    figure = best_fit(mat.legends, _Tiling(paper, mat.outline).window)
    assert figure
    return [_Tiling(paper, figure.drawing.shrunk(figure.scale)), bare]


def _tiles(tiling: _Tiling, style: Style) -> Iterator[Fields]:
    (columns, rows), window, drawing = tiling.grid, tiling.window, tiling.drawing
    across, down = window.width - _OVERLAP, window.height - _OVERLAP
    left = (columns * across + _OVERLAP - drawing.width) / 2
    top = (rows * down + _OVERLAP - drawing.height) / 2
    figure = Figure(drawing, 1).fields(style.palette)
    for row, column in product(range(rows), range(columns)):
        yield {
            "paper": tiling.paper._asdict(),
            "window": window._asdict(),
            "figure": figure,
            "x": left - column * across,
            "y": top - row * down,
            "column": column,
            "row": row,
            "columns": columns,
            "rows": rows,
        }


def _guide(manuscript: Manuscript, game: str) -> MatGuide:
    guide = manuscript.pages(game).mat_guide
    assert guide
    return guide


def _side(manuscript: Manuscript) -> float:
    side = manuscript.plan.design.side
    assert side, "a plan for mats has one"
    return side
