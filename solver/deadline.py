"""A time limit that several steps of one answer share."""

import math
import time
from dataclasses import dataclass

from puzzles.errors import UndecidedError
from puzzles.language import phrase


@dataclass(frozen=True, slots=True)
class Deadline:
    """A moment on this process's monotonic clock. Send seconds to a worker, not a deadline."""

    moment: float

    @classmethod
    def after(cls, seconds: float | None) -> "Deadline":
        return cls(math.inf if seconds is None else time.monotonic() + seconds)

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.moment - time.monotonic())

    def check(self) -> None:
        if not self.seconds_left:
            raise UndecidedError(phrase("the time limit was reached"))


NO_DEADLINE = Deadline(math.inf)
