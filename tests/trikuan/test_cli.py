import json
import subprocess
import sys

import pytest

import trikuan as package
from puzzles.store import Pool
from tests.databases import open_bare_store
from tests.samples import RECORDS, SAMPLES, sample, stand_ins

GOOD = sample("kuan", win_in=2)
UNSOUND = GOOD.model_copy(update={"history": GOOD.history[:-1]})


@pytest.mark.parametrize("group", [[], ["solve"]])
def test_help_loads_no_library_that_is_slow_to_import(group):
    command = [sys.executable, "-X", "importtime", "-m", "trikuan", *group, "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"numba", "ortools", "typst", "flask", "sqlalchemy", "pydantic", "rich"}


def test_every_export_resolves():
    exports = {name: getattr(package, name) for name in package.__all__}
    renamed = {name for name, each in exports.items() if getattr(each, "__name__", "") != name}
    assert renamed == {
        *("COLOUR", "MONOCHROME", "KuanColour", "TrigonColour", "MancalaPosition", "MancalaTurn")
    }
    assert not hasattr(package, "absent")


def test_verify_proves_the_released_records(trikuan):
    result = trikuan("verify", RECORDS, "--json")
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(row["id"], row["status"]) for row in rows] == [
        (puzzle.id, "sound") for puzzle in SAMPLES
    ]
    assert result.returncode == 0


def test_verify_says_why_a_record_is_unsound(trikuan):
    result = trikuan("verify", "-", stdin=f"{GOOD.to_json()}\n{UNSOUND.to_json()}")
    assert result.returncode == 1
    assert f"line 2: {GOOD.id} is unsound: " in result.stdout
    assert "history" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["verify", RECORDS, "--time-limit", "0.000001"], 3, "undecided"),
        (["verify", "absent.jsonl"], 2, "cannot read absent.jsonl"),
        (["verify", "."], 2, "cannot read ."),
        (["verify", "-"], 2, "standard input holds no record"),
        (["generate", "kuan", "--win-in", "9"], 2, "--win-in"),
        (["generate", "kuan", "--win-in", "1", "--difficulty", "expert"], 2, "expert"),
        (["generate", "trigon", "--out", "absent/file"], 2, "cannot write absent/file"),
        (["generate", "trigon", "--time-limit", "0.000001"], 3, "made 0 of 1 puzzles"),
    ],
)
def test_exit_statuses(trikuan, arguments, status, message):
    result = trikuan(*arguments)
    assert result.returncode == status
    assert message in result.stderr


def test_export_and_import_round_trip(trikuan, tmp_path, monkeypatch):
    with open_bare_store() as store:
        store.add([GOOD, sample("trigon", kind="tiling")], Pool.OPEN)
    exported = trikuan("export").stdout
    monkeypatch.setenv("TRIKUAN_HOME", str(tmp_path / "elsewhere"))
    open_bare_store().close()
    refused = trikuan("import", "-", stdin=exported + UNSOUND.to_json())
    assert (refused.returncode, "line 3: unsound" in refused.stderr) == (1, True)
    assert "2 added" in trikuan("import", "-", stdin=exported).stdout
    assert trikuan("export").stdout == exported


def test_schedule_withdraw_back_up_and_restore(trikuan, tmp_path, monkeypatch):
    def calendar():
        listing = trikuan("schedule", "--days", 7, "--json").stdout
        return [json.loads(line)["id"] for line in listing.splitlines()]

    with open_bare_store() as store:
        store.add(stand_ins(), Pool.DAILY)
    before = calendar()
    assert trikuan("withdraw", before[-1]).returncode == 0
    after = calendar()
    assert (len(after), after[:-1]) == (21, before[:-1])
    assert before[-1] not in after

    assert trikuan("backup", "saved").returncode == 0
    monkeypatch.setenv("TRIKUAN_HOME", str(tmp_path / "elsewhere"))
    assert trikuan("restore", "saved").returncode == 0
    assert calendar() == after
    overreaching = trikuan("schedule", "--days", 99)
    assert (overreaching.returncode, "runs out" in overreaching.stderr) == (1, True)
