"""A bank puzzle explained: the idea, the natural try, the key, and then each of its sowings."""

from collections.abc import Iterator

from generator.mancala.bank.routines import follow, most_first, nearest_first
from generator.mancala.bank.sowings import sowing_notes
from generator.mancala.bank.study import BankStudy
from generator.mancala.bank.themes import (
    is_early_stop,
    is_far_pit_first,
    is_making_room,
    is_round_trip,
)
from generator.notes import Note
from puzzles.language import Phrase, joined, phrase, plural
from puzzles.mancala.board import CELLS, STORE
from puzzles.mancala.rules import Turn


def explanation(study: BankStudy) -> list[Note]:
    key = study.key
    captured = tuple(CELLS[hole] for hole in key.sowings[-1].captured)
    idea = joined(_aim(study), *_twists(study))
    return [
        Note(topic="idea", text=idea, cells=captured, moves=(key.move,)),
        *_tries(study),
        Note(topic="key", text=_key(study), cells=(key.move[0],), moves=(key.move,)),
        *sowing_notes(study),
    ]


def _aim(study: BankStudy) -> Phrase:
    *earlier, last = study.key.sowings
    if not earlier:
        return phrase("One sowing is enough.")
    if not last.captured:
        if any(len(sowing.handfuls) > 1 for sowing in earlier):
            return phrase("Keep the turn alive with sowings that reach your store, some by relay.")
        return phrase("Keep the turn alive with sowings that end in your store.")
    pit = last.last + 1
    if is_round_trip(study):
        return phrase(
            "Earn extra sowings, and then send one round the board to capture in your pit {pit}.",
            pit=pit,
        )
    if is_making_room(study):
        return phrase(
            "Empty your pit {pit} as you earn extra sowings, and finish by capturing there.",
            pit=pit,
        )
    return phrase("Earn extra sowings, and finish by capturing in your pit {pit}.", pit=pit)


def _twists(study: BankStudy) -> Iterator[Phrase]:
    if is_far_pit_first(study):
        yield phrase("The pit nearest your store is not always the one to sow.")
    if is_early_stop(study):
        yield phrase("One more extra sowing would cost more than it gains.")


def _tries(study: BankStudy) -> Iterator[Note]:
    """The first that falls short: the two habits, or else the best of the other turns."""
    position, key = study.position, study.key
    if (turn := follow(nearest_first, position)).move != key.move:
        way = phrase("It is natural always to take the extra sowing nearest your store.")
    elif (turn := follow(most_first, position)).move != key.move:
        way = phrase("It is natural always to make the sowing that stores most.")
    elif misses := [study.best_instead(s, other) for s in study.steps for other in s.others]:
        turn = max(misses, key=lambda miss: miss.gain)
        yield _try(phrase("No other turn comes closer than {move}.", move=turn.move), turn, key)
        return
    else:
        return
    yield _try(joined(way, phrase("That gives {move}.", move=turn.move)), turn, key)


def _try(opening: Phrase, turn: Turn, key: Turn) -> Note:
    pairs = enumerate(zip(turn.sowings, key.sowings, strict=False))
    place, slip = next((place, own) for place, (own, right) in pairs if own != right)
    if turn.gain:
        result = plural(
            "It adds only {count} seed, and goes wrong with pit {pit} at sowing {place}.",
            "It adds only {count} seeds, and goes wrong with pit {pit} at sowing {place}.",
            turn.gain,
            pit=slip.pit,
            place=place + 1,
        )
    else:
        result = phrase("It adds no seeds.")
    return Note(
        topic="try", text=joined(opening, result), cells=(str(slip.pit),), moves=(turn.move,)
    )


def _key(study: BankStudy) -> Phrase:
    before = study.position.seeds[STORE]
    return plural(
        "Play {move}. It adds {count} seed, and takes your store from {before} to {after}.",
        "Play {move}. It adds {count} seeds, and takes your store from {before} to {after}.",
        study.key.gain,
        move=study.key.move,
        before=before,
        after=before + study.key.gain,
    )
