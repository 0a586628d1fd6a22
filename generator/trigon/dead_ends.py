"""Why placements fail, in words."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import reduce
from typing import NamedTuple

from generator.trigon.step_sentences import in_words
from puzzles.language import (
    Phrase,
    as_sentence,
    joined,
    listed,
    phrase,
    phrase_in,
    plural,
    template,
)
from puzzles.trigon.nicknames import COLOUR_NAMES, piece_as_object, piece_as_subject
from puzzles.trigon.pieces import Colour, Piece
from solver.trigon.deduction.flaws import Flaw, FlawKind
from solver.trigon.deduction.steps import Focus


class _Outcome(NamedTuple):
    """Where a what-if ends."""

    at_once: Callable[..., Phrase]
    after_forcing: Callable[..., Phrase]


_CUT_OFF = _Outcome(
    template("That would cut {colour} off."),
    template("That would force {object_pieces}, which would cut {colour} off."),
)
_NO_ROOM = _Outcome(
    template("That would leave no legal place for {object_piece}."),
    template(
        "That would force {object_pieces}, which would leave no legal place for {object_piece}."
    ),
)
_DEAD_POCKET = _Outcome(
    template("That would leave a pocket that nothing fits."),
    template("That would force {object_pieces}, which would leave a pocket that nothing fits."),
)
_DEAD_STAR = _Outcome(
    template("That would leave a star that nothing can cover."),
    template("That would force {object_pieces}, which would leave a star that nothing can cover."),
)
_NO_GOOD_PLACE = _Outcome(
    template("That would leave no good place for {object_piece}."),
    template(
        "That would force {object_pieces}, which would leave no good place for {object_piece}."
    ),
)
_NO_GOOD_COVER = _Outcome(
    template("That would leave no good way to cover some cell."),
    template("That would force {object_pieces}, which would leave no good way to cover some cell."),
)
_NO_GOOD_STAR_COVER = _Outcome(
    template("That would leave no good way to cover a star."),
    template("That would force {object_pieces}, which would leave no good way to cover a star."),
)


def flaws_by_kind(flaws: Collection[Flaw]) -> dict[Flaw, int]:
    """How many there are of each kind, commonest first, with the victim if they share one."""
    counts = {}
    for kind, count in Counter(flaw.kind for flaw in flaws).most_common():
        alike = {flaw for flaw in flaws if flaw.kind is kind}
        counts[alike.pop() if len(alike) == 1 else Flaw(kind)] = count
    return counts


def flaws_sentence(counts: dict[Flaw, int], is_tiling: bool) -> Phrase:
    return as_sentence(
        listed(_flaw_clause(flaw, in_words(count), is_tiling) for flaw, count in counts.items())
    )


def what_if_sentences(
    supposed: Piece, forced: Sequence[Piece], end: Flaw | Focus, is_tiling: bool
) -> Phrase:
    question = phrase(
        "What if {subject_piece} lay on the marked cells?", subject_piece=piece_as_subject(supposed)
    )
    outcome, names = _outcome(end, is_tiling)
    if not forced:
        return joined(question, outcome.at_once(**names))
    chain = reduce(_then, map(piece_as_object, forced))
    return joined(question, outcome.after_forcing(object_pieces=chain, **names))


def piece_left_out(end: Flaw | Focus) -> Piece | None:
    """The piece that has nowhere to go, if that is what goes wrong."""
    concerned = end.victim if isinstance(end, Flaw) else end.subject
    return concerned if isinstance(concerned, Piece) else None


def _flaw_clause(flaw: Flaw, count: int, is_tiling: bool) -> Phrase:
    """The count is of placements. English verbs do not show it, but others do."""
    match flaw:
        case Flaw(victim=Colour() as colour):
            return plural(
                "{count} would cut {colour} off",
                "{count} would cut {colour} off",
                count,
                colour=COLOUR_NAMES[colour],
            )
        case Flaw(FlawKind.CUT_OFF):
            return plural("{count} would cut a colour off", "{count} would cut a colour off", count)
        case Flaw(victim=Piece() as piece):
            return plural(
                "{count} would leave no legal place for {object_piece}",
                "{count} would leave no legal place for {object_piece}",
                count,
                object_piece=piece_as_object(piece),
            )
        case Flaw(FlawKind.NO_ROOM):
            return plural(
                "{count} would leave no legal place for another piece",
                "{count} would leave no legal place for another piece",
                count,
            )
        case _ if is_tiling:
            return plural(
                "{count} would leave a pocket that nothing fits",
                "{count} would leave a pocket that nothing fits",
                count,
            )
        case _:
            return plural(
                "{count} would leave a star that nothing can cover",
                "{count} would leave a star that nothing can cover",
                count,
            )


def _outcome(end: Flaw | Focus, is_tiling: bool) -> tuple[_Outcome, dict[str, Phrase]]:
    match end:
        case Flaw(victim=Colour() as colour):
            return _CUT_OFF, {"colour": COLOUR_NAMES[colour]}
        case Flaw(victim=Piece() as piece):
            return _NO_ROOM, {"object_piece": piece_as_object(piece)}
        case Flaw():
            return _DEAD_POCKET if is_tiling else _DEAD_STAR, {}
        case Focus(subject=Piece() as piece):
            return _NO_GOOD_PLACE, {"object_piece": piece_as_object(piece)}
        case _:
            return _NO_GOOD_COVER if is_tiling else _NO_GOOD_STAR_COVER, {}


def _then(first: Phrase, second: Phrase) -> Phrase:
    return phrase_in("pieces laid in turn", "{first}, then {second}", first=first, second=second)
