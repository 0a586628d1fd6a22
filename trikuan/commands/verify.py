"""`trikuan verify`."""

from collections import Counter
from collections.abc import Container

import click

from generator.verifying import SECONDS_PER_PUZZLE, Soundness, Verification, verify_lines
from generator.workers import hire
from puzzles.files import display_name
from puzzles.games import parse_puzzle
from puzzles.record_files import read_records
from trikuan.console import (
    Exit,
    json_option,
    print_json,
    progress_bar,
    tell,
    time_limit_option,
    workers_options,
)

proof_time_option = time_limit_option(
    SECONDS_PER_PUZZLE, "Call a puzzle undecided after this long."
)


@click.command("verify")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@workers_options
@proof_time_option
@json_option
def command(
    files: list[str], jobs: int, cluster: str | None, time_limit: float, as_json: bool
) -> Exit:
    """Prove puzzle records sound from scratch, or say why they are not."""
    tally: Counter[Soundness] = Counter()
    with hire(jobs, cluster) as workers, progress_bar("Verifying", None) as show:
        for path in files:
            for line, result in verify_lines(read_records(path, parse_puzzle), time_limit, workers):
                _report(path, line, result, as_json)
                tally[result.status] += 1
                show(tally.total())
    tell(", ".join(f"{tally[status]} {status}" for status in Soundness if tally[status]))
    return exit_status(tally)


def exit_status(statuses: Container[Soundness]) -> Exit:
    if Soundness.UNSOUND in statuses:
        return Exit.NEGATIVE
    return Exit.UNDECIDED if Soundness.UNDECIDED in statuses else Exit.SUCCESS


def _report(path: str, line: int, result: Verification, as_json: bool) -> None:
    puzzle_id = result.puzzle.id or result.puzzle.computed_id()
    if as_json:
        fields = {"status": result.status, "faults": result.faults, "engines": result.engines}
        print_json({"file": path, "line": line, "id": puzzle_id} | fields)
    else:
        click.echo(f"{display_name(path)}, line {line}: {puzzle_id} is {result}")
