"""A bound on how much of the worker pool one sort of request may hold."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from puzzles.language import phrase
from webapp.pools import BusyError


class Quota:
    def __init__(self, seconds: float, requests: int) -> None:
        #: For each job.
        self.seconds = seconds
        self._places = threading.Semaphore(requests)

    @contextmanager
    def place(self) -> Iterator[None]:
        """Raises `BusyError` while that many requests are running or waiting."""
        if not self._places.acquire(blocking=False):
            raise BusyError(phrase("the solver is busy with other drafts: try again in a moment"))
        try:
            yield
        finally:
            self._places.release()
