"""Whose tables a database holds, of which release, and bringing them up to date."""

import re
from pathlib import Path

from sqlalchemy import Connection, inspect

from puzzles.errors import StoreError

MIGRATIONS = Path(__file__).parent / "migrations"
_VERSION_TABLE = "alembic_version"


def known_revisions() -> list[str]:
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/*.py"))


def read_revision(connection: Connection, place: str) -> str | None:
    """None if there is no store yet. Raises `StoreError` for one that must be left alone."""
    tables = set(inspect(connection).get_table_names())
    if _VERSION_TABLE not in tables:
        return None
    found = connection.exec_driver_sql(f"SELECT version_num FROM {_VERSION_TABLE}").scalars()
    revision, known = ", ".join(map(str, found)), known_revisions()
    # Other programs use Alembic too, and some number their revisions as Trikuan does.
    has_our_tables = {"puzzles", "calendar"} <= tables
    if revision in known and has_our_tables:
        return revision
    is_later = re.fullmatch(r"[0-9]{4}", revision) and revision > known[-1]
    if is_later and (has_our_tables or tables == {_VERSION_TABLE}):
        raise StoreError(
            f"the database was written by a newer release of Trikuan (its version is "
            f"{revision}, and this release reads up to {known[-1]}): upgrade Trikuan"
        )
    raise StoreError(
        f"the database {place} belongs to another program, which keeps its own "
        f"{_VERSION_TABLE} table there: give Trikuan a database of its own"
    )


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
