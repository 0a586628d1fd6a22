"""The first hint: the count, and the one other thing that bears most on the solution.

None names or marks the pit that the key begins with.
"""

from collections.abc import Iterator
from typing import NamedTuple

from generator.mancala.takings import MancalaStudy, captured
from generator.mancala.words import nouns
from generator.mancala.words.facts import (
    across,
    is_oware,
    lifted,
    needed,
    pits_reaching_store,
    plainest,
    sown_into,
    victims,
    wins_by_sweep,
)
from generator.mancala.words.parries import rescued_from
from puzzles.language import Phrase, as_sentence, phrase, plural, spelled
from puzzles.mancala.board import STORE, THEIR_PITS, THEIR_STORE, own_row, seeds_to_win, their_row
from puzzles.mancala.rules import Turn


class Notice(NamedTuple):
    text: Phrase
    holes: tuple[int, ...] = ()


def count(study: MancalaStudy) -> Notice:
    """What the solver has, as it bears on the win to come."""
    seeds = study.position.seeds
    facts = {"stored": seeds[STORE], "goal": seeds_to_win(seeds)}
    if wins_by_sweep(study.finish):
        text = phrase(
            "It takes {goal} seeds to win. You have {stored} in your store and {row} in your row, "
            "which count too if their row runs bare.",
            row=sum(own_row(seeds)),
            **facts,
        )
    else:
        text = plural(
            "You need one more seed to reach {goal} and win.",
            "You need {count} more seeds to reach {goal} and win.",
            spelled(needed(seeds)),
            **facts,
        )
    return Notice(text, (STORE,))


def notices(study: MancalaStudy, previous: Turn | None) -> Iterator[Notice]:
    """The most useful first."""
    seeds, key = study.position.seeds, study.key
    if study.win_in > 1:
        yield from _danger(study)
    if not any(their_row(seeds)):
        yield Notice(phrase("Their row is bare, so you must sow into it."))
    if wins_by_sweep(study.finish):
        text = plural(
            "They have one seed left to sow.",
            "They have {count} seeds left to sow.",
            spelled(sum(their_row(seeds))),
        )
        yield Notice(text, tuple(hole for hole in THEIR_PITS if seeds[hole]))
    yield from _raid(study)
    if previous and across(lifted(key)[0]) in sown_into(previous):
        yield Notice(phrase("Their last turn sowed into your row, so count your pits afresh."))
    yield from _target(study)
    if is_oware(key):
        yield from _weak_pits(study)
    else:
        yield from _relays(study)


def _danger(study: MancalaStudy) -> Iterator[Notice]:
    if threats := study.analyst.threats(study.position):
        threat = plainest(threats)
        text = phrase("{move} threatens to win at once.", move=nouns.reply(threat))
        yield Notice(as_sentence(text), (across(lifted(threat)[0]), THEIR_STORE))


def _raid(study: MancalaStudy) -> Iterator[Notice]:
    """The pits at risk are left to be found, since the key may be to sow one."""
    if study.win_in > 1 and (raid := rescued_from(study.position, study.key)):
        seeds = nouns.seeds(captured(raid))
        yield Notice(phrase("They threaten a capture of {seeds}.", seeds=seeds))


def _target(study: MancalaStudy) -> Iterator[Notice]:
    """The fullest pit that the main line captures, unless the key does that in one sowing."""
    seeds = study.position.seeds
    now = victims(study.key) if len(study.key.sowings) == 1 else []
    holes = {hole for ply in study.own_plies for hole in victims(ply.turn)}.difference(now)
    if (hole := max(sorted(holes), key=lambda hole: seeds[hole], default=None)) is None:
        return
    pit = nouns.their_pit(hole)
    if seeds[hole] > 1 and not is_oware(study.key):
        held = nouns.seeds(seeds[hole])
        yield Notice(phrase("Keep an eye on the {seeds} in {pit}.", seeds=held, pit=pit), (hole,))
    elif study.win_in > 1:
        yield Notice(phrase("Keep an eye on {pit}, where a capture can come.", pit=pit), (hole,))


def _weak_pits(study: MancalaStudy) -> Iterator[Notice]:
    seeds = study.position.seeds
    if weak := tuple(hole for hole in THEIR_PITS if seeds[hole] in (1, 2)):
        text = plural(
            "{pits} is one seed away from a two or a three.",
            "{pits} are each one seed away from a two or a three.",
            len(weak),
            pits=nouns.pits(weak),
        )
        yield Notice(as_sentence(text), weak)
    else:
        yield Notice(phrase("No pit of theirs holds one seed or two yet."))


def _relays(study: MancalaStudy) -> Iterator[Notice]:
    pits = pits_reaching_store(study.position)
    if not pits:
        yield Notice(phrase("No pit of yours ends in your store just now."))
    elif study.key.sowings[0].pit not in pits and has_choice(study, len(pits) + 1):
        # The second hint may rule out one more.
        holes = tuple(pit - 1 for pit in pits)
        text = phrase(
            "You could earn another sowing with {pits}, but need not begin there.",
            pits=nouns.pits(holes),
        )
        yield Notice(text, holes)
    elif len(pits) > 1:
        text = plural(
            "One of your pits ends in your store, and so earns another sowing.",
            "{count} of your pits end in your store, and so earn another sowing.",
            spelled(len(pits)),
        )
        yield Notice(as_sentence(text))
    else:
        yield Notice(phrase("Count where the last seed of each pit would fall."))


def has_choice(study: MancalaStudy, ruled_out: int) -> bool:
    """Whether two pits are left to begin with, when so many are ruled out."""
    return len({move[0] for move in study.analyst.rules.moves(study.position)}) - ruled_out > 1
