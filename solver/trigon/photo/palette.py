"""The five colours of one picture, and how badly each of them suits a tint."""

from itertools import permutations
from typing import NamedTuple, Self

import numpy as np

from puzzles.trigon.pieces import Colour
from solver.trigon.photo.lattices import Array

#: What a cell can hold, in the order of every array's last axis here.
CONTENTS = (None, *Colour)
#: A content that costs no more than this above the cheapest may well be the true one.
DOUBT = 4.5

#: Learning starts from these. They only give each colour its name, and stand in for an absent one.
_USUAL_TINTS = np.array([0, 0.55, 0.65, 0.65, 0.55]) * np.exp(
    1j * np.radians([0, 228, 50, 358, 150])
)
_USUAL_VALUES = np.array([1, 0.45, 0.7, 0.5, 0.25])
#: How far a set's colour may be from the usual hue, and how near to another of its colours.
_MOST_SHIFT, _LEAST_GAP = np.radians(55), np.radians(28)
#: How far the tints of empty cells stray, at first and at the least.
_USUAL_NOISE, _LEAST_NOISE = 0.04, 0.022
#: How much further a tint strays for each unit of its size.
_STRAY = 0.12
#: The range of a piece's tint, as a share of what the glare at that place leads one to expect.
_PALEST, _DEEPEST = 0.55, 1.6
#: Where nothing shows, a cell is taken to be empty.
_COST_OF_A_PIECE = 0.5


class Palette(NamedTuple):
    tints: Array = _USUAL_TINTS
    #: The brightest channel in linear light. Glare pales a dark colour sooner than a bright one.
    values: Array = _USUAL_VALUES
    noise: float = _USUAL_NOISE

    @classmethod
    def guessed(cls, tints: Array) -> Self:
        """The commonest hues, each named as the usual colour that it is most like."""
        hues = _commonest_hues(tints)
        usual = np.angle(_USUAL_TINTS)

        def misfit(names: tuple[int, ...]) -> float:
            return float((_apart(hues, usual[list(names)]) ** 2).sum())

        guesses = _USUAL_TINTS.copy()
        names = min(permutations(range(1, len(CONTENTS)), len(hues)), key=misfit)
        for name, hue in zip(names, hues, strict=True):
            if _apart(hue, usual[name]) < _MOST_SHIFT:
                guesses[name] = abs(guesses[name]) * np.exp(1j * hue)
        return cls(guesses)

    @classmethod
    def learnt(cls, tints: Array, values: Array, belonging: Array) -> Self:
        """From the cells. The usual colours count as one cell each."""
        spread = 1.3 * np.median([*abs(tints[belonging[:, 0] > 0.5]), _USUAL_NOISE])
        # Cells under glare say less of the plastic's own colour.
        weights = belonging * np.minimum(1, abs(tints[:, None]) / 0.5) ** 4
        total = weights.sum(axis=0) + 1
        return cls(
            (tints @ weights + _USUAL_TINTS) / total * (_USUAL_TINTS != 0),
            (values @ weights + _USUAL_VALUES * values.mean() / _USUAL_VALUES.mean()) / total,
            max(_LEAST_NOISE, float(spread)),
        )

    def costs(self, tints: Array, strengths: Array | float = 1, tinge: Array | float = 0) -> Array:
        """Roughly negative log-likelihoods, by content.

        `strengths` is how much of each colour's tint the glare leaves. `tinge` is the tint of a
        second light, which shows on the board, and on a piece as far as it is pale.
        """
        own = tints[..., None] - tinge * np.where(self.tints == 0, 1, 1 - strengths)
        nearest = self.tints * np.clip(self.amounts_in(own), _PALEST * strengths, _DEEPEST)
        misses = abs(own - nearest) / (self.noise + _STRAY * (abs(own) + abs(nearest)) / 2)
        return np.asarray(misses**2 / 2 + _COST_OF_A_PIECE * (self.tints != 0))

    def amounts_in(self, tints: Array) -> Array:
        """How much of each of the palette's tints is in these."""
        return np.asarray((tints * self.tints.conj()).real / (abs(self.tints) ** 2 + 1e-9))


def _commonest_hues(tints: Array) -> Array:
    """Up to four, among the cells that are plainly coloured."""
    left = np.angle(tints[abs(tints) > 0.3])
    found: list[Array] = []
    while len(found) < len(Colour) and len(left) >= 4:
        neighbours = (_apart(left[:, None], left) < _LEAST_GAP / 4).sum(axis=1)
        if neighbours.max() < 4:
            break
        found.append(left[neighbours.argmax()])
        left = left[_apart(left, found[-1]) > _LEAST_GAP]
    return np.array(found)


def _apart(hues: Array, others: Array) -> Array:
    return np.asarray(abs((hues - others + np.pi) % (2 * np.pi) - np.pi))


def shares(costs: Array) -> Array:
    """How far each cell belongs to each content. One that suits none belongs to none."""
    likelihoods = np.exp(-costs)
    return np.asarray(likelihoods / (likelihoods.sum(axis=1, keepdims=True) + np.exp(-DOUBT)))
