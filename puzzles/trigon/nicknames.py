"""What to call a piece when speaking to a player. The six-triangle names are the customary ones."""

from puzzles.trigon.pieces import Piece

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


def nickname(piece: Piece) -> str:
    return f"{piece.colour} {NICKNAMES[piece.shape]}"
