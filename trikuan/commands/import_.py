"""`trikuan import`."""

import click

from generator.importing import import_file
from generator.workers import hire
from puzzles.files import display_name
from puzzles.store import Pool, open_store
from trikuan.commands.verify import exit_status, proof_time_option
from trikuan.console import Exit, progress_bar, tell, workers_options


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
    """Verify puzzle records and add the new ones to the store, each file whole or not at all."""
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
                click.echo(
                    f"{name}: {outcome.added} added to the {pool} pool, "
                    f"{outcome.read - outcome.added} skipped as duplicates"
                )
    return exit_status(refusals)
