"""A game that is lost on one's own turn, so every win ends with the opponent's reply."""

import re
from typing import NamedTuple

from generator.two_player.repairs import Change
from puzzles.errors import InputError
from puzzles.two_player.rules import Result, Rules, SimpleTurn
from tests.tiny_games.parts import TinyGame


class Counters(NamedTuple):
    a: int
    b: int
    c: int

    def __str__(self):
        return ",".join(map(str, self))


class Heaps(Rules):
    """Take any number of counters from one heap: b2 takes two from b. Who takes the last loses."""

    def start(self, random):
        return Counters(*(random.randint(1, 5) for _ in range(3)))

    def parse_position(self, text):
        if not re.fullmatch(r"\d,\d,\d", text.strip()) or not text.strip("0, "):
            raise InputError("write three heaps, such as 1,2,4")
        return Counters(*map(int, text.split(",")))

    def moves(self, heaps):
        sizes = heaps._asdict()
        return [f"{heap}{taken}" for heap, size in sizes.items() for taken in range(1, size + 1)]

    def turns(self, heaps, move):
        after = heaps._replace(**{move[0]: getattr(heaps, move[0]) - int(move[1])})
        return [SimpleTurn(move, after, None if any(after) else Result.LOSS, int(move[1]))]

    def idea(self, turn):
        return tuple(sorted(turn.after))

    def changes(self, heaps):
        for heap, size in heaps._asdict().items():
            for new in {size - 1, size + 1}.intersection(range(10)):
                if any(after := heaps._replace(**{heap: new})):
                    yield Change("heap-resized", f"Give heap {heap} {new} counters.", (), after)


TINY = TinyGame(Heaps(), Counters, (1, 2, 3), globals())
