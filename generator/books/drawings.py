"""Drawings whose size on paper is not yet settled, and how to combine and fit them.

Line weights and type sizes depend on the scale, so a drawing is measured first and drawn last.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, Self

from puzzles.language import Phrase, joined
from puzzles.svg import COLOUR, Palette, element, number, picture, size_of

INCH = 72
MM = INCH / 25.4


class Room(NamedTuple):
    """Space on a page, in points."""

    width: float
    height: float


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    draw: Callable[[Palette], str]
    #: The scales at which it works on paper, in points to a unit.
    least: float = 0
    most: float = 1
    caption: str = ""
    #: How much it is preferred to other arrangements of the same thing at the same scale.
    #: Below 1 it is a last resort.
    merit: float = 1
    #: Says what it shows, for someone who cannot see it. Only an e-book asks.
    describe: Callable[[], Phrase] | None = None
    #: Whether it is so wide for its height that a lesson's words should run on below it.
    is_shallow: bool = False

    @classmethod
    def of(cls, draw: Callable[[Palette], str], least: float = 0, most: float = 1) -> Self:
        """Measure a drawing by drawing it."""
        return cls(*size_of(draw(COLOUR)), draw, least, most)

    def scale_in(self, room: Room) -> float:
        return min(self.scale_to_fill(room), self.most)

    def scale_to_fill(self, room: Room) -> float:
        return min(room.width / self.width, room.height / self.height)

    def captioned(self, caption: str) -> Self:
        return replace(self, caption=caption)

    def described(self, describe: Callable[[], Phrase]) -> Self:
        return replace(self, describe=describe)

    def shrunk(self, factor: float) -> Self:
        """A smaller copy, to stand beside or above another drawing."""
        return replace(
            self,
            width=factor * self.width,
            height=factor * self.height,
            draw=lambda palette: self.draw(palette.printed_at(factor * palette.scale)),
        )


class Figure(NamedTuple):
    """A drawing at its final scale."""

    drawing: Drawing
    scale: float

    def fields(self, palette: Palette) -> dict[str, Any]:
        """The SVG is a function, since counting a book's pages needs only the size."""
        drawing, scale = self
        return {
            "svg": partial(drawing.draw, palette.printed_at(scale)),
            "width": drawing.width * scale,
            "height": drawing.height * scale,
            "caption": drawing.caption,
        }


def best_fit(choices: Iterable[Drawing], room: Room, enlargement: float = 1) -> Figure | None:
    """The arrangement that comes out largest, unless even that one is too small to use."""
    figures = (Figure(drawing, drawing.scale_in(room)) for drawing in choices)
    usable = [figure for figure in figures if figure.scale >= enlargement * figure.drawing.least]
    return max(usable, key=lambda figure: figure.scale * figure.drawing.merit, default=None)


def beside(drawings: Sequence[Drawing], gap: float) -> Drawing:
    """Left to right. The first drawing sets the scales."""
    height = max(drawing.height for drawing in drawings)
    corners, x = [], 0.0
    for drawing in drawings:
        corners.append((x, (height - drawing.height) / 2))
        x += drawing.width + gap
    return _combined(drawings, corners, x - gap, height)


def above(drawings: Sequence[Drawing], gap: float) -> Drawing:
    """Top to bottom. The first drawing sets the scales."""
    width = max(drawing.width for drawing in drawings)
    corners, y = [], 0.0
    for drawing in drawings:
        corners.append(((width - drawing.width) / 2, y))
        y += drawing.height + gap
    return _combined(drawings, corners, width, y - gap)


def in_rows(drawings: Sequence[Drawing], abreast: int, gap: float) -> Drawing:
    starts = range(0, len(drawings), abreast)
    return above([beside(drawings[start : start + abreast], gap) for start in starts], gap)


def on_card(drawing: Drawing) -> Drawing:
    """With a ground of its own, so that it shows on a cover of any colour."""
    rim = 0.06 * max(drawing.width, drawing.height)
    width, height = drawing.width + 2 * rim, drawing.height + 2 * rim

    def draw_card(palette: Palette) -> str:
        card = element("rect", width=width, height=height, rx=rim, fill=palette.board)
        return picture((0, 0, width, height), palette, card)

    card = replace(drawing, width=width, height=height, draw=draw_card, describe=None)
    return _combined([card, drawing], [(0, 0), (rim, rim)], width, height)


def _combined(
    drawings: Sequence[Drawing], corners: list[tuple[float, float]], width: float, height: float
) -> Drawing:
    """It pickles if its parts do, as a solution must that another process has made."""
    draw = partial(_draw_together, drawings, corners, Room(width, height))
    describers = [drawing.describe for drawing in drawings if drawing.describe]
    describe = partial(_describe_together, describers) if describers else None
    return replace(drawings[0], width=width, height=height, draw=draw, describe=describe)


def _draw_together(
    drawings: Sequence[Drawing], corners: list[tuple[float, float]], size: Room, palette: Palette
) -> str:
    parts = []
    for drawing, (x, y) in zip(drawings, corners, strict=True):
        frame = {"x": x, "y": y, "width": drawing.width, "height": drawing.height}
        placed = " ".join(f'{name}="{number(value)}"' for name, value in frame.items())
        parts.append(drawing.draw(palette).replace("<svg", f"<svg {placed}", 1))
    return picture((0, 0, *size), palette, *parts)


def _describe_together(describers: Sequence[Callable[[], Phrase]]) -> Phrase:
    return joined(*(each() for each in describers))
