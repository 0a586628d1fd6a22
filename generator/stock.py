"""How long the daily puzzles will last, and which to make next."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from generator.games import Request
from generator.scheduling import WEEK, empty_days
from puzzles.dates import earliest_today
from puzzles.record import Difficulty
from puzzles.store import Store

#: More are made when any difficulty of any daily game would last fewer weeks than this.
LOW_STOCK_WEEKS = 4


def days_in_stock(store: Store, games: Sequence[str]) -> dict[str, int]:
    """For each game, the days from today on that have a puzzle or can be given one."""
    with store.reading_calendar() as calendar:
        coming = Counter(entry.game for entry in calendar.entries(earliest_today(calendar.now)))
        return {game: coming[game] + calendar.stock(game).total() for game in games}


def shortages(store: Store, last_day: date, games: Sequence[str]) -> list[Request]:
    """What to make, most urgent first: puzzles for empty days up to `last_day`, then reserves."""
    empty: list[tuple[date, str]] = []
    low: list[tuple[float, str, Difficulty]] = []
    with store.reading_calendar() as calendar:
        for game in games:
            empty += [(day, game) for day in empty_days(calendar, game, last_day)[:1]]
            stock = calendar.stock(game)
            for difficulty, per_week in Counter(WEEK).items():
                left = sum(
                    count for group, count in stock.items() if group.difficulty is difficulty
                )
                if left < LOW_STOCK_WEEKS * per_week:
                    low.append((left / per_week, game, difficulty))
    wanted = [(game, WEEK[day.weekday()]) for day, game in sorted(empty)]
    wanted += [(game, difficulty) for _, game, difficulty in sorted(low)]
    return [Request(game, difficulty, daily=True) for game, difficulty in wanted]
