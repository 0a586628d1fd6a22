"""A solved solitaire, and puzzles of every kind, for the site's Trigon tests."""

from puzzles.trigon.board import STARTS
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.judging import laying_faults
from puzzles.trigon.pieces import Placement, places
from puzzles.trigon.record import Kind, TrigonPuzzle
from tests.reference import DATA
from tests.samples import sample

FILES = DATA / "trigon"
SOLITAIRE_FILE = FILES / "games" / "solitaire_1.blksgf"
SOLITAIRE = tuple(move.placement for move in read_transcript(SOLITAIRE_FILE.read_bytes()).steps)


def finish_of(last):
    """The solitaire with its last few pieces back in hand."""
    return TrigonPuzzle(
        kind=Kind.FINISH,
        difficulty="easy",
        starts=STARTS,
        given=SOLITAIRE[:-last],
        hand=tuple(placement.piece for placement in SOLITAIRE[-last:]),
        solution=SOLITAIRE[-last:],
    ).published()


PUZZLES = {kind: sample("trigon", kind=kind) for kind in Kind}


def layouts(problem, hand):
    """Every way to lay these pieces that breaks no rule at once."""
    if not hand:
        yield []
        return
    (colour, shape), *rest = hand
    for laid in layouts(problem, rest):
        for cells in places(shape, problem.free.difference(*(piece.cells for piece in laid))):
            if not laying_faults(problem, longer := [*laid, Placement(colour, cells)]):
                yield longer
