"""`trikuan check`."""

import re
from functools import partial
from itertools import takewhile

import click

from generator.keeping import keep_input
from puzzles.files import STANDARD_STREAM, write_file
from puzzles.trigon.checking.checker import check_transcript
from puzzles.trigon.checking.picture import draw_report
from puzzles.trigon.checking.report import CheckVerdict, Report
from puzzles.trigon.formats.grid import centred
from puzzles.trigon.formats.photo import PhotoPlace, parse_corners
from puzzles.trigon.formats.sources import load_content, load_problem, naming_file
from trikuan.checking import draw_on_photo, read_game
from trikuan.console import Exit, json_option, print_json, tell

_NUMBERS = re.compile(r"[-0-9.,;]*[0-9][-0-9.,;]*")


class _Check(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The corners may be typed without quotation marks, as several words."""
        if "--corners" in args:
            start = args.index("--corners") + 1
            if numbers := list(takewhile(_NUMBERS.fullmatch, args[start:])):
                args[start : start + len(numbers)] = [" ".join(numbers)]
        return super().parse_args(ctx, args)


@click.command("check", cls=_Check)
@click.argument("file")
@click.option(
    "--puzzle", metavar="ID_OR_FILE", help="Judge FILE as an answer to this puzzle or challenge."
)
@click.option("--corners-only", is_flag=True, help="A corner against a side is not contact.")
@click.option("--corners", metavar="X,Y ...", help="The board's six corners in a photo, in pixels.")
@click.option("--picture", metavar="FILE.svg", help="Draw the board, with the faults marked.")
@json_option
def command(
    file: str,
    puzzle: str | None,
    corners_only: bool,
    corners: str | None,
    picture: str | None,
    as_json: bool,
) -> Exit:
    """Judge a Trigon game, colour grid, photo or answer.

    FILE is a .blksgf game, a colour grid, JSON, or a JPEG, PNG, WebP or HEIC photo of the board,
    whatever its name; - is standard input. The exit status is 1 if it is illegal, or if it does
    not solve the puzzle.
    """
    if file == puzzle == STANDARD_STREAM:
        raise click.UsageError("only one of FILE and --puzzle can be standard input")
    if picture is not None and not picture.lower().endswith(".svg"):
        raise click.BadParameter("the picture's name must end .svg", param_hint="--picture")
    spots = None if corners is None else parse_corners(corners)
    content = load_content(file)
    problem = None if puzzle is None else load_problem(puzzle)
    with naming_file(file):
        transcript = read_game(content, spots, problem)
        problem = problem or transcript.problem
        report = check_transcript(transcript, corners_only=corners_only, problem=problem)
    if picture:
        drawn = draw_on_photo(report, content) if report.photo else draw_report(report, problem)
        write_file(picture, drawn, partial(keep_input, picture, file, tell))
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
    notes: list[str] = list(report.notes)
    if report.unsure:
        click.echo(notes.pop(0))
    if len(report.faults) > 1:
        click.echo("\nOther faults:")
        for fault in report.faults[1:]:
            click.echo(f"  ({fault.kind}) {fault.message}")
    if report.photo:
        _print_reading(report.grid, report.photo)
    click.echo("\nThe last legal position:" if report.fault and not is_answer else "")
    click.echo("Colour  Placed  Score  Pieces left")
    for colour, placed in report.placed.items():
        left = " ".join(report.pieces_left[colour]) or "none"
        click.echo(f"{colour:6}  {placed:6}  {report.score[colour]:5}  {left}")
    click.echo(f"{'total':6}  {sum(report.placed.values()):6}  {sum(report.score.values()):5}")
    if not report.corner_against_side and not report.fault:
        notes.append("No piece relies on a corner touching the middle of a side.")
    if notes:
        click.echo("\n" + "\n".join(notes))


def _print_reading(grid: tuple[str, ...], place: PhotoPlace) -> None:
    corners = " ".join(f"{x:.0f},{y:.0f}" for x, y in place.corners)
    click.echo(f"\nThe board as it was read, between the corners {corners}:\n")
    click.echo(centred(grid), nl=False)
