"""Seeds to move so that a flawed bank puzzle is sound, those that keep the setter's idea first."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from generator.findings import Repair
from generator.mancala.changes import changes
from generator.two_player.repairs import Change, Edit, as_repair, size_of
from puzzles.errors import UndecidedError
from puzzles.language import phrase, plural
from puzzles.mancala.draft import ANY, MancalaDraft
from puzzles.mancala.position import Position
from puzzles.mancala.record import MancalaPuzzle
from solver.deadline import Deadline
from solver.mancala.banking import BestTurns, best_turns


class _Sound(NamedTuple):
    edit: Edit
    best: BestTurns


def draft_repairs(
    draft: MancalaDraft, prove: Callable[[Position], MancalaPuzzle], deadline: Deadline
) -> Iterator[Repair]:
    """The engine screens each change. Two are made only if no single one will do."""
    position = draft.position
    best = best_turns(position, deadline)
    bank = best.gain if draft.bank == ANY else draft.bank

    def distance(sound: _Sound) -> tuple[int, ...]:
        (move,) = sound.best.moves
        return sound.best.gain != bank, move not in best.moves, "-" not in move, size_of(sound.edit)

    def repair(sound: _Sound) -> Repair:
        return _repair(sound, prove(sound.edit[-1].after))

    if _is_sound(best) and best.gain != bank:
        same = Change("bank-changed", phrase("Leave the position as it is."), (), position)
        yield repair(_Sound((same,), best))
    singles = [(change,) for change in sorted(changes(position), key=lambda change: change.size)]
    # Half of the time is kept for proving whatever has been found.
    share, found = Deadline.after(deadline.seconds_left / 2), list[_Sound]()
    try:
        found.extend(_screened(singles, share))
        if not found:
            found.extend(_screened(_doubles(position, singles), share))
    except UndecidedError:
        yield from map(repair, sorted(found, key=distance))
        raise
    yield from map(repair, sorted(found, key=distance))


def _doubles(position: Position, singles: list[tuple[Change]]) -> Iterator[Edit]:
    known = {position, *(change.after for (change,) in singles)}
    for (first,) in singles:
        for second in changes(first.after):
            if second.after not in known:
                known.add(second.after)
                yield first, second


def _screened(edits: Iterable[Edit], deadline: Deadline) -> Iterator[_Sound]:
    searched = (_Sound(edit, best_turns(edit[-1].after, deadline)) for edit in edits)
    return (each for each in searched if _is_sound(each.best))


def _is_sound(best: BestTurns) -> bool:
    return best.gain > 0 and len(best.moves) == 1 and not best.ends_game


def _repair(sound: _Sound, puzzle: MancalaPuzzle) -> Repair:
    outcome = plural(
        "Then {key} is the only turn that adds {count} seed.",
        "Then {key} is the only turn that adds {count} seeds.",
        sound.best.gain,
        key=sound.best.moves[0],
    )
    return as_repair(sound.edit, outcome, puzzle)
