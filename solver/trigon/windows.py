"""Large problems by CP-SAT, a window at a time: lift a few neighbours, and lay them better.

Pieces on the board never overlap or share a side with their colour. What can be wrong is that a
piece is still in hand, or that a colour lies in several groups or off the starts. Each window
lessens the weight of these faults, and a fault that stays gains weight.
"""

from collections import defaultdict
from random import Random
from typing import NamedTuple

from puzzles.errors import UndecidedError
from puzzles.trigon.board import BOARD
from puzzles.trigon.pieces import Colour, Piece, Placement
from puzzles.trigon.record import TrigonProblem
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.area_problem import AreaProblem
from solver.trigon.bonus import singles_to_come_last
from solver.trigon.deduction.areas import (
    Area,
    area_of,
    cells_of,
    members,
    parts,
    places_within,
    with_corners,
    with_sides,
)
from solver.trigon.window_model import WindowModel

PIECES_LIFTED = 6
_PIECES_FROM_HAND = 3
_PLACES_COMPARED = 60
_WINDOWS_AN_ADVANCE = 100

_TRIANGLE_WEIGHT, _PIECE_GAIN = 10, 2
_CONTACT_WEIGHT, _CONTACT_GAIN = 40, 4
_FADE = 0.98
#: A colour that lets go of its start seldom finds one again, so no window may give it up.
_START_WEIGHT = 10_000
#: A loose group whose colour has gained this much is too far out to join, and returns to the hand.
_GAIN_TO_DISSOLVE = 60

_WHOLE_BOARD = area_of(BOARD)

Layout = dict[Piece, Area]


class Faults(NamedTuple):
    in_hand: list[Piece]
    #: For each loose group or missed start, its colour and the cells where a piece could mend it.
    gaps: list[tuple[Colour, Area]]


