import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.databases"]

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
