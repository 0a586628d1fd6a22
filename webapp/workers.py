"""Bounded pools of worker processes, so that solvers never hold up pages."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, wait
from typing import Any, TypeVar

from generator.processes import Processes
from puzzles.errors import TrikuanError, UndecidedError
from solver.deadline import Deadline

Result = TypeVar("Result")

#: A job that ignores its deadline is answered "undecided" this much later, then killed.
GRACE_SECONDS = 2.0
KILL_AFTER_SECONDS = 30.0
#: With an empty cache the engines must first be compiled, and a request may wait for that.
WARM_UP_SECONDS = 90.0

log = logging.getLogger(__name__)


class BusyError(TrikuanError):
    """The site cannot do this at present, but can soon."""


class WorkerPool:
    def __init__(
        self,
        size: int,
        *,
        waiting_room: int,
        seconds: float,
        warm_up: Callable[[], None],
        niceness: int = 0,
    ) -> None:
        self.seconds = seconds
        #: The most requests that can be running or waiting here at once.
        self.capacity = size + waiting_room
        self._size = size
        self._warm_up = warm_up
        self._niceness = niceness
        self._admissions = threading.BoundedSemaphore(self.capacity)
        self._idle: queue.LifoQueue[Processes] = queue.LifoQueue()
        self._workers: set[Processes] = set()
        self._lock = threading.Lock()
        self._started = False
        self._closed = False
        self.warm = threading.Event()

    def start(self) -> None:
        """Start and warm the workers in the background. The first job does so otherwise."""
        with self._lock:
            if self._started:
                return
            self._started = True
        threading.Thread(target=self._add_workers, args=(self._size,), daemon=True).start()

    def run(
        self, function: Callable[..., Result], *arguments: Any, seconds: float | None = None
    ) -> Result:
        """Call a module-level `function(*arguments, deadline=...)` in a worker.

        Raises what it raises, `BusyError` when the pool is full, `UndecidedError` at the limit.
        """
        if not self._admissions.acquire(blocking=False):
            raise BusyError("the solver is busy with other requests: try again in a moment")
        try:
            seconds = min(seconds or self.seconds, self.seconds)
            worker, job = self._submit(_call_with_deadline, function, arguments, seconds)
            if not wait([job], seconds + GRACE_SECONDS).done:
                threading.Thread(target=self._reclaim, args=(worker, job), daemon=True).start()
                raise UndecidedError(f"the solver ran out of its {seconds:g} seconds")
            self._reclaim(worker, job)
            result: Result = job.result()
            return result
        except BrokenExecutor as error:
            raise BusyError("the solver is restarting: try again in a moment") from error
        finally:
            self._admissions.release()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            workers, self._workers = self._workers, set()
        for worker in workers:
            worker.kill()

    def _submit(self, *job: Any) -> tuple[Processes, Future[Any]]:
        self.start()
        while True:
            self.warm.wait(WARM_UP_SECONDS)
            try:
                worker = self._idle.get(timeout=self.seconds)
            except queue.Empty:
                raise BusyError("no solver came free in time: try again in a moment") from None
            try:
                return worker, worker.submit(*job)
            except RuntimeError:  # It died while idle.
                self._replace(worker)

    def _reclaim(self, worker: Processes, job: Future[Any]) -> None:
        finished = wait([job], KILL_AFTER_SECONDS).done
        if finished and not isinstance(job.exception(), BrokenExecutor):
            self._idle.put(worker)
        else:
            self._replace(worker)

    def _replace(self, worker: Processes) -> None:
        worker.kill()
        with self._lock:
            self._workers.discard(worker)
        threading.Thread(target=self._add_workers, args=(1,), daemon=True).start()

    def _add_workers(self, count: int) -> None:
        """One at a time, so that only the first compiles and the others read its cache."""
        while count:
            with self._lock:
                if self._closed or not threading.main_thread().is_alive():
                    return
                worker = Processes(1, niceness=self._niceness)
                self._workers.add(worker)
                warming = worker.submit(self._warm_up)
            failure = warming.exception()
            if isinstance(failure, BrokenExecutor):
                with self._lock:
                    self._workers.discard(worker)
                time.sleep(1)
                continue
            if failure:
                log.error("a worker could not be warmed", exc_info=failure)
            self._idle.put(worker)
            self.warm.set()
            count -= 1


def _call_with_deadline(
    function: Callable[..., Result], arguments: tuple[Any, ...], seconds: float
) -> Result:
    return function(*arguments, deadline=Deadline.after(seconds))
