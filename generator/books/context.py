"""Who does the slow parts of a book, for how long, and who hears of it."""

import logging
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from generator.workers import THIS_PROCESS, Workers
from solver.deadline import NO_DEADLINE, Deadline

#: Given a stage's name and length, it yields a setter of the count done.
Progress = Callable[[str, int | None], AbstractContextManager[Callable[[int], None]]]


def _unwatched(_stage: str, _total: int | None) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda _done: None)


def _unheard(_message: str) -> None:
    return


@dataclass(frozen=True)
class BuildContext:
    #: None where puzzles may not be generated.
    workers: Workers | None = THIS_PROCESS
    deadline: Deadline = NO_DEADLINE
    progress: Progress = _unwatched
    tell: Callable[[str], None] = _unheard
    #: Explains the puzzles of games that load an engine, while this process does the rest.
    helper: Executor | None = None

    def warn(self, message: str) -> None:
        """Tell what must not go unsaid. If nobody listens, it is logged."""
        (logging.getLogger(__name__).warning if self.tell is _unheard else self.tell)(message)


QUIET = BuildContext()
