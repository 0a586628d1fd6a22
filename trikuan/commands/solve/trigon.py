"""`trikuan solve trigon`."""

from functools import partial
from typing import Any

import click

from generator.keeping import keep_input
from puzzles.errors import UndecidedError
from puzzles.files import STANDARD_STREAM, write_file
from puzzles.trigon.formats.sources import load_tasks, naming_file
from puzzles.trigon.formats.writing import Solved, writer_for
from puzzles.trigon.pieces import shape_name
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.transcript import Transcript
from solver.deadline import Deadline
from solver.trigon.completion import Completion, complete, complete_puzzle
from solver.trigon.engines import EngineName
from trikuan.console import ENDLESS, Exit, json_option, print_json, tell, time_limit_option


@click.command("trigon")
@click.argument("file", required=False)
@click.option(
    "--count", type=click.IntRange(min=1), metavar="LIMIT", help="Count solutions up to LIMIT."
)
@click.option(
    "--engine",
    type=click.Choice([engine.value for engine in EngineName], case_sensitive=False),
    help="By default, whichever suit the size of the problem.",
)
@click.option("--seed", type=int, default=0, help="Each seed gives a solitaire of its own.")
@click.option("--out", metavar="FILE", help="Write .blksgf, a grid (.txt), .svg or .json.")
@time_limit_option(120, "Say 'undecided' after this long on one problem.")
@json_option
def command(
    file: str | None,
    count: int | None,
    engine: str | None,
    seed: int,
    out: str | None,
    time_limit: float,
    as_json: bool,
) -> Exit:
    """Solve a puzzle, finish a game, or lay all 88 pieces.

    FILE holds puzzle records, or a part-played game, grid or JSON list of pieces; - is standard
    input. Without it the board is empty.
    """
    write = None if out is None else writer_for(out)
    loaded = Transcript.of_moves(()) if file is None else load_tasks(file)
    tasks = [loaded] if isinstance(loaded, Transcript) else loaded
    if out and len(tasks) > 1:
        raise click.UsageError(f"--out holds one solution, but there are {len(tasks)} problems")
    if out == STANDARD_STREAM and as_json:
        raise click.UsageError("--json and --out - cannot both have standard output")
    statuses = []
    for task in tasks:
        options: dict[str, Any] = {"seed": seed, "engine": engine and EngineName(engine)}
        try:
            with naming_file(file or "the empty board"):
                result, solved = _solve(task, min(count or 1, ENDLESS), time_limit, options)
        except UndecidedError as error:
            _print_undecided(error, count, as_json)
            statuses.append(Exit.UNDECIDED)
            continue
        if solved and write and out:
            write_file(out, write(solved), partial(keep_input, out, file, tell))
        if as_json:
            print_json(_fields(result, solved, count))
        elif out != STANDARD_STREAM or not solved:
            _print_result(result, solved, count, out)
        statuses.append(Exit.SUCCESS if solved else Exit.NEGATIVE)
    return max(statuses)


def _solve(
    task: Transcript | TrigonProblem, limit: int, seconds: float, options: dict[str, Any]
) -> tuple[Completion, Solved | None]:
    deadline = Deadline.after(seconds)
    if isinstance(task, Transcript):
        result = complete(task, limit, deadline=deadline, **options)
        solved = Solved(result.solution or (), task.variant)
    else:
        result = complete_puzzle(task, limit, deadline=deadline, **options)
        solved = Solved(result.solution or (), problem=task)
    return result, None if result.solution is None else solved


def _fields(result: Completion, solved: Solved | None, count: int | None) -> dict[str, Any]:
    found = solved.fields() if solved else {"solution": None, "reason": result.reason}
    return {"status": "decided"} | found | ({"solutions": result.solutions} if count else {})


def _print_undecided(error: UndecidedError, count: int | None, as_json: bool) -> None:
    if as_json:
        unknown = {"solution": None, "solutions": None} if count else {"solution": None}
        print_json({"status": "undecided", **unknown, "reason": str(error)})
    else:
        click.echo(f"Undecided: {error}.")


def _print_result(
    result: Completion, solved: Solved | None, count: int | None, out: str | None
) -> None:
    if solved is None:
        click.echo(f"No solution. {result.reason}")
        return
    if count:
        or_more = " or more" if result.solutions == count else ""
        click.echo(f"Solutions: {result.solutions}{or_more}")
    if out:
        tell(f"Wrote {out}")
    elif solved.problem is None:
        click.echo(solved.as_grid(), nl=False)
    elif not solved.problem.hand:
        tell("There is nothing to lay: the hand is empty.")
    else:
        for colour, cells in solved.moves:
            click.echo(f"{colour:6} {shape_name(cells):2} {solved.variant.format_cells(cells)}")
        click.echo()
