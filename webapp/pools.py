"""Bounded pools of worker processes, so that solvers never hold up pages."""

import logging
import math
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from puzzles.errors import TrikuanError, UndecidedError
from puzzles.language import phrase, plural
from solver.deadline import NO_DEADLINE, Deadline
from webapp.worker import Worker, WorkerLostError

Result = TypeVar("Result")

#: A job that ignores its deadline is answered "undecided" this much later, then killed.
GRACE_SECONDS = 2.0
KILL_AFTER_SECONDS = 30.0
#: With an empty cache the engines must first be compiled, and a request may wait for that.
WARM_UP_SECONDS = 90.0
RESTART_SECONDS = 1.0
#: A worker that could not load its engines does what it can for this long, and is then replaced.
RETRY_WARMING_SECONDS = 30.0

log = logging.getLogger(__name__)

#: Workers warm up one at a time, so that only the first compiles and the others read its cache.
_warming = threading.Lock()


class BusyError(TrikuanError):
    """The site cannot do this at present, but can soon."""


@dataclass(frozen=True)
class _Job:
    call: Callable[..., Any]
    seconds: float
    started: threading.Event = field(default_factory=threading.Event)
    answer: Future[Any] = field(default_factory=Future)


class WorkerPool:
    """Jobs are done in the order of arrival. A thread tends each worker, and replaces it."""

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
        #: Whether the latest worker failed to load its engines.
        self.is_broken = False
        self._warm_up = warm_up
        self._niceness = niceness
        self._admissions = threading.BoundedSemaphore(self.capacity)
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._tenders = [threading.Thread(target=self._tend, daemon=True) for _ in range(size)]
        self._workers: dict[int, Worker] = {}
        self._lock = threading.Lock()
        self._warm = threading.Event()
        self._closed = threading.Event()
        self._more_urgent: WorkerPool | None = None

    def start(self, after: "WorkerPool | None" = None) -> None:
        """Start and warm the workers in the background. The first job does so otherwise.

        Name a more urgent pool in `after`: on a busy machine, one that compiles at low priority
        would keep it waiting for minutes.
        """
        with self._lock:
            self._more_urgent = self._more_urgent or after
            for tender in self._tenders:
                if tender.ident is None:
                    tender.start()

    def run(
        self, function: Callable[..., Result], *arguments: Any, seconds: float | None = None
    ) -> Result:
        """Call a module-level `function(*arguments, deadline=...)` in a worker.

        Raises what it raises, `BusyError` when the pool is full, `UndecidedError` at the limit.
        """
        if not self._admissions.acquire(blocking=False):
            raise BusyError(phrase("the solver is busy with other requests: try again in a moment"))
        try:
            job = _Job(partial(function, *arguments), min(seconds or self.seconds, self.seconds))
            self.start()
            self._jobs.put(job)
            self._warm.wait(WARM_UP_SECONDS)
            if not job.started.wait(self.seconds) and job.answer.cancel():
                raise BusyError(phrase("no solver came free in time: try again in a moment"))
            result: Result = job.answer.result()
            return result
        finally:
            self._admissions.release()

    def close(self) -> None:
        with self._lock:
            self._closed.set()
        for worker in self._workers.values():
            self._jobs.put(None)
            worker.kill()

    def _tend(self) -> None:
        if self._more_urgent:
            self._more_urgent._warm.wait(WARM_UP_SECONDS)
        while not self._closed.is_set():
            try:
                with suppress(WorkerLostError), Worker(self._niceness) as worker:
                    is_warm = self._prepare(worker)
                    term = NO_DEADLINE if is_warm else Deadline.after(RETRY_WARMING_SECONDS)
                    while (job := self._next_job(term)) and _carry_out(job, worker):
                        pass
            except OSError as error:
                self.is_broken = True
                log.warning("a worker could not be started: %s", error)
            self._closed.wait(RESTART_SECONDS)

    def _next_job(self, term: Deadline) -> _Job | None:
        with suppress(queue.Empty, UndecidedError):
            term.check()
            return self._jobs.get(timeout=None if term == NO_DEADLINE else term.seconds_left)
        return None

    def _prepare(self, worker: Worker) -> bool:
        with _warming:
            with self._lock:
                if self._closed.is_set():
                    raise WorkerLostError
                self._workers[threading.get_ident()] = worker
            try:
                worker.run(self._warm_up)
            except WorkerLostError:
                self.is_broken = True
                raise
            except Exception:
                log.exception("a worker could not be warmed")
                is_warm = False
            else:
                is_warm = True
            self.is_broken = not is_warm
        self._warm.set()
        return is_warm


def _carry_out(job: _Job, worker: Worker) -> bool:
    """Answer the job, and say whether the worker is fit for another."""
    if not job.answer.set_running_or_notify_cancel():
        return True
    job.started.set()
    try:
        worker.begin(partial(_call_with_deadline, job.call, job.seconds))
        if worker.is_done_within(job.seconds + GRACE_SECONDS):
            job.answer.set_result(worker.result())
            return True
    except WorkerLostError:
        job.answer.set_exception(
            BusyError(phrase("the solver is restarting: try again in a moment"))
        )
        return False
    except Exception as failure:
        job.answer.set_exception(failure)
        return True
    job.answer.set_exception(_out_of_time(job.seconds))
    return worker.is_done_within(KILL_AFTER_SECONDS) and _drop_late_answer(worker)


def _out_of_time(seconds: float) -> UndecidedError:
    return UndecidedError(
        plural(
            "the solver used up its {seconds} second",
            "the solver used up its {seconds} seconds",
            math.ceil(seconds),
            seconds=seconds,
        )
    )


def _drop_late_answer(worker: Worker) -> bool:
    try:
        worker.result()
    except Exception as failure:
        return not isinstance(failure, WorkerLostError)
    return True


def _call_with_deadline(call: Callable[..., Result], seconds: float) -> Result:
    return call(deadline=Deadline.after(seconds))
