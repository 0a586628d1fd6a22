"""Which bank puzzles could meet a request."""

from generator.games import Request
from generator.mancala.bank.themes import THEMES
from puzzles.errors import InputError
from puzzles.mancala.board import Variant
from puzzles.mancala.varieties import AVALANCHE, BANK
from puzzles.record import Difficulty

_VARIANTS = {BANK: Variant.KALAH, AVALANCHE: Variant.AVALANCHE}
#: For a theme and a variety, the grades in which it turns up too seldom to be sought.
_TOO_RARE: dict[tuple[str | None, str], tuple[Difficulty, ...]] = {
    ("full-lap", AVALANCHE): tuple(Difficulty),
    ("early-stop", AVALANCHE): tuple(Difficulty),
    ("early-stop", BANK): (Difficulty.HARD, Difficulty.EXPERT),
    ("far-pit-first", BANK): (Difficulty.EASY,),
}


def targets_for(request: Request) -> list[tuple[Variant, Difficulty]]:
    """Raises `InputError` if there is none."""
    tag, variety = request.tag, request.variety
    if request.options.get("win_in") is not None:
        raise InputError("a bank puzzle is one turn, and has no win_in")
    if variety not in (None, *_VARIANTS):
        raise InputError(f"the variety {variety!r} has no bank puzzles")
    if tag and tag not in THEMES:
        raise InputError(f"no bank puzzle has the theme {tag!r}")
    asked = [variety] if variety else _VARIANTS
    if not (varieties := [each for each in asked if not tag or each in THEMES[tag].varieties]):
        raise InputError(f"the variety {variety!r} never has the theme {tag!r}")
    grades = [request.difficulty] if request.difficulty else list(Difficulty)
    if targets := [
        (_VARIANTS[each], grade)
        for each in varieties
        for grade in grades
        if grade not in _TOO_RARE.get((tag, each), ())
    ]:
        return targets
    which = " ".join(filter(None, (request.difficulty, variety or BANK)))
    raise InputError(f"the theme {tag!r} is too rare to be sought in {which} puzzles")
