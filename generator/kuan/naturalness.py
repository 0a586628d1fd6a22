"""Quick tests of whether a position looks as if it came from a game.

They only spare the search and CP-SAT from hopeless positions: a history is what proves it.
"""

from functools import cache
from itertools import product

from generator.kuan.themes import FLANKS
from puzzles.kuan.rules import START, Colour, Position, Stock

#: The most by which one stock may outnumber the other.
WIDEST_LEAD = 3
FEWEST_OF_A_COLOUR = 2


def looks_natural(position: Position) -> bool:
    """Neither player is far ahead, both colours show, and the solver has both to choose from."""
    mover = position.mover
    return (
        abs(mover.total - position.opponent.total) <= WIDEST_LEAD
        and min(len(position.red), len(position.blue)) >= FEWEST_OF_A_COLOUR
        and (min(mover) > 0 or mover.total == 1)
    )


def might_arise(position: Position) -> bool:
    """Whether pincers whose refills still show on the board could account for the stocks."""
    refills = Stock(*(_flanked(position.stones(colour)) for colour in Colour))
    return _stocks_fit(position.mover, position.opponent, position.stone_count // 2, refills)


def _flanked(stones: frozenset[int]) -> int:
    """A refill leaves a stone between two of its own colour."""
    return sum(any(map(stones.issuperset, FLANKS[cell])) for cell in stones)


@cache
def _stocks_fit(mover: Stock, opponent: Stock, movers_moves: int, refills: Stock) -> bool:
    for red, blue in product(_shares(refills.red), _shares(refills.blue)):
        by_mover, by_opponent = Stock(red[0], blue[0]), Stock(red[1], blue[1])
        placed = _placed(mover, by_mover, by_opponent)
        if (
            placed.total == movers_moves
            and min(*placed, *_placed(opponent, by_opponent, by_mover)) >= 0
        ):
            return True
    return False


def _shares(refills: int) -> list[tuple[int, int]]:
    """The ways for the two players to have made at most so many refills."""
    return [(one, other) for one in range(refills + 1) for other in range(refills + 1 - one)]


def _placed(stock: Stock, own_refills: Stock, others_refills: Stock) -> Stock:
    """What a player must have placed. Each refill by the other player paid for a stone taken."""
    return Stock(
        *(
            START.mover.of(colour)
            + others_refills.of(colour.other)
            - own_refills.of(colour)
            - stock.of(colour)
            for colour in Colour
        )
    )
