"""Savings for a process that is ours alone, and never for a program that imports Trikuan."""

import atexit
import gc
import os


def collect_garbage_seldom() -> None:
    """At the usual pace it takes a tenth of a short run, and as much again when Python ends."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def keep_numpy_to_one_thread() -> None:
    """Once imported, it would start a spinning thread for each core, and no engine uses them."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
