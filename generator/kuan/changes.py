"""The smallest changes that a setter can make: one stone moved, or one restocked."""

from collections.abc import Iterator
from dataclasses import replace

from generator.kuan.variations import is_playable
from generator.two_player.repairs import Change
from puzzles.kuan.rules import CELLS, SIZE, Colour, Position, cell_name
from puzzles.language import template

#: A move's size is the square of its distance, and any restocking is larger.
_RESTOCKING = 2 * SIZE**2

_MOVE = {
    Colour.RED: template("Move the red stone from {cell} to {to}."),
    Colour.BLUE: template("Move the blue stone from {cell} to {to}."),
}
_LIFT = {
    (Colour.RED, "mover"): template("Put the red stone on {cell} into the solver’s stock."),
    (Colour.BLUE, "mover"): template("Put the blue stone on {cell} into the solver’s stock."),
    (Colour.RED, "opponent"): template("Put the red stone on {cell} into the opponent’s stock."),
    (Colour.BLUE, "opponent"): template("Put the blue stone on {cell} into the opponent’s stock."),
}
_LAY = {
    (Colour.RED, "mover"): template("Put a red stone from the solver’s stock on {cell}."),
    (Colour.BLUE, "mover"): template("Put a blue stone from the solver’s stock on {cell}."),
    (Colour.RED, "opponent"): template("Put a red stone from the opponent’s stock on {cell}."),
    (Colour.BLUE, "opponent"): template("Put a blue stone from the opponent’s stock on {cell}."),
}
_HAND_OVER = {
    (Colour.RED, "mover"): template("Give one of the solver’s red stones to the opponent."),
    (Colour.BLUE, "mover"): template("Give one of the solver’s blue stones to the opponent."),
    (Colour.RED, "opponent"): template("Give one of the opponent’s red stones to the solver."),
    (Colour.BLUE, "opponent"): template("Give one of the opponent’s blue stones to the solver."),
}


def changes(position: Position) -> list[Change]:
    empty = [cell for cell in CELLS if not position.colour_at(cell)]
    every = (
        change
        for make in (_moved, _restocked)
        for colour in Colour
        for change in make(position, colour, empty)
    )
    return [change for change in every if is_playable(change.after)]


def _moved(position: Position, colour: Colour, empty: list[int]) -> Iterator[Change]:
    for cell in sorted(position.stones(colour)):
        for to in empty:
            names = cell_name(cell), cell_name(to)
            text = _MOVE[colour](cell=names[0], to=names[1])
            size = (cell // SIZE - to // SIZE) ** 2 + (cell % SIZE - to % SIZE) ** 2
            yield Change("stone-moved", text, names, _toggled(position, colour, cell, to), size)


def _restocked(position: Position, colour: Colour, empty: list[int]) -> Iterator[Change]:
    for side, other in (("mover", "opponent"), ("opponent", "mover")):
        after = _stocked(_stocked(position, colour, side, -1), colour, other, 1)
        yield Change("stone-restocked", _HAND_OVER[colour, side](), (), after, _RESTOCKING)
        for texts, cells, gain in ((_LIFT, sorted(position.stones(colour)), 1), (_LAY, empty, -1)):
            stocked = _stocked(position, colour, side, gain)
            for cell in cells:
                name, after = cell_name(cell), _toggled(stocked, colour, cell)
                text = texts[colour, side](cell=name)
                yield Change("stone-restocked", text, (name,), after, _RESTOCKING + 1)


def _toggled(position: Position, colour: Colour, *cells: int) -> Position:
    """With the colour's stones taken off those of the cells that have one, and put on the rest."""
    stones = position.stones(colour).symmetric_difference(cells)
    return replace(position, red=stones) if colour is Colour.RED else replace(position, blue=stones)


def _stocked(position: Position, colour: Colour, side: str, gain: int) -> Position:
    return replace(position, **{side: getattr(position, side).plus(colour, gain)})
