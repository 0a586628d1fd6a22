"""Putting a proof of crowding in words."""

from collections.abc import Mapping

from puzzles.language import Phrase, as_sentence, phrase
from puzzles.trigon.nicknames import COLOUR_NAMES
from puzzles.trigon.pieces import LARGEST_PIECE, Colour, Piece
from solver.trigon.area_problem import AreaProblem
from solver.trigon.crowding.proof import CrowdingProof
from solver.trigon.deduction.areas import Area

_SMALLEST_NAMED = 4


def crowding_reason(
    places: Mapping[Piece, list[Area]], linked_in: AreaProblem | None = None
) -> Phrase:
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
    if linked_in:
        return _lack_of_reach(places, linked_in)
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


def _lack_of_reach(places: Mapping[Piece, list[Area]], problem: AreaProblem) -> Phrase:
    for colour in Colour:
        own = {piece: at for piece, at in places.items() if piece.colour is colour}
        if CrowdingProof(own, problem).advance():
            return as_sentence(
                phrase(
                    "{colour} is hemmed in, and cannot reach room for all its remaining pieces.",
                    colour=COLOUR_NAMES[colour],
                )
            )
    return phrase(
        "Each piece must touch its own colour, and the gaps that the colours can reach "
        "are too few and too narrow for all the remaining pieces."
    )
