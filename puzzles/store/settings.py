"""The few values that every server of one installation must share."""

from enum import StrEnum

from sqlalchemy import Connection, delete, insert, select

from puzzles.store.tables import settings


class Setting(StrEnum):
    #: The secret that orders this installation's calendar.
    SEED = "seed"
    #: The digest of the shipped collection that was last taken in.
    COLLECTION = "collection"
    #: The latest date that a server's clock reached. Only stores of the first format hold one.
    SERVED_THROUGH = "served_through"
    #: Set when the calendar must not use shipped puzzles.
    PRIVATE = "private"
    #: The games that existed when the calendar was begun. Earlier releases left it unset.
    FIRST_GAMES = "first_games"


#: Once its games have had dates, a calendar has no need of `FIRST_GAMES`.
BACKED_UP: list[Setting] = [name for name in Setting if name is not Setting.FIRST_GAMES]


def read_setting(connection: Connection, name: Setting) -> str:
    """The value, or the empty string."""
    return connection.scalar(select(settings.c.value).where(settings.c.name == name.value)) or ""


def write_setting(connection: Connection, name: Setting, value: str) -> None:
    connection.execute(delete(settings).where(settings.c.name == name.value))
    connection.execute(insert(settings).values(name=name.value, value=value))
