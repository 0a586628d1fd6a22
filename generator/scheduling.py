"""Filling the calendar: a python-constraint model of the week's ramp and of variety."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import combinations
from random import Random

from constraint import BacktrackingSolver, Problem

from puzzles.daily_games import chosen_daily_games
from puzzles.dates import days_between, earliest_today
from puzzles.games import GAMES, Game
from puzzles.record import Difficulty
from puzzles.store import Store
from puzzles.store.calendar import Calendar, GradeAndTag

#: Monday to Sunday.
WEEK = (
    Difficulty.EASY,
    Difficulty.EASY,
    Difficulty.MEDIUM,
    Difficulty.MEDIUM,
    Difficulty.HARD,
    Difficulty.EXPERT,
    Difficulty.EXPERT,
)


@dataclass(frozen=True)
class Requirements:
    """How much a day's choice must satisfy."""

    #: How many of the following days must still be possible afterwards.
    lookahead: int
    #: No leading tag repeats within this many days.
    rest_days: int
    #: How many grades the difficulty may lie from the weekday's.
    grades_off: int


def schedule(store: Store, last_day: date, games: Sequence[str] | None = None) -> int:
    """Give each empty day from today to `last_day` a puzzle of each daily game, while stock lasts.

    Days that passed unscheduled stay empty. A game that is no longer daily gives up the dates that
    cannot have been given out. Returns how many puzzles were given a date.
    """
    games = games or chosen_daily_games()
    with store.editing_calendar() as calendar:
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
        if entry.game in daily_games and entry.day in empty_days(calendar, entry.game, entry.day):
            _fill(calendar, GAMES[entry.game], [entry.day])
        holders = {each.game: each.puzzle_id for each in calendar.entries(entry.day, entry.day)}
    if holders.get(entry.game) == puzzle_id:
        return Withdrawal(entry.day, is_kept=True)
    if entry.game not in daily_games:
        return Withdrawal()
    return Withdrawal(entry.day, successor=holders.get(entry.game))


def empty_days(calendar: Calendar, game: str, last_day: date) -> list[date]:
    today = earliest_today(calendar.now)
    filled = {entry.day for entry in calendar.entries(today, last_day) if entry.game == game}
    return [day for day in days_between(today, last_day) if day not in filled]


def _fill(calendar: Calendar, game: Game, days: Sequence[date]) -> int:
    if not days:
        return 0
    rest = timedelta(game.tag_rest_days)
    neighbours = calendar.entries(days[0] - rest, days[-1] + rest)
    tags = {entry.day: entry.leading_tag for entry in neighbours if entry.game == game.name}
    stock, seed = calendar.stock(game.name), calendar.seed
    days = days[: stock.total()]
    for position, day in enumerate(days):
        preferred_last = _in_order_of_preference(stock, Random(f"{seed} {game.name} {day}"))
        plans = (
            _plan(
                days[position : position + 1 + requirements.lookahead],
                requirements,
                preferred_last,
                stock,
                tags,
            )
            for requirements in _ever_looser_requirements(game.tag_rest_days)
        )
        group = next(filter(None, plans))[day]
        calendar.assign(day, game.name, group)
        tags[day] = group.leading_tag
        stock -= Counter([group])
    return len(days)


def _ever_looser_requirements(rest_days: int) -> Iterator[Requirements]:
    """From the strictest down: variety gives way first, then difficulty. The last always fits."""
    for lookahead in range(rest_days + 1, 0, -1):
        yield Requirements(lookahead, rest_days, grades_off=0)
    for grades_off in range(len(Difficulty)):
        for rest in range(rest_days, -1, -1):
            yield Requirements(0, rest, grades_off)


def _in_order_of_preference(stock: Counter[GradeAndTag], random: Random) -> list[GradeAndTag]:
    """Least preferred first. Plentiful groups are favoured, so that variety lasts to the end."""
    return sorted(sorted(stock), key=lambda group: random.random() ** (stock[group] ** -2))


def _plan(
    days: Sequence[date],
    requirements: Requirements,
    preferred_last: Sequence[GradeAndTag],
    stock: Counter[GradeAndTag],
    tags: Mapping[date, str],
) -> dict[date, GradeAndTag] | None:
    """A grade and tag for each of a few days, or None if the requirements cannot be met."""

    def follows_the_ramp(day: date, group: GradeAndTag) -> bool:
        return abs(group.difficulty.rank - WEEK[day.weekday()].rank) <= requirements.grades_off

    def differs_from_settled_days(day: date, group: GradeAndTag) -> bool:
        rest = timedelta(requirements.rest_days)
        return all(
            tags.get(near) != group.leading_tag for near in days_between(day - rest, day + rest)
        )

    def differ_in_tag(first: GradeAndTag, second: GradeAndTag) -> bool:
        return first.leading_tag != second.leading_tag

    def are_in_stock(*groups: GradeAndTag) -> bool:
        return Counter(groups) <= stock

    # This solver tries a domain from its end, where the preferred groups are.
    problem = Problem(BacktrackingSolver())
    for day in days:
        domain = [
            group
            for group in preferred_last
            if follows_the_ramp(day, group) and differs_from_settled_days(day, group)
        ]
        if not domain:
            return None
        problem.addVariable(day, domain)
    for earlier, later in combinations(days, 2):
        if (later - earlier).days <= requirements.rest_days:
            problem.addConstraint(differ_in_tag, (earlier, later))
    problem.addConstraint(are_in_stock, days)
    plan: dict[date, GradeAndTag] | None = problem.getSolution()
    return plan
