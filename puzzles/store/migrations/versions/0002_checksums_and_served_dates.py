"""A checksum for each record, and a mark on each date that has been given out."""

from alembic import op
from sqlalchemy import Boolean, Column, String, false

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    # Older rows get none here, because a checksum would vouch for any damage that they have.
    op.add_column("puzzles", Column("checksum", String))
    op.add_column("calendar", Column("served", Boolean, nullable=False, server_default=false()))
