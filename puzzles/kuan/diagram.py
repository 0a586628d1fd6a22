"""Kuan boards as text, laid out as the drawing is."""

from puzzles.diagrams import Paint
from puzzles.kuan.board import CELLS, COLUMN_LETTERS, SIZE, Colour, Stock
from puzzles.kuan.rules import Position


def position_diagram(position: Position, paint: Paint) -> str:
    def stone(colour: Colour | None) -> str:
        return paint(f" {colour.name[0]} ", colour) if colour else " . "

    def stock(owner: str, stones: Stock) -> str:
        return f"{owner:9} " + ", ".join(f"{stones.of(colour)} {colour}" for colour in Colour)

    cells = [stone(position.colour_at(cell)) for cell in CELLS]
    rows = [f"{row + 1} |{''.join(cells[SIZE * row : SIZE * (row + 1)])}|" for row in range(SIZE)]
    edge = f"  +{'---' * SIZE}+"
    board = [edge, *reversed(rows), edge, "    " + "  ".join(COLUMN_LETTERS)]
    return "\n".join([stock("Opponent:", position.opponent), *board, stock("You:", position.mover)])
