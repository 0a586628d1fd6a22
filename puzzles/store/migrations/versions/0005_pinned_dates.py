"""Which dates an editor chose the puzzle for, so that no replanning frees them."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("calendar", Column("pinned", Boolean, nullable=False, server_default=false()))
