"""`trikuan verify`."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import groupby

import click

from generator.verifying import SECONDS_PER_PUZZLE, Soundness, Verification, verify_lines
from generator.workers import Workers, hire
from puzzles.files import display_name
from puzzles.games import parse_puzzle
from puzzles.record import Puzzle
from puzzles.record_files import read_records
from trikuan.commands.stored import is_id, look_up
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
@click.argument("sources", metavar="FILE_OR_ID...", nargs=-1, required=True)
@workers_options
@proof_time_option
@json_option
def command(
    sources: list[str], jobs: int, cluster: str | None, time_limit: float, as_json: bool
) -> Exit:
    """Prove puzzle records sound from scratch, or say why they are not.

    An ID names a stored puzzle, unless a file has that name.
    """
    ids = list(filter(is_id, sources))
    stored = dict(zip(ids, look_up(ids), strict=True))
    tally: Counter[Soundness] = Counter()
    with hire(jobs, cluster) as workers, progress_bar("Verifying", None) as show:
        for path, line, result in _verified(sources, stored, time_limit, workers):
            _report(path, line, result, as_json)
            tally[result.status] += 1
            show(tally.total())
    tell(", ".join(f"{tally[status]} {status}" for status in Soundness if tally[status]))
    return exit_status(tally)


def exit_status(statuses: Container[Soundness]) -> Exit:
    if Soundness.UNSOUND in statuses:
        return Exit.NEGATIVE
    return Exit.UNDECIDED if Soundness.UNDECIDED in statuses else Exit.SUCCESS


def _verified(
    sources: Sequence[str], stored: dict[str, Puzzle], seconds: float, workers: Workers
) -> Iterator[tuple[str | None, int | None, Verification]]:
    """With its file and line, which a stored puzzle lacks. Ids in a row share the workers."""
    for are_ids, run in groupby(sources, stored.__contains__):
        if are_ids:
            results = verify_lines(enumerate(stored[text] for text in run), seconds, workers)
            yield from ((None, None, result) for _, result in results)
            continue
        for path in run:
            results = verify_lines(read_records(path, parse_puzzle), seconds, workers)
            yield from ((path, line, result) for line, result in results)


def _report(path: str | None, line: int | None, result: Verification, as_json: bool) -> None:
    puzzle_id = result.puzzle.id or result.puzzle.computed_id()
    if as_json:
        fields = {"status": result.status, "faults": result.faults, "engines": result.engines}
        print_json({"file": path, "line": line, "id": puzzle_id} | fields)
    else:
        place = "" if path is None else f"{display_name(path)}, line {line}: "
        click.echo(f"{place}{puzzle_id} is {result}")
