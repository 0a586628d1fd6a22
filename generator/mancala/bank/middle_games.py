"""Positions from games, at the stage where a bank puzzle can be set."""

from collections.abc import Iterator
from random import Random

from generator.mancala.bank.routines import choices, goes_on
from generator.mancala.play import played_game
from puzzles.mancala.board import STORE, Variant, own_row, their_row, turned
from puzzles.mancala.position import Position, start, why_won

#: With fewer seeds in play the game is all but over, and with more it is an opening.
IN_PLAY = range(14, 41)
#: In seeds.
WIDEST_LEAD, FULLEST_PIT = 10, 15
#: As a share of the seeds in play.
THINNEST_ROW = 1 / 4
#: The share of an avalanche player's sowings that are made without counting.
_CARELESSNESS = 0.3


def looks_natural(position: Position) -> bool:
    """A middle game in which both players still have a chance."""
    rows = own_row(position.seeds), their_row(position.seeds)
    return (
        position.in_play in IN_PLAY
        and abs(position.lead) <= WIDEST_LEAD
        and all(sum(row) >= THINNEST_ROW * position.in_play for row in rows)
        and max(map(max, rows)) <= FULLEST_PIT
    )


def middle_game(variant: Variant, random: Random) -> list[Position]:
    """The natural positions of one game, in a random order."""
    played = played_game(variant, random) if variant.is_kalah else _avalanche_game(random)
    positions = list(filter(looks_natural, played))
    random.shuffle(positions)
    return positions


def _avalanche_game(random: Random) -> Iterator[Position]:
    """It is played a sowing at a time, since a full board has far too many turns to list."""
    variant = Variant.AVALANCHE
    seeds = start(variant).seeds
    while any(own_row(seeds)) and not why_won(seeds):
        sowings = choices(variant, seeds)
        random.shuffle(sowings)
        if random.random() >= _CARELESSNESS:
            sowings.sort(key=lambda each: (goes_on(each), each.seeds[STORE]))
        seeds = sowings[-1].seeds
        if not goes_on(sowings[-1]):
            seeds = turned(seeds)
            yield Position(variant, seeds)
