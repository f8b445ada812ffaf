"""``pusoy backup`` and ``pusoy copy-database``."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, TypeAlias

import typer

Database: TypeAlias = Annotated[
    str | None,
    typer.Option(
        envvar="PUSOY_DATABASE",
        metavar="PATH_OR_URL",
        help="Where games are kept.",
        show_default="pusoy.db in your data folder",
    ),
]


def database_or_default(database: str | None) -> str:
    import platformdirs

    default = platformdirs.user_data_path("pusoy", appauthor=False) / "pusoy.db"
    return str(default) if database is None else database


def backup(
    file: Annotated[Path, typer.Argument(help="The new file to write.")], database: Database = None
) -> None:
    """Back up the SQLite database. The server can keep running.

    Example:

      pusoy backup pusoy-monday.db
    """
    from pusoy.server.storage.backup import back_up

    back_up(database_or_default(database), file)
    print(f"Backed up to {file}")


def copy_database(
    file: Annotated[str, typer.Argument(help="The SQLite database. Stop its server first.")],
    url: Annotated[str, typer.Argument(help="An empty PostgreSQL database.")],
) -> None:
    """Copy a SQLite database into PostgreSQL.

    Example:

      pusoy copy-database pusoy.db postgresql://pusoy@localhost/pusoy
    """
    from pusoy.server.storage.backup import copy_to_postgres

    counts = copy_to_postgres(file, url)
    print("Copied " + ", ".join(f"{count:,} {table}" for table, count in counts.items()))
