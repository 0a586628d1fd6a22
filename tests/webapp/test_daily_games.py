"""Choosing the daily games, changing one's mind, and running out of one game's puzzles."""

import json

import pytest

from puzzles.daily_games import VARIABLE
from puzzles.errors import InputError, StoreError
from puzzles.store import Pool
from puzzles.store.settings import Setting, write_setting
from tests.databases import open_bare_store
from tests.samples import stand_in, stand_ins
from webapp.settings import Settings

MONDAY = "2031-01-06"


def daily(client, day):
    return client.get(f"/api/v1/daily/{day}")


def stock_of(game):
    return [puzzle for puzzle in stand_ins() if puzzle.game == game]


def days_of(store, game):
    with store.reading_calendar() as calendar:
        return [entry.day.day for entry in calendar.entries() if entry.game == game]


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("Trigon", ("trigon",)),
        (" trigon,KUAN ", ("kuan", "trigon")),
        ("kuan  trigon, kuan,", ("kuan", "trigon")),
    ],
)
def test_names_are_parted_by_commas_or_spaces_in_any_case(monkeypatch, text, games):
    assert Settings.from_environment().daily_games == ("kuan", "trigon", "mancala")
    monkeypatch.setenv(VARIABLE, text)
    assert Settings.from_environment().daily_games == games
    assert Settings(daily_games=text) == Settings(daily_games=list(games))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("kuan, chess", "no game 'chess'"), (" , ", "at least one game")],
)
def test_an_unknown_name_or_none_is_refused(monkeypatch, text, cause):
    monkeypatch.setenv(VARIABLE, text)
    with pytest.raises(InputError, match=f"{VARIABLE} cannot be .*{cause}: choose from kuan"):
        Settings.from_environment()
    with pytest.raises(ValueError, match=cause):
        Settings(daily_games=text.split())


def test_a_blank_variable_is_an_unset_one(monkeypatch):
    monkeypatch.setenv(VARIABLE, " ")
    assert Settings.from_environment().daily_games == ("kuan", "trigon", "mancala")


def test_the_commands_schedule_and_miss_only_the_daily_games(trikuan, monkeypatch):
    with open_bare_store() as store:
        store.add([*stock_of("kuan"), *stock_of("trigon")[:5]], Pool.DAILY)
    both = trikuan("schedule", "--days", 6, "--json")
    assert "The trigon stock runs out" in both.stderr
    planned = [each for each in map(json.loads, both.stdout.splitlines()) if each["game"] != "kuan"]

    monkeypatch.setenv(VARIABLE, "kuan")
    assert trikuan("withdraw", planned[-1]["id"]).stdout == f"{planned[-1]['id']} is withdrawn.\n"
    alone = trikuan("schedule", "--days", 6)
    assert (alone.returncode, "trigon" in alone.stdout + alone.stderr) == (0, False)


def test_a_game_that_is_dropped_and_taken_up_again_keeps_its_past(start_site, bare_store, clock):
    bare_store.add(stand_ins(), Pool.DAILY)
    start_site()
    clock.advance(days=2)
    wednesday = daily(start_site(), "2031-01-08").json

    client = start_site(daily_games="kuan")
    assert days_of(bare_store, "trigon") == [6, 7, 8, 9]
    assert daily(client, "2031-01-08").json == wednesday
    assert "trigon" in daily(client, MONDAY).json
    assert "trigon" not in daily(client, "2031-01-09").json
    for path in (f"/daily/{MONDAY}/trigon", f"/puzzle/{wednesday['trigon']['id']}"):
        assert client.get(path).status_code == 200
    assert f"/daily/{MONDAY}/trigon" in client.get(f"/daily/{MONDAY}").text
    assert wednesday["trigon"]["id"] in client.get("/archive").text
    assert "/daily/2031-01-08/trigon" not in client.get("/").text + client.get("/feed.xml").text
    assert client.get("/healthz").json["days_in_stock_by_game"].keys() == {"kuan"}

    clock.advance(days=4)
    client = start_site()
    assert days_of(bare_store, "trigon")[:6] == [6, 7, 8, 9, 12, 13]
    assert daily(client, "2031-01-08").json == wednesday
    assert daily(client, "2031-01-10").json.keys() == {"date", "kuan"}
    assert client.get("/daily/2031-01-10/trigon").status_code == 404


