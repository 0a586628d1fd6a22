"""A cache that is damaged or cannot be written costs one compilation, and nothing more."""

import resource
import subprocess
import sys

import pytest

KERNELS = """
from solver.jit import kernel

@kernel("int64(int64)")
def factorial(n):
    return n * factorial(n - 1) if n else 1

@kernel()
def doubled(n):
    return 2 * factorial(n)

print(doubled(5), sum(len(each.stats.cache_misses) for each in (factorial, doubled)))
"""


def with_a_hole(data):
    middle = len(data) // 3
    return data[:middle] + bytes(64) + data[middle + 64 :]


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The kernels' answer in a new process, and how many of them it had to compile."""
    (tmp_path / "kernels.py").write_text(KERNELS)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    command = [sys.executable, "-B", tmp_path / "kernels.py"]
    return lambda **options: subprocess.check_output(command, text=True, **options).split()


@pytest.mark.parametrize(
    ("files", "spoil"),
    [
        ("*.nbi", lambda _: b""),
        ("*.nbi", lambda data: data[:-20]),
        ("*.nbc", lambda _: b""),
        ("*.nbc", lambda data: data[:-20]),
        ("*.nbc", with_a_hole),
    ],
    ids=["empty index", "cut index", "empty data", "cut data", "hole in data"],
)
def test_a_damaged_file_is_compiled_again_once(run, tmp_path, files, spoil):
    assert run() == ["240", "2"]
    for file in (tmp_path / "cache").rglob(files):
        file.write_bytes(spoil(file.read_bytes()))
    assert run() == ["240", "2"]
    assert run() == ["240", "0"]


def test_kernels_run_when_the_cache_cannot_be_written(run):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    assert run(preexec_fn=fill_disk) == ["240", "2"]
