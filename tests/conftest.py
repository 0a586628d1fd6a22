import os
import resource
import subprocess
import sys
from functools import partial

import pytest
from hypothesis import HealthCheck, settings

from puzzles.own_process import collect_garbage_seldom, keep_numpy_to_one_thread

pytest_plugins = ["tests.databases"]

collect_garbage_seldom()
keep_numpy_to_one_thread()

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test a data folder of its own, so that none touches the user's."""
    for name in [name for name in os.environ if name.startswith("TRIKUAN_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("TRIKUAN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def room_for(monkeypatch):
    """Gives a `preexec_fn` that limits the size of a subprocess's files."""
    # Python would cut its bytecode files short at the limit, and later imports fail on them.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    return lambda size: partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, size))


@pytest.fixture
def trikuan(tmp_path):
    """Run the real command in the test's folder."""

    def run(*arguments, stdin=""):
        result = subprocess.run(
            [sys.executable, "-m", "trikuan", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=tmp_path,
            timeout=600,
        )
        assert "Traceback" not in result.stderr, result.stderr
        return result

    return run
