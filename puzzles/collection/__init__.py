"""The puzzles that ship with the package: a record file for each game and pool."""

import hashlib
from pathlib import Path

FOLDER = Path(__file__).parent


def files(pool: str = "*") -> list[Path]:
    return sorted(FOLDER.glob(f"*-{pool}.jsonl"))


def digest() -> str:
    """Changes when a release ships other puzzles, so that a store knows to take them in."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in files())).hexdigest()
