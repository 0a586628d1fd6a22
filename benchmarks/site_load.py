"""The site under load from wrk over loopback, beside a bare Flask route. Needs wrk on PATH."""

import itertools
import json
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import click

from benchmarks.serving import TODAY, Site, first_moves, seconds, serving, use_up_the_stock
from puzzles.store import Pool, Selection, open_store

CLIENTS = 50
SERVER_THREADS = "72"
DAILY_PAGE = f"/daily/{TODAY}/kuan"
#: One address sends all of this load, at many times the rate of a class of forty. Without
#: restocking, a new site does not spend its first minutes on the practice puzzles' sheets.
UNLIMITED = {"TRIKUAN_RATE_LIMIT": "0", "TRIKUAN_RESTOCK": "false"}
#: Between them they have more first moves than there is time to send.
PUZZLES_ATTEMPTED = 750
#: The daily API and those attempts take turns, so that a busy moment cannot decide their ratio.
TURNS, TURN_SECONDS = 3, 3

HEAVY_JOBS = [
    ("/api/v1/kuan/analysis", '{"position": "...../..b../.r.../...r./..... 4r5b 4r4b"}'),
    ("/api/v1/trigon/finish", '{"pieces": [{"colour": "blue", "cells": "r15"}]}'),
    ("/books/download?count=100", None),
]

_SCRIPT = """
local requests, index = {%s}, 0
function request()
  index = index %% #requests + 1
  return wrk.format(requests[index][1], requests[index][2], nil, requests[index][3])
end
function done(summary, latency)
  local errors = 0
  for _, count in pairs(summary.errors) do errors = errors + count end
  print("result", summary.requests / summary.duration * 1e6, latency:percentile(99) / 1e3, errors)
end
"""


class Load(NamedTuple):
    per_second: float
    slowest_percent_ms: float
    errors: float

    def __str__(self) -> str:
        return (
            f"{self.per_second:5.0f} a second, 99th percentile {self.slowest_percent_ms:4.0f} ms, "
            f"{self.errors:.0f} errors"
        )


def load(site: Site, requests: Sequence[tuple[str, str | None]]) -> Load:
    rows = (
        f'{{"POST", "{path}", {json.dumps(body)}}}' if body else f'{{"GET", "{path}"}}'
        for path, body in requests
    )
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        print(_SCRIPT % ",".join(rows), file=script, flush=True)
        options = ["-t1", f"-c{CLIENTS}", f"-d{TURN_SECONDS}s", "--timeout=10s", "-s", script.name]
        output = subprocess.check_output(["wrk", *options, site.address], text=True)
    return Load(*map(float, re.findall(r"result\s+(.*)", output)[0].split()))


def median_load(loads: Sequence[Load]) -> Load:
    rates, slowest, errors = zip(*loads, strict=True)
    return Load(median(rates), median(slowest), sum(errors))


def daily_api_and_attempts(home: Path) -> None:
    with serving(home, [sys.executable, "-m", "benchmarks.bare_site", SERVER_THREADS]) as bare:
        baseline = median_load([load(bare, [("/", None)]) for _ in range(TURNS)])
    print(f"bare Flask route         {baseline}")
    attempts = first_moves(PUZZLES_ATTEMPTED)
    Random(1).shuffle(attempts)
    sheets = [
        (path, None) for path in {path.replace("/attempt", "/sheet.json") for path, _ in attempts}
    ]
    with serving(home, **UNLIMITED) as site:
        site.median_ms(sheets)
    # Started anew, the site has no workers left. Each sheet is fetched as a puzzle's page does.
    with serving(home, **UNLIMITED) as site:
        site.median_ms(sheets)
        site.wait_until_idle()
        dailies, freshes = [], []
        for turn in range(TURNS):
            dailies.append(load(site, [(f"/api/v1/daily/{TODAY}", None)]))
            freshes.append(load(site, unsent := attempts[turn::TURNS]))
            if freshes[-1].per_second * TURN_SECONDS > len(unsent):
                sys.exit("Some attempts were repeated: raise PUZZLES_ATTEMPTED.")
        daily, fresh = median_load(dailies), median_load(freshes)
        share = daily.per_second / baseline.per_second
        print(f"daily API                {daily}: {share:.2f} of bare")
        ratio = fresh.slowest_percent_ms / daily.slowest_percent_ms
        print(f"attempts, none repeated  {fresh}: {ratio:.2f} times the daily API's")
        print(f"all processes afterwards {site.memory()}")


