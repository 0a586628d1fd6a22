"""The site's workers: their memory, a short job beside a long one, and a class. Needs Linux."""

import json
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path

import click

from benchmarks.serving import SERVE, THIS_CHECKOUT, TODAY, Site, serving, use_up_the_stock
from benchmarks.site_visitors import LONG_JOB, Request, Visitors
from puzzles.kuan.rules import legal_moves
from puzzles.two_player.position_files import position_in

CLASS_SIZE = 40
MIXED_SECONDS = 15


def report(name: str, figures: object) -> None:
    print(f"  {name:36}{figures}", flush=True)


def at_once(site: Site, requests: Sequence[Request]) -> str:
    def timed(request: Request) -> tuple[float, int]:
        started = time.perf_counter()
        status = site.ask(*request)
        return time.perf_counter() - started, status

    with ThreadPoolExecutor(len(requests)) as threads:
        times, statuses = zip(*threads.map(timed, requests), strict=True)
    errors = sum(status != 200 for status in statuses)
    return f"the last after {max(times):4.1f} s, {errors} of {len(requests)} refused"


def play_today(site: Site) -> None:
    daily = site.read_json(f"/api/v1/daily/{TODAY}")
    pages = ["/", "/archive", "/solitaire", "/learn/kuan", "/feed.xml"]
    requests: list[tuple[str, str | None]] = [(page, None) for page in pages]
    for game in ("kuan", "trigon"):
        api = f"/api/v1/puzzles/{daily[game]['id']}"
        requests += [(f"/daily/{TODAY}/{game}", None), (f"{api}/solution", None)]
        requests += [(f"{api}/hint", json.dumps({"level": level})) for level in (1, 2, 3)]
    attempt = f"/api/v1/puzzles/{daily['kuan']['id']}/attempt"
    for move in legal_moves(position_in("kuan", {"position": daily["kuan"]["position"]})):
        requests.append((attempt, json.dumps({"moves": [str(move)]})))
    site.median_ms(requests * 3)


def a_class(site: Site, visitors: Visitors) -> None:
    report("forty scan one code", at_once(site, [next(visitors.scans)] * CLASS_SIZE))
    report("forty scan different codes", at_once(site, list(islice(visitors.scans, CLASS_SIZE))))
    report("forty press Hint", at_once(site, list(islice(visitors.hints, CLASS_SIZE))))


def short_beside_long(site: Site, visitors: Visitors, threads: ThreadPoolExecutor) -> None:
    sources = visitors.scans, visitors.analyses, visitors.worksheets
    report("three short jobs", at_once(site, [next(each) for each in sources]))
    long_job = threads.submit(site.ask, *LONG_JOB)
    time.sleep(1)
    if long_job.done():
        raise RuntimeError("the long job was not long")
    report("three more beside a long job", at_once(site, [next(each) for each in sources]))


def mixed_work(site: Site, visitors: Visitors) -> None:
    sources = [
        *(visitors.analyses, visitors.photos, visitors.hints, visitors.scans),
        *(visitors.previews, visitors.worksheets, visitors.books),
    ]
    statuses: list[int] = []

    def in_turn() -> None:
        statuses.extend(site.ask(*next(each)) for each in (*sources, visitors.thick_books))

    def keep_asking(end: float, source: Iterator[Request]) -> None:
        while time.monotonic() < end:
            statuses.append(site.ask(*next(source)))

    def together() -> None:
        with ThreadPoolExecutor(len(sources)) as threads:
            list(threads.map(partial(keep_asking, time.monotonic() + MIXED_SECONDS), sources))

    report("peak, each sort of job in turn", site.peak_memory(in_turn))
    report("peak, all sorts at once", site.peak_memory(together))
    report("of those jobs, refused", f"{len(statuses) - statuses.count(200)} of {len(statuses)}")


def measure(checkout: Path, visitors: Visitors) -> None:
    # The site stops before the threads are waited for, which ends the long job.
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as threads:
        home = Path(folder)
        # Without restocking, a new site is at once as it would be after its first few minutes.
        with serving(home, SERVE, checkout, TRIKUAN_RESTOCK="false") as site:
            site.wait_until_idle()
            report("peak, playing", site.peak_memory(partial(play_today, site)))
            a_class(site, visitors)
            short_beside_long(site, visitors, threads)
        use_up_the_stock(home, checkout)
        with serving(home, SERVE, checkout) as site:
            mixed_work(site, visitors)


@click.command(help=__doc__)
@click.option(
    "--baseline",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Another checkout, to measure afterwards.",
)
def main(baseline: Path | None) -> None:
    for checkout in filter(None, (THIS_CHECKOUT, baseline)):
        print(checkout)
        measure(checkout, Visitors(CLASS_SIZE))


if __name__ == "__main__":
    main()
