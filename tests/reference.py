"""The reference data, and what to do when a test needs a program that is missing."""

import json
import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def json_lines(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def missing(what, how_to_get_it):
    """Skip a test on a developer's machine, but fail it in CI."""
    report = pytest.fail if os.environ.get("CI") else pytest.skip
    report(f"{what} is missing: {how_to_get_it}")
