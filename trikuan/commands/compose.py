"""`trikuan compose`."""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from generator.composing import MOST_REPAIRS
from generator.compositions import (
    MOST_FLAWS,
    SECONDS_FOR_REPAIRS,
    SECONDS_PER_DRAFT,
    Composition,
    Limits,
    compose,
)
from generator.exporting import export, format_for
from generator.keeping import keep_input, keep_records, require_not_a_database
from puzzles.drafts import Submission, Task, other_tasks, parse_submission, read_submissions
from puzzles.files import STANDARD_STREAM
from puzzles.games import GAMES
from puzzles.record import Puzzle
from puzzles.two_player.record import LONGEST_WIN
from trikuan.commands.game_group import GameGroup
from trikuan.commands.stored import is_id, look_up
from trikuan.commands.verify import exit_status
from trikuan.console import Exit, json_option, print_json, print_text, tell, time_limit_option

_FLAWS_CEILING = 100_000
_REPAIRS_CEILING = 100

_HELP = """Prove a {game} puzzle of your own and write its record, or list its flaws and repairs.

DRAFT is {drafts}a problem or a record as JSON, a file of those, - for standard input, or the id
of a stored puzzle.
"""


def _command_for(game: str) -> click.Command:
    has_positions = GAMES[game].is_two_player
    summary = _HELP.format(game=GAMES[game].title, drafts="a position, " * has_positions)

    @click.command(game, help=summary)
    @click.argument("words", metavar="DRAFT", nargs=-1, required=True)
    @click.option("--title", help="In place of any that the draft has.")
    @click.option("--author", help="In place of any that the draft has.")
    @click.option(
        "--flaws",
        type=click.IntRange(1, _FLAWS_CEILING),
        default=MOST_FLAWS,
        metavar="LIMIT",
        help="List at most this many.",
    )
    @click.option(
        "--repairs",
        type=click.IntRange(0, _REPAIRS_CEILING),
        default=MOST_REPAIRS,
        metavar="LIMIT",
        help="Suggest at most this many.",
    )
    @click.option("--out", metavar="FILE", help="Write the sound drafts' records here.")
    @time_limit_option(
        None,
        f"For each draft with its repairs. By default {SECONDS_PER_DRAFT:g}, "
        f"of which repairs get at most {SECONDS_FOR_REPAIRS:g}.",
    )
    @json_option
    def command(
        words: tuple[str, ...],
        title: str | None,
        author: str | None,
        flaws: int,
        repairs: int,
        out: str | None,
        time_limit: float | None,
        as_json: bool,
        **task: object,
    ) -> Exit:
        out = None if out == STANDARD_STREAM else out
        if out is not None:
            _require_usable(out)
        submissions = [each.amended(title, author) for each in _read(game, words, task)]
        limits = Limits(
            flaws, repairs, time_limit or SECONDS_PER_DRAFT, time_limit or SECONDS_FOR_REPAIRS
        )
        statuses, sound = set(), []
        try:
            for number, submission in enumerate(submissions, 1):
                label = f"Draft {number}. " if len(submissions) > 1 else ""
                composition = _reported(submission, limits, label, as_json)
                if composition.puzzle and (as_json or not out):
                    click.echo(composition.puzzle.to_json())
                statuses.add(composition.status)
                sound += [composition.puzzle] if composition.puzzle else []
        finally:
            # What was proved outlasts an interruption.
            if out and sound:
                _save(sound, out, words)
        return exit_status(statuses)

    if has_positions:
        lengths, purpose = click.IntRange(1, LONGEST_WIN), "The N that you mean. By default, any."
        command.params[1:1] = [
            click.Option(["--win-in"], type=lengths, metavar="N", help=purpose),
            *(
                click.Option([f"--{name.replace('_', '-')}"], metavar="N", help=meaning)
                for name, meaning in other_tasks(game).items()
            ),
        ]
    return command


def _reported(submission: Submission, limits: Limits, label: str, as_json: bool) -> Composition:
    """It prints all but a sound draft's record."""

    def show_verdict(found: Composition) -> None:
        if as_json or found.puzzle:
            tell(label + found.verdict())
        else:
            print_text("\n".join([label + found.verdict(), *found.flaw_lines()]))
        if found.flaws and limits.repairs:
            tell("Looking for repairs...")

    composition = compose(submission, limits, show_verdict)
    if as_json and not composition.puzzle:
        print_json(composition.fields())
    elif composition.flaws and limits.repairs:
        print_text("\n".join(composition.repair_lines()))
    return composition


def _read(game: str, words: Sequence[str], task: Task) -> list[Submission]:
    """Several words are files or ids, or else the parts of one draft that was not quoted."""
    is_each_whole = all(os.path.lexists(word) or is_id(word) for word in words)
    submissions = []
    for text in words if is_each_whole else [" ".join(words)]:
        if is_id(text):
            stored = look_up([text], game)
            submissions += [parse_submission(game, each.fields(), task) for each in stored]
        else:
            submissions += read_submissions(game, text, task)
    return submissions


def _require_usable(out: str) -> None:
    """Before the work, which a bad name would waste."""
    if not out or Path(out).is_dir():
        raise click.UsageError("--out must name a file")
    if not (folder := Path(out).parent).is_dir():
        raise click.UsageError(f"--out names a file in {folder}, and there is no such folder")
    if out.lower().endswith((".svg", ".png", ".pdf")):
        raise click.UsageError("--out writes records, as JSON Lines or .csv: `trikuan show` draws")
    require_not_a_database(out)


def _save(puzzles: list[Puzzle], out: str, words: Sequence[str]) -> None:
    def keep() -> None:
        files = filter(os.path.exists, words)
        if source := next(filter(Path(out).samefile, files), None):
            keep_input(out, source, tell)
        else:
            keep_records(out, {puzzle.id: puzzle for puzzle in puzzles}.get, tell)

    export(puzzles, format_for(out), out, before_replacing=keep)
    tell(f"Puzzles written to {out}: {len(puzzles)}.")


command = GameGroup(
    "compose", "Prove a puzzle of your own, or list its flaws and repairs.", _command_for
)
