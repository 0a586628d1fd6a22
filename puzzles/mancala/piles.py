"""The seeds in a hole, as SVG. Each has its own spot, so one more never moves the others."""

import math
from collections.abc import Iterable

from puzzles.svg import Palette, element

#: Layer upon layer, each seed as a short stroke of a path. Its round ends make it a bean.
Pile = tuple[tuple[str, ...], ...]

_THICKNESS = 17
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_TONES = ("#f3e3bd", "#faefd3", "#fffaea")


def draw_pile(pile: Pile, count: int, palette: Palette, transform: str | None = None) -> str:
    """A hole with more seeds than the pile has spots shows the whole heap."""
    edge = palette.board if palette.monochrome else "#3f240e"
    layers = []
    for spots, tone in zip(pile, _TONES, strict=False):
        if count > 0:
            path, body = "".join(spots[:count]), "#383838" if palette.monochrome else tone
            layers.append(element("path", d=path, **palette.stroke(edge, _THICKNESS + 4)))
            layers.append(element("path", d=path, **palette.stroke(body, _THICKNESS)))
        count -= len(spots)
    return element("g", "", *layers, class_="seeds", transform=transform)


def _layer(centres: Iterable[tuple[float, float]]) -> tuple[str, ...]:
    spots = []
    for index, (x, y) in enumerate(centres):
        along, across = _polar(2.6, 0.6 + index * _GOLDEN_ANGLE)
        start = f"{round(x - along)} {round(y - across)}"
        spots.append(f"M{start}l{round(2 * along)} {round(2 * across)}")
    return tuple(spots)


def _polar(radius: float, angle: float) -> tuple[float, float]:
    return radius * math.cos(angle), radius * math.sin(angle)


def _ring(radius: float, order: tuple[int, ...], start: float) -> list[tuple[float, float]]:
    return [_polar(radius, start + math.tau * place / len(order)) for place in order]


def _trough(rows: int, wide: int) -> list[tuple[float, float]]:
    """Staggered rows along a store, from its middle outwards."""
    centres = []
    for row in range(rows):
        across = wide - row % 2
        for place in range(across):
            x, y = _polar(2, (row * wide + place) * _GOLDEN_ANGLE)
            centres.append((x + 25 * (place - (across - 1) / 2), y + 21 * (row - (rows - 1) / 2)))
    return sorted(centres, key=lambda centre: round(math.hypot(centre[0], 0.6 * centre[1])))


IN_A_PIT: Pile = (
    _layer(_ring(12, (0, 1, 2), 0) + _ring(29.5, (1, 4, 7, 2, 5, 8, 0, 3, 6), 0.35)),
    _layer(_ring(21, (0, 2, 4, 1, 3, 5), 0.5)),
    _layer(_ring(11, (0, 1, 2), 1)),
)
IN_A_STORE: Pile = (_layer(_trough(11, 3)), _layer(_trough(9, 2)), _layer(_trough(6, 2)))