def test_one_game_out_of_stock_leaves_the_others_served_and_the_day_uncached(
    start_site, bare_store
):
    bare_store.add(stock_of("kuan"), Pool.DAILY)
    client = start_site(daily_games="kuan,trigon")
    partial, home = daily(client, MONDAY), client.get("/").text
    assert (partial.json.keys(), partial.cache_control.no_store) == ({"date", "kuan"}, True)
    assert f"/daily/{MONDAY}/kuan" in home
    assert "still being made" in home
    assert 'data-made-through="2031-01-05"' in home
    assert client.get(f"/daily/{MONDAY}").cache_control.no_store
    assert client.get(f"/daily/{MONDAY}/kuan").status_code == 200
    assert client.get(f"/daily/{MONDAY}/trigon").status_code == 503
    health = client.get("/healthz")
    assert (health.status_code, health.json["status"]) == (200, "degraded")

    bare_store.add(stock_of("trigon"), Pool.DAILY)
    whole = daily(client, MONDAY)
    assert whole.json == partial.json | {"trigon": whole.json["trigon"]}
    assert whole.cache_control.public
    assert client.get("/healthz").json["status"] == "ok"


def test_a_day_that_ended_without_a_game_is_final(start_site, bare_store, clock):
    bare_store.add(stock_of("kuan"), Pool.DAILY)
    client = start_site()
    clock.advance(days=1)
    assert daily(client, MONDAY).cache_control.public
    assert client.get(f"/daily/{MONDAY}/trigon").status_code == 404


def test_a_partial_day_is_served_while_the_store_cannot_be_written(
    start_site, bare_store, monkeypatch
):
    def refuse(*_):
        raise StoreError("the disk is full")

    bare_store.add(stock_of("kuan"), Pool.DAILY)
    client = start_site()
    bare_store.add(stock_of("trigon"), Pool.DAILY)
    monkeypatch.setattr(bare_store, "editing_calendar", refuse)
    assert daily(client, MONDAY).json.keys() == {"date", "kuan"}


def test_the_front_page_needs_one_puzzle_and_health_one_on_each_date(start_site, bare_store):
    client = start_site()
    assert [client.get(path).status_code for path in ("/", "/healthz")] == [503, 503]
    bare_store.add([stand_in("kuan")], Pool.DAILY)
    assert [client.get(path).status_code for path in ("/", "/healthz")] == [200, 503]


def test_an_upgraded_site_gains_a_game_from_the_next_date_that_has_not_begun(
    start_site, bare_store, clock
):
    bare_store.add(stand_ins(), Pool.DAILY)
    monday = daily(start_site(daily_games="kuan,trigon"), MONDAY).json
    with bare_store.database.writing() as connection:
        # As the releases before Mancala left it.
        write_setting(connection, Setting.FIRST_GAMES, "")

    client = start_site()
    assert days_of(bare_store, "mancala")[:2] == [8, 9]
    assert daily(client, MONDAY).json == monday
    assert daily(client, "2031-01-07").cache_control.public
    assert client.get(f"/daily/{MONDAY}/mancala").status_code == 404
    assert client.get("/healthz").json["status"] == "ok"
    assert 'data-made-through="2031-01-07"' in (home := client.get("/").text)
    assert "still being made" not in home
    assert "begin on Wednesday" in client.get("/today/mancala").text

    clock.advance(days=1)
    assert daily(client, "2031-01-08").json.keys() == {"date", "kuan", "trigon", "mancala"}
    assert "url=/daily/2031-01-08/mancala" in client.get("/today/mancala").text
    assert "mancala" not in daily(start_site(), "2031-01-07").json
