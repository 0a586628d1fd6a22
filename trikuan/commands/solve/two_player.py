"""`trikuan solve GAME --within N`, and the parts that a game's own `solve` builds on."""

import textwrap
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import click

from puzzles.errors import InputError, UndecidedError
from puzzles.files import STANDARD_STREAM
from puzzles.games import GAMES
from puzzles.two_player.position_files import load_positions
from solver.two_player.answers import MOST_TURNS, answer_within
from solver.two_player.engine import Engine
from solver.two_player.referee import solver_of
from trikuan.commands.stored import is_id, look_up, looks_like_id
from trikuan.console import (
    Command,
    Exit,
    json_option,
    print_json,
    tell,
    time_limit_option,
    with_options,
)

Fields = dict[str, Any]


def position_options(function: Command) -> Command:
    options = [
        click.argument("position", metavar="[POSITION_OR_ID]...", nargs=-1),
        click.option(
            "--file", metavar="FILE", help="Solve each position or record; - is standard input."
        ),
        click.option(
            "--within",
            type=click.IntRange(1, MOST_TURNS),
            metavar="N",
            help="Look for a win in N turns or fewer, and list its first turns.",
        ),
        time_limit_option(None, "Leave a position undecided after this long."),
        json_option,
    ]
    return with_options(function, options)


def search_options(table_mb: int) -> Callable[[Command], Command]:
    """For a game that has an exact solver of its own, whose table has this size by default."""
    options: list[Callable[[Any], Any]] = [
        click.option(
            "--threads", type=click.IntRange(1, 256), default=1, help="Threads to search with."
        ),
        click.option(
            "--table-size",
            type=click.IntRange(min=1),
            default=table_mb,
            metavar="MIB",
            help="Memory for positions already searched.",
        ),
        click.option(
            "--no-book", is_flag=True, help="Search even where the opening book has the answer."
        ),
    ]
    return lambda function: with_options(function, options)


def within_command(game: str) -> click.Command:
    if not GAMES[game].is_two_player:
        raise click.UsageError(f"{GAMES[game].title} has no solver")

    @click.command(
        game, help=f"Find the fastest win within N turns in a {GAMES[game].title} position."
    )
    @position_options
    def command(
        position: tuple[str, ...],
        file: str | None,
        within: int | None,
        time_limit: float | None,
        as_json: bool,
    ) -> Exit:
        if within is None:
            raise click.UsageError("say how many turns to look ahead, with --within N")
        positions = read_positions(game, position, file)
        return solve_within(solver_of(game).engine(within), positions, within, time_limit, as_json)

    return command


def read_positions(game: str, words: Sequence[str], file: str | None) -> list[Any]:
    text = " ".join(words)
    if bool(text) == (file is not None):
        raise click.UsageError("give either a POSITION or --file FILE")
    if file is not None:
        return _stored_positions(game, [file]) if is_id(file) else load_positions(game, file)
    if text == STANDARD_STREAM:
        return load_positions(game, text)
    if not all(map(looks_like_id, words)):
        return [GAMES[game].rules.parse_position(text)]
    with suppress(InputError):
        # A game's notation may be all digits.
        return [GAMES[game].rules.parse_position(text)]
    if len(words) == 1 and not is_id(text):
        return load_positions(game, text)
    return _stored_positions(game, list(words))


def _stored_positions(game: str, ids: list[str]) -> list[Any]:
    return [dict(puzzle)["position"] for puzzle in look_up(ids, game)]


def _require_each(positions: Iterable[Any], why_not: Callable[[Any], str | None]) -> None:
    """Refuse a position that the question does not suit, before any result is printed."""
    for position in positions:
        if reason := why_not(position):
            raise InputError(f"{position}: {reason}")


def solve_within(
    engine: Engine[Any],
    positions: Sequence[Any],
    most: int,
    seconds: float | None,
    as_json: bool,
    with_line: bool = False,
) -> Exit:
    _require_each(positions, engine.rules.why_no_win)
    answer = partial(answer_within, engine, most=most, seconds=seconds, with_line=with_line)
    return solve_each(positions, answer, print_json if as_json else partial(_print_keys, most))


def solve_each(
    positions: Sequence[Any], answer: Callable[[Any], Fields], show: Callable[[Fields], None]
) -> Exit:
    """A position that is left undecided does not hold up the rest."""
    status = Exit.SUCCESS
    for position in positions:
        fields: Fields = {"position": str(position)}
        try:
            fields |= {"status": "decided", **answer(position)}
        except UndecidedError as error:
            tell(f"trikuan: undecided: {error}")
            fields["status"], status = "undecided", Exit.UNDECIDED
        show(fields)
    return status


def print_by_value(moves: dict[str, int], merit: Callable[[int], Any], sign: str = "+") -> None:
    """A row for each value, the best first."""
    for value in sorted(set(moves.values()), key=merit, reverse=True):
        names = " ".join(move for move in moves if moves[move] == value)
        label = f"{value:{sign if value else '-'}5}  "
        click.echo(textwrap.fill(names, initial_indent=label, subsequent_indent=" " * len(label)))


def _print_keys(most: int, fields: Fields) -> None:
    if "win_in" not in fields:
        verdict = "undecided"
    elif fields["win_in"]:
        verdict = f"win in {fields['win_in']}: {' '.join(fields['keys'])}"
    else:
        verdict = f"no win within {most}"
    click.echo(f"{fields['position']}  {verdict}")
    if fields.get("line"):
        click.echo(f"  best play: {' '.join(fields['line'])}")
