"""Puzzles as setters might draw and sign them: none stands as `generate` would write it."""

from puzzles.byline import Byline
from puzzles.trigon.pieces import Colour
from puzzles.trigon.symmetry import SYMMETRIES
from tests.samples import sample

#: What a page, a spreadsheet, the typesetter or a message's arguments might take for their own.
AWKWARD = Byline('=<b>"Q&A"</b>, #[x] $1 {title}', "'Tis the desk; à la \\carte")


def redrawn(puzzle, way=1):
    if puzzle.game == "kuan":
        return puzzle.transformed(puzzle.rules.symmetries[-way])
    colours = list(Colour)
    return puzzle.transformed(SYMMETRIES[way], dict(zip(colours, reversed(colours), strict=True)))


KUAN = redrawn(sample("kuan", win_in=2)).composed(AWKWARD)
TRIGON = redrawn(sample("trigon", kind="stars")).composed(Byline("North light", "The puzzle desk"))
