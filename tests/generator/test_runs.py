import signal
import subprocess
import sys

import psutil
import pytest

from generator.games import Request
from generator.runs import Run, generate
from generator.workers import hire
from puzzles.errors import InputError, UndecidedError
from solver.deadline import Deadline
from tests.serving import eventually, is_alive

QUICK = Request("kuan", options={"win_in": 1, "source": "selfplay"})
QUICK_OPTIONS = ["generate", "kuan", "--win-in", "1", "--source", "selfplay", "--seed", "7"]


def lines(count):
    return "".join(f"{puzzle.to_json()}\n" for puzzle in generate(QUICK, count, 7))


def stop_after(made, output):
    with Run(QUICK, 6, 7, output) as run:
        for _ in run.puzzles():
            if run.made == made:
                break


def finish(output, seed=7):
    with Run(QUICK, 6, seed, output) as run:
        return len(list(run.puzzles()))


@pytest.mark.parametrize(
    "request_", [Request("kuan", options={"win_in": 2}), Request("trigon", tag="tiling")]
)
def test_one_seed_gives_the_same_puzzles_whatever_the_jobs(request_):
    alone = list(generate(request_, 3, 7))
    with hire(jobs=2) as workers:
        assert list(generate(request_, 3, 7, workforce=workers)) == alone
    assert len({puzzle.id for puzzle in alone}) == 3
    assert list(generate(request_, 1, 8)) != alone[:1]


def test_repeats_are_dropped_and_a_hopeless_run_says_what_it_made(monkeypatch):
    (only,) = generate(QUICK, 1, 7)
    monkeypatch.setattr("generator.runs.candidate", lambda *_: only)
    made = []
    with pytest.raises(UndecidedError, match="made 1 of 2 puzzles: no new one"):
        made.extend(generate(QUICK, 2, 7, patience=0.5))
    assert made == [only]


def test_a_run_that_makes_nothing_leaves_the_old_file_alone(tmp_path):
    (tmp_path / "out").write_text("earlier")
    with (
        pytest.raises(UndecidedError, match="time limit"),
        Run(QUICK, 1, 7, tmp_path / "out") as run,
    ):
        list(run.puzzles(deadline=Deadline.after(0)))
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"out": "earlier"}


@pytest.mark.parametrize(
    ("damage", "to_make"),
    [(lambda text: text, 3), (lambda text: text + '{"half', 3), (lambda text: text[:-20], 4)],
    ids=["stopped cleanly", "killed while writing", "lost its end"],
)
def test_a_stopped_run_resumes_with_its_own_seed(tmp_path, damage, to_make):
    output = tmp_path / "out"
    stop_after(3, output)
    output.write_text(damage(output.read_text()))
    assert finish(output, seed=None) == to_make
    assert output.read_text() == lines(6)
    assert list(tmp_path.iterdir()) == [output]


def test_an_unfinished_run_is_not_overwritten_by_another(tmp_path):
    stop_after(2, tmp_path / "out")
    with pytest.raises(InputError, match="unfinished run"):
        finish(tmp_path / "out", seed=8)
    with Run(QUICK, 6, 7, tmp_path / "out"), pytest.raises(InputError, match="another run"):
        finish(tmp_path / "out")
    assert (tmp_path / "out").read_text() == lines(2)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_the_command_resumes_after_a_signal_and_leaves_no_worker(tmp_path, trikuan, stop):
    output = tmp_path / "out"
    command = [sys.executable, "-m", "trikuan", *QUICK_OPTIONS, "--out", output]
    # A shell that runs the tests in the background has them ignore SIGINT.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(
        [*command, "--count", "99999", "--jobs", "2"], stderr=subprocess.PIPE
    ) as run:
        signal.signal(signal.SIGINT, previous)
        eventually(lambda: output.exists() and output.read_text().count("\n") >= 2)
        workers = psutil.Process(run.pid).children()
        run.send_signal(stop)
        assert b"Traceback" not in run.communicate()[1]
    assert len(workers) >= 2
    eventually(lambda: not any(map(is_alive, workers)))
    count = output.read_text().count("\n") + 2
    assert "Resuming" in trikuan(*QUICK_OPTIONS, "--out", output, "--count", count).stderr
    assert output.read_text() == lines(count)
