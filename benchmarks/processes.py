"""Measuring one job in a process of its own. Needs a POSIX system."""

import resource
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from generator.processes import Processes

Result = TypeVar("Result")


def in_new_process(function: Callable[..., Result], *arguments: Any) -> Result:
    with Processes(1) as process:
        return process.submit(function, *arguments).result()


def peak_bytes(usage: resource.struct_rusage) -> int:
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def peak_mb(who: int) -> float:
    return peak_bytes(resource.getrusage(who)) / 2**20
