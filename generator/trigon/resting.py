"""Keeping the most symmetric shapes out of most puzzles.

They have the fewest placements, so sketches that hold them pass far more often, and the first step
is nearly always to lay them. Drawing them less often is undone by that selection. Resting them for
a whole try is not.
"""

from random import Random

#: In what share of the tries each shape rests. The hexagon, O, has just one orientation.
_RESTS = {"O": 0.75, "X": 0.6, "W": 0.3}


def resting_shapes(random: Random) -> set[str]:
    return {shape for shape, share in _RESTS.items() if random.random() < share}
