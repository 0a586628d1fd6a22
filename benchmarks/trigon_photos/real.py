"""Photographs of real square Blokus boards, from the repository ClaudiaHeYun/Blokus-MPI.

Its authors took them and checked their readings. They state no licence, so the photographs are not
part of this project. A folder holds each as `DATE.jpg`, with its 20 rows of letters in `DATE.txt`.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from solver.trigon.photo.lattices import Array

#: As in `CONTENTS`.
_LETTERS = "WBYRG"
#: Grey-green paper stands in for a lost blue piece on these rows and columns. Model-labelled.
_PAPER = {
    "2022.09.28": [(14, 1), (15, 0), (15, 1)],
    "2022.09.30": [(2, 4), (2, 5), (3, 5)],
    "2022.10.13": [(7, 10), (8, 9), (8, 10)],
    "2022.10.18": [(14, 4), (15, 3), (15, 4)],
    "2022.11.11": [(13, 10), (13, 11), (14, 11)],
    "2022.11.24": [(15, 19), (16, 18), (16, 19)],
    "2022.12.09": [(0, 16), (1, 15), (1, 16)],
}
NOT_COUNTED = -1


class RealPhoto(NamedTuple):
    content: bytes
    #: 20 × 20 indices into `CONTENTS`. The photograph may be turned against them.
    truth: Array


def real_photos(folder: Path) -> list[RealPhoto]:
    photos = []
    for reading in sorted(folder.glob("*.txt")):
        truth = np.array([list(map(_LETTERS.index, row)) for row in reading.read_text().split()])
        for cell in _PAPER.get(reading.stem, ()):
            truth[cell] = NOT_COUNTED
        photos.append(RealPhoto(reading.with_suffix(".jpg").read_bytes(), truth))
    return photos
