"""The light on each cell of a board: its colour, and how much glare it makes."""

import numpy as np

from solver.trigon.photo.lattices import Array, Lattice
from solver.trigon.photo.palette import Palette
from solver.trigon.photo.tints import balanced, tints, values

#: Distances in rows, over which the light's colour and the glare stay much the same.
_LIGHT_REACH, _GLARE_REACH = 3.0, 0.9
#: Cells whose brightness differs by more than about this share are in another light.
_ALIKE = 0.15
#: Lamps and daylight differ along this line, in the logarithms of red, green and blue.
_WARMER = np.array([1, 0, -1]) / np.sqrt(2)


class Lighting:
    def __init__(self, colours: Array, lattice: Lattice) -> None:
        """`colours` has one for each cell."""
        self._colours = colours
        self._whiteness = colours.min(axis=-1) + 1
        apart = np.linalg.norm(lattice.centres[:, None] - lattice.centres, axis=-1)
        contrast = np.log(self._whiteness[:, None] / self._whiteness)
        self._lit_alike = _bell(apart / _LIGHT_REACH) * _bell(contrast / _ALIKE)
        np.fill_diagonal(self._lit_alike, 0)
        self._glaring_alike = _bell(apart / _GLARE_REACH)
        self.board = _colour_of_the_board(colours)

    def whites(self, emptiness: Array) -> Array:
        """How each cell would look if it were empty, by the empty ones near it and as bright.

        Shadow and glare are often of a warmer or a cooler light than the rest.
        """
        warmth = np.log((self._colours + 1) / (self.board + 1)) @ _WARMER
        weights = self._lit_alike * emptiness
        local = weights @ warmth / (weights.sum(axis=1) + 1)
        return np.asarray(self.board * np.exp(np.outer(local, _WARMER)))

    def strengths(self, seen: Array, palette: Palette, belonging: Array) -> Array:
        """How much of its tint a piece of each colour would keep on each cell.

        Glare shows in the pale pieces nearby, and in a cell far brighter than the board.
        """
        pieces, own = belonging[:, 1:] * (belonging[:, 1:] > 0.5), values(self._colours)
        kept = np.clip(palette.amounts_in(seen[:, None])[:, 1:], 0.1, 1)
        veils = (pieces * palette.values[1:] * (1 / kept - 1)).sum(axis=1)
        nearby = self._glaring_alike @ veils / (self._glaring_alike @ pieces.sum(axis=1) + 0.1)
        is_empty = belonging[:, 0] >= belonging[:, 0].max() / 2
        veil = np.maximum(nearby, own - 1.3 * np.percentile(own[is_empty], 70))
        # Glare cannot be brighter than the cell that it falls on.
        strengths = palette.values / (palette.values + np.clip(veil, 0, own)[:, None])
        # A board that is itself as good as white, as in a screenshot, is not burnt out.
        burning = max(232, np.percentile(self._whiteness[is_empty], 30) + 15)
        return np.asarray(strengths * np.clip(1 - (self._whiteness - burning) / 18, 0, 1)[:, None])


def _bell(distances: Array) -> Array:
    return np.asarray(np.exp(-(distances**2) / 2))


def _colour_of_the_board(colours: Array) -> Array:
    """A pale colour that many cells share, and that has the other cells' hues all round it.

    Under a warm lamp the blue pieces may be the greyest thing in sight, but then every other cell
    looks warmer than they do.
    """
    casts = abs(tints(colours + 1))
    palest = np.argsort(casts)[: len(colours) // 2 : 2]
    seen = tints(balanced(colours, colours[palest, None]))
    lopsidedness = abs((seen / np.maximum(abs(seen), 0.15)).mean(axis=1))
    sharing = _bell(abs(seen) / Palette().noise).sum(axis=1)
    likeness = np.log(sharing * (colours[palest].min(axis=1) + 30))
    merits = 0.3 * likeness - 1.5 * lopsidedness - casts[palest] ** 2
    return np.asarray(colours[palest[merits.argmax()]])
