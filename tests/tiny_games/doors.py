"""A game with something hidden, so the defender chooses the result of the solver's move."""

import re
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.two_player.rules import Result, Rules, SimpleTurn
from tests.tiny_games.parts import TinyGame


class Hunt(NamedTuple):
    """The doors that may hide the prize, the guesses left, and whether the hider is to move."""

    doors: str
    guesses: int
    hiding: bool = False

    def __str__(self):
        return f"{self.doors}/{self.guesses}{'h' if self.hiding else ''}"


class Doors(Rules):
    """Open a door, and find the prize or learn its side. The hider waits for your last guess."""

    def start(self, random):
        return Hunt("".join(sorted(random.sample("123456789", random.randint(4, 9)))), 5)

    def parse_position(self, text):
        if not (parts := re.fullmatch(r"([1-9]+)/(\d)(h?)", text.strip().lower())):
            raise InputError("write the doors and the guesses, such as 1234567/3")
        return Hunt("".join(sorted(set(parts[1]))), int(parts[2]), bool(parts[3]))

    def moves(self, hunt):
        return ["wait"] if hunt.hiding else list(hunt.doors)

    def turns(self, hunt, move):
        if hunt.hiding:
            result = None if hunt.guesses else Result.WIN
            return [SimpleTurn(move, hunt._replace(hiding=False), result)]
        left, _, right = hunt.doors.partition(move)
        return [
            SimpleTurn(move, Hunt(doors, hunt.guesses - 1, True), result, ending=f"={news}")
            for news, doors, result in [
                ("prize", move, Result.WIN),
                ("left", left, None),
                ("right", right, None),
            ]
            if doors
        ]

    def cells(self, move):
        return [] if move == "wait" else [move]


TINY = TinyGame(Doors(), Hunt, (1, 2, 3), globals())
