"""One worker process at the end of a pipe.

An executor passes each job through three threads of the web process, and under load each of them
has to wait for the GIL. That took twice as long as judging an attempt does.
"""

import os
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Self, TypeVar

from generator.processes import SPAWNING, prepare_worker

Result = TypeVar("Result")


class WorkerLostError(Exception):
    """The process has died, or has been killed."""


class Worker:
    """One thread gives it jobs, one at a time. Any thread may kill it."""

    def __init__(self, niceness: int) -> None:
        self._pipe, far_end = SPAWNING.Pipe()
        self._process = SPAWNING.Process(target=_work, args=(far_end, niceness), daemon=True)
        self._killing = threading.Lock()
        with far_end:
            self._process.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._pipe.close()

    def run(self, job: Callable[[], Result]) -> Result:
        self.begin(job)
        result: Result = self.result()
        return result

    def begin(self, job: Callable[[], Any]) -> None:
        # A dead worker shows itself when the result is asked for.
        with suppress(OSError):
            self._pipe.send(job)

    def is_done_within(self, seconds: float) -> bool:
        return self._pipe.poll(seconds)

    def result(self) -> Any:
        """Wait for the job, and return or raise what it did."""
        try:
            result, failure = self._pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerLostError from error
        if failure:
            raise failure
        return result

    def kill(self) -> None:
        with self._killing:
            self._process.kill()
            self._process.join()


def _work(pipe: Connection, niceness: int) -> None:
    prepare_worker()
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: Callable[[], Any]) -> tuple[Any, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        # Pickling drops the traceback, which the log needs if this is a bug.
        error.add_note(traceback.format_exc())
        return None, error
