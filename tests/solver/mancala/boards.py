"""Seeded boards of every kind, whether or not a game could reach them."""

from puzzles.mancala.position import Position, why_over, why_won


def random_position(random, variant, piles, spread=3):
    """Each pit has one of the piles. The stores are close, so that the game is too."""
    while True:
        own, other = ([random.choice(piles) for _ in range(6)] for _ in range(2))
        stores = [random.randint(0, spread) + sum(own + other) // 2 for _ in range(2)]
        seeds = (*own, stores[0], *other, stores[1])
        if not why_over(variant, seeds) and not why_won(seeds):
            return Position(variant, seeds)
