"""Sizes for the pictures of rules, examples and solutions: beside the words, or in rows."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from generator.books.drawings import MM, Drawing, Figure, Room, best_fit
from generator.books.games import Paragraph, Passage
from generator.books.layout.cutting import cheapest_runs
from generator.books.layout.typography import breakable, lines_of
from generator.books.paper import Style

_NARROWEST_TEXT_EMS = 16
_NARROWEST_SOLUTION_EMS = 11
_LESSON_PICTURE_SHARE = 0.36
_NARROWEST_TILE_EMS = 12


class Row(NamedTuple):
    """Captioned pictures abreast. A last row may have fewer than its columns."""

    figures: Sequence[Figure]
    columns: int
    #: Whether each caption stands beside its picture, and not below it.
    is_beside: bool = False

    @property
    def tallest(self) -> float:
        return max(drawing.height * scale for drawing, scale in self.figures)

    def most_growth(self, style: Style) -> float:
        """How much larger the pictures could be without moving a word."""
        room = Room(style.column_width(self.columns), math.inf)
        factors = (drawing.scale_in(room) / scale for drawing, scale in self.figures)
        return 1 if self.is_beside else max(1, min(factors))

    def grown(self, factor: float) -> Self:
        return self._replace(figures=[Figure(each, factor * scale) for each, scale in self.figures])

    def fields(self, style: Style) -> dict[str, Any]:
        figures = [figure.fields(style.palette) for figure in self.figures]
        return {"figures": figures, "columns": self.columns, "is-beside": self.is_beside}


def paragraph_fields(paragraphs: Sequence[Paragraph]) -> list[dict[str, str]]:
    return [{"lead": lead, "text": breakable(text)} for text, lead in paragraphs]


def height_of(paragraphs: Sequence[Paragraph], width: float, size: float, style: Style) -> float:
    """An estimate that errs on the tall side."""
    lines = (lines_of(f"{lead} {text}", width, size, style) for text, lead in paragraphs)
    return (1.3 + style.extra_leading) * size * sum(lines)


def side_figure(
    passage: Passage, width: float, style: Style, *, compact: bool = False
) -> Figure | None:
    """The passage's one picture, if it leaves room for text. A compact one is at its least."""
    if len(passage.drawings) != 1 or not passage.paragraphs:
        return None
    drawing = passage.drawings[0]
    needed = drawing.least * style.enlargement * drawing.width
    share, narrowest = (
        (0, _NARROWEST_SOLUTION_EMS) if compact else (_LESSON_PICTURE_SHARE, _NARROWEST_TEXT_EMS)
    )
    own = max(share * width, needed, 30 * MM)
    left = width - style.gap - own
    # Text beside a picture cannot run on to the next page.
    tallest = 0.85 * style.text.height
    beside = passage.paragraphs[:1] if drawing.is_shallow else passage.paragraphs
    if left < narrowest * style.em or height_of(beside, left, style.em, style) > tallest:
        return None
    return Figure(drawing, drawing.scale_in(Room(own, style.text.height / 2)))


def count_beside(passage: Passage, side: Figure, width: float, style: Style) -> int:
    """The paragraphs that it takes to pass the picture's foot. The rest have the full width."""
    drawing, scale = side
    left, paragraphs = width - style.gap - drawing.width * scale, passage.paragraphs
    heights = (
        height_of(paragraphs[:end], left, style.em, style) for end in range(1, len(paragraphs))
    )
    # One more paragraph could hang far below a shallow picture.
    enough = (0.75 if drawing.is_shallow else 1.1) * drawing.height * scale
    return 1 + sum(height < enough for height in heights)


def picture_rows(drawings: Sequence[Drawing], style: Style) -> list[Row]:
    """As many abreast as stay large enough to read, and every row full."""

    def room(columns: int) -> Room:
        return Room(style.column_width(columns), style.text.height * 0.36)

    def cost(start: int, end: int) -> float | None:
        row = drawings[start:end]
        fits = all(best_fit([drawing], room(len(row)), style.enlargement) for drawing in row)
        return 1 + 0.3 / len(row) ** 2 if fits or len(row) == 1 else None

    def figure(drawing: Drawing, columns: int) -> Figure:
        least = smallest(drawing, style, style.enlargement).scale
        return Figure(drawing, max(least, drawing.scale_in(room(columns))))

    runs = cheapest_runs(len(drawings), range(1, _most_abreast(style) + 1), cost) or ()
    rows = [drawings[run] for run in runs]
    return [Row([figure(drawing, len(row)) for drawing in row], len(row)) for row in rows]


def step_rows(
    steps: Sequence[Drawing], style: Style, enlargement: float, *, beside: bool, most: int = 4
) -> list[Row]:
    """At their least size, in even columns. Captions go `beside` them only where there is room."""
    if not (figures := [smallest(step, style, enlargement) for step in steps]):
        return []
    widest = max(drawing.width * scale for drawing, scale in figures)
    with_caption = widest + style.gap + _NARROWEST_TILE_EMS * style.small
    beside = beside and with_caption <= style.text.width
    fitting = (style.text.width + style.gap) // ((with_caption if beside else widest) + style.gap)
    most = max(1, min(most, int(fitting), _most_abreast(style)))
    columns = math.ceil(len(steps) / math.ceil(len(steps) / most))
    starts = range(0, len(steps), columns)
    return [Row(figures[start : start + columns], columns, beside) for start in starts]


def smallest(drawing: Drawing, style: Style, enlargement: float) -> Figure:
    """A drawing that states no least size is given a column's width."""
    wanted = drawing.least * enlargement or drawing.scale_in(Room(style.column_width(3), math.inf))
    room = Room(style.text.width, style.text.height * 0.6)
    return Figure(drawing, min(wanted, drawing.scale_in(room)))


def _most_abreast(style: Style) -> int:
    return max(1, int(style.text.width // (_NARROWEST_TILE_EMS * style.small)))
