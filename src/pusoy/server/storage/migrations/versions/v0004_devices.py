"""Devices and their secrets, where each guest has been, and events for seats handed over."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "devices",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("guest", sa.String(64), nullable=False, index=True),
        sa.Column("signed_out", sa.Boolean, nullable=False),
        sa.Column("kind", sa.String(40), nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "secrets",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("device", sa.String(64), nullable=False, index=True),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("expires", sa.Double, index=True),
    )
    op.create_table(
        "unscored",
        sa.Column("guest", sa.String(64), primary_key=True),
        sa.Column("replay", sa.String(32), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    )
    op.create_index("ix_results_replay", "results", ["replay"])
    visits = op.create_table(
        "visits",
        sa.Column("room", sa.String(16), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("guest", sa.String(64), nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    joins = sa.text("SELECT room, seq, at, body FROM events WHERE body LIKE :type")
    found = op.get_bind().execute(joins, {"type": '%"type":"joined"%'})
    for rows in found.partitions(1000):
        op.bulk_insert(
            visits,
            [
                {"room": room, "seq": seq, "guest": guest, "at": at}
                for room, seq, at, body in rows
                if (guest := _guest_in(body))
            ],
        )


def _guest_in(body: str) -> str | None:
    try:
        return str(json.loads(body)["guest"])[:64]
    except (ValueError, KeyError):  # one damaged room must not stop the upgrade
        return None
