"""Positions next to a given one: a stone changed, or a move taken back."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product, takewhile

from puzzles.kuan.rules import CELLS, RAYS, Colour, Move, Position, has_five, play


def retractions(position: Position) -> Iterator[Position]:
    """Every position from which one move leads to this one."""
    for colour in Colour:
        own, other = position.stones(colour), position.stones(colour.other)
        for cell in sorted(own):
            for taken in _possible_refills(own, cell):
                before = _with_stones(
                    colour,
                    own - taken - {cell},
                    other | taken,
                    replace(
                        position,
                        mover=position.opponent.plus(colour, 1).plus(colour.other, -len(taken)),
                        opponent=position.mover.plus(colour, len(taken)),
                    ),
                )
                if is_playable(before) and play(before, Move(colour, cell)).after == position:
                    yield before


def mutations(position: Position) -> list[Position]:
    """The positions with one stone shifted or recoloured, or with the stocks shared otherwise."""
    empty = [cell for cell in CELLS if not position.colour_at(cell)]
    mover, opponent = position.mover, position.opponent
    changed = []
    for colour in Colour:
        own, other = position.stones(colour), position.stones(colour.other)
        restocked = (
            replace(position, mover=mover.plus(colour, 1).plus(colour.other, -1)),
            replace(position, opponent=opponent.plus(colour, 1).plus(colour.other, -1)),
        )
        for cell in sorted(own):
            rest = own - {cell}
            changed += [_with_stones(colour, rest | {to}, other, position) for to in empty]
            changed += [_with_stones(colour, rest, other | {cell}, stocks) for stocks in restocked]
        changed += [
            replace(position, mover=mover.plus(colour, gain), opponent=opponent.plus(colour, -gain))
            for gain in (1, -1)
        ]
    return list(filter(is_playable, changed))


def _possible_refills(own: frozenset[int], cell: int) -> Iterator[frozenset[int]]:
    """In each direction, none or some of the unbroken stones before the last."""
    rows = [tuple(takewhile(own.__contains__, ray)) for ray in RAYS[cell]]
    for runs in product(*([row[:length] for length in range(len(row))] for row in rows if row)):
        yield frozenset().union(*runs)


def _with_stones(
    colour: Colour, own: frozenset[int], other: frozenset[int], stocks: Position
) -> Position:
    red, blue = (own, other) if colour is Colour.RED else (other, own)
    return Position(red, blue, stocks.mover, stocks.opponent)


def is_playable(position: Position) -> bool:
    stocks = position.mover, position.opponent
    return (
        all(min(stock) >= 0 and stock.total for stock in stocks)
        and not has_five(position.red)
        and not has_five(position.blue)
    )
