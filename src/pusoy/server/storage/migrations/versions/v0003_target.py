"""A table's settings gain `target`, for the first-to match format."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """No table changes. The revision is what makes an older version refuse the database."""
