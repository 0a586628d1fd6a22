"""A game whose turns have several steps, and may end in a win, a draw or a loss."""

import re
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.two_player.rules import Result, Rules, SimpleTurn
from tests.tiny_games.parts import TinyGame

STORE = 3


class Ring(NamedTuple):
    """The mover's three pits and store, then the opponent's."""

    seeds: tuple

    def __str__(self):
        return ",".join(map(str, self.seeds))


def sown(seeds, pit):
    """The seeds afterwards, and whether the last fell in the store."""
    seeds, count = [*seeds[:pit], 0, *seeds[pit + 1 :]], seeds[pit]
    for step in range(1, count + 1):
        seeds[(pit + step) % 7] += 1
    return seeds, (pit + count) % 7 == STORE


def is_over(seeds):
    return not (any(seeds[:3]) and any(seeds[4:7]))


class Pits(Rules):
    """Sow a pit, and again if it ends in your store. When a row is bare, more seeds win."""

    def start(self, random):
        return Ring(tuple(0 if place % 4 == STORE else random.randint(1, 3) for place in range(8)))

    def parse_position(self, text):
        if not re.fullmatch(r"(\d\d?,){7}\d\d?", text.strip()):
            raise InputError("write eight numbers, such as 1,2,1,0,2,2,1,0")
        if is_over(seeds := tuple(map(int, text.split(",")))):
            raise InputError("a row is bare, so the game is over")
        return Ring(seeds)

    def moves(self, ring):
        moves = []
        for pit in filter(ring.seeds.__getitem__, range(3)):
            seeds, again = sown(ring.seeds, pit)
            if again and not is_over(seeds):
                moves += [f"{pit + 1}-{rest}" for rest in self.moves(Ring(seeds))]
            else:
                moves.append(str(pit + 1))
        return moves

    def turns(self, ring, move):
        seeds = ring.seeds
        for pit in move.split("-"):
            seeds, _ = sown(seeds, int(pit) - 1)
        lead = sum(seeds[:4]) - sum(seeds[4:])
        result = Result.WIN if lead > 0 else Result.LOSS if lead else Result.DRAW
        after, gain = Ring((*seeds[4:], *seeds[:4])), seeds[STORE] - ring.seeds[STORE]
        return [SimpleTurn(move, after, result if is_over(seeds) else None, gain)]


TINY = TinyGame(Pits(), Ring, (1, 2, 3), globals())
