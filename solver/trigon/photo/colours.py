"""Reading each cell's colour, with the palette and the light learnt from the picture itself."""

from typing import NamedTuple

import numpy as np

from puzzles.trigon.pieces import Colour
from solver.trigon.photo.lattices import Array, Lattice
from solver.trigon.photo.lighting import Lighting
from solver.trigon.photo.palette import CONTENTS, DOUBT, Palette, shares
from solver.trigon.photo.tints import Samples, balanced, cell_colours, tints, values

_ROUNDS = 6
#: Under a coloured lamp, glare or a shadow may hold any share of white light, at this cost.
_GREY, _SHARES, _TINGED = np.full(3, 128.0), (0, 0.25, 0.5, 0.75, 1), 1.0


class Reading(NamedTuple):
    #: By cell and then as in `CONTENTS`. Each cell's least is 0.
    costs: Array

    @property
    def contents(self) -> list[Colour | None]:
        return [CONTENTS[index] for index in self.costs.argmin(axis=1)]

    @property
    def options(self) -> list[dict[Colour | None, float]]:
        """What each cell may well hold, and at what cost."""
        return [
            {content: cost for content, cost in zip(CONTENTS, costs, strict=True) if cost < DOUBT}
            for costs in self.costs.tolist()
        ]

    @property
    def is_doubtful(self) -> Array:
        return np.asarray((self.costs < DOUBT).sum(axis=1) > 1)


def read_colours(samples: Samples, lattice: Lattice) -> Reading:
    """The cells' contents, the palette and the light are estimated from one another, in turns."""
    pixels, is_seen = samples
    medians = np.median(pixels, axis=1)
    lighting, brightness = Lighting(medians, lattice), values(medians)
    belonging = np.zeros((len(pixels), len(CONTENTS)))
    palette = Palette.guessed(tints(balanced(medians, lighting.board))[is_seen])
    strengths = np.full(belonging.shape, 0.5)
    for _ in range(_ROUNDS):
        whites = lighting.whites(belonging[:, 0])[:, None]
        evenly_lit = balanced(pixels, whites)
        seen, tinge = tints(cell_colours(evenly_lit)), tints(balanced(_GREY, whites))
        mixes = [
            palette.costs(seen, strengths, share * tinge) + share * _TINGED for share in _SHARES
        ]
        costs = np.min(mixes, axis=0)
        belonging = shares(costs) * is_seen[:, None]
        palette = Palette.learnt(seen, brightness, belonging)
        strengths = lighting.strengths(seen, palette, belonging)
    is_odd = ~is_seen | (costs.min(axis=1) > DOUBT)
    is_odd |= _is_mixed(evenly_lit, palette, costs) | _is_too_dark(brightness, costs)
    costs -= costs.min(axis=1, keepdims=True)
    # Something covers an odd cell or lies askew on it, so that it may hold anything.
    costs[is_odd] = np.tanh(costs[is_odd] / DOUBT) * DOUBT / 2
    return Reading(costs)


def _is_too_dark(brightness: Array, costs: Array) -> Array:
    """Whether a cell without colour is darker than any shadow would make the board."""
    is_empty = costs.argmin(axis=1) == 0
    return np.asarray(is_empty & (brightness < np.median([*brightness[is_empty], 0]) / 8))


def _is_mixed(pixels: Array, palette: Palette, costs: Array) -> Array:
    """Whether a good part of a cell plainly shows a piece of another colour than the rest."""
    each = palette.costs(tints(pixels))
    shown = each.argmin(axis=-1)
    is_other = (shown != 0) & (shown != costs.argmin(axis=1)[:, None]) & (each.min(axis=-1) < 2)
    return np.asarray(is_other.mean(axis=1) > 0.25)
