"""An editor's commands: ids in place of files, corrections, pins and the preview."""

import json
from datetime import timedelta
from importlib.resources import files

import pypdf
import pytest

from puzzles.byline import Byline
from puzzles.dates import latest_today, system_clock
from puzzles.store import EVERYTHING, Pool
from tests.composed import KUAN, TRIGON, redrawn
from tests.databases import open_bare_store
from tests.generator.books.proofs import squeezed
from tests.samples import stand_in
from trikuan import failures, parse_puzzle
from trikuan.cli import trikuan
from webapp.app import close_app, create_app
from webapp.settings import Settings

FULL_WIDTH = {code: code + 0xFEE0 for code in range(33, 127)}


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command in this process, requires its status, and gives the stream that matters."""
    monkeypatch.chdir(tmp_path)

    def call(*words, status=0):
        monkeypatch.setattr("sys.argv", ["trikuan", *map(str, words)])
        assert failures.run(trikuan) == status, capsys.readouterr()
        out, err = capsys.readouterr()
        return err if status == 2 else out

    return call


def write(path, *puzzles):
    path.write_text("".join(f"{puzzle.to_json()}\n" for puzzle in puzzles))
    return path


def held():
    with open_bare_store() as store:
        return set(store.find(EVERYTHING))


def test_solve_and_verify_take_ids(run, home, tmp_path):
    by_file = run("verify", write(tmp_path / TRIGON.id, KUAN).name)
    assert by_file.startswith(f"{TRIGON.id}, line 1: {KUAN.id} is sound")
    by_position = run("solve", "kuan", KUAN.position, "--within", 2, "--json")
    assert run("solve", "kuan", TRIGON.id, "--within", 2, "--json") == by_position
    assert not home.exists()
    (tmp_path / TRIGON.id).unlink()

    with open_bare_store() as store:
        store.add([KUAN, TRIGON], Pool.DAILY)
        store.withdraw(KUAN.id)
    typed = [KUAN.id.upper(), KUAN.id.translate(FULL_WIDTH), f"kuan-{KUAN.id}"]
    assert run("solve", "kuan", *typed, "--within", 2, "--json") == 3 * by_position
    assert run("solve", "kuan", "--file", KUAN.id, "--within", 2, "--json") == by_position
    (tmp_path / "answer.json").touch()
    run("solve", "trigon", TRIGON.id, "--out", "answer.json")
    run("check", "answer.json", "--puzzle", write(tmp_path / "puzzle", TRIGON))
    report = json.loads(run("verify", f"trigon-{TRIGON.id}", "--json"))
    assert (report["file"], report["id"], report["status"]) == (None, TRIGON.id, "sound")
    assert "a puzzle of Trigon, not of Kuan" in run("solve", "kuan", TRIGON.id, status=2)
    assert "a puzzle of Kuan, not of Trigon" in run("solve", "trigon", KUAN.id, status=2)
    assert f"no puzzle '{'0' * 16}'" in run("verify", "0" * 16, status=2)
    assert "an id has 16 characters" in run("solve", "kuan", KUAN.id[1:], status=2)


def test_a_setters_words_and_drawing_survive_and_only_the_words_can_be_corrected(
    run, tmp_path, monkeypatch
):
    def move_to(name):
        monkeypatch.setenv("TRIKUAN_HOME", str(tmp_path / name))

    open_bare_store().close()
    run("import", write(tmp_path / "drafts", KUAN, TRIGON))
    for name in ("all.jsonl", "all.csv"):
        run("export", "--out", name)
        move_to(f"from-{name}")
        open_bare_store().close()
        run("import", name)
        assert held() == {KUAN.published(), TRIGON.published()}

    corrected = TRIGON.published().composed(Byline("Northern light", ""))
    rival = redrawn(KUAN, 2).composed(Byline("Mirror", ""))
    news = run("import", write(tmp_path / "fixed", rival, corrected), "--pool", "daily")
    assert f"line 2: the title of {TRIGON.id} changed from “North light” to “Northern" in news
    assert f"line 2: the author of {TRIGON.id} is no longer “The puzzle desk”" in news
    assert f"line 1: {KUAN.id} is stored turned" in news
    assert f"line 1: {KUAN.id} is stored already, not in the daily pool" in news
    assert news.endswith("0 added to the daily pool, 1 updated, 1 skipped as duplicates\n")
    run("backup", "saved")
    move_to("restored")
    run("restore", "saved")
    assert held() == {KUAN.published(), corrected}


def test_a_composed_puzzle_is_pinned_previewed_and_served(run, tmp_path):
    day = latest_today(system_clock()) + timedelta(3)
    with open_bare_store() as store:
        store.add([stand_in("kuan") for _ in range(9)], Pool.DAILY)
    planned = run("schedule", "--days", 7, "--json", status=1).splitlines()
    (former,) = (each["id"] for each in map(json.loads, planned) if each["date"] == str(day))
    foreign = TRIGON.composed(Byline("北の light 🙂", "W" * 120))
    mislabelled = KUAN.to_json().replace(KUAN.difficulty, "expert", 1)
    (tmp_path / "mine").write_text(f"{mislabelled}\n{foreign.to_json()}")
    news = run("import", "mine", "--pool", "daily")
    assert f"line 1: the grade of {KUAN.id} changed from expert to {KUAN.difficulty}" in news

    assert "already begun" in run("schedule", "--pin", "today", KUAN.id, status=2)
    assert "date first" in run("schedule", "--pin", KUAN.id, day, status=2)
    for unusable in (["absent/a.pdf"], ["a.txt"], ["a.pdf", "--font", "mine"]):
        run("schedule", "--pin", day, KUAN.id, "--preview", *unusable, status=2)
    pinned = run("schedule", "--pin", day, KUAN.id, "--pin", day, foreign.id)
    assert f"(pinned)  “{KUAN.setter_title}” by {KUAN.author}\n" in pinned
    assert f"It replaces {former} (Kuan, easy, Win in 2" in pinned

    listing = run("schedule", "--days", 7, "--preview", "coming.pdf", "--json", status=1)
    entries = list(map(json.loads, listing.splitlines()))
    assert [each["title"] for each in entries if each["pinned"]] == [
        KUAN.setter_title,
        foreign.setter_title,
    ]
    text = squeezed("".join(page.extract_text() for page in pypdf.PdfReader("coming.pdf").pages))
    line = " ".join(map(str, KUAN.solution))
    for expected in (*KUAN.byline, "北の light □", line, *(each["id"] for each in entries)):
        assert squeezed(expected) in text
    assert text.count(squeezed("No puzzle yet")) == 6 + 7
    with open_bare_store() as store, store.reading_calendar() as calendar:
        assert all(calendar.has_unmarked([each["id"]]) for each in entries)
    last = entries[-1]
    assert f"{last['date']}, goes to " in run("withdraw", last["id"].upper())

    with open_bare_store(clock=lambda: system_clock() + timedelta(3)) as store:
        app = create_app(Settings(), store, in_background=False)
        try:
            served = app.test_client().get(f"/api/v1/daily/{day}").json["kuan"]
            sheet = app.test_client().get(f"/api/v1/puzzles/{KUAN.id}/sheet.json")
        finally:
            close_app(app)
    assert (served["position"], served["title"]) == (str(KUAN.position), KUAN.setter_title)
    assert sheet.status_code == 200


def test_the_calendars_columns_fit_the_longest_game_name(run, home, monkeypatch):
    games = {"hexrow", "lightning"}
    monkeypatch.setenv("TRIKUAN_DAILY_GAMES", ",".join(games))
    with open_bare_store() as store:
        for game in games:
            shipped = files("puzzles.collection") / f"{game}-open.jsonl"
            store.add(map(parse_puzzle, shipped.read_text().splitlines()), Pool.DAILY)
    lines = run("schedule", "--days", 1).splitlines()
    assert {line.split()[2] for line in lines} == games
    assert len({line.index(line.split()[3]) for line in lines}) == 1
