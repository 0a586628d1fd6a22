"""`trikuan import`."""

from collections.abc import Iterator
from operator import itemgetter

import click

from generator.importing import Import, import_file
from generator.workers import hire
from puzzles.byline import Byline
from puzzles.files import display_name
from puzzles.store import Pool, open_store
from trikuan.commands.verify import exit_status, proof_time_option
from trikuan.console import Exit, print_text, progress_bar, tell, workers_options


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "--pool",
    type=click.Choice(Pool, case_sensitive=False),
    default=Pool.OPEN,
    help="Daily puzzles wait hidden for a date. Open ones are for practice and books.",
)
@workers_options
@proof_time_option
def command(
    files: list[str], pool: Pool, jobs: int, cluster: str | None, time_limit: float
) -> Exit:
    """Verify puzzle records and add the new ones to the store, each file whole or not at all.

    Grades are worked out anew. A record that is stored already can correct its title and author.
    """
    refusals = set()
    with open_store() as store, hire(jobs, cluster) as workers:
        for path in files:
            name = display_name(path)
            with progress_bar("Verifying", None) as show:
                outcome = import_file(
                    store, path, pool, seconds=time_limit, workforce=workers, on_progress=show
                )
            for line, verification in outcome.refused:
                tell(f"{name}, line {line}: {verification}")
                refusals.add(verification.status)
            if outcome.refused:
                tell(f"{name}: nothing was imported")
            else:
                for line, news in sorted(_news(outcome, pool), key=itemgetter(0)):
                    print_text(f"{name}, line {line}: {news}")
                click.echo(f"{name}: {_totals(outcome, pool)}")
    return exit_status(refusals)


def _news(outcome: Import, pool: Pool) -> Iterator[tuple[int, str]]:
    for line, id_, before, after in outcome.regraded:
        yield line, f"the grade of {id_} changed from {before} to {after}"
    for line, id_, old, new in outcome.retitled:
        for part, was, now in zip(Byline._fields, old, new, strict=True):
            if was != now:
                change = f"changed from “{was}” to" if was else "is now"
                news = f"{change} “{now}”" if now else f"is no longer “{was}”"
                yield line, f"the {part} of {id_} {news}"
    for line, id_ in outcome.drawn_otherwise:
        yield line, f"{id_} is stored turned or recoloured, and stays so: saved boards depend on it"
    for line, id_ in outcome.in_other_pool:
        yield line, f"{id_} is stored already, not in the {pool} pool, and stays where it is"


def _totals(outcome: Import, pool: Pool) -> str:
    skipped = outcome.read - outcome.added - outcome.updated
    updated = f"{outcome.updated} updated, " if outcome.updated else ""
    return f"{outcome.added} added to the {pool} pool, {updated}{skipped} skipped as duplicates"
