"""Counting arguments that show at once, and in words, that a problem has no solution."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from puzzles.language import (
    Phrase,
    as_sentence,
    phrase,
    template,
)
from puzzles.trigon.nicknames import COLOUR_NAMES
from puzzles.trigon.pieces import LARGEST_PIECE, Colour, Piece
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.shape_codes import name_shape
from solver.trigon.area_problem import AreaProblem
from solver.trigon.deduction.areas import (
    Area,
    parts,
    places_within,
    with_corners,
    with_sides,
)

#: By whether the count is of one colour, and whether it leaves out the small pieces.
_SHORTFALLS = {
    (False, False): template("The remaining pieces need {needed} cells, but can reach {room}."),
    (False, True): template(
        "The remaining pieces of {least} triangles or more need {needed} cells, "
        "but can reach {room}."
    ),
    (True, False): template(
        "{colour}'s remaining pieces need {needed} cells, but can reach {room}."
    ),
    (True, True): template(
        "{colour}'s remaining pieces of {least} triangles or more need {needed} cells, "
        "but can reach {room}."
    ),
}


def reachable_places(problem: TrigonProblem) -> dict[Piece, list[Area]]:
    """For each piece in hand, every place that it could have in a solution, and perhaps more."""
    areas = AreaProblem.of(problem)
    free, places = areas.free, {}
    for colour, own in areas.given.items():
        anchors = with_corners(own) if own else areas.starts or free
        pockets = parts(free & ~with_sides(own), with_corners)
        room = sum(pocket for pocket in pockets if pocket & anchors)
        for piece in problem.hand:
            if piece.colour is colour:
                places[piece] = places_within(piece.shape, room)
    return places


def obstacle(problem: TrigonProblem, places: dict[Piece, list[Area]]) -> Phrase | None:
    """Why the hand cannot be laid in its reachable places, if counting shows it."""
    cut_off = (reason for _, reason in colours_cut_off(AreaProblem.of(problem), places))
    return _lack_of_room(places) or next(cut_off, None)


def colours_cut_off(
    problem: AreaProblem, places: dict[Piece, list[Area]]
) -> Iterator[tuple[Colour, Phrase]]:
    """Each colour that cannot become one group, on a start if there are starts, and why."""
    for colour, own in problem.given.items():
        options = (at for piece in places if piece.colour is colour for at in places[piece])
        joinable = [part for part in parts(reduce(or_, options, own), with_corners) if part & own]
        name = COLOUR_NAMES[colour]
        if len(joinable) > 1:
            reason = phrase("No pieces that {colour} has left could join its groups.", colour=name)
            yield colour, reason
        elif joinable and problem.starts and not joinable[0] & problem.starts:
            reason = phrase("{colour} cannot reach a start triangle.", colour=name)
            yield colour, as_sentence(reason)


def _lack_of_room(places: dict[Piece, list[Area]]) -> Phrase | None:
    for (colour, shape), options in places.items():
        if not options:
            return as_sentence(
                phrase(
                    "{colour}'s {shape} fits nowhere that {colour} can go.",
                    colour=COLOUR_NAMES[colour],
                    shape=name_shape(shape),
                )
            )
    usable = {piece: reduce(or_, options) for piece, options in places.items()}
    for colours in [*([colour] for colour in Colour), list(Colour)]:
        # Small pieces fit in gaps that large ones cannot use, so count again without them.
        for least in range(1, LARGEST_PIECE + 1):
            pieces = [piece for piece in usable if piece.colour in colours and piece.size >= least]
            needed = sum(piece.size for piece in pieces)
            room = reduce(or_, (usable[piece] for piece in pieces), 0).bit_count()
            if room < needed:
                return _shortfall(colours, least, needed, room)
    return None


def _shortfall(colours: list[Colour], least: int, needed: int, room: int) -> Phrase:
    """Pieces lack room only where there are several, so they need several cells."""
    say = _SHORTFALLS[len(colours) == 1, least > 1]
    return as_sentence(say(colour=COLOUR_NAMES[colours[0]], least=least, needed=needed, room=room))
