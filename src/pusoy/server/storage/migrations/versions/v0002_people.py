"""Rooms' logs gain events about who waits for a seat, loses one or takes over a room."""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """No table changes. The revision is what makes an older version refuse the database."""
