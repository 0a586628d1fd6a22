"""Trigon on paper: a view of a board, and the hand beside it."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from generator.books.drawings import MM, Drawing, above, beside
from generator.trigon.book_descriptions import describe_board, describe_hand
from puzzles.language import Language, Phrase
from puzzles.svg import Palette, element, label, picture
from puzzles.trigon import drawing
from puzzles.trigon.board import Cell, Cells, cells_beside, cells_touching
from puzzles.trigon.drawing import REDUCED, SIDE, Hand, boundary, box_around, outline_path
from puzzles.trigon.pieces import Colour, Piece, Placement
from puzzles.trigon.record import TrigonProblem

#: Scales at which a triangle's side is large enough to shade, and pleasant to shade.
SHADEABLE = 6.02 * MM / SIDE
COMFORTABLE = 6.8 * MM / SIDE
LARGEST = 17 * MM / SIDE
#: The least and the most for a picture that is only looked at.
ILLUSTRATION = 4.4 * MM / SIDE, 6 * MM / SIDE

_ROW_NUMBER_WIDTH = 18
#: What fits across any page, at a scale that can be shaded.
_NARROWEST_PAGE = 16 * SIDE


@dataclass(frozen=True)
class View:
    """Some cells of a problem's board, with what lies on them."""

    problem: TrigonProblem
    shown: Cells
    laid: Sequence[Placement] = ()
    marked: Collection[Cell] = ()
    numbered: bool = False
    #: The cells that step back, empty ones and given pieces alike. The gaps then stand out, or the
    #: laid pieces if every given one is faded.
    faded: Cells = frozenset()
    #: The faded pieces that keep their initials, by their cells.
    lettered: Cells = frozenset()
    #: What is written on a laid piece, such as its number.
    labels: Mapping[Placement, str] = field(default_factory=dict)
    ringed: Cells = frozenset()

    def drawing(self, least: float, most: float) -> Drawing:
        return Drawing(*self._box[2:], self._draw, least, most, describe=self._describe)

    @cached_property
    def gaps(self) -> Cells:
        """The cells that look empty before any piece is laid."""
        return (self.problem.free & self.shown) - self.faded

    def row_number(self, cell: Cell) -> int:
        """Counted from the bottom of the picture."""
        return cell.row - min(self.shown).row + 1

    @cached_property
    def _box(self) -> tuple[float, float, float, float]:
        left, top, width, height = box_around(self.shown)
        room = _ROW_NUMBER_WIDTH if self.numbered else 0
        return left - room, top, width + room, height

    def _describe(self) -> Phrase:
        laid = {placement: self.labels.get(placement, "") for placement in self.laid}
        idle = self.faded & self.problem.free
        return describe_board(self.problem, self.shown, laid, idle, self.marked, self.ringed)

    def _draw(self, palette: Palette) -> str:
        problem, shown = self.problem, self.shown
        stars = drawing.stars_of(problem) & shown
        given = [placement for placement in problem.given if placement.cells & shown]
        faded = [placement for placement in given if placement.cells <= self.faded]
        vivid = [placement for placement in given if placement not in faded]
        parts = drawing.draw_surface(shown - self.faded, palette)
        if (holes := drawing.holes_of(problem.board)) and shown != problem.board:
            holes &= cells_touching(shown)
        if holes:
            parts.append(drawing.draw_holes(holes, palette))
        parts += [drawing.draw_start(cell, palette) for cell in sorted(problem.starts & self.gaps)]
        if idle := self.faded & shown & problem.free:
            parts.append(element("path", d=outline_path(idle), fill=palette.pale(palette.grid)))
        parts += self._draw_given(faded, stars, _faded(palette), self.lettered)
        parts += self._draw_given(vivid, stars, palette, shown)
        edge = boundary(problem.board) & boundary(shown)
        parts.append(drawing.draw_sides("edge", edge, palette, palette.ink, 3))
        for placement in self.laid:
            parts += self._draw_laid(placement, stars, palette)
        if self.faded:
            heavy = [self.gaps] if vivid else [cells for _, cells in self.laid]
            outlines = "".join(map(outline_path, heavy))
            parts.append(drawing.draw_lines("in-play", outlines, palette, palette.ink, 5.5))
        parts += drawing.draw_stars(stars, [*vivid, *self.laid], palette)
        if self.marked:
            outline = outline_path(self.marked)
            parts.append(drawing.draw_lines("halo", outline, palette, "#ffffff", 13))
            parts.append(drawing.draw_lines("mark", outline, palette, palette.highlight, 6))
        if self.numbered:
            parts += self._draw_row_numbers(palette)
        return picture(self._box, palette, *parts)

    def _draw_given(
        self, given: list[Placement], stars: Cells, palette: Palette, lettered: Cells
    ) -> Iterator[str]:
        """A piece that the view cuts is left open on that side."""
        sides = set()
        for colour in Colour:
            whole = frozenset().union(*(cells for owner, cells in given if owner is colour))
            if cells := whole & self.shown:
                yield element("path", d=outline_path(cells), fill=palette.fills[colour])
                sides |= boundary(whole) & boundary(cells)
        if sides:
            yield drawing.draw_sides("given", sides, palette, palette.ink, 2.5)
        for colour, cells in given:
            visible = cells & self.shown & lettered
            if plain := visible - self._unlettered(visible, stars):
                yield drawing.draw_initial(Placement(colour, plain), palette)

    def _draw_laid(self, placement: Placement, stars: Cells, palette: Palette) -> Iterator[str]:
        colour, cells = placement
        if placement not in self.labels:
            yield drawing.draw_placement(placement, palette, stars=self._unlettered(cells, stars))
            return
        ink, rings = palette.on_fills[colour], cells & self.ringed
        yield drawing.draw_placement(placement, palette, stars=cells)
        for cell in sorted(rings):
            (x, y), radius = drawing.centre(cell), 11.5 if cell in stars else 6.5
            ring = {"cx": x, "cy": y, "r": radius, "fill": "none", **palette.stroke(ink, 2.5)}
            yield element("circle", class_="ring", **ring)
        room = cells - rings - self._unlettered(cells - rings, stars) or cells
        x, y = drawing.roomiest_point(room)
        size = palette.type_size(21)
        yield label(self.labels[placement], x, y, size, fill=ink, font_weight="bold")
        # Greys need the colour's initial too, if the piece has a cell clear of the label.
        corner = max(map(drawing.centre, sorted(room)), key=partial(math.dist, (x, y)))
        if palette.monochrome and math.dist((x, y), corner) > 1.1 * size:
            yield label(colour.name[0], *corner, palette.type_size(14), fill=ink)

    def _unlettered(self, piece: Cells, stars: Cells) -> Cells:
        """A piece's initial avoids stars and, if it can, the heavy line round the marked cells."""
        if not self.marked:
            return stars
        crowded = stars.union(self.marked, cells_beside(self.marked))
        return crowded if piece - crowded else stars

    def _draw_row_numbers(self, palette: Palette) -> Iterator[str]:
        for cell in {cell.row: cell for cell in sorted(self.shown, reverse=True)}.values():
            x, y = (cell.column - 1.05) * SIDE / 2, (0.5 - cell.row) * drawing.ROW_HEIGHT
            number, size = str(self.row_number(cell)), palette.type_size(12)
            yield label(number, x, y, size, fill=palette.ink, text_anchor="end")


