"""How soon a flawed draft is judged and repaired: `python -m benchmarks.composing`.

Each draft is a shipped puzzle with one seeded change that spoils it. The verdict lists up to 1,000
flaws. Times are seconds by the clock, as the median and the worst, once the engines are loaded.
`changes` counts the drafts by how many changes their smallest repair has.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from statistics import median
from typing import Any, NamedTuple

import click

from generator.composing import MOST_REPAIRS, examine, suggest
from generator.compositions import MOST_FLAWS
from generator.games import COMPOSERS
from generator.kuan.changes import changes
from generator.trigon.drafting.changes import changed
from generator.trigon.drafting.loosening import single_changes
from puzzles import collection
from puzzles.byline import Byline
from puzzles.games import GAMES
from puzzles.record_files import read_puzzles
from solver.deadline import Deadline

NOBODY = Byline("", "")
ROW = "{:24} {:>6} {:>12} {:>12} {:>8} {:>5}  {}"


class Trial(NamedTuple):
    #: The game and the first flaw.
    sort: str
    verdict_seconds: float
    repair_seconds: float
    #: The number of changes in each repair.
    sizes: list[int]


def spoilt_kuan(draft: Any, random: Random) -> Any:
    return draft.model_copy(update={"position": random.choice(changes(draft.position)).after})


def spoilt_trigon(draft: Any, random: Random) -> Any:
    """Each sort of change is as likely as another, however many there are of it."""
    by_sort = defaultdict(list)
    for change in single_changes(draft):
        by_sort[change.sort].append(change)
    return changed(draft, [random.choice(random.choice(list(by_sort.values())))])


SPOILERS: dict[str, Callable[[Any, Random], Any]] = {"kuan": spoilt_kuan, "trigon": spoilt_trigon}


def trials(game: str, seconds: float, random: Random) -> Iterator[Trial]:
    paths = (path for path in collection.files() if path.name.startswith(f"{game}-"))
    puzzles = [puzzle for path in paths for puzzle in read_puzzles(path)]
    for puzzle in random.sample(puzzles, len(puzzles)):
        draft = SPOILERS[game](GAMES[game].problem.parse_draft(puzzle.fields()), random)
        start = time.perf_counter()
        examination = examine(draft, NOBODY, MOST_FLAWS, Deadline.after(seconds))
        judged = time.perf_counter()
        if examination.puzzle:
            continue
        repairs = suggest(draft, NOBODY, Deadline.after(seconds)).repairs
        flaw = examination.flaws[0].kind if examination.flaws else "undecided"
        sizes = [repair.kind.count("+") + 1 for repair in repairs]
        yield Trial(f"{game} {flaw}", judged - start, time.perf_counter() - judged, sizes)


def report(name: str, done: list[Trial]) -> None:
    def spread(seconds: list[float]) -> str:
        return f"{median(seconds):.2f} {max(seconds):5.2f}"

    smallest = Counter(trial.sizes[0] for trial in done if trial.sizes)
    click.echo(
        ROW.format(
            name,
            len(done),
            spread([trial.verdict_seconds for trial in done]),
            spread([trial.repair_seconds for trial in done]),
            f"{smallest.total() / len(done):.0%}",
            f"{sum(len(trial.sizes) == MOST_REPAIRS for trial in done) / len(done):.0%}",
            ", ".join(f"{size}: {count}" for size, count in sorted(smallest.items())),
        )
    )


@click.command(help=__doc__)
@click.option("--game", "games", type=click.Choice(list(SPOILERS)), multiple=True)
@click.option("--drafts", type=click.IntRange(min=1), default=30, show_default=True)
@click.option("--seconds", type=click.FloatRange(min=0), default=10, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(games: tuple[str, ...], drafts: int, seconds: float, seed: int) -> None:
    click.echo(ROW.format("", "drafts", "verdict", "repairs", "repaired", "five", "changes"))
    for game in games or SPOILERS:
        COMPOSERS[game].warm_up()
        done = list(islice(trials(game, seconds, Random(seed)), drafts))
        for sort in sorted({trial.sort for trial in done}):
            report(sort, [trial for trial in done if trial.sort == sort])
        report(f"{game}, all", done)


if __name__ == "__main__":
    main()
