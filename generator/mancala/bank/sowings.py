"""Each sowing of a bank puzzle's key in words: what it does, what it prepares, and why now."""

from collections.abc import Iterator

from generator.mancala.bank.routines import goes_on
from generator.mancala.bank.study import BankStudy, Step
from generator.mancala.bank.themes import LAP
from generator.mancala.words.nouns import their_pit, your_pit
from generator.notes import Note
from puzzles.language import Phrase, joined, listed, phrase, plural, spelled
from puzzles.mancala.board import CELLS, STORE, THEIR_PITS, Seeds
from puzzles.mancala.sowing import Sowing, sow

#: In handfuls. Nobody would follow a longer relay pit by pit.
_LONGEST_TOLD = 8


def sowing_notes(study: BankStudy) -> Iterator[Note]:
    """Every departure from habit gets its reason. The habit's own is told only once."""
    is_habit_told = False
    for place, step in enumerate(study.steps):
        sowing, later = step.sowing, study.steps[place + 1 :]
        sentences = [*_deed(step), *_preparation(study, step, later)]
        other = next(filter(goes_on, step.others), None)
        if other and (step.passed_over or not is_habit_told):
            sentences += _rival(study, step, later, other)
            is_habit_told = is_habit_told or not step.passed_over
        holes = (*(handful.lifted for handful in sowing.handfuls), *sowing.captured)
        cells = tuple(dict.fromkeys(CELLS[hole] for hole in holes))
        yield Note(topic="sowing", text=joined(*sentences), cells=cells, moves=(study.key.move,))


def _deed(step: Step) -> Iterator[Phrase]:
    sowing = step.sowing
    count = spelled(len(sowing.handfuls[0].path))
    if len(sowing.handfuls) == 1 and count < LAP and sowing.last == STORE:
        yield plural(
            "Pit {pit} has {count} seed, which falls in your store.",
            "Pit {pit} has {count} seeds, so the last falls in your store.",
            count,
            pit=sowing.pit,
        )
        return
    if len(sowing.handfuls) > 1:
        yield _relay(sowing)
    else:
        yield plural(
            "Pit {pit} has {count} seed, which falls in {hole}.",
            "Pit {pit} has {count} seeds, and the last falls in {hole}.",
            count,
            pit=sowing.pit,
            hole=_name(sowing.last),
        )
    yield from _takings(step)


def _relay(sowing: Sowing) -> Phrase:
    lifted = [_name(handful.lifted) for handful in sowing.handfuls[1:]]
    if len(lifted) < _LONGEST_TOLD:
        return phrase(
            "Pit {pit} starts a relay that lifts {pits}, and ends in {hole}.",
            pit=sowing.pit,
            pits=listed(lifted),
            hole=_name(sowing.last),
        )
    return plural(
        "Pit {pit} starts a relay that lifts {count} more pit, and ends in {hole}.",
        "Pit {pit} starts a relay that lifts {count} more pits, and ends in {hole}.",
        len(lifted),
        pit=sowing.pit,
        hole=_name(sowing.last),
    )


def _takings(step: Step) -> Iterator[Phrase]:
    sowing = step.sowing
    dropped = sum(handful.path.count(STORE) for handful in sowing.handfuls)
    if len(sowing.captured) == 1:
        yield phrase("It is alone there, so you store it.")
    elif sowing.captured:
        yield plural(
            "It is alone there, so you capture it and the {count} seed opposite.",
            "It is alone there, so you capture it and the {count} seeds opposite.",
            spelled(step.gain - dropped - 1),
        )
    if passing := dropped - (sowing.last == STORE):
        yield plural(
            "On the way, {count} seed falls in your store.",
            "On the way, {count} seeds fall in your store.",
            spelled(passing),
        )


def _preparation(study: BankStudy, step: Step, later: list[Step]) -> Iterator[Phrase]:
    if not later:
        if step.sowing.last == STORE:
            yield phrase("Your row is bare, so the turn ends.")
        return
    coming, lifted = later[0].sowing, step.sowing.handfuls[0].lifted
    if lifted in later[-1].sowing.captured and not any(each.before[lifted] for each in later):
        yield phrase("That leaves pit {pit} empty for the capture.", pit=step.sowing.pit)
    elif not _does_the_same(study, step.before, coming):
        if goes_on(coming):
            yield phrase("Now pit {pit} ends in your store too.", pit=coming.pit)
        elif coming.captured:
            yield phrase("Now pit {pit} can make the capture.", pit=coming.pit)


def _rival(study: BankStudy, step: Step, later: list[Step], other: Sowing) -> Iterator[Phrase]:
    """Why another extra sowing must not be made here."""
    spoilt = _first_spoilt(study, other.seeds, [each.sowing for each in (step, *later)])
    if spoilt and spoilt.captured:
        yield phrase(
            "Pit {other} would earn another sowing, but it would spoil the capture.",
            other=other.pit,
        )
    elif spoilt is step.sowing and goes_on(spoilt):
        yield phrase(
            "Pit {other} would earn another sowing, but pit {pit} would then miss your store.",
            other=other.pit,
            pit=spoilt.pit,
        )
    elif spoilt and goes_on(spoilt) and spoilt.pit != other.pit:
        yield phrase(
            "Pit {other} would earn another sowing, but later pit {pit} would miss your store.",
            other=other.pit,
            pit=spoilt.pit,
        )
    elif grown := _grown(step, other, later):
        yield plural(
            "Pit {other} would earn another sowing, but it must grow to {count} seed first.",
            "Pit {other} would earn another sowing, but it must grow to {count} seeds first.",
            spelled(grown),
            other=other.pit,
        )
    else:
        yield phrase("Pit {other} would earn another sowing, but it is a trap.", other=other.pit)
    yield phrase(
        "That way the turn adds {most} at most.", most=study.best_instead(step, other).gain
    )


def _first_spoilt(study: BankStudy, seeds: Seeds, rest: list[Sowing]) -> Sowing | None:
    """The first of the key's sowings to go differently, when they are made on another board."""
    for sowing in rest:
        if not _does_the_same(study, seeds, sowing):
            return sowing if seeds[sowing.pit - 1] else None
        seeds = sow(study.position.variant, seeds, sowing.pit).seeds
    return None


def _grown(step: Step, other: Sowing, later: list[Step]) -> int | None:
    """The seeds that the key next lifts from the other's pit, if it has more by then."""
    hole = other.handfuls[0].lifted
    handfuls = (each for coming in (step, *later) for each in coming.sowing.handfuls)
    count = next((len(handful.path) for handful in handfuls if handful.lifted == hole), 0)
    return count if count > step.before[hole] else None


def _does_the_same(study: BankStudy, seeds: Seeds, sowing: Sowing) -> bool:
    """Whether its pit, sown on another board, would end and capture in the same holes."""
    if not seeds[sowing.pit - 1]:
        return False
    again = sow(study.position.variant, seeds, sowing.pit)
    return (again.last, again.captured) == (sowing.last, sowing.captured)


def _name(hole: int) -> Phrase:
    if hole == STORE:
        return phrase("your store")
    return their_pit(hole) if hole in THEIR_PITS else your_pit(hole)
