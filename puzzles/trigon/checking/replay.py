"""Playing a transcript through, to its end whatever its faults.

A faulty piece that could lie on a real board stays there. One that could not is kept as a ghost,
which blocks nothing but still counts as contact, so that one slip does not fault the whole game.
"""

from collections.abc import Container, Iterable
from dataclasses import dataclass

from puzzles.error_places import error_on_line
from puzzles.language import (
    Phrase,
    phrase,
)
from puzzles.trigon.board import Cells, Point, points_of
from puzzles.trigon.checking.layout import (
    group_fault,
    leaning_pieces,
    legal_part,
    loose_groups,
    ranked_groups,
    spares_last,
)
from puzzles.trigon.checking.report import Action
from puzzles.trigon.checking.wording import explain, fault_sentence, name_cells, name_piece
from puzzles.trigon.faults import Fault, FaultKind
from puzzles.trigon.judging import covered_by
from puzzles.trigon.nicknames import COLOUR_NAMES
from puzzles.trigon.ordering import best_order
from puzzles.trigon.pieces import Colour, Placement
from puzzles.trigon.rules import Breach, Position, outline
from puzzles.trigon.transcript import Move, SetUp, Transcript

CONTACT_RULES = (FaultKind.NOT_ON_START, FaultKind.NO_CONTACT)


@dataclass(eq=False)
class Event:
    action: Action
    placement: Placement
    move: int | None = None
    fault: Fault | None = None
    #: Whether it is held only through a corner against a side.
    leans: bool = False

    def breaks(self, rules: Container[FaultKind]) -> bool:
        return self.fault is not None and self.fault.kind in rules

    @property
    def is_ghost(self) -> bool:
        return bool(self.fault) and not self.breaks((FaultKind.SIDE_CONTACT, *CONTACT_RULES))


