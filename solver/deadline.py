"""A time limit that several steps of one answer share."""

import math
import time
from dataclasses import dataclass

from puzzles.arguments import as_seconds
from puzzles.errors import UndecidedError
from puzzles.language import phrase


@dataclass(frozen=True, slots=True)
class Deadline:
    """A moment on this process's monotonic clock. Send seconds to a worker, not a deadline."""

    moment: float

    @classmethod
    def after(cls, seconds: float | str | None) -> "Deadline":
        return cls(time.monotonic() + as_seconds(seconds, "a time limit"))

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.moment - time.monotonic())

    def check(self) -> None:
        if not self.seconds_left:
            raise UndecidedError(phrase("the time limit was reached"))


NO_DEADLINE = Deadline(math.inf)
#: The Python API also takes a number of seconds from now.
AnyDeadline = Deadline | float | str | None


def as_deadline(value: AnyDeadline) -> Deadline:
    return value if isinstance(value, Deadline) else Deadline.after(value)
