"""Which wins in N can be made in reasonable time."""

from generator.games import Request
from puzzles.errors import InputError
from puzzles.language import listed
from puzzles.mancala.varieties import KALAH, OWARE
from puzzles.record import Difficulty

EASY, MEDIUM, HARD, EXPERT = EVERY_GRADE = tuple(Difficulty)
_ABOVE_EASY = (MEDIUM, HARD, EXPERT)

#: For each variety, the themes that can be asked for, and their grades. Practice offers fewer.
THEME_GRADES: dict[str, dict[str, tuple[Difficulty, ...]]] = {
    KALAH: {
        "full-lap": (MEDIUM, HARD),
        "sacrifice": EVERY_GRADE,
        "hoarding": (EASY, MEDIUM, HARD),
        "rescue": EVERY_GRADE,
        "patience": EVERY_GRADE,
        "restraint": _ABOVE_EASY,
        "round-trip": EVERY_GRADE,
        "starving": EVERY_GRADE,
        "ambush": EVERY_GRADE,
        "chain": EVERY_GRADE,
        "final-capture": EVERY_GRADE,
    },
    OWARE: {
        "grand-slam": EVERY_GRADE,
        "full-lap": EVERY_GRADE,
        "sacrifice": (EASY,),
        "rescue": (HARD, EXPERT),
        "restraint": _ABOVE_EASY,
        "harvest": EVERY_GRADE,
        "starving": (EASY,),
        "ambush": EVERY_GRADE,
        "final-capture": EVERY_GRADE,
    },
}
#: Where the other lengths are too rare, although their grades are listed.
ONLY_LENGTHS: dict[tuple[str, str | None], range] = {
    (KALAH, "full-lap"): range(3, 7),
    (KALAH, "hoarding"): range(2, 7),
    (OWARE, "starving"): range(1, 2),
}


def grades_for(request: Request) -> tuple[Difficulty, ...]:
    """Those in which its theme is made. Raises `InputError` if the request allows none."""
    if not (tag := request.tag):
        return EVERY_GRADE
    variety = request.variety or KALAH
    if not (grades := THEME_GRADES[variety].get(tag)):
        raise InputError(f"the theme {tag!r} is not made in the variety {variety!r}")
    if request.difficulty not in (None, *grades):
        raise InputError(
            f"in the variety {variety!r}, the theme {tag!r} is made {listed(grades, 'or')}, "
            f"never {request.difficulty}"
        )
    return grades
