"""The options of `trikuan schedule` that change dates, and the words for what they did."""

from collections.abc import Iterator, Sequence
from datetime import date

import click

from generator.pinning import Pinning, pin, unpin
from puzzles.store import Store
from trikuan.commands.stored import day_named, id_named, is_id, puzzle_with_id
from trikuan.commands.summaries import summary


def edit(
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
