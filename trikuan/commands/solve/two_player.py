"""`trikuan solve GAME --within N`, and the parts that a game's own `solve` builds on."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import click

from puzzles.errors import InputError, UndecidedError
from puzzles.files import STANDARD_STREAM
from puzzles.games import GAMES
from puzzles.two_player.position_files import load_positions
from solver.two_player.answers import answer_within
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

MOST_TURNS = 50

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


def solve_within(
    engine: Engine[Any], positions: Sequence[Any], most: int, seconds: float | None, as_json: bool
) -> Exit:
    answer = partial(answer_within, engine, most=most, seconds=seconds)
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


def _print_keys(most: int, fields: Fields) -> None:
    if "win_in" not in fields:
        verdict = "undecided"
    elif fields["win_in"]:
        verdict = f"win in {fields['win_in']}: {' '.join(fields['keys'])}"
    else:
        verdict = f"no win within {most}"
    click.echo(f"{fields['position']}  {verdict}")
