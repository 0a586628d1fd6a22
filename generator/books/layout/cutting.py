"""Cutting a sequence into runs, such as pages of puzzles or rows of diagrams."""

from collections.abc import Callable, Collection


def cheapest_runs(
    length: int, sizes: Collection[int], cost: Callable[[int, int], float | None]
) -> list[slice] | None:
    """The cheapest way to cover the sequence with runs of these sizes, if there is one.

    `cost(start, end)` is None for a run that is not allowed.
    """
    best: dict[int, tuple[float, int]] = {length: (0, length)}
    for start in reversed(range(length)):
        ends = (start + size for size in sizes if start + size in best)
        prices = ((cost(start, end), end) for end in ends)
        # Of equal ways, the one that leaves its short run to the end.
        ways = [
            (round(price + best[end][0], 6), -end) for price, end in prices if price is not None
        ]
        if ways:
            best[start] = min(ways)[0], -min(ways)[1]
    if 0 not in best:
        return None
    runs, start = [], 0
    while start < length:
        runs.append(slice(start, start := best[start][1]))
    return runs
