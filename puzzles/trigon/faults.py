"""What can be wrong with a game, a grid or an answer to a puzzle."""

from enum import StrEnum
from typing import NamedTuple

from puzzles.language import Phrase
from puzzles.trigon.board import Cells


class FaultKind(StrEnum):
    OFF_BOARD = "off_board"
    NOT_A_PIECE = "not_a_piece"
    PIECE_REUSED = "piece_reused"
    OVERLAP = "overlap"
    SIDE_CONTACT = "side_contact"
    NOT_ON_START = "not_on_start"
    NO_CONTACT = "no_contact"
    # Only a puzzle has a hand, and cells that must be covered.
    NOT_IN_HAND = "not_in_hand"
    NOT_COVERED = "not_covered"


class Fault(NamedTuple):
    #: Counted from 1. None where pieces have no order, as in a grid or an answer.
    move: int | None
    kind: FaultKind
    cells: Cells
    #: A sentence for a player.
    message: Phrase
