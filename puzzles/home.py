"""Where an installation keeps its data."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(
        os.environ.get("TRIKUAN_HOME") or platformdirs.user_data_dir("trikuan")
    ).expanduser()
