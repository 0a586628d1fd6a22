"""Putting a proof of crowding in words."""

from collections.abc import Mapping

from puzzles.language import Phrase, as_sentence, phrase
from puzzles.trigon.nicknames import COLOUR_NAMES
from puzzles.trigon.pieces import LARGEST_PIECE, Colour, Piece
from solver.trigon.crowding.proof import CrowdingProof
from solver.trigon.deduction.areas import Area

_SMALLEST_NAMED = 4


def crowding_reason(places: Mapping[Piece, list[Area]]) -> Phrase:
    """For pieces that are proved to lack room. It names fewer, if those alone are proved to."""

    def lack_room(pieces: list[Piece]) -> bool:
        return CrowdingProof({piece: places[piece] for piece in pieces}).advance()

    for colour in Colour:
        if lack_room([piece for piece in places if piece.colour is colour]):
            return as_sentence(
                phrase(
                    "{colour}'s remaining pieces cannot all fit in the gaps that are left "
                    "without two of them overlapping or sharing a side.",
                    colour=COLOUR_NAMES[colour],
                )
            )
    for least in range(LARGEST_PIECE, _SMALLEST_NAMED - 1, -1):
        if lack_room(large := [piece for piece in places if piece.size >= least]):
            return phrase(
                "The gaps are too narrow and scattered to hold all {count} remaining pieces "
                "of {least} triangles or more.",
                count=len(large),
                least=least,
            )
    return phrase(
        "The gaps are too narrow and scattered: however the remaining pieces are laid, "
        "too many cells go to waste."
    )
