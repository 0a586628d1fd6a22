"""A second process for the games whose engine is slow to load. It leaves when its work is done."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager

from generator.books.games import PAGES
from generator.games import COMPOSERS
from generator.processes import Processes, interrupts_held
from puzzles.own_process import collect_garbage_seldom, keep_numpy_to_one_thread


@contextmanager
def helper_for(games: Iterable[str]) -> Iterator[Executor | None]:
    """It loads the engines at once. None if no game needs it, or if it could not run alongside."""
    slow = [game for game in dict.fromkeys(games) if PAGES[game].loads_engine]
    with ExitStack() as running:
        try:
            helper = running.enter_context(Processes(1)) if slow and os.cpu_count() != 1 else None
            if helper:
                with interrupts_held():
                    helper.submit(_warm_up, slow)
        except OSError:
            helper = None
        yield helper


def _warm_up(games: list[str]) -> None:
    collect_garbage_seldom()
    keep_numpy_to_one_thread()
    for game in games:
        # Looking the pages up imports them.
        PAGES[game].examples()
        COMPOSERS[game].warm_up()
