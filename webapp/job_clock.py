"""The clock that times a worker's jobs. It stands still while code is imported or compiled.

A worker loads only what its jobs need, at the moment when they need it. That may take seconds,
and must not use up the time of whichever job comes first.
"""

import builtins
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from solver.deadline import Deadline


class JobClock:
    def __init__(self, on_change: Callable[[bool], None]) -> None:
        """`on_change` is told whether the clock now runs."""
        self._on_change = on_change
        self._lock = threading.RLock()
        #: Loading one thing loads others, and several threads may be at it.
        self._loading = 0
        self._stopped_at = self._seconds_lost = 0.0

    def now(self) -> float:
        with self._lock:
            return (self._stopped_at if self._loading else time.monotonic()) - self._seconds_lost

    def deadline_after(self, seconds: float) -> Deadline:
        return _JobDeadline(self.now() + seconds, self)

    def stop(self) -> None:
        with self._lock:
            self._loading += 1
            if self._loading == 1:
                self._stopped_at = time.monotonic()
                self._on_change(False)

    def resume(self) -> None:
        with self._lock:
            self._loading -= 1
            if not self._loading:
                self._seconds_lost += time.monotonic() - self._stopped_at
                self._on_change(True)


@dataclass(frozen=True)
class _JobDeadline(Deadline):
    clock: JobClock

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.moment - self.clock.now())


def shortened(deadline: Deadline, seconds: float) -> Deadline:
    """At most so many seconds from now, by the same clock."""
    if seconds >= deadline.seconds_left:
        return deadline
    if isinstance(deadline, _JobDeadline):
        return deadline.clock.deadline_after(seconds)
    return Deadline.after(seconds)


#: In a worker, its one clock.
_clocks: list[JobClock] = []


@contextmanager
def untimed() -> Iterator[None]:
    """For making what later jobs will only have to load, which a deadline would throw away."""
    for clock in _clocks:
        clock.stop()
    try:
        yield
    finally:
        for clock in _clocks:
            clock.resume()


def stop_while_loading(clock: JobClock) -> None:
    """For the rest of this process's life."""
    _clocks.append(clock)
    plain_import = builtins.__import__

    def untimed_import(name: str, *arguments: Any, **options: Any) -> Any:
        if name in sys.modules:
            return plain_import(name, *arguments, **options)
        brings_numba = name.partition(".")[0] == "numba" and "numba" not in sys.modules
        clock.stop()
        try:
            module = plain_import(name, *arguments, **options)
            if brings_numba:
                _stop_while_compiling(clock)
            return module
        finally:
            clock.resume()

    builtins.__import__ = untimed_import
    # A program's main module, which a worker runs first, may have brought it.
    if "numba" in sys.modules:
        _stop_while_compiling(clock)


def _stop_while_compiling(clock: JobClock) -> None:
    """Numba holds this lock to compile a kernel, and also to read one from its cache."""
    from numba.core import event

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            clock.stop()

        def on_end(self, _: object) -> None:
            clock.resume()

    event.register("numba:compiler_lock", Listener())