class WindowSearch:
    """A `Searcher` that keeps the laying rules, and works towards an empty hand."""

    def __init__(self, problem: TrigonProblem, seed: int | str, singles_last: bool = True) -> None:
        self._random = Random(str(seed))
        self._hand = problem.hand
        areas = AreaProblem.of(problem)
        self._free, self._starts, self._given = areas.free, areas.starts, areas.given
        self._colours = list(dict.fromkeys(piece[0] for piece in (*problem.hand, *problem.given)))
        self._last = singles_to_come_last(problem) if singles_last else []
        self._gained: dict[Piece | Colour, float] = defaultdict(float)
        self._layout: Layout = {}
        linking = [piece for piece in problem.hand if piece not in self._last]
        for piece in sorted(linking, key=lambda piece: (-piece.size, self._random.random())):
            self._lay_snugly(piece)

    def advance(self, deadline: Deadline = NO_DEADLINE) -> list[Placement] | None:
        for _ in range(_WINDOWS_AN_ADVANCE):
            deadline.check()
            faults = self._faults(self._layout)
            if not faults.in_hand and not faults.gaps:
                return [Placement(piece.colour, cells_of(at)) for piece, at in self._layout.items()]
            self._reweigh(faults)
            layout = self._best_in_window(*self._choose_window(faults), deadline)
            if self._weight(self._faults(layout)) <= self._weight(faults):
                self._layout = layout
            self._dissolve_stuck_groups()
        return None

    def _lay_snugly(self, piece: Piece) -> None:
        """The opening: a legal move that leaves few empty cells beside it, if there is one."""
        own, free = self._own(piece.colour, self._layout), self._free & ~sum(self._layout.values())
        anchors = self._anchors(own)
        places = [at for at in places_within(piece.shape, free & ~with_sides(own)) if at & anchors]
        if places:
            self._layout[piece] = min(
                places,
                key=lambda at: (with_sides(at) & free).bit_count() + 2 * self._random.random(),
            )

    def _own(self, colour: Colour, layout: Layout) -> Area:
        """The cells that hold a colour together."""
        laid = (
            at for piece, at in layout.items() if piece[0] is colour and piece not in self._last
        )
        return self._given[colour] | sum(laid)

    def _anchors(self, own: Area) -> Area:
        return with_corners(own) if own else self._starts or self._free

    def _faults(self, layout: Layout) -> Faults:
        gaps = []
        for colour in self._colours:
            own = self._own(colour, layout)
            gaps += [(colour, with_corners(group) & ~group) for group in _groups(own)[1:]]
            if self._starts and not own & self._starts:
                gaps.append((colour, self._starts))
        return Faults([piece for piece in self._hand if piece not in layout], gaps)

    def _reweigh(self, faults: Faults) -> None:
        for fault in self._gained:
            self._gained[fault] *= _FADE
        for piece in faults.in_hand:
            self._gained[piece] += _PIECE_GAIN * (piece not in self._last)
        for colour in dict(faults.gaps):
            self._gained[colour] += _CONTACT_GAIN

    def _dissolve_stuck_groups(self) -> None:
        for colour in self._colours:
            if self._gained[colour] > _GAIN_TO_DISSOLVE:
                self._gained[colour] = 0
                groups = _groups(self._own(colour, self._layout))
                root = next((group for group in groups if group & self._starts), 0)
                kept = root or (0 if self._starts else max(groups, key=int.bit_count, default=0))
                self._layout = {
                    piece: at
                    for piece, at in self._layout.items()
                    if piece.colour is not colour or at & kept
                }

    def _piece_weight(self, piece: Piece) -> int:
        return int(_TRIANGLE_WEIGHT * piece.size + self._gained[piece])

    def _contact_weight(self, colour: Colour) -> int:
        return int(_CONTACT_WEIGHT + self._gained[colour])

    def _weight(self, faults: Faults) -> int:
        gaps = sum(self._contact_weight(colour) for colour, _ in faults.gaps)
        return gaps + sum(map(self._piece_weight, faults.in_hand))

    def _choose_window(self, faults: Faults) -> tuple[list[Piece], list[Piece]]:
        """The pieces to lift around one fault, and those from the hand to try with them."""
        wanted = [piece for piece in faults.in_hand if piece not in self._last]
        if not wanted and not faults.gaps:
            return self._pieces_near(self._promising_place(faults.in_hand[0])), faults.in_hand
        self._random.shuffle(wanted)
        drawn = self._random.randrange(len(wanted) + len(faults.gaps))
        if drawn < len(wanted):
            focus = self._promising_place(wanted[0])
        else:
            gap = faults.gaps[drawn - len(wanted)][1] & _WHOLE_BOARD
            focus = 1 << self._random.choice(list(members(gap)))
        return self._pieces_near(focus), wanted[:_PIECES_FROM_HAND]

    def _promising_place(self, piece: Piece) -> Area:
        """Of some places that touch its colour, the one that is most nearly open to a piece."""
        own, free = self._own(piece.colour, self._layout), self._free & ~sum(self._layout.values())
        anchors, barred = self._anchors(own), with_sides(own)
        places = [at for at in places_within(piece.shape, self._free) if at & anchors]
        return max(
            self._random.sample(places, min(len(places), _PLACES_COMPARED)),
            key=lambda at: (at & free).bit_count() - (at & barred).bit_count(),
            default=self._free,
        )

    def _pieces_near(self, focus: Area) -> list[Piece]:
        near: list[Piece] = []
        while focus and len(near) < min(PIECES_LIFTED, len(self._layout)):
            ring = [piece for piece, at in self._layout.items() if at & focus and piece not in near]
            near += self._random.sample(ring, len(ring))
            focus = with_sides(focus) & _WHOLE_BOARD
        return near[:PIECES_LIFTED]

    def _best_in_window(
        self, lifted: list[Piece], from_hand: list[Piece], deadline: Deadline
    ) -> Layout:
        # A piece that comes last must touch one that stays, so it is laid afresh each time.
        lifted = [piece for piece in self._layout if piece in lifted or piece in self._last]
        staying = {piece: at for piece, at in self._layout.items() if piece not in lifted}
        old_places = {piece: self._layout[piece] for piece in lifted if piece not in self._last}
        model = WindowModel(self._free & ~sum(staying.values()), old_places)
        for colour in self._colours:
            own, weight = self._own(colour, staying), self._contact_weight(colour)
            choices = [
                choice
                for piece in lifted + from_hand
                if piece.colour is colour and (own or piece not in self._last)
                for choice in model.offer(piece, self._piece_weight(piece), own, self._anchors(own))
            ]
            model.share_no_side(choices)
            linking = [choice for choice in choices if choice.piece not in self._last]
            model.reward_joining(_groups(own), linking, weight)
            if not own & self._starts:
                model.reward_covering([self._starts], linking, _START_WEIGHT)
        try:
            return staying | model.best_places(self._random.getrandbits(31), deadline)
        except UndecidedError:
            deadline.check()
            return self._layout


def _groups(own: Area) -> list[Area]:
    return sorted(parts(own, with_corners), key=int.bit_count, reverse=True)
