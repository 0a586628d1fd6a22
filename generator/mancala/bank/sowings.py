"""Each sowing of a bank puzzle's key in words: what it does, what it prepares, and why now."""

from collections.abc import Iterator

from generator.games import Note
from generator.mancala.bank.routines import goes_on
from generator.mancala.bank.study import BankStudy, Step
from generator.mancala.bank.themes import LAP
from generator.mancala.words.nouns import their_pit, your_pit
from puzzles.language import Phrase, joined, listed, phrase, plural, spelled
from puzzles.mancala.board import CELLS, STORE, THEIR_PITS, Seeds
from puzzles.mancala.sowing import Sowing, sow

#: In handfuls. Nobody would follow a longer relay pit by pit.
_LONGEST_TOLD = 8


def sowing_notes(study: BankStudy) -> Iterator[Note]:
    for place, step in enumerate(study.steps):
        sowing, later = step.sowing, study.steps[place + 1 :]
        text = joined(
            *_deed(step),
            *_preparation(study, step, later),
            *_rival(study, step, later),
        )
        holes = (*(handful.lifted for handful in sowing.handfuls), *sowing.captured)
        cells = tuple(dict.fromkeys(CELLS[hole] for hole in holes))
        yield Note(topic="sowing", text=text, cells=cells, moves=(study.key.move,))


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
    if dropped > (sowing.last == STORE):
        yield plural(
            "That drops {count} seed in your store.",
            "That drops {count} seeds in your store.",
            spelled(dropped),
        )
    if len(sowing.captured) == 1:
        yield phrase("The last seed is alone there, so you store it.")
    elif sowing.captured:
        yield plural(
            "The last seed is alone there, so you capture it and the {count} seed opposite.",
            "The last seed is alone there, so you capture it and the {count} seeds opposite.",
            spelled(step.gain - dropped - 1),
        )


def _preparation(study: BankStudy, step: Step, later: list[Step]) -> Iterator[Phrase]:
    if not later:
        return
    coming, lifted = later[0].sowing, step.sowing.handfuls[0].lifted
    if lifted in later[-1].sowing.captured and not any(each.before[lifted] for each in later):
        yield phrase("That leaves it empty for the capture.")
    elif not _does_the_same(study, step.before, coming):
        if goes_on(coming):
            yield phrase("Now pit {pit} ends there too.", pit=coming.pit)
        elif coming.captured:
            yield phrase("Now pit {pit} can make the capture.", pit=coming.pit)


def _rival(study: BankStudy, step: Step, later: list[Step]) -> Iterator[Phrase]:
    """Of the other extra sowings, the one that a player would try first."""
    if not (other := next(filter(goes_on, step.others), None)):
        return
    most, sowing = study.best_instead(step, other).gain, step.sowing
    is_spoilt = not _does_the_same(study, other.seeds, sowing)
    if is_spoilt and sowing.captured:
        yield phrase(
            "Pit {other} would earn another sowing, but it would spoil this capture, "
            "and the turn would add {most} at most.",
            other=other.pit,
            most=most,
        )
    elif is_spoilt and goes_on(sowing):
        yield phrase(
            "Pit {other} first would spoil pit {pit}, and the turn would add {most} at most.",
            other=other.pit,
            pit=sowing.pit,
            most=most,
        )
    else:
        yield phrase(
            "Pit {other} would earn another sowing, but then the turn would add {most} at most.",
            other=other.pit,
            most=most,
        )
        yield from _saved_for(step, other, later)


def _saved_for(step: Step, other: Sowing, later: list[Step]) -> Iterator[Phrase]:
    """What the key does with the pit that it passes over."""
    hole = other.handfuls[0].lifted
    handfuls = (each for coming in (step, *later) for each in coming.sowing.handfuls)
    use = next((handful for handful in handfuls if handful.lifted == hole), None)
    if use and len(use.path) > step.before[hole]:
        yield plural(
            "Left alone, it grows to the {count} seed that the turn needs there later.",
            "Left alone, it grows to the {count} seeds that the turn needs there later.",
            spelled(len(use.path)),
        )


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
