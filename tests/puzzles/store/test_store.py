from datetime import date
from random import Random

import pytest

from generator.scheduling import schedule, withdraw
from puzzles import collection
from puzzles.errors import InputError, StoreError
from puzzles.record import Difficulty
from puzzles.store import EVERYTHING, Pool, Selection, rows
from puzzles.store.tables import calendar
from tests.samples import SAMPLES, stand_in, stand_ins

MONDAY, TUESDAY, WEDNESDAY, SUNDAY = (date(2031, 1, day) for day in (6, 7, 8, 12))


@pytest.fixture
def scheduled(any_store):
    any_store.add(stand_ins(2), Pool.DAILY)
    schedule(any_store, SUNDAY)
    return any_store


def ids_by_day(store):
    with store.reading_calendar() as view:
        return {entry.day: entry.puzzle_id for entry in view.entries() if entry.game == "kuan"}


def test_records_come_back_whole_and_stay_in_their_first_pool(any_store):
    assert any_store.add([*SAMPLES, *SAMPLES], Pool.OPEN) == len(SAMPLES)
    assert any_store.add(SAMPLES, Pool.DAILY) == 0
    assert list(any_store.find(Selection())) == sorted(SAMPLES, key=lambda puzzle: puzzle.id)


@pytest.mark.parametrize("text", ["", "absent", "x' OR '1'='1", "a\0b", "\ud800"])
def test_any_text_may_be_asked_for_as_an_id(any_store, text):
    any_store.add(SAMPLES, Pool.OPEN)
    assert any_store.get(text) is None


def test_adding_is_all_or_nothing(any_store):
    def failing():
        yield from (stand_in("kuan") for _ in range(rows.BATCH + 1))
        raise InputError("a bad line")

    with pytest.raises(InputError):
        any_store.add(failing(), Pool.OPEN)
    assert any_store.count(EVERYTHING) == 0


def test_finding_goes_past_one_batch_and_sampling_filters(any_store):
    any_store.add(stand_ins(15), Pool.OPEN)
    assert len({puzzle.id for puzzle in any_store.find(Selection())}) == 900 > rows.BATCH
    selection = Selection("trigon", Difficulty.HARD, "stars")
    picked = any_store.sample(selection, 99, Random(1))
    assert len({puzzle.id for puzzle in picked}) == 15
    assert {(puzzle.difficulty, puzzle.kind) for puzzle in picked} == {("hard", "stars")}
    assert any_store.sample(selection, 3, Random(1)) == any_store.sample(selection, 3, Random(1))


def test_a_daily_puzzle_is_hidden_until_its_date_begins_anywhere(scheduled, clock):
    wednesdays = ids_by_day(scheduled)[WEDNESDAY]
    clock.advance(hours=21, minutes=59, seconds=59)
    assert (scheduled.get(wednesdays), scheduled.daily(WEDNESDAY)) == (None, {})
    assert scheduled.count(Selection()) == len(scheduled.past_entries()) == 6
    clock.advance(seconds=1)
    assert scheduled.get(wednesdays) == scheduled.daily(WEDNESDAY)["kuan"]


def test_a_daily_puzzle_is_current_until_its_date_ends_everywhere(scheduled, clock):
    ended = Selection(without_current=True)
    clock.advance(hours=23, minutes=59, seconds=59)
    assert list(scheduled.find(ended)) == []
    clock.advance(seconds=1)
    assert set(scheduled.find(ended)) == set(scheduled.daily(MONDAY).values())


def test_the_database_itself_refuses_a_puzzle_on_two_dates(scheduled):
    again = {"day": date(2040, 1, 1), "game": "kuan", "puzzle_id": ids_by_day(scheduled)[MONDAY]}
    with pytest.raises(StoreError, match=r"(?i)unique"), scheduled.database.writing() as connection:
        connection.execute(calendar.insert(), again)


def test_withdrawing_replaces_a_coming_date_but_not_a_served_one(scheduled):
    before = ids_by_day(scheduled)
    withdraw(scheduled, before[TUESDAY])
    withdraw(scheduled, before[WEDNESDAY])
    after = ids_by_day(scheduled)
    assert [day for day in before if after[day] != before[day]] == [WEDNESDAY]
    assert scheduled.get(before[TUESDAY])
    assert before[TUESDAY] not in {puzzle.id for puzzle in scheduled.find(Selection())}
    with pytest.raises(InputError, match="no puzzle 'absent'"):
        withdraw(scheduled, "absent")


def test_a_date_marked_as_served_is_kept_whatever_the_clock_says(scheduled):
    before = ids_by_day(scheduled)
    with scheduled.editing_calendar() as view:
        view.mark_served([before[WEDNESDAY]])
    assert withdraw(scheduled, before[WEDNESDAY]).is_kept
    assert ids_by_day(scheduled) == before


def test_a_new_collection_adds_its_puzzles_and_keeps_the_old_ones(any_store, tmp_path, monkeypatch):
    monkeypatch.setattr(collection, "FOLDER", tmp_path)
    for puzzle in SAMPLES[:2]:
        (tmp_path / "kuan-open.jsonl").write_text(puzzle.to_json())
        any_store.add_collection()
    assert set(any_store.find(Selection())) == set(SAMPLES[:2])


def test_the_listing_pages_through_grades_and_scores_and_hides_what_is_to_come(any_store):
    hidden, *practice = stand_ins()[:5]
    any_store.add([hidden], Pool.DAILY)
    any_store.add(practice, Pool.OPEN)
    first, *rest = sorted(puzzle.id for puzzle in practice)
    any_store.set_scores({first: 0.25})
    assert (
        any_store.listing(Selection(), limit=1)
        == [any_store.listed(first)]
        == [(first, "easy", 0.25)]
    )
    assert any_store.listing(Selection(), after=first) == [
        (id_, any_store.get(id_).difficulty, 0.5) for id_ in rest
    ]
    assert sorted(any_store.unscored(99)) == rest
    assert (any_store.listed(hidden.id), any_store.listing(Selection(), after="a\0")) == (None, [])
