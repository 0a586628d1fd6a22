"""A solution's idea in one sentence: what the key is for, and then how the win comes.

Both halves are whole clauses in the imperative. They describe the main line, and name no pit.
"""

from collections.abc import Iterator

from generator.mancala.takings import MancalaStudy, captured, largest_capture, turns_from
from generator.mancala.themes import is_hoarding, is_sacrifice
from generator.mancala.words import nouns
from generator.mancala.words.facts import (
    board_after,
    handed_over,
    has_lap,
    is_oware,
    victims,
    wins_by_sweep,
)
from generator.mancala.words.parries import WORTH_SAVING, rescued_from
from generator.mancala.words.setups import Kind, setup_of
from puzzles.language import Phrase, as_sentence, phrase, phrase_in, plural, spelled
from puzzles.mancala.board import STORE, own_row, their_row
from puzzles.mancala.rules import Turn

_SETUPS = {
    Kind.LANDING: phrase_in("a key's purpose", "empty a pit for a later capture to land in"),
    Kind.AIM: phrase_in("a key's purpose", "give one of your pits the right count for a capture"),
    Kind.LOAD: phrase_in("a key's purpose", "load one of your pits for a capture"),
    Kind.TARGET: phrase_in("a key's purpose", "sow into a pit that you mean to capture"),
    Kind.RELAY: phrase_in("a key's purpose", "give a pit the right count to reach your store"),
}


def idea(study: MancalaStudy) -> Phrase:
    if study.win_in == 1:
        return _winning_turn(study)
    purpose, plan = next(_purposes(study)), _plan(study)
    return as_sentence(phrase_in("an idea", "{purpose}, {plan}", purpose=purpose, plan=plan))


def _winning_turn(study: MancalaStudy) -> Phrase:
    key = study.key
    if not key.result and is_oware(key):
        return phrase("Make them sow their last seeds, at a moment when you cannot feed them.")
    if not key.result:
        return phrase("Make them sow their last seeds, and keep enough at home to win the sweep.")
    if wins_by_sweep(key):
        return phrase("Capture the last seeds in their row, and win with those left in your own.")
    if not victims(key):
        return _sowing_home(key)
    if is_oware(key) and len(victims(key)) == 1:
        return phrase("Bring one of their pits to two or three with your last seed.")
    if is_oware(key):
        return plural(
            "Bring {count} of their pits in a row to two or three, ending in it.",
            "Bring {count} of their pits in a row to two or three, ending in the last of them.",
            spelled(len(victims(key))),
        )
    if len(key.sowings) > 1:
        return phrase("End in your store to sow again, and finish the turn with a capture.")
    return phrase("Land your last seed in an empty pit of yours that faces enough of theirs.")


def _sowing_home(key: Turn) -> Phrase:
    if key.sowings[-1].captured:
        return phrase("End in an empty pit of yours: these rules store that seed all the same.")
    if len(key.sowings) == 1:
        return phrase("You need no capture: sowing as far as your store is enough.")
    if key.sowings[-1].last == STORE:
        return phrase("End each sowing in your store, and sow again until you have enough.")
    return phrase("End in your store to sow again, until a last sowing brings you enough.")


def _purposes(study: MancalaStudy) -> Iterator[Phrase]:
    """The most telling first, and never none."""
    key, reply = study.key, study.line[1]
    if key.sowings[-1].spared:
        yield phrase_in("a key's purpose", "play a grand slam although it captures nothing")
    if study.analyst.threats(study.position):
        if victims(key):
            yield phrase_in("a key's purpose", "stop their threat with a capture")
        yield phrase_in("a key's purpose", "stop their threat first")
    if is_sacrifice(study) and (lost := captured(reply)) >= max(WORTH_SAVING, key.gain + 1):
        yield phrase_in("a key's purpose", "let them capture {seeds}", seeds=nouns.seeds(lost))
    if victims(key):
        seeds = nouns.seeds(captured(key))
        if largest_capture(turns_from(study.position)) > captured(key):
            yield phrase_in("a key's purpose", "settle for a capture of {seeds}", seeds=seeds)
        yield phrase_in("a key's purpose", "capture {seeds}", seeds=seeds)
    yield from _quiet_purposes(study)


def _quiet_purposes(study: MancalaStudy) -> Iterator[Phrase]:
    key = study.key
    if not any(own_row(board_after(key))):
        yield phrase_in("a key's purpose", "empty your row to make them feed you")
    if rescued_from(study.position, key):
        yield phrase_in("a key's purpose", "save the seeds that they threaten to capture")
    if wins_by_sweep(study.finish) and not handed_over(key):
        yield phrase_in("a key's purpose", "give them no seed to play with")
    if setup := setup_of(study.plies):
        yield _SETUPS[setup.kind]
    if not any(their_row(study.position.seeds)):
        yield phrase_in("a key's purpose", "choose with care how to feed them")
    if key.gain:
        yield phrase_in("a key's purpose", "add to your store")
    if handed_over(key):
        yield phrase_in("a key's purpose", "sow into their row")
    yield phrase_in("a key's purpose", "make a waiting move within your own row")


def _plan(study: MancalaStudy) -> Phrase:
    finish, threat = study.finish, study.threat
    if wins_by_sweep(finish):
        return _sweeping_plan(study)
    if study.win_in == 2 and not threat:
        return phrase_in("a plan", "so that every move they have lets you win")
    if threat and threat.win_in == 1 and len({turn.move[0] for turn in threat.turns}) > 1:
        return phrase_in("a plan", "and threaten to win in more than one way")
    captures = sum(bool(victims(ply.turn)) for ply in study.own_plies[1:])
    if captures > 1:
        return plural(
            "and go on to win with the help of {count} later capture",
            "and go on to win with the help of {count} later captures",
            spelled(captures),
        )
    if victims(finish):
        return _last_capture(study)
    if captures:
        return phrase_in("a plan", "make a capture later, and then store the rest")
    if len(finish.sowings) > 1:
        return plural(
            "and finish with a chain of {count} sowing",
            "and finish with a chain of {count} sowings",
            spelled(len(finish.sowings)),
        )
    return phrase_in("a plan", "then store what you still need")


def _sweeping_plan(study: MancalaStudy) -> Phrase:
    if study.finish.result:
        return phrase_in("a plan", "and later take the last seeds in their row")
    if is_oware(study.finish):
        return phrase_in("a plan", "and have them run out when you cannot feed them")
    if is_hoarding(study):
        return phrase_in("a plan", "and leave your hoard unsown until their row runs bare")
    return phrase_in("a plan", "and hold on to enough seeds until their row runs bare")


def _last_capture(study: MancalaStudy) -> Phrase:
    finish = study.finish
    if has_lap(finish):
        return phrase_in("a plan", "and finish with a capture from right round the board")
    if len(pits := victims(finish)) > 1:
        return plural(
            "and finish by capturing {count} pit at once",
            "and finish by capturing {count} pits at once",
            spelled(len(pits)),
        )
    if victims(study.key):
        return phrase_in("a plan", "and finish with a second capture")
    return phrase_in("a plan", "and finish by taking {seeds}", seeds=nouns.seeds(finish.gain))
