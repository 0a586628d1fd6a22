"""A picture's edges, faint and strong alike, and the board's part of a picture laid flat."""

import math

import cv2
import numpy as np

from solver.trigon.photo.lattices import Array, View, moved, project

#: A change of hue is nearly always a piece's edge. One of brightness may be glare or a shadow.
_LAB_WEIGHTS = np.array([[1.0, 3.0, 3.0]])
#: Below about this gradient there is only noise.
_FAINTEST = 2.0


def edges_of(image: Array, neighbourhood: int) -> Array:
    """A complex number for each pixel, whose angle is twice that of the gradient.

    Its size runs from 0 to 1, by how far the gradient stands out from its neighbourhood. So the
    ridges of an empty board count as much as the outlines of pieces.
    """
    lab = cv2.GaussianBlur(cv2.cvtColor(image, cv2.COLOR_RGB2Lab).astype(np.float32), (0, 0), 0.8)
    dx, dy = cv2.Sobel(lab, -1, 1, 0, scale=0.25), cv2.Sobel(lab, -1, 0, 1, scale=0.25)
    xx, xy, yy = (cv2.transform(each, _LAB_WEIGHTS) for each in (dx * dx, dx * dy, dy * dy))
    usual = cv2.blur(np.sqrt(xx + yy), (neighbourhood, neighbourhood))
    scale = 1 / (xx + yy + 2 * usual**2 + _FAINTEST**2)
    return np.asarray(cv2.merge([(xx - yy) * scale, 2 * xy * scale]).view(np.complex64)[..., 0])


def across(edges: Array, normal: Array) -> Array:
    """How much each pixel is an edge at right angles to `normal`. Other edges are negative."""
    x, y = normal.tolist()
    return np.asarray(edges.real * (x * x - y * y) + edges.imag * (2 * x * y))


def shrunk(image: Array, factor: float) -> Array:
    size = [max(1, round(factor * length)) for length in image.shape[1::-1]]
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA)


def pixels_a_row(view: View) -> float:
    """At the centre of the board."""
    centre, *ends = project(view, np.array([(0, 0), (1, 0), (0, 1)]))
    return math.sqrt(abs(np.linalg.det(ends - centre)))


class Flattener:
    """Draws a picture as if from straight above, with so many pixels to a row."""

    def __init__(self, image: Array, view: View, scale: int) -> None:
        self.scale = scale
        # A warp only samples, and would miss thin lines of a much larger picture.
        factor = min(1, 1.3 * scale / pixels_a_row(view))
        self._image = shrunk(image, factor)
        factors = np.divide(self._image.shape[1::-1], image.shape[1::-1])
        self._to_small = moved((-0.5, -0.5)) @ np.diag([*factors, 1])

    def to_flat(self, reach: int) -> View:
        """From board coordinates to the indices of the pixels of `flat`."""
        middle = reach * self.scale - 0.5
        return moved((middle, middle), self.scale)

    def flat(self, view: View, reach: int) -> Array:
        """The square that reaches so many rows from the origin. Beyond the picture it is black."""
        warp = self._to_small @ view @ np.linalg.inv(self.to_flat(reach))
        side = 2 * reach * self.scale
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(self._image, warp, (side, side), flags=flags)
