"""An editor's choice of a date's puzzle. A refusal raises, so its transaction changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from generator.day_planner import week_of
from generator.scheduling import MOST_DAYS_AHEAD, refill
from puzzles.daily_games import VARIABLE
from puzzles.dates import latest_today
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.record import Difficulty, Puzzle
from puzzles.store import Entry, Pool
from puzzles.store.calendar import Calendar


@dataclass(frozen=True)
class Pinning:
    day: date
    puzzle: Puzzle
    #: What the date had before, if that was another puzzle.
    displaced: Entry | None = None
    #: The other date that the puzzle had.
    vacated: date | None = None
    #: The id of the puzzle that has that date now, unless the stock has run out.
    successor: str | None = None

    @property
    def usual_grade(self) -> Difficulty:
        return week_of(GAMES[self.puzzle.game])[self.day.weekday()]


def pin(
    calendar: Calendar, choices: Sequence[tuple[date, Puzzle]], daily_games: Sequence[str]
) -> list[Pinning]:
    """Dates are refilled only once every choice is in place, so that two puzzles can swap."""
    choices = list(dict.fromkeys(choices))
    _require_no_clash(choices)
    for day, puzzle in choices:
        if obstacle := (
            _against_puzzle(calendar, puzzle, daily_games) or _against_date(calendar, day, puzzle)
        ):
            raise InputError(f"cannot pin {puzzle.id} to {day}: {obstacle}")
    pinnings = [_foreseen(calendar, day, puzzle) for day, puzzle in choices]
    for day, puzzle in choices:
        calendar.pin(day, puzzle.game, puzzle.id)
    return [
        replace(each, successor=refill(calendar, each.puzzle.game, each.vacated))
        if each.vacated
        else each
        for each in pinnings
    ]


def unpin(calendar: Calendar, puzzle_id: str) -> date:
    """Put a pinned puzzle back into stock. Returns its date, which is now empty."""
    entry = calendar.entry_of(puzzle_id)
    if not (entry and entry.is_pinned):
        raise InputError(f"cannot unpin {puzzle_id}: it is not pinned")
    if fixed := _why_fixed(calendar, entry.day, entry):
        raise InputError(f"cannot unpin {puzzle_id}: its date, {entry.day}, {fixed}")
    calendar.release_puzzle(puzzle_id)
    return entry.day


def _require_no_clash(choices: Sequence[tuple[date, Puzzle]]) -> None:
    days: dict[str, date] = {}
    holders: dict[tuple[date, str], str] = {}
    for day, puzzle in choices:
        if (other_day := days.setdefault(puzzle.id, day)) != day:
            raise InputError(f"cannot pin {puzzle.id} to both {other_day} and {day}")
        if (other := holders.setdefault((day, puzzle.game), puzzle.id)) != puzzle.id:
            raise InputError(
                f"cannot pin both {other} and {puzzle.id} to {day}: "
                f"a date has one {GAMES[puzzle.game].title} puzzle"
            )


def _against_puzzle(calendar: Calendar, puzzle: Puzzle, daily_games: Sequence[str]) -> str | None:
    status = calendar.status_of(puzzle.id)
    if puzzle.game not in daily_games:
        return f"{GAMES[puzzle.game].title} is not a daily game: add {puzzle.game} to {VARIABLE}"
    if status.withdrawn:
        return "it has been withdrawn"
    if status.pool is not Pool.DAILY:
        return (
            "it is in the open pool, where players may have met it, and a puzzle stays in one "
            "pool for good. A new puzzle for the calendar needs `trikuan import --pool daily`"
        )
    entry = calendar.entry_of(puzzle.id)
    if status.shipped and calendar.is_private and not (entry and entry.is_pinned):
        return (
            "it ships with Trikuan, so anyone can look up its solution, and this calendar is "
            "private: --no-private allows shipped puzzles"
        )
    if entry and (fixed := _why_fixed(calendar, entry.day, entry)):
        return f"it is the puzzle of {entry.day}, and that date {fixed}"
    return None


def _against_date(calendar: Calendar, day: date, puzzle: Puzzle) -> str | None:
    if fixed := _why_fixed(calendar, day, calendar.entry_on(day, puzzle.game)):
        first = calendar.first_free_day(puzzle.game)
        return f"that date {fixed}. The first that can still be set is {first}"
    if day > latest_today(calendar.now) + timedelta(MOST_DAYS_AHEAD):
        return f"that is more than {MOST_DAYS_AHEAD:,} days ahead"
    return None


def _why_fixed(calendar: Calendar, day: date, entry: Entry | None) -> str | None:
    if day <= latest_today(calendar.now):
        return "has already begun somewhere on Earth"
    if day <= calendar.served_by_now():
        return "begins within minutes in UTC+14"
    if entry and not calendar.has_unmarked([entry.puzzle_id]):
        return "has been given out early, as a frozen site’s dates are"
    return None


def _foreseen(calendar: Calendar, day: date, puzzle: Puzzle) -> Pinning:
    holder, own = calendar.entry_on(day, puzzle.game), calendar.entry_of(puzzle.id)
    if holder and holder == own:
        return Pinning(day, puzzle)
    return Pinning(day, puzzle, holder, own.day if own else None)
