"""The tables as they are today. A test holds the migrations to them."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Float,
    ForeignKey,
    Index,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    false,
)

from puzzles.arguments import Keyword


class Pool(Keyword):
    """A puzzle stays in one for good. Daily ones are hidden until their date begins."""

    DAILY = "daily"
    OPEN = "open"


metadata = MetaData()

settings = Table(
    "settings",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", String, primary_key=True),
    Column("game", String, nullable=False),
    Column("difficulty", String, nullable=False),
    Column("leading_tag", String, nullable=False),
    Column("pool", String, nullable=False),
    Column("shipped", Boolean, nullable=False),
    Column("withdrawn", Boolean, nullable=False),
    # This installation's secret order, in which the calendar takes puzzles.
    Column("turn", BigInteger, nullable=False),
    Column("record", Text, nullable=False),
    # Of the record as it was proved. A row from before there were checksums has none.
    Column("checksum", String),
    Column("variety", String, nullable=False, server_default=""),
    # Where the puzzle lies within its grade, from 0 to 1, once a search has said.
    Column("score", Float),
    Index("puzzles_by_game", "game", "id"),
    Index("puzzles_by_difficulty", "game", "difficulty", "id"),
    Index("puzzles_by_turn", "pool", "game", "difficulty", "leading_tag", "variety", "turn"),
    Index("puzzles_by_score", "score", "pool", "id"),
)

tags = Table(
    "tags",
    metadata,
    Column("puzzle_id", ForeignKey("puzzles.id"), primary_key=True),
    Column("tag", String, primary_key=True),
)

calendar = Table(
    "calendar",
    metadata,
    Column("day", Date, primary_key=True),
    Column("game", String, primary_key=True),
    Column("puzzle_id", ForeignKey("puzzles.id"), nullable=False),
    # Set once a server has given the puzzle out, since a clock may later be set back.
    Column("served", Boolean, nullable=False, server_default=false()),
    # Set when an editor chose the puzzle, which then keeps the date through any replanning.
    Column("pinned", Boolean, nullable=False, server_default=false()),
    Index("one_date_a_puzzle", "puzzle_id", unique=True),
)

# Any row can be made again, so backups leave this table out.
sheets = Table(
    "sheets",
    metadata,
    Column("puzzle_id", ForeignKey("puzzles.id"), primary_key=True),
    Column("language", String, primary_key=True),
    # Of the code that made it.
    Column("edition", String, nullable=False),
    Column("content", LargeBinary, nullable=False),
)
