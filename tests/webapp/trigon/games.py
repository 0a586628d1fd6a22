"""A solved solitaire, and puzzles of every kind, for the site's Trigon tests."""

from puzzles.trigon.board import STARTS
from puzzles.trigon.formats.reading import read_transcript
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
