"""The checker on whole games, and on files near its limits: `python -m benchmarks.trigon_checker`.

Times are CPU time, start-up apart. Each game is timed the first time that it is seen.
"""

import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median

from puzzles.errors import InputError
from puzzles.trigon.checking.checker import check
from puzzles.trigon.formats.reading import MAX_BYTES
from puzzles.trigon.formats.sgf import MAX_DEPTH, MAX_ITEMS
from puzzles.trigon.transcript import MAX_STEPS

GAMES = Path(__file__).parent.parent / "tests" / "data" / "trigon" / "games"
ROW = "{:16} {:>9} {:>8} {:>8} {:>8} {:>8} {:>11}"

#: The nodes of a game of some size, and the limit on that size.
GROWING: dict[str, tuple[Callable[[int], str], int]] = {
    "comment bytes": (lambda size: "C[" + "x" * (size - 23) + "]", MAX_BYTES),
    "properties": (lambda size: "N[x]" * (size - 2), MAX_ITEMS),
    "nesting": (lambda size: "(;" * (size - 1) + ")" * (size - 1), MAX_DEPTH),
    "faulty moves": (lambda size: ";1[q15,r15]" * size, MAX_STEPS),
}


def milliseconds(text: str) -> float:
    start = time.process_time()
    with suppress(InputError):
        check(text)
    return 1000 * (time.process_time() - start)


def megabytes(text: str) -> float:
    tracemalloc.start()
    check(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def time_whole_games() -> None:
    check("(;GM[Blokus Trigon];1[r15])")
    paths = sorted([*GAMES.glob("trigon_*"), *GAMES.glob("solitaire_*")])
    times = [milliseconds(path.read_text()) for path in paths]
    print(f"{len(times)} whole games: median {median(times):.1f} ms, worst {max(times):.1f} ms\n")


def time_growth() -> None:
    print(ROW.format("size in", "limit", "half ms", "full ms", "half MB", "full MB", "refusal ms"))
    for name, (nodes, limit) in GROWING.items():
        half, full, past = (
            f"(;GM[Blokus Trigon]{nodes(size)})" for size in (limit // 2, limit, limit + 1)
        )
        refusal = milliseconds(past)
        figures = (*map(milliseconds, (half, full)), *map(megabytes, (half, full)), refusal)
        print(ROW.format(name, f"{limit:,}", *(f"{figure:.1f}" for figure in figures)))


if __name__ == "__main__":
    time_whole_games()
    time_growth()
