"""One predicate to each theme of a bank puzzle. `puzzles.mancala.themes` says what they mean."""

from collections.abc import Callable
from typing import NamedTuple

from generator.mancala.bank.routines import goes_on
from generator.mancala.bank.study import BankStudy
from generator.mancala.turn_themes import has_chain, has_full_lap, has_round_trip
from puzzles.mancala.board import STORE, THEIR_STORE
from puzzles.mancala.themes import THEMES as TAGS
from puzzles.mancala.varieties import AVALANCHE, BANK

#: In handfuls.
SHORTEST_RELAY = 3
#: In seeds.
LAP = THEIR_STORE


class BankTheme(NamedTuple):
    is_shown: Callable[[BankStudy], bool]
    #: Those that can show it.
    varieties: tuple[str, ...] = (BANK, AVALANCHE)


def is_full_lap(study: BankStudy) -> bool:
    return has_full_lap(study.key)


def is_round_trip(study: BankStudy) -> bool:
    return has_round_trip(study.key)


def is_early_stop(study: BankStudy) -> bool:
    return bool(study.steps[-1].passed_over)


def is_far_pit_first(study: BankStudy) -> bool:
    return any(step.passed_over for step in study.steps if goes_on(step.sowing))


def is_making_room(study: BankStudy) -> bool:
    """The pit must hold seeds at the start, or no room was needed."""
    *earlier, last = study.key.sowings
    emptied = {sowing.handfuls[0].lifted for sowing in earlier}
    return bool(last.captured and study.position.seeds[last.last]) and last.last in emptied


def is_relay(study: BankStudy) -> bool:
    return any(
        len(sowing.handfuls) >= SHORTEST_RELAY and sowing.last == STORE
        for sowing in study.key.sowings
    )


def is_chain(study: BankStudy) -> bool:
    return has_chain(study.key)


THEMES = {
    "full-lap": BankTheme(is_full_lap),
    "round-trip": BankTheme(is_round_trip, (BANK,)),
    "early-stop": BankTheme(is_early_stop),
    "far-pit-first": BankTheme(is_far_pit_first),
    "making-room": BankTheme(is_making_room, (BANK,)),
    "relay": BankTheme(is_relay, (AVALANCHE,)),
    "chain": BankTheme(is_chain),
}


def themes_of(study: BankStudy) -> tuple[str, ...]:
    """In the order in which a record lists them."""
    return tuple(name for name in TAGS if name in THEMES and THEMES[name].is_shown(study))
