"""A solution's idea in one sentence: what the key is for, and then how the win comes.

Both halves are whole clauses in the imperative. They describe the main line, and name no pit.
"""

from collections.abc import Iterator

from generator.mancala.words import nouns
from generator.mancala.words.facts import (
    MancalaStudy,
    board_after,
    handed_over,
    is_oware,
    needed,
    victims,
    wins_by_sweep,
)
from generator.mancala.words.setups import Kind, setup_of
from puzzles.language import Phrase, as_sentence, phrase, phrase_in, plural, spelled
from puzzles.mancala.board import their_row

#: A smaller loss is hardly a sacrifice.
_SACRIFICE = 3

_SETUPS = {
    Kind.LANDING: phrase_in("a key's purpose", "empty a pit for a later capture to land in"),
    Kind.AIM: phrase_in("a key's purpose", "give one of your pits the right count for a capture"),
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
        if len(key.sowings) > 1:
            return phrase("End each sowing in your store, and sow again until you have enough.")
        return phrase("You need no capture: sowing as far as your store is enough.")
    if is_oware(key):
        return plural(
            "Bring one of their pits to two or three with your last seed.",
            "Bring {count} of their pits in a row to two or three, ending in the last of them.",
            spelled(len(victims(key))),
        )
    if len(key.sowings) > 1:
        return phrase("End in your store to sow again, and finish the turn with a capture.")
    return phrase("Land your last seed in an empty pit of yours that faces enough of theirs.")


def _purposes(study: MancalaStudy) -> Iterator[Phrase]:
    """The most telling first, and never none."""
    key, reply = study.key, study.line[1]
    seeds = nouns.seeds(key.gain)
    if key.sowings[-1].spared:
        yield phrase_in("a key's purpose", "play a grand slam although it captures nothing")
    if study.analyst.threats(study.position):
        if victims(key):
            yield phrase_in("a key's purpose", "stop their threat with a capture")
        yield phrase_in("a key's purpose", "stop their threat")
    if victims(reply) and reply.gain >= max(_SACRIFICE, key.gain + 1):
        yield phrase_in(
            "a key's purpose", "let them have {seeds} with a capture", seeds=nouns.seeds(reply.gain)
        )
    if victims(key):
        if any(turn.gain > key.gain for turn in study.analyst.turns(study.position)):
            yield phrase_in("a key's purpose", "be content with {seeds} for now", seeds=seeds)
        yield phrase_in("a key's purpose", "take {seeds} with a capture", seeds=seeds)
    if not any(their_row(study.position.seeds)):
        given = nouns.seeds(handed_over(key))
        yield phrase_in("a key's purpose", "feed them {seeds}", seeds=given)
    if wins_by_sweep(study.finish) and not handed_over(key):
        yield phrase_in("a key's purpose", "give them no seed to play with")
    if setup := setup_of(study.plies):
        yield _SETUPS[setup.kind]
    if key.gain:
        yield phrase_in("a key's purpose", "store {seeds}", seeds=seeds)
    if given_now := handed_over(key):
        yield phrase_in(
            "a key's purpose", "sow {seeds} into their row", seeds=nouns.seeds(given_now)
        )
    yield phrase_in("a key's purpose", "make a waiting move within your own row")


def _plan(study: MancalaStudy) -> Phrase:
    finish, threat = study.finish, study.threat
    if wins_by_sweep(finish):
        if finish.result:
            return phrase_in("a plan", "and later capture the last seeds in their row")
        if is_oware(finish):
            return phrase_in("a plan", "and have them run out when you cannot feed them")
        return phrase_in("a plan", "then keep enough seeds at home until their row runs bare")
    if study.win_in == 2 and not threat:
        return phrase_in("a plan", "so that every move they have lets you win")
    if threat and threat.win_in == 1 and len({turn.move[0] for turn in threat.turns}) > 1:
        return phrase_in("a plan", "and threaten to win in more than one way")
    captures = sum(bool(victims(ply.turn)) for ply in study.own_plies[1:])
    rest = nouns.seeds(needed(board_after(study.key)))
    if captures > 1:
        return plural(
            "then collect the {seeds} that you still need with the help of {count} capture",
            "then collect the {seeds} that you still need with the help of {count} captures",
            spelled(captures),
            seeds=rest,
        )
    if victims(finish):
        seeds = nouns.seeds(finish.gain)
        return phrase_in(
            "a plan", "and finish with a capture, in a turn worth {seeds}", seeds=seeds
        )
    if captures:
        return phrase_in("a plan", "then make a capture and sow the rest into your store")
    if len(finish.sowings) > 1:
        return plural(
            "and finish with a chain of {count} sowing",
            "and finish with a chain of {count} sowings",
            spelled(len(finish.sowings)),
        )
    return phrase_in(
        "a plan", "then sow the {seeds} that you still need into your store", seeds=rest
    )
