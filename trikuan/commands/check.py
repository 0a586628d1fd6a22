"""`trikuan check`."""

from functools import partial

import click

from generator.keeping import keep_input
from puzzles.files import STANDARD_STREAM, write_file
from puzzles.trigon.checking.checker import check_transcript
from puzzles.trigon.checking.picture import draw_report
from puzzles.trigon.checking.report import CheckVerdict, Report
from puzzles.trigon.formats.sources import load_problem, load_transcript, naming_file
from trikuan.console import Exit, json_option, print_json, tell


@click.command("check")
@click.argument("file")
@click.option("--puzzle", metavar="ID_OR_FILE", help="Judge FILE as an answer to this puzzle.")
@click.option("--corners-only", is_flag=True, help="A corner against a side is not contact.")
@click.option("--picture", metavar="FILE.svg", help="Draw the board, with the faults marked.")
@json_option
def command(
    file: str, puzzle: str | None, corners_only: bool, picture: str | None, as_json: bool
) -> Exit:
    """Judge a Trigon game, colour grid or answer.

    FILE is a .blksgf game, a colour grid or JSON, whatever its name; - is standard input.
    The exit status is 1 if it is illegal, or if it does not solve the puzzle.
    """
    if file == puzzle == STANDARD_STREAM:
        raise click.UsageError("only one of FILE and --puzzle can be standard input")
    if picture is not None and not picture.lower().endswith(".svg"):
        raise click.BadParameter("the picture's name must end .svg", param_hint="--picture")
    transcript = load_transcript(file)
    problem = transcript.problem if puzzle is None else load_problem(puzzle)
    with naming_file(file):
        report = check_transcript(transcript, corners_only=corners_only, problem=problem)
    if picture:
        write_file(picture, draw_report(report, problem), partial(keep_input, picture, file, tell))
    if as_json:
        print_json(report.model_dump(mode="json"))
    else:
        _print_report(report, is_answer=problem is not None)
    passing = {CheckVerdict.SOLVED} if problem else {CheckVerdict.SOLVED, CheckVerdict.LEGAL}
    return Exit.SUCCESS if report.verdict in passing else Exit.NEGATIVE


def _print_report(report: Report, is_answer: bool) -> None:
    if report.fault:
        click.echo(f"Illegal ({report.fault.kind}). {report.fault.message}")
    elif report.verdict is CheckVerdict.SOLVED:
        click.echo("Solved: every piece is on the board, and no rule is broken.")
    else:
        click.echo("Legal: no rule is broken.")
    if len(report.faults) > 1:
        click.echo("\nOther faults:")
        for fault in report.faults[1:]:
            click.echo(f"  ({fault.kind}) {fault.message}")
    click.echo("\nThe last legal position:" if report.fault and not is_answer else "")
    click.echo("Colour  Placed  Score  Pieces left")
    for colour, placed in report.placed.items():
        left = " ".join(report.pieces_left[colour]) or "none"
        click.echo(f"{colour:6}  {placed:6}  {report.score[colour]:5}  {left}")
    click.echo(f"{'total':6}  {sum(report.placed.values()):6}  {sum(report.score.values()):5}")
    notes: list[str] = list(report.notes)
    if not report.corner_against_side and not report.fault:
        notes.append("No piece relies on a corner touching the middle of a side.")
    if notes:
        click.echo("\n" + "\n".join(notes))
