"""Reference games, and short ways to write others."""

from puzzles.trigon.board import format_cells, parse_cells
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.pieces import Colour, Placement
from tests.reference import DATA, json_lines

EXPECTED = json_lines("trigon/expected.jsonl")


def text_of(name):
    return (DATA / "trigon" / name).read_text()


def moves_of(name):
    return [step.placement for step in read_transcript(text_of(name)).steps]


def laid(colour, cells):
    return Placement(Colour(colour), parse_cells(cells))


def game(nodes, name="Blokus Trigon"):
    return f"(;GM[{name}]{nodes})"


def as_moves(pieces):
    return "".join(f";{_number(colour)}[{format_cells(cells)}]" for colour, cells in pieces)


def as_set_up(pieces):
    return "".join(f"A{_number(colour)}[{format_cells(cells)}]" for colour, cells in pieces)


def faults_of(report):
    return [(fault.move, fault.kind.value) for fault in report.faults]


def _number(colour):
    return list(Colour).index(colour) + 1


SOLITAIRE = moves_of("games/solitaire_1.blksgf")
GRID = text_of("games/solitaire_1.txt")
BLUE = [piece for piece in SOLITAIRE if piece.colour is Colour.BLUE]