class Replay:
    """The events of a transcript, its faults in order, and its last legal position."""

    def __init__(self, transcript: Transcript, corners_only: bool = False) -> None:
        self.variant = transcript.variant
        self.events: list[Event] = []
        self.faults: list[Fault] = []
        self.notes: list[Phrase] = []
        #: The board at the end, with those faulty pieces that are not ghosts.
        self.position = Position(self.variant, corners_only)
        #: The events whose pieces have not been removed, ghosts included.
        self.standing: list[Event] = []
        #: The position before each move, as far as the first fault.
        self.before_moves: list[Position] = []
        self._moves = 0
        self._ghost_points: dict[Colour, set[Point]] = {colour: set() for colour in Colour}
        self._before_first_fault: list[Event] | None = None
        self._rearranged: set[Colour] = set()
        self._last_removal = {
            cell: index
            for index, step in enumerate(transcript.steps)
            if isinstance(step, SetUp)
            for cell in step.removed
        }
        for index, step in enumerate(transcript.steps):
            if isinstance(step, Move):
                self._play(step)
            elif isinstance(step, SetUp):
                self._set_up(step, index)
        for colour in filter(self._rearranged.__contains__, Colour):
            self._judge_final_layout(colour)
        if not transcript.has_order:
            self.faults.sort(key=lambda fault: list(FaultKind).index(fault.kind))
        self.last_legal = self._last_legal_position()

    def _play(self, move: Move) -> None:
        self._moves += 1
        placement = move.placement
        event = Event(Action.PLAY, placement, self._moves)
        breach = self.position.breach(placement)
        if move.repeated and not (breach and breach.kind is FaultKind.OFF_BOARD):
            twice = name_cells(move.repeated, self.variant)
            colour = COLOUR_NAMES[placement.colour]
            slip = phrase("{colour} lists {cells} twice", colour=colour, cells=twice)
            text = fault_sentence(slip, event.move)
            event.fault = Fault(event.move, FaultKind.NOT_A_PIECE, placement.cells, text)
        elif breach and not (breach.kind in CONTACT_RULES and self._touches_ghost(placement)):
            event.fault = self._fault(breach, event)
        if not event.is_ghost and not self._touches_ghost(placement):
            event.leans = self.position.leans_on_a_side(placement)
        if event.fault or self.faults:
            self._keep_last_legal()
        else:
            self.before_moves.append(self.position)
        self._lay(event)

    def _set_up(self, step: SetUp, index: int) -> None:
        added = self._remove(step) if step.removed else step.added
        for placement in spares_last(added, self.position.corners_only):
            event = Event(Action.SET_UP, placement)
            breach = self.position.laying_breach(placement)
            if breach and not self._ends_in_time(breach, placement, index):
                event.fault = self._fault(breach, event)
            self._rearranged.add(placement.colour)
            self._lay(event)

    def _ends_in_time(self, breach: Breach, placement: Placement, index: int) -> bool:
        """Whether this is side contact that a later `AE` ends before the final position."""
        if breach.kind is not FaultKind.SIDE_CONTACT:
            return False
        own = covered_by(_own(self.position.placements, placement.colour))
        return any(
            all(self._last_removal.get(cell, index) > index for cell in cells)
            for cells in (placement.cells, own & outline(placement.cells).beside)
        )

    def _remove(self, step: SetUp) -> list[Placement]:
        """Apply `AE`, and return the step's own pieces but for those that it takes straight off."""
        if self.faults:
            self._keep_last_legal()
        taken = [event.placement for event in self.standing if event.placement[1] <= step.removed]
        if taken:
            self.standing = [e for e in self.standing if not e.placement.cells <= step.removed]
            solid = (event.placement for event in self.standing if not event.is_ghost)
            self.position = self.position.with_only(solid)
        self.events += [Event(Action.REMOVE, placement) for placement in taken]
        self._rearranged.update(colour for colour, _ in taken)
        rest = step.removed - covered_by(taken)
        cancelled = {placement for placement in step.added if placement.cells <= rest}
        self._mind_stray_removal(rest - covered_by(cancelled), step.line)
        return [placement for placement in step.added if placement not in cancelled]

    def _mind_stray_removal(self, cells: Cells, line: int) -> None:
        for placement in self.position.placements:
            if placement.cells & cells:
                piece = name_piece(placement, self.variant)
                raise error_on_line(line, phrase("AE removes only a part of {piece}", piece=piece))
        if cells:
            where = name_cells(cells, self.variant)
            self.notes.append(
                phrase(
                    "Line {line} removes a piece from {cells}, but none is there.",
                    line=str(line),
                    cells=where,
                )
            )

    def _fault(self, breach: Breach, event: Event) -> Fault:
        text = explain(breach, event.placement, self.position)
        return Fault(event.move, breach.kind, breach.cells, fault_sentence(text, event.move))

    def _lay(self, event: Event) -> None:
        self.events.append(event)
        self.standing.append(event)
        if event.fault:
            self.faults.append(event.fault)
        if event.is_ghost:
            self._ghost_points[event.placement.colour] |= points_of(event.placement.cells)
        else:
            self.position = self.position.with_piece(event.placement)

    def _touches_ghost(self, placement: Placement) -> bool:
        return not self._ghost_points[placement.colour].isdisjoint(outline(placement.cells).points)

    def _keep_last_legal(self) -> None:
        if self._before_first_fault is None:
            self._before_first_fault = list(self.standing)

    def _judge_final_layout(self, colour: Colour) -> None:
        """Moves were judged as they came, but nothing yet holds set-up pieces to their colour."""
        own: dict[Placement, Event] = {}
        for event in self.standing:
            if event.placement.colour is colour:
                own.setdefault(event.placement, event)
        pieces = list(own)
        for piece in leaning_pieces(pieces):
            own[piece].leans = True
        corners_only = self.position.corners_only
        # A group that a move began out of contact is already that move's fault.
        for group in ranked_groups(pieces, corners_only):
            if any(own[piece].breaks(CONTACT_RULES) for piece in group):
                pieces = [piece for piece in pieces if piece not in group]
        for index, group in enumerate(loose_groups(pieces, corners_only)):
            if sound := [own[piece] for piece in group if not own[piece].fault]:
                self.faults.append(group_fault(group, pieces, self.variant, index == 0))
                for event in sound:
                    event.fault = self.faults[-1]

    def _last_legal_position(self) -> Position:
        if not self._rearranged and not self.faults:
            return self.position
        events = self.standing if self._before_first_fault is None else self._before_first_fault
        events = [e for e in events if not e.fault or e.breaks(CONTACT_RULES)]
        pieces = [event.placement for event in events]
        # When only moves are at fault, set-up pieces that later moves would have joined may stay.
        if any(fault.move is None for fault in self.faults):
            corners_only = self.position.corners_only
            legal = {p for colour in Colour for p in legal_part(_own(pieces, colour), corners_only)}
            events = [event for event in events if event.placement in legal]
        return self.position.with_only(self._in_scoring_order(events))

    def _in_scoring_order(self, events: list[Event]) -> list[Placement]:
        """Pieces set up after their colour's last move may have come in the best legal order."""
        last_move = {event.placement.colour: at for at, event in enumerate(events) if event.move}
        fixed: list[Placement] = []
        free: list[Placement] = []
        for at, event in enumerate(events):
            is_fixed = at <= last_move.get(event.placement.colour, -1)
            (fixed if is_fixed else free).append(event.placement)
        return [*fixed, *best_order(free, fixed, self.position.corners_only)]


def _own(pieces: Iterable[Placement], colour: Colour) -> list[Placement]:
    return [placement for placement in pieces if placement.colour is colour]