def with_hand(
    board: Drawing, pieces: Sequence[Piece], language: Language | None, *, may_shrink: bool
) -> list[Drawing]:
    """The hand below or beside the board, in rows of various widths, and named in any language."""
    hands: dict[float, Hand] = {}
    for sides in range(4, 28):
        hand = Hand(pieces, sides * SIDE, named_in=language)
        hands.setdefault(hand.height, hand)
    choices = []
    for pile in map(hand_drawing, reversed(hands.values())):
        choices += [above([board, pile], 10), beside([board, pile], 24)]
    if may_shrink:
        for width in dict.fromkeys([board.width, max(board.width, _NARROWEST_PAGE)]):
            small = hand_drawing(Hand(pieces, width / REDUCED)).shrunk(REDUCED)
            choices.append(replace(above([board, small], 4), merit=0.5))
    return choices


def hand_drawing(hand: Hand, least: float = 0, most: float = 1) -> Drawing:
    box = (0, 0, hand.width, hand.height)
    return Drawing(
        *box[2:],
        lambda palette: picture(box, palette, *hand.parts(palette)),
        least,
        most,
        describe=partial(describe_hand, hand.pieces),
    )


def _faded(palette: Palette) -> Palette:
    return replace(
        palette,
        fills={name: palette.pale(fill) for name, fill in palette.fills.items()},
        on_fills=dict.fromkeys(palette.fills, "#666666"),
        ink="#ffffff",
    )
