"""A two-player game's position in the Python API, where a record or a file may stand for one."""

import os
from collections.abc import Mapping
from functools import partial
from typing import Any, TypeGuard

from puzzles.arguments import as_path, unusable


def is_notation(value: object) -> TypeGuard[str]:
    """Other text is a record's JSON."""
    return isinstance(value, str) and not value.lstrip().startswith("{")


def recorded_position(game: str, record: object, exported_as: str) -> Any:
    # Records need Pydantic, which takes far longer to import than the rules do.
    from puzzles.public import as_record, only
    from puzzles.record import Problem
    from puzzles.two_player.position_files import load_positions, position_in_record

    if isinstance(record, os.PathLike):
        return only(iter(load_positions(game, as_path(record, "position"))), os.fspath(record))
    if not isinstance(record, Problem | Mapping | str):
        raise unusable(record, "position", f"a {exported_as}, its notation or a record")
    return as_record(record, "position", partial(position_in_record, game))
