"""The database's tables as they are now. A change here needs a migration beside it."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("created_at", Double, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("room", String(16), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("body", Text, nullable=False),
)

# Each finished deal, as a `DealRecord`. These outlive the room's log.
deals = Table(
    "deals",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("at", Double, nullable=False),
    Column("body", Text, nullable=False),
)

# One row for each person in each finished deal. These outlive the room's log.
results = Table(
    "results",
    metadata,
    Column("guest", String(64), primary_key=True),
    Column("at", Double, primary_key=True),
    Column("room", String(16), primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("game", String(16), nullable=False),
    Column("points", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("opponents", Text, nullable=False),
    Column("replay", String(32), nullable=False),
    Column("seat", Integer, nullable=False),
)

# The nodes that are running, and who is connected to each. On SQLite both stay empty.
nodes = Table(
    "nodes",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("expires", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("room", String(16), primary_key=True),
    Column("node", String(16), ForeignKey("nodes.id", ondelete="CASCADE"), primary_key=True),
    Column("members", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
)

KEPT = tuple(table for table in metadata.tables.values() if table not in (nodes, presence))
"""The tables whose rows matter once the server has stopped."""
