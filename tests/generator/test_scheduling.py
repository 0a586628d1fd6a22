from collections import Counter
from datetime import date, timedelta
from itertools import accumulate, pairwise, product

from generator.day_planner import WEEK
from generator.scheduling import schedule
from generator.stock import days_in_stock, shortages
from puzzles.games import GAMES
from puzzles.record import Difficulty
from puzzles.store import Pool
from puzzles.store.rows import Holding, insert_new
from tests.databases import open_bare_store
from tests.samples import stand_in, stand_ins

MONDAY = date(2031, 1, 6)
BOTH = ("kuan", "trigon")


def entries(store, game):
    with store.reading_calendar() as calendar:
        return [entry for entry in calendar.entries() if entry.game == game]


def groups_of(store, game):
    with store.reading_calendar() as calendar:
        return [group for _, group in sorted(calendar.groups(game, date.min, date.max).items())]


def test_the_week_ramps_up_and_stays_varied(any_store):
    any_store.add(stand_ins(4), Pool.DAILY)
    for days in (3, 4, 41):
        schedule(any_store, MONDAY + timedelta(days))
    for game, rest in [("kuan", 3), ("trigon", 1)]:
        days = entries(any_store, game)
        assert [entry.day for entry in days] == [MONDAY + timedelta(day) for day in range(42)]
        assert [entry.difficulty for entry in days] == list(WEEK) * 6
        for start in range(42 - rest):
            assert len({entry.leading_tag for entry in days[start : start + rest + 1]}) == rest + 1
    assert (WEEK[0], WEEK[5], WEEK[6]) == ("easy", "expert", "expert")
    assert all(first.rank <= second.rank for first, second in pairwise(WEEK))


def test_a_day_leaves_the_next_one_its_only_kind(bare_store):
    stock = [("easy", "fit"), ("easy", "stars"), ("medium", "fit")]
    bare_store.add([stand_in("trigon", *sort) for sort in stock], Pool.DAILY)
    bare_store.add([stand_in("trigon", "easy", "stars") for _ in range(50)], Pool.DAILY)
    schedule(bare_store, MONDAY + timedelta(2))
    assert [entry.leading_tag for entry in entries(bare_store, "trigon")] == ["fit", "stars", "fit"]


def test_variety_gives_way_then_difficulty_before_a_day_stays_empty(bare_store):
    stock = [("easy", "fit"), ("easy", "fit"), ("hard", "stars"), ("expert", "bridge")]
    bare_store.add([stand_in("trigon", *sort) for sort in stock], Pool.DAILY)
    assert schedule(bare_store, MONDAY + timedelta(9)) == 4
    assert [entry[3:5] for entry in entries(bare_store, "trigon")] == stock


def test_open_and_withdrawn_puzzles_are_never_scheduled(bare_store):
    withdrawn = stand_in("kuan")
    bare_store.add(stand_ins(), Pool.OPEN)
    bare_store.add([withdrawn], Pool.DAILY)
    bare_store.withdraw(withdrawn.id)
    assert schedule(bare_store, MONDAY) == 0


def test_days_that_passed_unscheduled_use_no_puzzle(bare_store, clock):
    bare_store.add(stand_ins(), Pool.DAILY)
    schedule(bare_store, MONDAY)
    clock.advance(days=365, seconds=-1)
    schedule(bare_store, MONDAY + timedelta(365))
    days = [(entry.day - MONDAY).days for entry in entries(bare_store, "kuan")]
    assert days == [0, 364, 365]


def test_each_installation_has_its_own_order(tmp_path, clock):
    stock, orders = stand_ins(3), []
    for name in ("one", "two"):
        with open_bare_store(f"sqlite:///{tmp_path / name}", clock=clock) as store:
            store.add(stock, Pool.DAILY)
            schedule(store, MONDAY + timedelta(20))
            orders.append(entries(store, "kuan"))
    assert orders[0] != orders[1]


def test_a_private_calendar_drops_shipped_puzzles_from_dates_not_yet_begun(any_store):
    with any_store.database.writing() as connection:
        insert_new(
            connection, (Holding(puzzle, Pool.DAILY, shipped=True) for puzzle in stand_ins())
        )
    schedule(any_store, MONDAY + timedelta(6))
    begun, own = entries(any_store, "kuan")[:2], stand_ins()
    any_store.add(own, Pool.DAILY)
    with any_store.editing_calendar() as calendar:
        calendar.set_private(True)
    schedule(any_store, MONDAY + timedelta(13))
    days = entries(any_store, "kuan")
    assert (days[:2], len(days)) == (begun, 14)
    assert {entry.puzzle_id for entry in days[2:]} <= {puzzle.id for puzzle in own}


def test_shortages_put_empty_days_first_and_end_when_stock_is_high(bare_store):
    bare_store.add([stand_in("kuan"), stand_in("kuan")], Pool.DAILY)
    schedule(bare_store, MONDAY + timedelta(6))
    assert days_in_stock(bare_store, BOTH) == {"kuan": 2, "trigon": 0}
    wanted = shortages(bare_store, MONDAY + timedelta(6), BOTH)
    assert [(request.game, request.difficulty) for request in wanted[:2]] == [
        ("trigon", "easy"),
        ("kuan", "medium"),
    ]
    bare_store.add(stand_ins(3), Pool.DAILY)
    schedule(bare_store, MONDAY + timedelta(6))
    lacking = shortages(bare_store, MONDAY + timedelta(6), BOTH)
    assert Counter(request.game for request in lacking) == {"kuan": 7, "trigon": 1}
    for request in lacking:
        sort = (request.game, request.difficulty, None, request.variety)
        bare_store.add([stand_in(*sort) for _ in range(4)], Pool.DAILY)
    assert shortages(bare_store, MONDAY + timedelta(6), BOTH) == []


def test_a_plentiful_variety_never_gets_far_ahead_day_by_day(bare_store):
    for variety, each in [("draining-pincer", 12), ("other-pincer", 3)]:
        sorts = product(Difficulty, list(GAMES["kuan"].tags)[:6], range(each))
        stock = [stand_in("kuan", grade, tag, variety) for grade, tag, _ in sorts]
        bare_store.add(stock, Pool.DAILY)
    for days in range(70):
        schedule(bare_store, MONDAY + timedelta(days), ["kuan"])
    groups = groups_of(bare_store, "kuan")
    for grade in Difficulty:
        steps = [each.variety == "draining-pincer" for each in groups if each.difficulty is grade]
        leads = list(accumulate((1 if step else -1 for step in steps), initial=0))
        assert max(leads) - min(leads) <= 3
    assert all(len({each.leading_tag for each in groups[at : at + 4]}) == 4 for at in range(66))


def test_sundays_have_the_large_tilings_while_they_last(bare_store):
    large = [stand_in("trigon", "expert", variety="large") for _ in range(3)]
    bare_store.add([*stand_ins(3), *large], Pool.DAILY)
    for days in range(28):
        schedule(bare_store, MONDAY + timedelta(days))
    groups = groups_of(bare_store, "trigon")
    assert [day for day, group in enumerate(groups) if group.variety] == [6, 13, 20]
    assert [group.difficulty for group in groups] == list(WEEK) * 4
    assert all(one.leading_tag != other.leading_tag for one, other in pairwise(groups))
