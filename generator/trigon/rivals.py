"""Why the placements that a step lists fail, in one sentence."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import reduce

from generator.trigon.step_sentences import in_words
from puzzles.language import Phrase, as_sentence, phrase, phrase_in, plural
from puzzles.trigon.nicknames import COLOUR_NAMES, piece_as_object
from solver.trigon.deduction.flaws import Cause, Flaw

#: The causes whose clause names the pieces.
_NAMING = (Cause.NO_ROOM, Cause.CROWDED)
#: The count is of placements. English verbs do not show it, but others do.
_CLAUSES: dict[Cause, Callable[..., Phrase]] = {
    Cause.BARE_CELL: lambda count, **names: plural(
        "{ways} would leave a star that nothing can cover",
        "{ways} would leave a star that nothing can cover",
        count,
        **names,
    ),
    Cause.BARE_UNLESS_CUT_OFF: lambda count, **names: plural(
        "{ways} would leave no way to cover the stars without cutting a colour off",
        "{ways} would leave no way to cover the stars without cutting a colour off",
        count,
        **names,
    ),
    Cause.STARS_UNLESS_CUT_OFF: lambda count, **names: plural(
        "{ways} would leave no way to cover the stars without cutting a colour off",
        "{ways} would leave no way to cover the stars without cutting a colour off",
        count,
        **names,
    ),
    Cause.GAP_SIZE: lambda count, **names: plural(
        "{ways} would leave a gap that cannot be filled",
        "{ways} would leave a gap that cannot be filled",
        count,
        **names,
    ),
    Cause.STARS_APART: lambda count, **names: plural(
        "{ways} would leave stars that the last piece cannot cover together",
        "{ways} would leave stars that the last piece cannot cover together",
        count,
        **names,
    ),
    Cause.NO_ROOM: lambda count, **names: plural(
        "{ways} would leave no legal place for another piece",
        "{ways} would leave no legal place for another piece",
        count,
        **names,
    ),
    Cause.CUT_OFF: lambda count, **names: plural(
        "{ways} would leave a colour unable to join up",
        "{ways} would leave a colour unable to join up",
        count,
        **names,
    ),
    Cause.NO_START: lambda count, **names: plural(
        "{ways} would leave a colour unable to join up on a start",
        "{ways} would leave a colour unable to join up on a start",
        count,
        **names,
    ),
    Cause.UP_DOWN: lambda count, **names: plural(
        "{ways} would leave a gap with the wrong numbers of up and down triangles",
        "{ways} would leave a gap with the wrong numbers of up and down triangles",
        count,
        **names,
    ),
    Cause.GAP_PIECES: lambda count, **names: plural(
        "{ways} would leave a gap of the wrong size for the pieces that may lie in it",
        "{ways} would leave a gap of the wrong size for the pieces that may lie in it",
        count,
        **names,
    ),
    Cause.COLOUR_REACH: lambda count, **names: plural(
        "{ways} would leave a colour too few cells for its pieces",
        "{ways} would leave a colour too few cells for its pieces",
        count,
        **names,
    ),
    Cause.CROWDED: lambda count, **names: plural(
        "{ways} would leave two pieces in each other’s way",
        "{ways} would leave two pieces in each other’s way",
        count,
        **names,
    ),
    Cause.CROWDED_UNLESS_CUT_OFF: lambda count, **names: plural(
        "{ways} would leave two pieces that cannot both fit without cutting a colour off",
        "{ways} would leave two pieces that cannot both fit without cutting a colour off",
        count,
        **names,
    ),
}
_IN_A_TILING: dict[Cause, Callable[..., Phrase]] = {
    Cause.BARE_CELL: lambda count, **names: plural(
        "{ways} would leave a cell that nothing can cover",
        "{ways} would leave a cell that nothing can cover",
        count,
        **names,
    ),
    Cause.BARE_UNLESS_CUT_OFF: lambda count, **names: plural(
        "{ways} would leave a cell that cannot be covered without cutting a colour off",
        "{ways} would leave a cell that cannot be covered without cutting a colour off",
        count,
        **names,
    ),
}
#: For when all the placements harm the same pieces or colour.
_WITH_NAMES: dict[Cause, Callable[..., Phrase]] = {
    Cause.NO_ROOM: lambda count, **names: plural(
        "{ways} would leave no legal place for {object_piece}",
        "{ways} would leave no legal place for {object_piece}",
        count,
        **names,
    ),
    Cause.CUT_OFF: lambda count, **names: plural(
        "{ways} would leave {colour} unable to join up",
        "{ways} would leave {colour} unable to join up",
        count,
        **names,
    ),
    Cause.COLOUR_REACH: lambda count, **names: plural(
        "{ways} would leave {colour} too few cells for its pieces",
        "{ways} would leave {colour} too few cells for its pieces",
        count,
        **names,
    ),
    Cause.CROWDED: lambda count, **names: plural(
        "{ways} would leave {object_piece} and {other_piece} in each other’s way",
        "{ways} would leave {object_piece} and {other_piece} in each other’s way",
        count,
        **names,
    ),
}


def flaws_by_cause(flaws: Collection[Flaw]) -> dict[Flaw, int]:
    """How many have each cause, commonest first, with the pieces or colour if they share them."""
    if any(flaw.cause is Cause.GAP_SIZE for flaw in flaws):
        # Its clause is true of a bare cell too, and saves one.
        flaws = [Flaw(Cause.GAP_SIZE) if flaw.cause is Cause.BARE_CELL else flaw for flaw in flaws]
    counts = {}
    for cause, count in Counter(flaw.cause for flaw in flaws).most_common():
        alike = {
            Flaw(cause, 0, flaw.pieces if cause in _NAMING else (), flaw.colour)
            for flaw in flaws
            if flaw.cause is cause
        }
        counts[alike.pop() if len(alike) == 1 else Flaw(cause)] = count
    return counts


def flaws_sentence(
    counts: dict[Flaw, int], is_tiling: bool, is_all: bool = False, follows_rule: bool = False
) -> Phrase:
    """`is_all` if no placement is left, and `follows_rule` if a rule has just ruled some out."""
    each = phrase_in("every placement", "each") if is_all and len(counts) == 1 else None
    *earlier, clauses = (
        _clause(flaw, 1 if each else count, each or _so_many(count), is_tiling)
        for flaw, count in counts.items()
    )
    if earlier:
        # Not `listed`: Japanese inflects every clause but the last.
        first = reduce(_in_a_row, earlier)
        clauses = phrase_in("clauses in a row", "{first} and {last}", first=first, last=clauses)
    if follows_rule:
        return phrase("Of the rest, {clauses}.", clauses=clauses)
    return as_sentence(clauses)


def _so_many(count: int) -> Phrase:
    """A message, so that a translation can add a noun or a counter which "each" does not take."""
    if count == 1:
        return phrase_in("so many placements", "one")
    return phrase_in("so many placements", "{number}", number=in_words(count))


def _in_a_row(first: Phrase, second: Phrase) -> Phrase:
    return phrase_in("clauses in a row", "{first}, {second}", first=first, second=second)


def _clause(flaw: Flaw, count: int, ways: Phrase, is_tiling: bool) -> Phrase:
    names: dict[str, object] = {"ways": ways}
    names |= zip(("object_piece", "other_piece"), map(piece_as_object, flaw.pieces), strict=False)
    if flaw.colour:
        names["colour"] = COLOUR_NAMES[flaw.colour]
    clauses = _CLAUSES | (_IN_A_TILING if is_tiling else {})
    if flaw.pieces or flaw.colour:
        clauses |= _WITH_NAMES
    return clauses[flaw.cause](count, **names)
