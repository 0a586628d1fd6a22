"""Where work runs: in this process, in local processes, or on a Dask cluster."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from generator.processes import Processes
from puzzles.errors import InputError, UndecidedError

Task = TypeVar("Task")
Result = TypeVar("Result")

#: Results are taken in order, so workers need tasks in hand while a slow one holds up the line.
TASKS_AHEAD_PER_WORKER = 16
CONNECT_SECONDS = 10
_WATCH_SECONDS = 0.25


@dataclass(frozen=True)
class Workers:
    executor: Executor | None = None
    worker_count: Callable[[], int] = lambda: 1

    def map(
        self,
        function: Callable[[Task], Result],
        tasks: Iterable[Task],
        watch: Callable[[], None] = lambda: None,
    ) -> Generator[Result, None, None]:
        """Results in the order of the tasks, which may be endless. `watch` may raise to stop."""
        if self.executor is None:
            for task in tasks:
                watch()
                yield function(task)
            return
        remaining = iter(tasks)
        pending: deque[Future[Result]] = deque()
        try:
            while True:
                room = max(0, TASKS_AHEAD_PER_WORKER * max(1, self.worker_count()) - len(pending))
                pending.extend(
                    self.executor.submit(function, task) for task in islice(remaining, room)
                )
                if not pending:
                    return
                watch()
                if wait([pending[0]], _WATCH_SECONDS).done:
                    yield pending.popleft().result()
        except (BrokenExecutor, CancelledError) as error:
            raise UndecidedError("the workers were lost before the work was done") from error
        finally:
            if not isinstance(self.executor, Processes):
                for future in pending:
                    future.cancel()


THIS_PROCESS = Workers()


@contextmanager
def hire(jobs: int = 1, cluster: str | None = None) -> Iterator[Workers]:
    if cluster:
        with _cluster(cluster) as workers:
            yield workers
    elif jobs == 1:
        yield THIS_PROCESS
    else:
        with Processes(jobs) as processes:
            yield Workers(processes, lambda: jobs)


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
        from distributed.comm import get_address_host_port
    except ImportError as error:
        raise InputError("--cluster needs Trikuan's `cluster` extra to be installed") from error
    try:
        get_address_host_port(address)  # A client given a malformed address cannot be closed.
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"no Dask scheduler answers at {address}: {error}") from error

    threads, counted_at = 0, -float("inf")

    def thread_count() -> int:
        """Workers may join a long run, but asking the scheduler for each task would slow it."""
        nonlocal threads, counted_at
        if time.monotonic() - counted_at > CONNECT_SECONDS:
            threads, counted_at = sum(client.nthreads().values()), time.monotonic()
        return threads

    with client:
        yield Workers(client.get_executor(pure=False), thread_count)
