import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import psutil
import pytest

from puzzles.errors import InputError, UndecidedError
from tests.serving import eventually, is_alive
from webapp import pools
from webapp.pools import BusyError, WorkerPool


def process_id(deadline):
    return os.getpid()


def refuse(deadline):
    raise InputError("not that")


def crash(deadline):
    os.kill(os.getpid(), signal.SIGKILL)


def ignore_the_deadline(deadline):
    time.sleep(600)


def hold(folder, deadline):
    (folder / "started").touch()
    return eventually((folder / "released").exists)


def note_warming(log, name):
    with log.open("a") as stream:
        stream.write(name)


def fail_until_mended(folder):
    (folder / "mended").read_text()


@pytest.fixture
def pool():
    pool = WorkerPool(1, waiting_room=0, seconds=120, warm_up=os.getpid)
    yield pool
    pool.close()


def test_jobs_share_a_worker_and_their_errors_come_back(pool):
    worker = pool.run(process_id)
    with pytest.raises(InputError, match="not that"):
        pool.run(refuse)
    assert pool.run(process_id) == worker != os.getpid()


def test_a_full_pool_refuses_without_waiting(pool, tmp_path):
    with ThreadPoolExecutor() as threads:
        first = threads.submit(pool.run, hold, tmp_path)
        eventually((tmp_path / "started").exists)
        with pytest.raises(BusyError, match="busy"):
            pool.run(process_id)
        (tmp_path / "released").touch()
        assert first.result()


def test_a_crashed_worker_is_replaced(pool):
    with pytest.raises(BusyError, match="restarting"):
        pool.run(crash)
    assert pool.run(process_id)


def test_a_job_that_overruns_is_undecided_and_its_worker_is_killed(pool, monkeypatch):
    monkeypatch.setattr(pools, "GRACE_SECONDS", 0)
    monkeypatch.setattr(pools, "KILL_AFTER_SECONDS", 0)
    stuck = psutil.Process(pool.run(process_id))
    with pytest.raises(UndecidedError):
        pool.run(ignore_the_deadline, seconds=0.1)
    monkeypatch.undo()
    assert pool.run(process_id) != stuck.pid
    assert not is_alive(stuck)


def test_a_late_answer_never_reaches_the_next_job(pool, monkeypatch, tmp_path):
    monkeypatch.setattr(pools, "GRACE_SECONDS", 0)
    worker = pool.run(process_id)
    with pytest.raises(UndecidedError):
        pool.run(hold, tmp_path, seconds=0.1)
    (tmp_path / "released").touch()
    assert pool.run(process_id) == worker


def test_a_pool_that_cannot_warm_up_says_so_and_tries_again(tmp_path, monkeypatch):
    monkeypatch.setattr(pools, "RETRY_WARMING_SECONDS", 0.1)
    warm_up = partial(fail_until_mended, tmp_path)
    with closing(WorkerPool(1, waiting_room=0, seconds=120, warm_up=warm_up)) as pool:
        pool.start()
        eventually(lambda: pool.is_broken)
        (tmp_path / "mended").touch()
        eventually(lambda: not pool.is_broken)
        assert pool.run(process_id)


def test_the_more_urgent_pool_warms_first_whichever_starts_first(tmp_path):
    log = tmp_path / "log"
    urgent, other = (
        WorkerPool(1, waiting_room=0, seconds=120, warm_up=partial(note_warming, log, name))
        for name in "12"
    )
    with closing(urgent), closing(other):
        other.start(after=urgent)
        time.sleep(0.2)
        urgent.start()
        other.run(process_id)
    assert log.read_text() == "12"
