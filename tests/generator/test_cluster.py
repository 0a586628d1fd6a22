import os
import signal

import pytest
from distributed import Client, LocalCluster

from generator.games import Request
from generator.runs import generate
from generator.workers import hire
from tests.samples import SAMPLES

REQUEST = Request("kuan", options={"win_in": 2})


@pytest.fixture(scope="module")
def cluster():
    """A real scheduler with two worker processes."""
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        yield cluster


def test_verify_gives_the_same_output_as_alone(cluster, trikuan):
    records = "\n".join(puzzle.to_json() for puzzle in [*SAMPLES[:2], SAMPLES[-1]])
    shared = trikuan("verify", "-", "--cluster", cluster.scheduler_address, stdin=records)
    assert (shared.returncode, shared.stdout) == (0, trikuan("verify", "-", stdin=records).stdout)


def test_generate_gives_the_same_puzzles_though_a_worker_is_killed(cluster):
    with Client(cluster, set_as_default=False) as client:
        victim, _survivor = client.run(os.getpid).values()
    made = []
    with hire(cluster=cluster.scheduler_address) as workers:
        for puzzle in generate(REQUEST, 30, 5, workforce=workers):
            made.append(puzzle)
            if len(made) == 2:
                os.kill(victim, signal.SIGKILL)
    assert made == list(generate(REQUEST, 30, 5))


def test_a_bad_address_is_named(trikuan):
    result = trikuan("generate", "kuan", "--cluster", "nonsense://127.0.0.1:1")
    assert result.returncode == 2
    assert "no Dask scheduler answers at nonsense://" in result.stderr
