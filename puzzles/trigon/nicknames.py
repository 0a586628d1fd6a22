"""What to call a piece when speaking to a player. The six-triangle names are the customary ones."""

from puzzles.errors import InputError
from puzzles.trigon.pieces import Piece
from puzzles.typed import hyphenated

NICKNAMES = {
    "I6": "long bar",
    "L6": "crook",
    "V": "chevron",
    "S": "snake",
    "P6": "sphinx",
    "F": "yacht",
    "W": "crown",
    "A6": "lobster",
    "G": "hook",
    "Y": "signpost",
    "X": "butterfly",
    "O": "hexagon",
    "I5": "long trapezium",
    "L5": "boot",
    "C5": "notched hexagon",
    "P5": "mountain",
    "I4": "short bar",
    "C4": "arch",
    "A4": "big triangle",
    "I3": "short trapezium",
    "2": "diamond",
    "1": "single triangle",
}
_SHAPES_BY_NAME = {
    **{shape.lower(): shape for shape in NICKNAMES},
    **{hyphenated(name): shape for shape, name in NICKNAMES.items()},
    # As the checker's reports have it.
    "two-triangle-piece": "2",
}


def nickname(piece: Piece) -> str:
    return f"{piece.colour} {NICKNAMES[piece.shape]}"


def parse_shape_name(text: str) -> str:
    """A shape from Pentobi's name for it, or from the one that books and the site print."""
    name = hyphenated(text)
    if name not in _SHAPES_BY_NAME:
        choices = ", ".join(f"{shape} ({name})" for shape, name in NICKNAMES.items())
        raise InputError(f"there is no piece {text[:20]!r}: choose from {choices}")
    return _SHAPES_BY_NAME[name]
