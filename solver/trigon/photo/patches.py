"""Patches of a picture that repeat as a lattice does, found in their Fourier transforms.

Each family of lines is a peak in the spectrum. Its place gives the lines' direction and spacing,
and its phase says where they lie.
"""

import math
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

import cv2
import numpy as np

from solver.trigon.photo.edges import edges_of, shrunk
from solver.trigon.photo.lattices import Array, Lattice, View, moved

_WINDOW, _STRIDE = 80, 32
#: The picture's longer side at each size that is searched: for a large board, then for a small.
_SIZES, _FINEST = ((480, 340, 240, 170), (960, 680)), 960
_SHORTEST_PERIOD, _LONGEST_PERIOD = 6, 16
_PEAKS_TRIED = 7
_FAINTEST_PEAK = 0.012
#: How much longer perspective may make the lattice one way than the other.
_MOST_STRETCH = 1.9

_FREQUENCIES = np.stack(np.meshgrid(*[np.fft.fftfreq(_WINDOW)] * 2), axis=-1)
_DOUBLED_ANGLES = 2 * np.arctan2(_FREQUENCIES[..., 1], _FREQUENCIES[..., 0])
_CYCLES = np.linalg.norm(_FREQUENCIES, axis=-1)
#: Half the plane, as the other half mirrors it.
_SEARCHED = (
    (_CYCLES > 1 / _LONGEST_PERIOD)
    & (_CYCLES < 1 / _SHORTEST_PERIOD)
    & (_FREQUENCIES @ (0.001, 1) > 0)
)
_TAPER = np.outer(*[np.sqrt(np.hanning(_WINDOW + 1)[:-1])] * 2).astype(np.float32)


class Patch(NamedTuple):
    strength: float
    #: Right near its origin, which is a grid point in the patch and not the board's centre.
    view: View


def lattice_patches(image: Array, lattice: Lattice) -> Iterator[list[Patch]]:
    """Those of a board that fills much of the picture, and then finer ones. The strongest lead."""
    edges = edges_of(shrunk(image, _FINEST / max(image.shape)), 31)[..., None].view(np.float32)
    for sizes in _SIZES:
        found = []
        for size in sizes:
            level = shrunk(edges, size / _FINEST)
            to_image = np.diag([*np.divide(image.shape[1::-1], level.shape[1::-1]), 1])
            for centre, spectrum in _spectra(level):
                if patch := _best_patch(spectrum, lattice):
                    found.append(patch._replace(view=to_image @ moved(centre + 0.5) @ patch.view))
        yield sorted(found, key=lambda patch: -patch.strength)


def _spectra(level: Array) -> Iterator[tuple[Array, Array]]:
    """Each window's centre, and the spectrum of the edges that lie across each frequency."""
    cos, sin = np.cos(_DOUBLED_ANGLES), np.sin(_DOUBLED_ANGLES)
    centring = np.exp(1j * np.pi * _WINDOW * _FREQUENCIES.sum(axis=-1)).real / _TAPER.sum()
    weights = np.array([cos * centring, sin * centring], np.float32)
    starts = [range(0, length - _WINDOW + 1, _STRIDE) for length in level.shape[:2]]
    for top, left in product(*starts):
        window = level[top : top + _WINDOW, left : left + _WINDOW]
        parts = [_transform(window[..., part] * _TAPER) * weights[part] for part in (0, 1)]
        yield np.array([left, top]) + _WINDOW // 2, parts[0] + parts[1]


def _transform(window: Array) -> Array:
    return cv2.dft(window, flags=cv2.DFT_COMPLEX_OUTPUT).view(np.complex64)[..., 0]


def _best_patch(spectrum: Array, lattice: Lattice) -> Patch | None:
    sizes = abs(spectrum)
    tops = cv2.dilate(sizes, np.ones((3, 3), np.uint8))
    rows, columns = np.nonzero((sizes == tops) & _SEARCHED & (sizes > _FAINTEST_PEAK))
    highest = np.argsort(-sizes[rows, columns])[:_PEAKS_TRIED]
    peaks = [_peak_near(sizes, _FREQUENCIES[rows[index], columns[index]]) for index in highest]
    best = None
    for first, other in combinations(peaks, 2):
        second = -other if first @ other > 0 else other
        waves = [first, second, -first - second][: len(lattice.normals)]
        # Board coordinates for each step of one pixel.
        to_board = np.linalg.solve(lattice.normals[:2], waves[:2])
        if np.linalg.det(to_board) < 0:
            waves[:2] = second, first
            to_board = np.linalg.solve(lattice.normals[:2], waves[:2])
        values = [spectrum[_bin(wave)] for wave in waves]
        strength = _strength(values)
        if (best is None or strength > best.strength) and np.linalg.cond(to_board) < _MOST_STRETCH:
            view = np.eye(3)
            view[:2, :2] = np.linalg.inv(to_board)
            view[:2, 2] = np.linalg.solve(waves[:2], -np.angle(values[:2]) / (2 * np.pi))
            best = Patch(strength, view)
    return best if best and best.strength > _FAINTEST_PEAK else None


def _strength(values: list[complex]) -> float:
    """Three families must also meet in points, and then their phases add up to nothing."""
    product = math.prod(values)
    size = max(product.real, 0) if len(values) == 3 else abs(product)
    return float(np.sqrt(size ** (1 / len(values)) * min(map(abs, values))))


def _bin(wave: Array) -> tuple[int, int]:
    return round(wave[1] * _WINDOW) % _WINDOW, round(wave[0] * _WINDOW) % _WINDOW


def _peak_near(sizes: Array, wave: Array) -> Array:
    """A peak's frequency between the bins: the top of a parabola through it and its neighbours."""
    steps = np.eye(2) / _WINDOW
    before, after = (
        np.array([sizes[_bin(wave + way)] for way in ways]) for ways in (-steps, steps)
    )
    bend = np.maximum(2 * sizes[_bin(wave)] - before - after, 1e-9)
    return np.asarray(wave + np.clip((after - before) / (2 * bend), -0.5, 0.5) / _WINDOW)
