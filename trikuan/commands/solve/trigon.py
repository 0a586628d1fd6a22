"""`trikuan solve trigon`."""

import time
from collections.abc import Iterable
from functools import partial
from typing import Any

import click

from generator.keeping import keep_input
from puzzles.errors import InputError, UndecidedError
from puzzles.files import STANDARD_STREAM, write_file
from puzzles.trigon.formats.json_pieces import piece_fields
from puzzles.trigon.formats.sources import load_tasks, naming_file
from puzzles.trigon.formats.writing import Solved, writer_for
from puzzles.trigon.pieces import Placement, shape_name
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.transcript import Transcript
from puzzles.trigon.variants import Variant
from solver.deadline import Deadline
from solver.trigon.coach.advice import SECONDS, Advice, Finishable
from solver.trigon.completion import Completion, complete, complete_puzzle
from solver.trigon.engines import EngineName
from trikuan.commands.stored import is_id, look_up
from trikuan.console import ENDLESS, Exit, json_option, print_json, tell, time_limit_option

_SECONDS = 120
#: Python's start and exit, which the clock inside the command cannot see.
_UNSEEN_SECONDS = 0.75


@click.command("trigon")
@click.argument("file", metavar="[FILE_OR_ID]", required=False)
@click.option(
    "--count", type=click.IntRange(min=1), metavar="LIMIT", help="Count solutions up to LIMIT."
)
@click.option(
    "--engine",
    type=click.Choice([engine.value for engine in EngineName], case_sensitive=False),
    help="By default, whichever suit the size of the problem.",
)
@click.option(
    "--repair", is_flag=True, help="If need be, name a few pieces to lift, and finish from there."
)
@click.option("--seed", type=int, default=0, help="Each seed gives a solitaire of its own.")
@click.option("--out", metavar="FILE", help="Write .blksgf, a grid (.txt), .svg or .json.")
@time_limit_option(
    None,
    f"Say 'undecided' after this long on one problem: {_SECONDS} by default. "
    f"With --repair, give the best way found by then: {SECONDS:g} by default.",
)
@json_option
def command(
    file: str | None,
    count: int | None,
    engine: str | None,
    repair: bool,
    seed: int,
    out: str | None,
    time_limit: float | None,
    as_json: bool,
) -> Exit:
    """Solve a puzzle, finish a game, or lay all 88 pieces.

    FILE holds puzzle records, or a part-played game, grid or JSON list of pieces; - is standard
    input. An ID names a stored puzzle. Without either the board is empty.
    """
    started = time.monotonic()
    if repair and (count or engine):
        raise click.UsageError(f"--repair cannot be used with {'--count' if count else '--engine'}")
    write = None if out is None else writer_for(out)
    loaded = _load(file)
    source = None if file is None or is_id(file) else file
    tasks = [loaded] if isinstance(loaded, Transcript) else loaded
    if out and len(tasks) > 1:
        raise click.UsageError(f"--out holds one solution, but there are {len(tasks)} problems")
    if out == STANDARD_STREAM and as_json:
        raise click.UsageError("--json and --out - cannot both have standard output")

    def save(solved: Solved) -> None:
        if write and out:
            write_file(out, write(solved), partial(keep_input, out, source, tell))

    if repair:
        with naming_file(file or "the empty board"):
            game = _game_to_repair(loaded)
            advice = _repair(game, seed, time_limit or SECONDS, started)
        finished = Solved(advice.solution, game.variant)
        save(finished)
        _print_advice(advice, finished, out, as_json)
        return Exit.SUCCESS
    statuses, seconds = [], time_limit or _SECONDS
    for task in tasks:
        options: dict[str, Any] = {"seed": seed, "engine": engine and EngineName(engine)}
        try:
            with naming_file(file or "the empty board"):
                result, solved = _solve(task, min(count or 1, ENDLESS), seconds, options)
        except UndecidedError as error:
            _print_undecided(error, count, as_json)
            statuses.append(Exit.UNDECIDED)
            continue
        if solved:
            save(solved)
        if as_json:
            print_json(_fields(result, solved, count))
        elif out != STANDARD_STREAM or not solved:
            _print_result(result, solved, count, out)
        statuses.append(Exit.SUCCESS if solved else Exit.NEGATIVE)
    return max(statuses)


def _load(file: str | None) -> Transcript | list[TrigonProblem]:
    if file is None:
        return Transcript.of_moves(())
    if is_id(file):
        (puzzle,) = look_up([file], "trigon")
        assert isinstance(puzzle, TrigonProblem)
        return [puzzle]
    return load_tasks(file)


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
        click.echo("\n".join([*_piece_lines(solved.moves, solved.variant), ""]))


def _piece_lines(pieces: Iterable[Placement], variant: Variant) -> list[str]:
    return [
        f"{colour:6} {shape_name(cells):2} {variant.format_cells(cells)}"
        for colour, cells in pieces
    ]


def _game_to_repair(loaded: Transcript | list[TrigonProblem]) -> Transcript:
    if not isinstance(loaded, Transcript):
        raise InputError(
            "this is a puzzle, whose given pieces cannot be lifted: leave out --repair"
        )
    return loaded


def _repair(game: Transcript, seed: int, seconds: float, started: float) -> Advice:
    """The limit is for the whole command, unless loading uses it up, as compiling does."""
    from solver.trigon.coach.games import coach_game
    from solver.trigon.coach.inquiry import load_engines

    load_engines()
    left = seconds - (time.monotonic() - started) - _UNSEEN_SECONDS
    least = min(seconds, SECONDS) / 3
    return coach_game(game, Deadline.after(max(left, least) if left > 0 else seconds), seed=seed)


def _advice_fields(advice: Advice, solved: Solved) -> dict[str, Any]:
    opening, variant = advice.last_finishable, solved.variant
    return {
        "status": "undecided" if advice.finishable is Finishable.UNKNOWN else "decided",
        "finishable": advice.finishable,
        "reason": advice.reason,
        "message": advice.message,
        "lift": piece_fields(advice.lift, variant),
        **solved.fields(),
        "last_finishable": opening
        and {"moves": opening.moves, "solution": piece_fields(opening.solution, variant)},
    }


def _print_advice(advice: Advice, solved: Solved, out: str | None, as_json: bool) -> None:
    if as_json:
        print_json(_advice_fields(advice, solved))
        return
    lines = [str(advice.message), *_piece_lines(advice.lift, solved.variant)]
    if opening := advice.last_finishable:
        lines.append(f"Or go back to move {opening.moves}, after which a finish is known.")
    click.echo("\n".join(lines), err=out == STANDARD_STREAM)
    if not out:
        click.echo(f"\n{solved.as_grid()}", nl=False)
    elif out != STANDARD_STREAM:
        tell(f"Wrote {out}")
