"""Kuan turns in plain English, for the referee's reasons and the puzzles' explanations."""

from collections.abc import Sequence
from typing import Literal

from puzzles.kuan.rules import COLUMN_LETTERS, LINES, SIZE, Turn, Win, cell_name

Loser = Literal["your opponent", "they", "you"]

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def counted(number: int, noun: str) -> str:
    """Such as "no red stones", "one move" and "12 defences"."""
    word = _NUMBERS[number] if number < len(_NUMBERS) else number
    return f"{word} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[object], conjunction: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def five_of(turn: Turn) -> frozenset[int]:
    """The line that a turn won by five has filled."""
    return next(line for line in LINES if line <= turn.after.stones(turn.move.colour))


def line_name(line: frozenset[int]) -> str:
    first, last = min(line), max(line)
    if first // SIZE == last // SIZE:
        return f"row {first // SIZE + 1}"
    if first % SIZE == last % SIZE:
        return f"column {COLUMN_LETTERS[first]}"
    return "the diagonal " + "–".join(sorted(map(cell_name, (first, last))))


def capture(turn: Turn) -> str:
    """What follows the move's name, as in "Rc3 takes two blue stones"."""
    return f"takes {counted(len(turn.taken), f'{turn.move.colour.other} stone')}"


def winning_effect(turn: Turn, loser: Loser = "your opponent") -> str:
    """What follows a winning move's name, as in "Rc3 makes five red stones in row 3"."""
    colour = turn.move.colour
    has = "has" if loser == "your opponent" else "have"
    if turn.win is Win.REFILL:
        refilled = len(turn.taken & turn.after.stones(colour))
        stock = ("only " if refilled else "") + counted(refilled, f"{colour} stone")
        return f"{capture(turn)}, and {loser} {has} {stock} to refill with"
    if turn.win is Win.FIVE:
        line = five_of(turn)
        place = "on" if "diagonal" in line_name(line) else "in"
        five = f"makes five {colour} stones {place} {line_name(line)}"
        return f"{capture(turn)}, and the refill {five}" if line & turn.taken else five
    if turn.taken:
        return f"{capture(turn)}, and after the refill {loser} {has} no stone left to play"
    return f"wins, because {loser} {has} no stone left to play"
