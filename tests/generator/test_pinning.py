from datetime import date, timedelta

import pytest

from generator.books.layout.calendar_pages import CalendarPages
from generator.pinning import pin, unpin
from generator.scheduling import needs_scheduling, schedule, withdraw
from generator.stock import days_in_stock
from puzzles.errors import InputError
from puzzles.store import Pool
from puzzles.store.backup import back_up, restore
from puzzles.store.rows import Holding, insert_new
from tests.samples import stand_in

KUAN = ["kuan"]


def january(day):
    """By the tests' clock, the 6th and the 7th have begun."""
    return date(2031, 1, day)


def planned(store):
    with store.reading_calendar() as calendar:
        return {entry.day: entry.puzzle_id for entry in calendar.entries()}


def pin_now(store, *choices):
    with store.editing_calendar() as calendar:
        return pin(calendar, choices, KUAN)


def shipped_stand_in(store):
    with store.database.writing() as connection:
        insert_new(connection, [Holding(puzzle := stand_in("kuan"), Pool.DAILY, shipped=True)])
    return puzzle


def test_a_pin_moves_others_aside_and_outlasts_all_replanning(any_store, bare_store, tmp_path):
    store, own = any_store, [stand_in("kuan") for _ in range(8)]
    store.add(own, Pool.DAILY)
    schedule(store, january(12), KUAN)
    before, chosen = planned(store), shipped_stand_in(store)

    (first,) = pin_now(store, (january(10), chosen))
    assert (first.displaced.puzzle_id, first.vacated) == (before[january(10)], None)
    assert planned(store) == before | {january(10): chosen.id}
    (again,) = pin_now(store, (january(10), chosen), (january(10), chosen))
    assert (again.displaced, again.vacated) == (None, None)

    other = store.get(before[january(9)], with_hidden=True)
    swap = pin_now(store, (january(9), chosen), (january(10), other))
    assert [each.successor for each in swap] == [other.id, chosen.id]
    (moved,) = pin_now(store, (january(31), other))
    assert moved.successor == planned(store)[january(10)] not in (other.id, chosen.id)
    # Of the nine puzzles, one lies beyond the last day that the others can reach.
    assert days_in_stock(store, KUAN) == {"kuan": 8}
    assert schedule(store, january(31), KUAN) == 1
    assert sorted(planned(store)) == [*map(january, range(6, 14)), january(31)]

    with store.editing_calendar() as calendar:
        calendar.set_private(True)
    withdraw(store, before[january(8)])
    schedule(store, january(31), ["trigon"])
    assert not needs_scheduling(store, january(31), ["trigon"])
    back_up(store, tmp_path / "saved")
    restore(bare_store, tmp_path / "saved")
    schedule(bare_store, january(31), ["trigon"])
    begun = {day: before[day] for day in (january(6), january(7))}
    expected = begun | {january(9): chosen.id, january(31): other.id}
    assert planned(store) == planned(bare_store) == expected

    with store.editing_calendar() as calendar:
        assert unpin(calendar, other.id) == january(31)
    assert withdraw(store, chosen.id).successor == planned(store)[january(9)] != chosen.id
    assert january(31) not in planned(store)


def test_each_refusal_names_its_cause_and_changes_nothing(bare_store, clock):
    store, game = bare_store, stand_in("trigon")
    store.add([game, *(stand_in("kuan") for _ in range(4))], Pool.DAILY)
    schedule(store, january(9), KUAN)
    free, second, withdrawn, practice = (stand_in("kuan") for _ in range(4))
    store.add([free, second, withdrawn], Pool.DAILY)
    store.add([practice], Pool.OPEN)
    store.withdraw(withdrawn.id)
    before, shipped = planned(store), shipped_stand_in(store)
    past, frozen = (store.get(before[january(day)], with_hidden=True) for day in (6, 9))
    with store.editing_calendar() as calendar:
        calendar.set_private(True)
        calendar.mark_served([frozen.id])
    clock.advance(hours=21, minutes=55)

    later = january(20)
    refusals = {
        "already begun somewhere on Earth. .* set is 2031-01-10": [(january(7), free)],
        "already begun": [(date.min, free)],
        "begins within minutes": [(january(8), free)],
        "given out early": [(later, second), (january(9), free)],
        "puzzle of 2031-01-06, and that date has already begun": [(later, past)],
        "puzzle of 2031-01-09, and that date has been given out": [(later, frozen)],
        "withdrawn": [(later, withdrawn)],
        "open pool": [(later, practice)],
        "Trigon is not a daily game": [(later, game)],
        "calendar is private": [(later, shipped)],
        "days ahead": [(date.max, free)],
        "to both": [(later, free), (later + timedelta(1), free)],
        "a date has one Kuan puzzle": [(later, free), (later, second)],
    }
    for cause, choices in refusals.items():
        with pytest.raises(InputError, match=cause):
            pin_now(store, *choices)
    assert planned(store) == before

    pin_now(store, (january(10), free))
    clock.advance(days=3)
    for puzzle, cause in ((free, "already begun"), (second, "not pinned")):
        with pytest.raises(InputError, match=cause), store.editing_calendar() as calendar:
            unpin(calendar, puzzle.id)


@pytest.mark.parametrize(("grade", "told"), [("hard", "hard"), ("easy", "easy (usually hard)")])
def test_a_days_usual_grade_is_one_that_the_game_has(bare_store, grade, told):
    """Hex Row has no expert puzzles, which other games have on a Saturday."""
    saturday, puzzle = january(11), stand_in("hexrow", grade)
    bare_store.add([puzzle], Pool.DAILY)
    with bare_store.editing_calendar() as calendar:
        (pinning,) = pin(calendar, [(saturday, puzzle)], ["hexrow"])
        entries = calendar.entries()
    assert pinning.usual_grade == "hard"
    pages = CalendarPages([saturday], ["hexrow"], entries, lambda _: puzzle, (), pytest.fail)
    ((cell,),) = (day["cells"] for day in pages.fields([saturday])["days"])
    assert cell["grade"] == told
