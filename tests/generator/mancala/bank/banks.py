"""Bank puzzles for tests, and what brute force says of them."""

from functools import cache

from generator.mancala.composer import COMPOSER
from puzzles.mancala.position import Position
from puzzles.mancala.record import MancalaProblem
from puzzles.mancala.rules import each_turn
from solver.deadline import NO_DEADLINE

#: Its key is 1-6-2-6-5, which adds 15.
KALAH = "kalah 6,4,0,3,8,0/3 0,7,0,1,8,1/7"
#: Its key is 1-4-3-6-6-3-6-5, which adds 9.
AVALANCHE = "avalanche 4,3,3,2,1,2/10 1,0,0,3,5,5/9"
#: Its key is 6-5, which adds 2. Under the other rule, so does 6-3.
ONE_RULE = "kalah 0,0,1,0,3,1/20 2,0,0,0,1,0/20"


def draft(position, bank="any"):
    return MancalaProblem.parse_draft({"position": str(position), "bank": bank})


@cache
def record(position):
    return COMPOSER.record_of(draft(position), NO_DEADLINE)


@cache
def all_turns(position):
    return list(each_turn(position, to_the_end=True))


def only_best(position):
    """The key, if the position is a sound puzzle."""
    turns = all_turns(position)
    most = max(turn.gain for turn in turns)
    best = [turn for turn in turns if turn.gain == most]
    return best[0] if most and len(best) == 1 and not any(t.finish for t in turns) else None


def random_position(random):
    """Many of its pits end in the store or nearly do, and a few go round the board."""
    while True:
        own = [
            random.choice((0, 1, need, need, need - 1, need + 6, 13)) for need in range(6, 0, -1)
        ]
        theirs = [random.choice((0, 0, 1, 2, 7)) for _ in range(6)]
        rules = random.choice(("kalah", "kalah-empty", "avalanche"))
        if rules == "avalanche":
            own, theirs = [count % 6 for count in own], [count % 4 for count in theirs]
        if any(own) and any(theirs):
            return Position(f"{rules} {','.join(map(str, own))}/9 {','.join(map(str, theirs))}/9")
