"""``pusoy site``."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer


def site(
    folder: Annotated[Path, typer.Argument(help="Where to write it. An earlier site is updated.")],
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A Pusoy server to send people to, to play with friends."),
    ] = None,
) -> None:
    """Write a static site on which both games run in the browser, with no server.

    Example:

      pusoy site public
    """
    from pusoy.server.http.client_files import check_client_is_built
    from pusoy.server.http.site import write_site

    check_client_is_built()
    size = write_site(folder, server)
    print(f"Wrote {size / 1e6:.0f} MB to {folder}. Upload it to any file host that has HTTPS.")
