"""Running kernels on threads of their own, so that this one sees the deadline and Ctrl-C."""

from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

from solver.deadline import Deadline

POLL_SECONDS = 0.05


def run_until_first_ends(
    searches: Sequence[Callable[[], int]], stop: Callable[[], None], deadline: Deadline
) -> list[int]:
    """What each search gave. `stop` must make them all return soon, and is always called."""
    pool = ThreadPoolExecutor(len(searches))
    try:
        runs = [pool.submit(search) for search in searches]
        while not wait(runs, min(POLL_SECONDS, deadline.seconds_left), FIRST_COMPLETED).done:
            deadline.check()
    finally:
        stop()
        pool.shutdown()
    return [run.result() for run in runs]
