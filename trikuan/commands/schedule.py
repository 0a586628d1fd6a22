"""`trikuan schedule`."""

from datetime import timedelta

import click

from generator.scheduling import empty_days, schedule
from puzzles.daily_games import chosen_daily_games
from puzzles.dates import earliest_today
from puzzles.store import open_store
from trikuan.console import Exit, json_option, print_json, tell


@click.command("schedule")
@click.option("--days", type=click.IntRange(1, 36_600), default=28, help="From today on.")
@click.option(
    "--private/--no-private",
    default=None,
    help="From now on, leave the shipped puzzles out. Dates that have begun stay as they are.",
)
@json_option
def command(days: int, private: bool | None, as_json: bool) -> Exit:
    """Fill the calendar of daily puzzles, and list it. A running server does this by itself.

    TRIKUAN_DAILY_GAMES chooses the games, as it does for the server.
    """
    games = chosen_daily_games()
    with open_store() as store:
        if private is not None:
            with store.editing_calendar() as calendar:
                calendar.set_private(private)
        today = earliest_today(store.clock())
        last_day = today + timedelta(days - 1)
        scheduled = schedule(store, last_day, games)
        with store.reading_calendar() as calendar:
            entries = [entry for entry in calendar.entries(today, last_day) if entry.game in games]
            gaps = {game: empty_days(calendar, game, last_day) for game in games}
            still_shipped = calendar.shipped_dates() if private else []

    for day, game, puzzle_id, difficulty, tag in entries:
        if as_json:
            print_json(
                {
                    "date": str(day),
                    "game": game,
                    "id": puzzle_id,
                    "difficulty": difficulty,
                    "tag": tag,
                }
            )
        else:
            click.echo(f"{day} {day:%a}  {game:7} {puzzle_id}  {difficulty:8}{tag}")
    tell(f"{scheduled} puzzles were given a date.")
    if still_shipped:
        dates = ", ".join(map(str, still_shipped))
        tell(f"Shipped puzzles stay on the dates that have begun or have been given out: {dates}.")
    for game, empty in gaps.items():
        if empty:
            tell(f"The {game} stock runs out on {empty[0]}: import more into the daily pool.")
    return Exit.NEGATIVE if any(gaps.values()) else Exit.SUCCESS
