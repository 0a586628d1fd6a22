"""A command with a subcommand for each game."""

from collections.abc import Callable

import click

from puzzles.registry import GAME_NAMES


class GameGroup(click.Group):
    """Lists the games without loading them, so that `--help` is instant."""

    def __init__(self, name: str, summary: str, build: Callable[[str], click.Command]) -> None:
        super().__init__(name, help=summary, subcommand_metavar="GAME [ARGS]...")
        self._build = build

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(GAME_NAMES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        from puzzles.games import GAMES

        return self._build(cmd_name) if cmd_name in GAMES else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Games"):
            formatter.write_text(", ".join(GAME_NAMES))
        formatter.write_paragraph()
        formatter.write_text(f"Each has its own options: see {ctx.command_path} GAME --help.")
