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

# Each `Joined` event again, so that a guest's rooms can be found. These go with the log.
visits = Table(
    "visits",
    metadata,
    Column("room", String(16), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("guest", String(64), nullable=False, index=True),
    Column("at", Double, nullable=False),
)

# By its hash, each token that has made or claimed a secret. Any other is a guest by itself.
devices = Table(
    "devices",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("guest", String(64), nullable=False, index=True),
    Column("signed_out", Boolean, nullable=False),
    Column("kind", String(40), nullable=False),
    Column("seen_at", Double, nullable=False),
)
SIGN_OUT_CHANNEL = "pusoy_signed_out"
"""Where PostgreSQL announces the id of a device whose sockets must close."""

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
