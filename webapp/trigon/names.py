"""What colours and pieces are called, as static/names.js reads it from a page."""

from puzzles.trigon.nicknames import COLOUR_NAMES, nickname, piece_as_object, piece_as_subject
from puzzles.trigon.pieces import ALL_PIECES

NAMES = {
    "colours": COLOUR_NAMES,
    "labels": {str(piece): nickname(piece) for piece in ALL_PIECES},
    "subjects": {str(piece): piece_as_subject(piece) for piece in ALL_PIECES},
    "objects": {str(piece): piece_as_object(piece) for piece in ALL_PIECES},
}
