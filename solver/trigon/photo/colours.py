"""Learning a picture's five colours, and how badly each of them suits each cell."""

from typing import NamedTuple

import numpy as np

from puzzles.trigon.pieces import Colour
from solver.trigon.photo.lattices import Array, Lattice
from solver.trigon.photo.tints import Samples, balanced, cell_colours, tints

#: What a cell can hold, in the order of the columns of `Reading.costs`.
CONTENTS = (None, *Colour)
#: A content that costs no more than this above the cheapest may well be the true one.
DOUBT = 4.5

#: Learning starts from these. They only give each colour its name, and stand in for an absent one.
_USUAL_TINTS = np.array([0, 0.55, 0.65, 0.65, 0.55]) * np.exp(
    1j * np.radians([0, 228, 50, 358, 150])
)
_ROUNDS = 5
#: The usual tint counts as so many cells.
_PRIOR_CELLS = 1.0
#: How far tints stray, and how much further for each unit of their size.
_NOISE, _STRAY = 0.035, 0.12
#: The range of a piece's tint, as a share of what the glare at that place leads one to expect.
_PALEST, _DEEPEST = 0.55, 1.6
#: Distances in rows, over which the light's colour and the glare stay much the same.
_LIGHT_REACH, _GLARE_REACH = 2.5, 0.9
_WHITES_TRIED = 120


class Reading(NamedTuple):
    #: By cell and content: roughly the negative logarithm of the likelihood, the least being 0.
    costs: Array

    @property
    def contents(self) -> list[Colour | None]:
        return [CONTENTS[index] for index in self.costs.argmin(axis=1)]

    @property
    def is_doubtful(self) -> Array:
        return np.asarray((self.costs < DOUBT).sum(axis=1) > 1)


def read_colours(samples: Samples, lattice: Lattice) -> Reading:
    pixels, is_seen = samples
    medians = np.median(pixels, axis=1)
    white = _colour_of_the_board(medians[is_seen])
    whites = np.tile(white, (len(pixels), 1))
    apart = ((lattice.centres[:, None] - lattice.centres) ** 2).sum(axis=-1)
    lit_alike, glaring_alike = (
        np.exp(-apart / (2 * reach**2)) for reach in (_LIGHT_REACH, _GLARE_REACH)
    )
    palette, strengths = _USUAL_TINTS, np.ones(len(pixels))
    for _ in range(_ROUNDS):
        evenly_lit = balanced(pixels, whites[:, None])
        colours = cell_colours(evenly_lit)
        seen = tints(colours)
        costs = _costs(seen, palette, strengths)
        belonging = _shares(costs) * is_seen[:, None]
        palette = _learnt_palette(seen, belonging)
        brightness = np.median(evenly_lit.min(axis=-1), axis=1)
        burnt = _burnt_out(brightness, belonging[:, 0])
        whites = _local_whites(medians, white, lit_alike * belonging[:, 0] * (1 - burnt))
        strengths = _strengths(seen, palette, belonging, glaring_alike) * (1 - burnt)
    is_odd = ~is_seen | (costs.min(axis=1) > DOUBT) | _is_mixed(evenly_lit, palette, costs)
    costs -= costs.min(axis=1, keepdims=True)
    # Something covers an odd cell or lies askew on it, so that it may hold anything.
    costs[is_odd] = np.tanh(costs[is_odd] / DOUBT) * DOUBT / 2
    return Reading(costs)


def _colour_of_the_board(colours: Array) -> Array:
    """That of the cell by which the others look most like board and pieces, with the least cast."""
    whites = colours[:: max(1, len(colours) // (4 * _WHITES_TRIED))]
    casts = abs(tints(balanced(whites, np.zeros(3))))
    whites = np.array([*whites[np.argsort(casts)[:_WHITES_TRIED]], (200, 200, 200)])
    seen = tints(balanced(colours, whites[:, None]))
    misfits = np.minimum(_costs(seen, _USUAL_TINTS, np.ones(1)).min(axis=-1), DOUBT).mean(axis=1)
    return np.asarray(whites[np.argmin(misfits + 2 * abs(tints(whites + 1)) ** 2)])


def _costs(seen: Array, palette: Array, strengths: Array) -> Array:
    seen, strengths = seen[..., None], strengths[..., None]
    nearest = palette * np.clip(_along(seen, palette), _PALEST * strengths, _DEEPEST)
    costs = (abs(seen - nearest) / (_NOISE + _STRAY * abs(seen))) ** 2 / 2
    # Where nothing shows, the cell is taken to be empty.
    return np.asarray(costs + 0.5 * (palette != 0))


def _along(seen: Array, palette: Array) -> Array:
    """How much of each of the palette's tints is in those seen."""
    return np.asarray((seen * palette.conj()).real / (abs(palette) ** 2 + 1e-9))


def _shares(costs: Array) -> Array:
    """How far each cell belongs to each content. One that suits none belongs to none."""
    likelihoods = np.exp(-costs)
    return np.asarray(likelihoods / (likelihoods.sum(axis=1, keepdims=True) + np.exp(-DOUBT)))


def _learnt_palette(seen: Array, belonging: Array) -> Array:
    # Cells under glare say less of the plastic's own colour.
    weights = belonging * np.minimum(1, abs(seen[:, None]) / 0.5) ** 2
    learnt = (seen @ weights + _PRIOR_CELLS * _USUAL_TINTS) / (weights.sum(axis=0) + _PRIOR_CELLS)
    return np.asarray(learnt * (_USUAL_TINTS != 0))


def _local_whites(medians: Array, white: Array, weights: Array) -> Array:
    """A shadow is often bluer than the light around it."""
    return np.asarray((weights @ medians + white) / (weights.sum(axis=1, keepdims=True) + 1))


def _strengths(seen: Array, palette: Array, belonging: Array, nearness: Array) -> Array:
    """How much of their tint the pieces keep around each cell."""
    pieces = belonging[:, 1:]
    kept = (np.minimum(_along(seen[:, None], palette[1:]), 1) * pieces).sum(axis=1)
    return np.asarray((nearness @ kept + 0.05) / (nearness @ pieces.sum(axis=1) + 0.05))


def _burnt_out(brightness: Array, emptiness: Array) -> Array:
    """From 0 to 1 as a cell nears white, unless the whole board is about as white."""
    empty = brightness[emptiness > 0.5]
    usual = np.percentile(empty, 25) if len(empty) else 0
    return np.asarray(np.clip((brightness - max(225, usual + 15)) / 30, 0, 1))


def _is_mixed(pixels: Array, palette: Array, costs: Array) -> Array:
    """Whether a good part of a cell plainly shows a piece of another colour than the rest."""
    each = _costs(tints(pixels), palette, np.ones(1))
    shown = each.argmin(axis=-1)
    is_other = (shown != 0) & (shown != costs.argmin(axis=1)[:, None]) & (each.min(axis=-1) < 2)
    return np.asarray(is_other.mean(axis=1) > 0.25)
