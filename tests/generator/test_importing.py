from datetime import date

import pytest

from generator.importing import Import, import_file
from generator.verifying import Soundness, Verification, verify
from puzzles.errors import InputError
from puzzles.kuan.symmetry import SYMMETRIES
from puzzles.record import Difficulty
from puzzles.store import Pool, Selection
from tests.samples import open_pool, sample

GOOD = [sample("kuan", win_in=2), sample("trigon", kind="tiling")]
TOO_SLOW = sample("kuan", win_in=3).model_copy(update={"win_in": 4, "id": ""})


@pytest.fixture
def records(tmp_path):
    def write(*puzzles, then=""):
        (tmp_path / "file").write_text(
            "".join(f"{puzzle.to_json()}\n" for puzzle in puzzles) + then
        )
        return tmp_path / "file"

    return write


def stored(store):
    return set(store.find(Selection(with_hidden=True)))


def test_a_turned_record_is_stored_in_its_one_form_and_only_once(any_store, records):
    turned = GOOD[0].transformed(SYMMETRIES[5]).model_copy(update={"id": ""})
    assert import_file(any_store, records(turned, *GOOD)).added == 2
    assert import_file(any_store, records(turned, *GOOD)).added == 0
    assert stored(any_store) == set(GOOD)


def test_one_unsound_record_keeps_the_whole_file_out(bare_store, records):
    outcome = import_file(bare_store, records(*GOOD, TOO_SLOW))
    assert [(line, result.status) for line, result in outcome.refused] == [(3, "unsound")]
    assert not stored(bare_store)


def test_one_malformed_line_keeps_the_whole_file_out(bare_store, records):
    with pytest.raises(InputError, match="line 3"):
        import_file(bare_store, records(*GOOD, then='{"game": "kuan"'))
    assert not stored(bare_store)


def test_an_undecided_record_is_not_taken(bare_store, records):
    outcome = import_file(bare_store, records(GOOD[1]), seconds=0)
    assert [result.status for _, result in outcome.refused] == ["undecided"]
    assert not stored(bare_store)


def test_a_known_id_does_not_excuse_a_changed_record(bare_store, records):
    bare_store.add(GOOD, Pool.OPEN)
    assert import_file(bare_store, records(GOOD[0].model_copy(update={"history": ()}))).refused


def test_the_daily_pool_takes_only_puzzles_that_suit_it(bare_store, records):
    unsuited = next(each for each in open_pool("kuan").values() if not each.only_win)
    with pytest.raises(InputError, match=r"line 1: .*does not suit the calendar: [RB].. also wins"):
        import_file(bare_store, records(unsuited), Pool.DAILY)


def test_a_false_id_is_a_fault_and_another_grade_is_not():
    assert GOOD[0].id in verify(GOOD[0].model_copy(update={"id": "0" * 16})).faults[0]
    assert verify(GOOD[0].model_copy(update={"difficulty": "expert"})).status == "sound"


def test_a_wrong_grade_is_corrected_on_the_way_in_and_in_the_store(any_store, records):
    kuan, trigon = (each.model_copy(update={"difficulty": Difficulty.EXPERT}) for each in GOOD)
    # As an earlier release took it in, and gave it a Saturday.
    any_store.add([trigon], Pool.DAILY)
    with any_store.editing_calendar() as calendar:
        calendar.assign(date(2031, 1, 11), "trigon", next(iter(calendar.stock("trigon"))))

    first = import_file(any_store, records(kuan, trigon))
    assert first.regraded == [
        (line, each.id, "expert", each.difficulty) for line, each in enumerate(GOOD, 1)
    ]
    assert (first.added, first.updated, stored(any_store)) == (1, 1, set(GOOD))
    assert not any_store.count(Selection(difficulty=Difficulty.EXPERT, with_hidden=True))
    with any_store.reading_calendar() as calendar:
        assert not calendar.entries()
    assert import_file(any_store, records(kuan, trigon)) == Import(read=2)


def test_a_grade_that_is_not_found_in_time_is_not_taken_on_trust(bare_store, records, monkeypatch):
    def proved_at_once(puzzle, _seconds):
        return Verification(puzzle, Soundness.SOUND)

    monkeypatch.setattr("generator.importing.verify", proved_at_once)
    outcome = import_file(bare_store, records(GOOD[1]), seconds=0)
    assert [result.status for _, result in outcome.refused] == ["undecided"]
    assert not stored(bare_store)
