"""Looking for the fewest pieces to lift."""

import random
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import count, islice

from solver.trigon.coach.findings import Findings
from solver.trigon.coach.keeping import EASY
from solver.trigon.local_search.snug_search import SnugSearch

#: An exchange that is tried in choosing a set takes about as long as so many steps of a search.
_STEPS_AN_EXCHANGE = 3
STEPS_TO_SET_UP = 150
_EXCHANGES, _MOST_TRIALS = 400, 100
#: The length of a run, for each piece that is free to move.
_STEPS_A_PIECE = 25
#: A new set has its first runs, and then the sets with the best outlook have further ones.
_FIRST_RUNS, _FURTHER_RUNS = 2, 8
_SMOOTHING, _AGEING = 0.3, 0.01


@dataclass
class _Trial:
    search: SnugSearch
    trouble: float = 0.0
    runs: int = 0

    @property
    def outlook(self) -> float:
        """Lower is better. A search that has had many runs gives way to fresher ones."""
        return self.trouble * (1 + self.runs * _AGEING)


def lift_fewer(found: Findings, seed: int | str) -> Iterator[int]:
    """Yields the steps taken. Ends when only one piece is lifted, or only ones that stand apart."""
    chance = random.Random(f"{seed} lifting")
    yield from _lift_plenty(found, chance)
    is_leaping = True
    while found.kept.bit_count() < len(found.laid) - 1:
        if not (nearest := found.keeping.with_one_more(found.kept)):
            return
        # While sets are finished at the first try, put back two pieces at a time.
        if is_leaping := is_leaping and found.kept.bit_count() < len(found.laid) - 2:
            nearest = found.keeping.with_one_more(nearest[0]) or nearest
        turns = yield from _keep_more(found, nearest, chance, 1 if is_leaping else None)
        is_leaping = not turns


def _lift_plenty(found: Findings, chance: random.Random) -> Iterator[int]:
    """Lift until the rest looks easy, and then more and more until it proves to be."""
    keeping = found.keeping
    path = [keeping.legal_part(keeping.everything)]
    while path[-1] and (len(path) == 1 or keeping.difficulty(path[-1]) > EASY):
        path.append(keeping.with_one_less(path[-1])[0])
    kept = keeping.first_easy(path[1:] or path)
    for stride in count(2):
        if found.layout is not None and kept.bit_count() <= found.kept.bit_count():
            return
        kept = keeping.easiest_like(kept, _EXCHANGES, chance, ()) or kept
        trial = _start(found, kept, chance)
        for _ in range(4 * stride):
            yield _run(found, trial, kept)
            if found.layout is not None and found.kept.bit_count() >= kept.bit_count():
                return
        for _ in range(min(stride, kept.bit_count())):
            kept = keeping.with_one_less(kept)[0]


def _keep_more(
    found: Findings, nearest: list[int], chance: random.Random, turns: int | None
) -> Generator[int, None, int]:
    """Try many sets briefly, and give most time to those whose searches have least trouble.

    Ends when more is kept, or after so many turns. Returns the number of whole turns taken.
    """
    keeping, best = found.keeping, found.kept
    trials: dict[int, _Trial] = {}
    tried: set[int] = set()

    def outlook(kept: int) -> float:
        return trials[kept].outlook

    for turn in islice(count(), turns):
        kept: int | None = None
        if turn % 2:
            kept = next((kept for kept in nearest if kept not in tried), None)
        if kept is None:
            start = min(trials, key=outlook, default=nearest[0])
            kept = keeping.easiest_like(start, _EXCHANGES, chance, tried)
            yield _EXCHANGES * _STEPS_AN_EXCHANGE
        if kept is not None:
            if len(trials) == _MOST_TRIALS:
                del trials[max(trials, key=outlook)]
            trials[kept] = _start(found, kept, chance)
            tried.add(kept)
        for run in range(_FIRST_RUNS + _FURTHER_RUNS):
            if found.kept != best:
                return turn
            if kept is None or run >= _FIRST_RUNS:
                kept = min(trials, key=outlook)
            yield _run(found, trials[kept], kept)
    return turns or 0


def _start(found: Findings, kept: int, chance: random.Random) -> _Trial:
    pieces, plan = found.keeping.pieces(kept), found.layout or ()
    return _Trial(SnugSearch(found.problem, chance.getrandbits(64), pieces, plan))


def _run(found: Findings, trial: _Trial, kept: int) -> int:
    search, before = trial.search, trial.search.steps
    layout = search.run(_STEPS_A_PIECE * (len(found.problem.hand) - kept.bit_count()))
    if layout is not None:
        found.add(layout)
    trial.runs += 1
    weight = max(_SMOOTHING, 1 / trial.runs)
    trial.trouble += weight * (search.trouble - trial.trouble)
    if search.is_hopeless:
        trial.trouble = float("inf")
    return search.steps - before + STEPS_TO_SET_UP
