"""Reads a note from its first word to its last, playing each move that it names."""

import re
from collections import Counter
from typing import NamedTuple

from puzzles.mancala.rules import each_turn, play
from tests.generator.learning.claims import NUMBERS

#: Each wording, with its check. The first that fits is taken.
CLAIMS = {}
MET = Counter()

_HOLES = {
    "N": rf"(\d+|{'|'.join(NUMBERS)})\b",
    "S": r"(\w+) seeds?",
    "M": r"((?:your|their) (?:pit|chain) [\d-]*\d)",
    "C": r"([\d-]*\d)",
    "P": r"((?:your|their) pits? \d(?:(?:, | and )\d)*)",
    "L": r"((?:(?:, | and | or )?their (?:pit|chain) [\d-]*\d)+)",
}
_LINKS = re.compile(r"(?:[ .,:]|(?:and|but|then)\b)+", re.IGNORECASE)


class Ply(NamedTuple):
    """A turn as the solver's board shows it: holes 0 to 6 are always the solver's."""

    before: object
    turn: object
    mine: bool

    def seen(self, holes):
        return [hole if self.mine else (hole + 7) % 14 for hole in holes]

    @property
    def start(self):
        return [self.before.seeds[hole] for hole in self.seen(range(14))]

    @property
    def board(self):
        return [self.turn.sowings[-1].seeds[hole] for hole in self.seen(range(14))]

    @property
    def lifted(self):
        return self.seen(sowing.pit - 1 for sowing in self.turn.sowings)

    @property
    def sown(self):
        return self.seen(hole for each in self.turn.sowings for hole in each.handfuls[0].path)

    @property
    def taken(self):
        return set(self.seen(hole for hole in self.turn.sowings[-1].captured if hole > 6))

    @property
    def haul(self):
        return self.turn.gain - self.sown.count(6 if self.mine else 13)

    @property
    def given(self):
        return sum(hole in self.seen(range(7, 13)) for hole in self.sown)


def choices(position, mine):
    return [Ply(position, turn, mine) for turn in each_turn(position)]


def played(position, written, mine=True):
    line = []
    for move in written:
        line.append(Ply(position, play(position, list(map(int, move.split("-")))), mine))
        position, mine = line[-1].turn.after, not mine
    return line


class Reader:
    def __init__(self, analyst, position, line, done=0, previous=None):
        """`line` is the main line from the position. The note begins after `done` of its turns."""
        self.analyst, self.root, self.previous = analyst, position, previous
        self.line = played(position, line)
        self.key, self.finish, self.win_in = self.line[0], self.line[-1], (len(line) + 1) // 2
        self.story = self.line[:done]
        #: What the words "it" and "that" stand for, and the threat last named.
        self.last = self.story[-1] if done else None
        self.threat = self.text = self.answer = None

    def named(self, name):
        """The next turn, or one after a pass if the same player has just moved."""
        mine, position = name.lower().startswith("your"), self.root
        if self.story:
            position = self.story[-1].turn.after
        if mine != (not self.story or not self.story[-1].mine):
            position = position.other_side()
        return played(position, [name.split()[-1]], mine)[0]

    def play(self, name):
        self.last = self.named(name)
        self.story.append(self.last)
        return self.last

    def wins(self, ply, within=1):
        return self.analyst.turn_wins_within(ply.turn, within)

    def winners(self, position, mine=True):
        return [ply for ply in choices(position, mine) if self.wins(ply)]

    @property
    def goal(self):
        return sum(self.root.seeds) // 2 + 1

    def read(self, text):
        self.text, place = text, 0
        while place < len(text):
            for pattern, (wording, check) in CLAIMS.items():
                if match := pattern.match(text, place):
                    values = map(_value, re.findall(r"\{(\w)\}", wording), match.groups())
                    assert check(self, *values), f"{self.root}: false: {match[0]!r} in {text!r}"
                    MET[wording] += 1
                    break
            else:
                match = _LINKS.match(text, place)
                assert match, f"{self.root}: unchecked: {text[place:]!r}"
            place = match.end()


def claim(*wordings):
    """{N} is a number, {S} seeds, {M} a move, {C} its notation, {P} pits, and {L} their moves."""

    def add(check):
        for wording in wordings:
            pattern = re.sub(r"\{(\w)\}", lambda hole: _HOLES[hole[1]], wording)
            CLAIMS[re.compile(pattern, re.IGNORECASE)] = wording, check
        return check

    return add


def _value(kind, text):
    if kind in "NS":
        return int(NUMBERS.get(text.lower(), text))
    if kind == "P":
        first = -1 if text.lower().startswith("your") else 6
        return {first + int(pit) for pit in re.findall(r"\d", text)}
    return re.findall(r"their \w+ [\d-]+", text) if kind == "L" else text
