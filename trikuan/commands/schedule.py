"""`trikuan schedule`."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import partial

import click
from click.core import ParameterSource

from generator.keeping import keep_input, require_not_a_database
from generator.pinning import Pinning, pin, unpin
from generator.scheduling import MOST_DAYS_AHEAD, empty_days, schedule
from puzzles.byline import Byline
from puzzles.daily_games import chosen_daily_games
from puzzles.dates import days_between, earliest_today
from puzzles.files import write_file
from puzzles.store import Entry, Store, open_store
from trikuan.commands.stored import day_named, id_named, is_id, puzzle_with_id
from trikuan.commands.summaries import readable, signature, summary
from trikuan.console import Exit, json_option, print_json, progress_bar, tell

MOST_DAYS_IN_A_PREVIEW = 1100


@click.command("schedule")
@click.option("--days", type=click.IntRange(1, MOST_DAYS_AHEAD), default=28, help="From today on.")
@click.option(
    "--private/--no-private",
    default=None,
    help="From now on, leave the shipped puzzles out. Dates that have begun stay as they are.",
)
@click.option(
    "--pin",
    "pins",
    type=(str, str),
    multiple=True,
    metavar="DATE ID",
    help="Give a date that has not begun this puzzle of the daily pool. May be repeated.",
)
@click.option(
    "--unpin", "unpins", multiple=True, metavar="ID", help="Put a pinned puzzle back into stock."
)
@click.option("--preview", metavar="FILE.pdf", help="Draw the days' puzzles and their solutions.")
@click.option(
    "--font",
    "fonts",
    multiple=True,
    metavar="NAME_OR_FILE",
    help="For titles in the preview that the usual fonts cannot print.",
)
@json_option
def command(
    days: int,
    private: bool | None,
    pins: Sequence[tuple[str, str]],
    unpins: Sequence[str],
    preview: str | None,
    fonts: Sequence[str],
    as_json: bool,
) -> Exit:
    """Fill the calendar of daily puzzles, and list it. A running server does this by itself.

    With only --pin or --unpin, it changes and lists just the dates concerned.

    TRIKUAN_DAILY_GAMES chooses the games, as it does for the server.
    """
    games = chosen_daily_games()
    _check_preview(preview, days, fonts)
    has_days = click.get_current_context().get_parameter_source("days") != ParameterSource.DEFAULT
    fills = has_days or bool(preview) or private is not None or not (pins or unpins)
    with open_store() as store:
        changed, news = _edit(store, games, private, pins, unpins)
        today = earliest_today(store.clock())
        span = list(days_between(today, today + timedelta(days - 1))) if fills else []
        scheduled = schedule(store, span[-1], games) if span else 0
        with store.reading_calendar() as calendar:
            coming = calendar.entries(today)
        shown = {(day, game) for day in span for game in games} | changed
        entries = [entry for entry in coming if (entry.day, entry.game) in shown]
        _list(store, entries, as_json)
        for line in news:
            click.echo(line, err=as_json)
        if not span:
            return Exit.SUCCESS
        tell(f"{scheduled} puzzles were given a date.")
        if others := [each for each in coming if each.is_pinned and each not in entries]:
            tell(f"Also pinned: {', '.join(f'{each.day} {each.puzzle_id}' for each in others)}.")
        if private:
            _tell_of_shipped(store)
        is_full = _tell_of_gaps(store, games, span[-1])
        if preview:
            _write_preview(store, span, games, entries, preview, fonts)
    return Exit.SUCCESS if is_full else Exit.NEGATIVE


def _edit(
    store: Store,
    games: Sequence[str],
    private: bool | None,
    pins: Sequence[tuple[str, str]],
    unpins: Sequence[str],
) -> tuple[set[tuple[date, str]], list[str]]:
    """All or nothing. Returns each date and game that changed, and what happened in words."""
    if private is None and not pins and not unpins:
        return set(), []
    if any(is_id(day) for day, _ in pins):
        raise click.UsageError("--pin takes the date first, then the id")
    choices = [(day_named(store, day), puzzle_with_id(store, text)) for day, text in pins]
    with store.editing_calendar() as calendar:
        freed = {id_: unpin(calendar, id_) for id_ in dict.fromkeys(map(id_named, unpins))}
        if private is not None:
            calendar.set_private(private)
        pinnings = pin(calendar, choices, games)
    changed = {
        (day, each.puzzle.game) for each in pinnings for day in (each.day, each.vacated) if day
    }
    news = [
        f"{id_} is unpinned from {day}, and returns to the stock." for id_, day in freed.items()
    ]
    return changed, news + [line for each in pinnings for line in _news(store, each)]


def _news(store: Store, pinning: Pinning) -> Iterator[str]:
    day, puzzle = pinning.day, pinning.puzzle
    yield f"{summary(store, puzzle.id)} is pinned to {day}."
    if displaced := pinning.displaced:
        with store.reading_calendar() as calendar:
            moved = calendar.entry_of(displaced.puzzle_id)
        which = "which was pinned there and" if displaced.is_pinned else "which"
        fate = f"moves to {moved.day}" if moved else "returns to the stock"
        yield f"It replaces {summary(store, displaced.puzzle_id)}, {which} {fate}."
    if pinning.successor:
        yield f"Its former date, {pinning.vacated}, goes to {summary(store, pinning.successor)}."
    elif pinning.vacated:
        yield f"Its former date, {pinning.vacated}, is empty: import more into the daily pool."
    if puzzle.difficulty is not pinning.usual_grade:
        yield f"It is {puzzle.difficulty}, and a {day:%A}’s is usually {pinning.usual_grade}."


def _list(store: Store, entries: Sequence[Entry], as_json: bool) -> None:
    with store.reading_calendar() as calendar:
        composed = set(calendar.composed_entries())
    for entry in entries:
        day, game, puzzle_id, difficulty, tag, is_pinned = entry
        puzzle = readable(store, puzzle_id) if entry in composed else None
        byline = puzzle.byline if puzzle else Byline()
        if as_json:
            place = {"date": str(day), "game": game, "id": puzzle_id}
            sort = {"difficulty": difficulty, "tag": tag}
            print_json(place | sort | {"pinned": is_pinned} | byline._asdict())
        else:
            line = f"{day} {day:%a}  {game:7} {puzzle_id}  {difficulty:8}{tag}"
            click.echo("  ".join(filter(None, [line, "(pinned)" * is_pinned, signature(byline)])))


def _tell_of_shipped(store: Store) -> None:
    with store.reading_calendar() as calendar:
        entries = calendar.shipped_entries()
    for is_pinned, why in ((False, "have begun or have been given out"), (True, "are pinned")):
        if days := sorted({str(each.day) for each in entries if each.is_pinned == is_pinned}):
            tell(f"Shipped puzzles stay on the dates that {why}: {', '.join(days)}.")


def _tell_of_gaps(store: Store, games: Sequence[str], last_day: date) -> bool:
    """Returns whether every date is filled."""
    with store.reading_calendar() as calendar:
        gaps = {game: days[0] for game in games if (days := empty_days(calendar, game, last_day))}
    for game, day in gaps.items():
        tell(f"The {game} stock runs out on {day}: import more into the daily pool.")
    return not gaps


def _check_preview(path: str | None, days: int, fonts: Sequence[str]) -> None:
    if path is None:
        if fonts:
            raise click.UsageError("--font is for --preview")
        return
    if not path.lower().endswith(".pdf"):
        raise click.BadParameter("the file's name must end .pdf", param_hint="--preview")
    if days > MOST_DAYS_IN_A_PREVIEW:
        raise click.UsageError(f"a preview holds at most {MOST_DAYS_IN_A_PREVIEW:,} days")
    require_not_a_database(path)


def _write_preview(
    store: Store,
    days: Sequence[date],
    games: Sequence[str],
    entries: Sequence[Entry],
    path: str,
    font_names: Sequence[str],
) -> None:
    # Listing the calendar should not wait for the typesetter.
    from generator.books.fonts import find_fonts
    from generator.books.layout.calendar_pages import CalendarPages
    from generator.books.writing.calendar import make_calendar

    fonts = find_fonts(font_names, "--font")
    pages = CalendarPages(days, games, entries, partial(readable, store), fonts, tell)
    with progress_bar("Typesetting", len(days)) as show:
        pdf = make_calendar(pages, show)
    write_file(path, pdf, partial(keep_input, path, None, tell))
    tell(f"Wrote {path}. It shows coming puzzles and their solutions, so keep it private.")