@contextmanager
def filling_the_pool(site: Site, jobs: Sequence[tuple[str, str | None]]) -> Iterator[Counter[int]]:
    statuses: Counter[int] = Counter()
    stop = threading.Event()

    def keep_asking(first: int) -> None:
        for job in itertools.islice(itertools.cycle(jobs), first, None):
            if stop.wait(0.2):
                return
            statuses[site.ask(*job)] += 1

    threads = [threading.Thread(target=keep_asking, args=(index,)) for index in range(12)]
    for thread in threads:
        thread.start()
    try:
        yield statuses
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def full_pool_while_generating(home: Path) -> None:
    with open_store(f"sqlite:///{home}/trikuan.sqlite3") as store:
        puzzles = store.sample(Selection(pool=Pool.OPEN), 10, Random(1))
    use_up_the_stock(home)
    jobs: list[tuple[str, str | None]] = [*HEAVY_JOBS]
    jobs += [(f"/api/v1/puzzles/{puzzle.id}/solution", None) for puzzle in puzzles]
    with serving(home) as site:
        site.median_ms(first_moves(1))
        with filling_the_pool(site, jobs) as statuses:
            times, end = [], time.monotonic() + 60
            while time.monotonic() < end:
                times.append(1000 * seconds(site.median_ms, [(DAILY_PAGE, None)]))
                time.sleep(0.25)
    print(
        f"daily page, pool full    slowest of {len(times)}: {max(times):.0f} ms "
        f"(solver replies {dict(statuses)})"
    )


def small_and_large_store(small: Path, large: Path) -> None:
    large.mkdir()
    with open_store(f"sqlite:///{large}/trikuan.sqlite3") as store:
        shipped, random = list(store.find(Selection(with_hidden=True))), Random(1)
        # Copies under new ids: the store's speed does not depend on what a record says.
        for pool in Pool:
            models = itertools.islice(itertools.cycle(shipped), (100_000 - len(shipped)) // 2)
            store.add(
                (model.model_copy(update={"id": random.randbytes(8).hex()}) for model in models),
                pool,
            )
        sizes = len(shipped), store.count(Selection(with_hidden=True))
    pages = [
        "/",
        DAILY_PAGE,
        "/archive",
        "/practice/next?game=kuan&difficulty=hard",
        "/feed.xml",
        "/healthz",
    ]
    with serving(small, **UNLIMITED) as few, serving(large, **UNLIMITED) as many:
        few.wait_until_idle()
        many.wait_until_idle()
        for page in pages:
            # In turns, so that a busy moment of the machine falls on both.
            turns = [[site.median_ms([(page, None)]) for site in (few, many)] for _ in range(200)]
            before, after = map(median, zip(*turns, strict=True))
            print(
                f"{page:42}{before:5.1f} ms with {sizes[0]:,}, "
                f"{after:5.1f} with {sizes[1]:,}: {after / before:.2f}"
            )


@click.command(help=__doc__)
@click.option("--api", "is_api_only", is_flag=True, help="Only the daily API and attempts.")
def main(is_api_only: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder) / "home"
        daily_api_and_attempts(home)
        if not is_api_only:
            small_and_large_store(home, Path(folder) / "large")
            full_pool_while_generating(home)


if __name__ == "__main__":
    main()
