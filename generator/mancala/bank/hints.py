"""The three hints. Books print the first two, so those name no pit of the key."""

from generator.mancala.bank.routines import choices, follow, goes_on, nearest_first
from generator.mancala.bank.study import BankStudy
from generator.mancala.bank.themes import is_early_stop, is_far_pit_first, is_relay, is_round_trip
from generator.notes import Note
from puzzles.language import Phrase, joined, phrase, plural, spelled
from puzzles.mancala.board import CELLS, STORE, THEIR_PITS

#: In seeds. A smaller heap catches nobody's eye.
_SMALLEST_PRIZE = 2


def hints(study: BankStudy) -> list[Note]:
    move = study.key.move
    reveal = Note(
        topic="cell", text=phrase("Play {move}.", move=move), cells=(move[0],), moves=(move,)
    )
    return [_notice(study), Note(topic="idea", text=_nudge(study)), reveal]


def _notice(study: BankStudy) -> Note:
    seeds, captured = study.position.seeds, study.key.sowings[-1].captured
    prizes = [hole for hole in captured if hole in THEIR_PITS and seeds[hole] >= _SMALLEST_PRIZE]
    if not prizes:
        return Note(topic="notice", text=joined(_openings(study), _what_to_count(study)))
    prize = plural(
        "Watch your opponent's pit {pit}, which holds {count} seed.",
        "Watch your opponent's pit {pit}, which holds {count} seeds.",
        spelled(seeds[prizes[0]]),
        pit=prizes[0] - STORE,
    )
    how = phrase("To capture it, your last seed must fall alone in the pit that faces it.")
    return Note(topic="notice", text=joined(prize, how), cells=(CELLS[prizes[0]],))


def _openings(study: BankStudy) -> Phrase:
    position = study.position
    if not (count := sum(map(goes_on, choices(position.variant, position.seeds)))):
        return phrase("None of your pits earns another sowing.")
    return plural(
        "At the start, {count} of your pits earns another sowing.",
        "At the start, {count} of your pits earn another sowing.",
        spelled(count),
    )


def _what_to_count(study: BankStudy) -> Phrase:
    if any(len(sowing.handfuls) > 1 for sowing in study.key.sowings):
        return phrase("Follow each sowing to its end: a last seed that joins others lifts them.")
    if study.key.sowings[-1].captured:
        return phrase("Watch for a last seed that falls in an empty pit of yours.")
    return phrase("Count how far each pit is from your store, and how many seeds it holds.")


def _nudge(study: BankStudy) -> Phrase:
    if (sowings := len(study.key.sowings)) == 1 and not is_early_stop(study):
        return phrase("The turn is a single sowing, so compare what each pit would store.")
    length = plural(
        "The right turn has {count} sowing.",
        "The right turn has {count} sowings.",
        spelled(sowings),
    )
    natural = follow(nearest_first, study.position)
    if natural.move == study.key.move:
        way = phrase("Work outwards from your store, and count again after every sowing.")
        return joined(way, length, *_twists(study))
    short = plural(
        "Always taking the extra sowing nearest your store adds only {count} seed.",
        "Always taking the extra sowing nearest your store adds only {count} seeds.",
        natural.gain,
    )
    return joined(short, length, *_twists(study))


def _twists(study: BankStudy) -> list[Phrase]:
    twists = {
        is_far_pit_first: phrase("It passes over a near pit for one further away."),
        is_early_stop: phrase("It ends while an extra sowing is still on offer."),
        is_round_trip: phrase("Its last sowing goes round the board."),
        is_relay: phrase("One of its sowings reaches your store by a long relay."),
    }
    return [text for is_shown, text in twists.items() if is_shown(study)]
