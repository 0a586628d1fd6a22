"""Where an installation keeps its data."""

import os
from pathlib import Path

import platformdirs

from puzzles.errors import InputError


def data_folder() -> Path:
    folder = os.environ.get("TRIKUAN_HOME") or platformdirs.user_data_dir("trikuan")
    try:
        return Path(folder).expanduser()
    except RuntimeError as error:
        user = Path(folder).parts[0]
        raise InputError(f"TRIKUAN_HOME cannot be {folder!r}: there is no folder {user}") from error
