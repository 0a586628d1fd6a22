"""Filling the calendar's empty days, and refilling those that a withdrawal frees."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from random import Random

from generator.day_planner import MEMORY, DayPlanner
from puzzles.daily_games import chosen_daily_games
from puzzles.dates import days_between, earliest_today
from puzzles.games import GAMES, Game
from puzzles.store import Store
from puzzles.store.calendar import Calendar

#: A century.
MOST_DAYS_AHEAD = 36_600


def schedule(store: Store, last_day: date, games: Sequence[str] | None = None) -> int:
    """Give each empty day from today to `last_day` a puzzle of each daily game, while stock lasts.

    Days that passed unscheduled stay empty. A game that is no longer daily gives up the dates that
    are not pinned and cannot have been given out. Returns how many puzzles got a date.
    """
    games = games or chosen_daily_games()
    with store.editing_calendar() as calendar:
        calendar.note_first_games(GAMES)
        calendar.release_all_but(games)
        return sum(
            _fill(calendar, GAMES[game], empty_days(calendar, game, last_day)) for game in games
        )


def needs_scheduling(store: Store, last_day: date, games: Sequence[str]) -> bool:
    """Whether `schedule` would change anything. This only reads."""
    with store.reading_calendar() as calendar:
        return calendar.plans_others_than(games) or any(
            empty_days(calendar, game, last_day) and calendar.stock(game) for game in games
        )


@dataclass(frozen=True)
class Withdrawal:
    """What became of a withdrawn puzzle's date, if it had one."""

    day: date | None = None
    #: The date may have been given out, so the puzzle stays on it.
    is_kept: bool = False
    #: The id of the puzzle that has the date now, unless the stock has run out.
    successor: str | None = None


def withdraw(store: Store, puzzle_id: str) -> Withdrawal:
    """Take a puzzle out of future use, and give any coming date that it had to another."""
    daily_games = chosen_daily_games()
    if not (entry := store.withdraw(puzzle_id)):
        return Withdrawal()
    with store.editing_calendar() as calendar:
        if calendar.entry_of(puzzle_id):
            return Withdrawal(entry.day, is_kept=True)
        if entry.game not in daily_games:
            return Withdrawal()
        return Withdrawal(entry.day, successor=refill(calendar, entry.game, entry.day))


def refill(calendar: Calendar, game: str, day: date) -> str | None:
    """The id of a coming date's puzzle, which is taken from the stock if the date is empty."""
    if not calendar.entry_on(day, game):
        _fill(calendar, GAMES[game], [day])
    entry = calendar.entry_on(day, game)
    return entry.puzzle_id if entry else None


def empty_days(calendar: Calendar, game: str, last_day: date) -> list[date]:
    first = max(earliest_today(calendar.now), calendar.first_day_for(game))
    filled = {entry.day for entry in calendar.entries(first, last_day) if entry.game == game}
    return [day for day in days_between(first, last_day) if day not in filled]


def _fill(calendar: Calendar, game: Game, days: Sequence[date]) -> int:
    if not days or not (stock := calendar.stock(game.name)):
        return 0
    days, seed = days[: stock.total()], calendar.seed
    planner = DayPlanner(game, stock, calendar.groups(game.name, days[0] - MEMORY, date.max))
    for day in days:
        calendar.assign(day, game.name, planner.settle(day, Random(f"{seed} {game.name} {day}")))
    return len(days)
