"""Rooms' and nodes' tables. Features add theirs to `metadata`. A change needs a migration."""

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

# Each finished deal, as a `StoredDeal`. These outlive the room's log.
deals = Table(
    "deals",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("at", Double, nullable=False),
    Column("body", Text, nullable=False),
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

TRANSIENT = (nodes.name, presence.name, "alembic_version")
"""The tables whose rows are not worth copying to another database."""
