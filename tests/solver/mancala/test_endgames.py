"""The endgame database: what it holds, and what happens when its file is not as it should be."""

import os
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from math import comb
from types import SimpleNamespace

import pytest

from puzzles.errors import InputError
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position
from solver.mancala.margins import endgame_file
from solver.mancala.margins.endgame_file import HEADER, byte_count, endgames, file_of
from solver.mancala.margins.lookups import position_count
from solver.mancala.margins.search import MarginSearch

KALAH, SEEDS = Variant.KALAH, 8


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    """A small database is kept on disk too, and no test finds another's in memory."""
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(endgame_file, "UNSAVED_SEEDS", 0)
    monkeypatch.setattr(endgame_file, "_in_use", endgame_file.WeakValueDictionary())
    return file_of(KALAH, SEEDS)


def load(variant=KALAH, mapped=False):
    """The database's bytes, and what its progress bar showed."""
    shown = []

    @contextmanager
    def progress(_description, total):
        yield lambda done: shown.append(done / total)

    return endgames(variant, SEEDS, progress, mapped).tobytes(), shown


def test_it_is_built_once_with_a_progress_bar(file, caplog):
    built, shown = load()
    assert shown == sorted(shown)
    assert shown[0] < 0.01
    assert shown[-1] == 1
    assert load() == load(mapped=True) == (built, [])
    assert file.read_bytes()[HEADER.size :] == built
    assert not caplog.text


def test_it_has_four_bits_for_each_unfinished_position():
    assert position_count(18) == comb(30, 12) - 2 * comb(24, 6) + 1
    assert byte_count(18) == position_count(18) // 2


def test_shares_beyond_four_bits_are_still_exact():
    """From 16 seeds a code may be only a bound. Lopsided rows reach those codes."""
    rng = random.Random(0)
    large, small = (MarginSearch(1, 1, False, seeds) for seeds in (16, 8))
    shares = set()
    for in_play in (14, 15, 16, 17) * 100:
        full, thin = [0] * 6, [0] * 6
        thin[rng.randrange(6)] = 1
        piles = rng.sample(range(6), rng.randint(1, 3))
        for _ in range(in_play - 1):
            full[rng.choice(piles)] += 1
        for mine, theirs in ((full, thin), (thin, full)):
            position = Position(KALAH, (*mine, 0, *theirs, 0))
            value = large.value(position)
            assert value == small.value(position)
            shares.add((value + in_play) // 2)
    assert shares >= {0, 1, 15, 16, 17}


def flipped(data, place):
    return data[:place] + bytes([data[place] ^ 4]) + data[place + 1 :]


@pytest.mark.parametrize("mapped", [False, True])
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda _: b"", "has the wrong length"),
        (lambda data: data[:9], "has the wrong length"),
        (lambda data: data[:-1], "has the wrong length"),
        (lambda data: data + b"\0", "has the wrong length"),
        (lambda data: flipped(data, 0), "is damaged"),
        (lambda data: flipped(data, 8), "is from another version"),
        (lambda data: flipped(data, len(data) // 2), "is damaged"),
        (lambda data: flipped(data, len(data) - 1), "is damaged"),
        (lambda _: file_of(Variant.KALAH_EMPTY, SEEDS).read_bytes(), "is damaged"),
    ],
)
def test_a_spoilt_file_is_built_again_with_a_word_on_it(file, caplog, spoil, words, mapped):
    built, _ = load()
    load(Variant.KALAH_EMPTY)
    sound = file.read_bytes()
    file.write_bytes(spoil(sound))
    assert load(mapped=mapped)[0] == built
    assert f"{file} {words}, so it is built again" in caplog.text
    assert file.read_bytes() == sound


def test_builders_at_once_leave_one_sound_file(file, caplog):
    with ThreadPoolExecutor(4) as pool:
        built = {each for each, _ in pool.map(load, [KALAH] * 4)}
    assert built == {load()[0]}
    assert list(file.parent.iterdir()) == [file]
    assert not caplog.text


def test_an_interrupted_build_leaves_nothing_and_a_killed_one_is_cleared_up(file):
    @contextmanager
    def interrupt(*_):
        def show(done):
            if done > 1000:
                raise KeyboardInterrupt

        yield show

    with pytest.raises(KeyboardInterrupt):
        endgames(KALAH, SEEDS, interrupt)
    assert not list(file.parent.iterdir())
    abandoned, growing = file.with_name(".old.part"), file.with_name(".new.part")
    abandoned.touch()
    growing.touch()
    os.utime(abandoned, (0, 0))
    load()
    assert set(file.parent.iterdir()) == {file, growing}


def test_it_works_where_no_folder_can_be_written(tmp_path, monkeypatch, caplog):
    built, _ = load()
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    monkeypatch.setenv("TRIKUAN_HOME", str(tmp_path / "file"))
    assert load(mapped=True)[0] == built
    assert "not kept for next time" in caplog.text


def test_a_size_without_room_is_refused_before_it_is_built(monkeypatch):
    monkeypatch.setattr(endgame_file, "free_memory", lambda: 2**30)
    with pytest.raises(InputError, match=r"30 seeds is too large: .* of memory .* 1,024 MiB are"):
        endgames(KALAH, 30)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2**20))
    with pytest.raises(InputError, match=r"needs 42 MiB of disk in .*, and 1 MiB are free"):
        endgames(KALAH, 18)
