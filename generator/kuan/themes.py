"""One predicate to each theme. `puzzles.kuan.themes` says what they mean to a player."""

from collections.abc import Callable, Iterator

from generator.kuan.study import Study
from puzzles.kuan.rules import CELLS, RAYS, SIZE, Win, pincers
from puzzles.kuan.themes import THEMES
from solver.kuan.analysis import after_a_pass, threats, turns_from
from solver.kuan.wording import five_of

LONGEST_RUN = SIZE - 2

#: For each cell, its pairs of neighbours on opposite sides.
FLANKS = tuple(
    tuple(
        (one[0], other[0])
        for one, other in zip(RAYS[cell], reversed(RAYS[cell]), strict=True)
        if one and other and one[0] < other[0]
    )
    for cell in CELLS
)


def is_long_pincer(study: Study) -> bool:
    return any(len(run) == LONGEST_RUN for runs in _solvers_pincers(study) for run in runs)


def is_multi_pincer(study: Study) -> bool:
    return any(len(runs) > 1 for runs in _solvers_pincers(study))


def is_wedge(study: Study) -> bool:
    colour, cell = study.key.move
    return any(study.position.stones(colour.other).issuperset(pair) for pair in FLANKS[cell])


def is_recapture(study: Study) -> bool:
    exchanges = zip(study.line[1::2], study.line[2::2], strict=True)
    return any(defence.taken & answer.taken for defence, answer in exchanges)


def is_sacrifice(study: Study) -> bool:
    return any(study.key.move.cell in defence.taken for defence in turns_from(study.key.after))


def is_parry(study: Study) -> bool:
    return bool(threats(study.position))


def is_last_stone(study: Study) -> bool:
    return not study.finish.after.opponent.total


def is_zugzwang(study: Study) -> bool:
    return not study.analyst.wins(after_a_pass(study.key.after))


def is_starvation(study: Study) -> bool:
    colour = study.finish.move.colour
    at_first, at_last = study.position.opponent, study.before(-1).opponent
    return at_first.of(colour) > 0 and at_last.of(colour) == 0 and at_last.of(colour.other) > 0


def is_double_threat(study: Study) -> bool:
    return any(
        len({threat.move.cell for threat in threats(turn.after)}) > 1 for turn in study.line[:-1:2]
    )


def is_restraint(study: Study) -> bool:
    return not study.key.taken and any(turn.taken for turn in study.tries)


def is_quiet_key(study: Study) -> bool:
    return not study.key.taken and not threats(study.key.after)


def is_forced_five(study: Study) -> bool:
    return is_five(study) and bool(five_of(study.finish) & study.finish.taken)


def is_stock(study: Study) -> bool:
    return study.finish.win is Win.STOCK


def is_five(study: Study) -> bool:
    return study.finish.win is Win.FIVE


def is_refill(study: Study) -> bool:
    return study.finish.win is Win.REFILL


#: Themes that a single winning move can show.
_OF_ANY_LENGTH: dict[str, Callable[[Study], bool]] = {
    "long-pincer": is_long_pincer,
    "multi-pincer": is_multi_pincer,
    "wedge": is_wedge,
    "last-stone": is_last_stone,
    "forced-five": is_forced_five,
    "stock": is_stock,
    "five": is_five,
    "refill": is_refill,
}
#: Themes that need the opponent to have a turn.
_WITH_A_DEFENCE: dict[str, Callable[[Study], bool]] = {
    "recapture": is_recapture,
    "sacrifice": is_sacrifice,
    "parry": is_parry,
    "zugzwang": is_zugzwang,
    "starvation": is_starvation,
    "double-threat": is_double_threat,
    "restraint": is_restraint,
    "quiet-key": is_quiet_key,
}


def possible_themes(win_in: int) -> list[str]:
    return [theme for theme in THEMES if win_in > 1 or theme in _OF_ANY_LENGTH]


def shows(study: Study, theme: str) -> bool:
    predicates = _OF_ANY_LENGTH | _WITH_A_DEFENCE
    return theme in possible_themes(study.win_in) and predicates[theme](study)


def themes_of(study: Study) -> tuple[str, ...]:
    return tuple(theme for theme in THEMES if shows(study, theme))


def _solvers_pincers(study: Study) -> Iterator[list[tuple[int, ...]]]:
    for index in range(0, len(study.line), 2):
        yield pincers(study.before(index), study.line[index].move)
