"""Worker processes that never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from importlib.machinery import PathFinder

from puzzles.files import real_path

#: Forking is unsafe beside the server's threads, and spawning works on every system.
SPAWNING = multiprocessing.get_context("spawn")


class Processes(ProcessPoolExecutor):
    """Leaving its `with` block ends the workers at once, whatever they are doing."""

    def __init__(self, count: int) -> None:
        super().__init__(count, SPAWNING, initializer=prepare_worker)

    def __exit__(self, *_: object) -> None:
        # The standard library has a public way to do this only from Python 3.14.
        for process in list((self._processes or {}).values()):
            process.kill()
        self.shutdown()


def require_importable_by_workers() -> None:
    """A worker imports the packages anew, along a path that the program may have added to."""
    for name in ("generator", "solver", "puzzles"):
        ours, theirs = sys.modules[name].__file__, PathFinder.find_spec(name)
        if ours and theirs and theirs.origin and real_path(theirs.origin) != real_path(ours):
            raise ModuleNotFoundError(
                f"{theirs.origin} hides Trikuan's own `{name}` package from worker processes: "
                "rename it, or put its folder last on Python's path"
            )


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A process that starts meanwhile is deaf to Ctrl-C from its first moment, on POSIX."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def prepare_worker() -> None:
    # Ctrl-C reaches the whole process group, and it is for the parent to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
