"""Puzzles, their tags, the calendar and the installation's settings."""

import secrets

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Date, ForeignKey, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    settings = op.create_table(
        "settings",
        Column("name", String, primary_key=True),
        Column("value", String, nullable=False),
    )
    op.bulk_insert(settings, [{"name": "seed", "value": secrets.token_hex(16)}])
    op.create_table(
        "puzzles",
        Column("id", String, primary_key=True),
        *(
            Column(name, String, nullable=False)
            for name in ("game", "difficulty", "leading_tag", "pool")
        ),
        *(Column(name, Boolean, nullable=False) for name in ("shipped", "withdrawn")),
        Column("turn", BigInteger, nullable=False),
        Column("record", Text, nullable=False),
    )
    op.create_index("puzzles_by_game", "puzzles", ["game", "id"])
    op.create_index("puzzles_by_difficulty", "puzzles", ["game", "difficulty", "id"])
    op.create_index(
        "puzzles_by_turn", "puzzles", ["pool", "game", "difficulty", "leading_tag", "turn"]
    )
    op.create_table(
        "tags",
        Column("puzzle_id", String, ForeignKey("puzzles.id"), primary_key=True),
        Column("tag", String, primary_key=True),
    )
    op.create_table(
        "calendar",
        Column("day", Date, primary_key=True),
        Column("game", String, primary_key=True),
        Column("puzzle_id", String, ForeignKey("puzzles.id"), nullable=False),
    )
    op.create_index("one_date_a_puzzle", "calendar", ["puzzle_id"], unique=True)
