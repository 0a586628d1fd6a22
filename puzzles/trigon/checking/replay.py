"""Playing a transcript through, to its end whatever its faults.

A faulty piece that could lie on a real board stays there. One that could not is kept as a ghost,
which blocks nothing but still counts as contact, so that one slip does not fault the whole game.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace

from puzzles.errors import InputError
from puzzles.trigon.board import Cells, cells_beside
from puzzles.trigon.checking.layout import cells_of, group_faults, legal_part, spares_last
from puzzles.trigon.checking.report import Action
from puzzles.trigon.checking.wording import explain, name_cells, name_piece, sentence
from puzzles.trigon.faults import Fault, FaultKind
from puzzles.trigon.ordering import best_order
from puzzles.trigon.pieces import Colour, Placement
from puzzles.trigon.rules import Breach, Position, contact_points
from puzzles.trigon.transcript import Move, SetUp, Transcript

_CONTACT_RULES = (FaultKind.NOT_ON_START, FaultKind.NO_CONTACT)


@dataclass(frozen=True)
class Event:
    action: Action
    placement: Placement
    move: int | None = None
    fault: Fault | None = None


class Replay:
    """The events of a transcript, its faults in order, and its last legal position."""

    def __init__(self, transcript: Transcript, corners_only: bool = False) -> None:
        self.variant = transcript.variant
        self.corners_only = corners_only
        self.events: list[Event] = []
        self.faults: list[Fault] = []
        self.notes: list[str] = []
        #: The board at the end, with those faulty pieces that are not ghosts.
        self.position = Position(self.variant, corners_only)
        self.ghosts: dict[Colour, list[Placement]] = {colour: [] for colour in Colour}
        #: The position before each move, as far as the first fault.
        self.before_moves: list[Position] = []
        self._moves = 0
        self._before_first_fault: Position | None = None
        self._played: set[Placement] = set()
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
        self._judge_final_layout()
        self.last_legal = self._last_legal_position()

    def _play(self, move: Move) -> None:
        self._moves += 1
        placement, fault = move.placement, None
        breach = self.position.breach(placement)
        if move.repeated and not (breach and breach.kind is FaultKind.OFF_BOARD):
            twice = name_cells(move.repeated, self.variant)
            text = sentence(f"{placement.colour} lists {twice} twice", self._moves)
            fault = Fault(self._moves, FaultKind.NOT_A_PIECE, placement.cells, text)
        elif breach and not (breach.kind in _CONTACT_RULES and self._touches_ghost(placement)):
            fault = self._fault(breach, placement, self._moves)
        if fault or self.faults:
            self._before_first_fault = self._before_first_fault or self.position
        else:
            self.before_moves.append(self.position)
        self._played.add(placement)
        self._lay(Event(Action.PLAY, placement, self._moves, fault))

    def _set_up(self, step: SetUp, index: int) -> None:
        added = self._remove(step) if step.removed else step.added
        for placement in spares_last(added, self.corners_only):
            breach = self.position.laying_breach(placement)
            if breach and breach.kind is FaultKind.SIDE_CONTACT and self._parts(placement, index):
                breach = None
            self._rearranged.add(placement.colour)
            self._played.discard(placement)
            fault = self._fault(breach, placement, None) if breach else None
            self._lay(Event(Action.SET_UP, placement, None, fault))

    def _parts(self, placement: Placement, index: int) -> bool:
        """Whether a later `AE` ends a set-up piece's side contact before the final position."""
        own = cells_of([laid for laid in self.position.placements if laid[0] is placement.colour])
        return any(
            all(self._last_removal.get(cell, index) > index for cell in cells)
            for cells in (placement.cells, own & cells_beside(placement.cells))
        )

    def _remove(self, step: SetUp) -> tuple[Placement, ...]:
        """Apply `AE`, and return the step's own pieces but for those that it takes straight off."""
        ghosts = [ghost for own in self.ghosts.values() for ghost in own]
        taken = [laid for laid in (*self.position.placements, *ghosts) if laid[1] <= step.removed]
        if any(event.fault for event in self.events if event.placement in taken):
            self._before_first_fault = self._before_first_fault or self.position
        kept = (laid for laid in self.position.placements if laid not in taken)
        self.position = self.position.with_only(kept)
        for placement in taken:
            self.events.append(Event(Action.REMOVE, placement))
            self._rearranged.add(placement.colour)
        for own in self.ghosts.values():
            own[:] = [ghost for ghost in own if not ghost.cells <= step.removed]
        rest = step.removed - cells_of(taken)
        cancelled = [placement for placement in step.added if placement.cells <= rest]
        self._mind_stray_removal(rest - cells_of(cancelled), step.line)
        return tuple(placement for placement in step.added if placement not in cancelled)

    def _mind_stray_removal(self, cells: Cells, line: int) -> None:
        for placement in self.position.placements:
            if placement.cells & cells:
                piece = name_piece(placement, self.variant)
                raise InputError(f"line {line}: AE removes only a part of {piece}")
        if cells:
            where = name_cells(cells, self.variant)
            self.notes.append(f"Line {line} removes a piece from {where}, but none is there.")

    def _fault(self, breach: Breach, placement: Placement, move: int | None) -> Fault:
        text = explain(breach, placement, self.position)
        return Fault(move, breach.kind, breach.cells, sentence(text, move))

    def _lay(self, event: Event) -> None:
        self.events.append(event)
        if event.fault:
            self.faults.append(event.fault)
        if not event.fault or event.fault.kind in (FaultKind.SIDE_CONTACT, *_CONTACT_RULES):
            self.position = self.position.with_piece(event.placement)
        else:
            self.ghosts[event.placement.colour].append(event.placement)

    def _touches_ghost(self, placement: Placement) -> bool:
        points = contact_points(placement.cells)
        ghosts = self.ghosts[placement.colour]
        return any(not points.isdisjoint(contact_points(cells)) for _, cells in ghosts)

    def _judge_final_layout(self) -> None:
        """Moves were judged as they came, but nothing yet holds set-up pieces to their colour."""
        blamed = {event.placement for event in self.events if event.fault}
        fault_of: dict[Placement, Fault] = {}
        for colour in filter(self._rearranged.__contains__, Colour):
            own = [*_own(self.position.placements, colour), *self.ghosts[colour]]
            for group, fault in group_faults(own, self.variant, self.corners_only):
                if not blamed.issuperset(group) and blamed.isdisjoint(self._played & set(group)):
                    self.faults.append(fault)
                    fault_of |= dict.fromkeys(group, fault)
        self.events = [
            replace(event, fault=fault_of[event.placement])
            if event.placement in fault_of and not event.fault and event.action is not Action.REMOVE
            else event
            for event in self.events
        ]

    def _last_legal_position(self) -> Position:
        position = self._before_first_fault or self.position
        if not self._rearranged:
            return position
        faulty = {
            event.placement
            for event in self.events
            if event.fault and event.fault.kind is FaultKind.SIDE_CONTACT
        }
        pieces = [placement for placement in position.placements if placement not in faulty]
        # Set-up pieces that only later moves would have joined stay, when a move is all that fails.
        if any(fault.move is None for fault in self.faults):
            parts = (legal_part(_own(pieces, colour), self.corners_only) for colour in Colour)
            legal = {placement for part in parts for placement in part}
            pieces = [placement for placement in pieces if placement in legal]
        return position.with_only(self._in_scoring_order(pieces))

    def _in_scoring_order(self, pieces: list[Placement]) -> list[Placement]:
        """Pieces set up after their colour's last move may have come in the best legal order."""
        last_move = {piece.colour: at for at, piece in enumerate(pieces) if piece in self._played}
        fixed = [piece for at, piece in enumerate(pieces) if at <= last_move.get(piece.colour, -1)]
        free = [piece for piece in pieces if piece not in fixed]
        return [*fixed, *best_order(free, fixed, self.corners_only)]


def _own(pieces: Collection[Placement], colour: Colour) -> list[Placement]:
    return [placement for placement in pieces if placement.colour is colour]
