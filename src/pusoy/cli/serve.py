"""``pusoy serve``: start the server and say where to find it."""

from __future__ import annotations

import contextlib
import logging
import os
import sys
import threading
import webbrowser
from typing import Annotated

import typer

DEFAULT_PORT = 8000


def serve(
    host: Annotated[
        str,
        typer.Option(envvar="PUSOY_HOST", help="Where to listen. 0.0.0.0 lets your network in."),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="PUSOY_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = DEFAULT_PORT,
    database: Annotated[
        str | None,
        typer.Option(
            envvar="PUSOY_DATABASE",
            metavar="PATH_OR_URL",
            help="Where games are kept.",
            show_default="pusoy.db in your data folder",
        ),
    ] = None,
    browser: Annotated[
        bool, typer.Option(envvar="PUSOY_BROWSER", help="Open the game in your browser.")
    ] = True,
) -> None:
    """Start the game server.

    Examples:

      pusoy serve

      pusoy serve --host 0.0.0.0 --port 8080 --no-browser
    """
    import platformdirs

    from pusoy.server.config import Config
    from pusoy.server.pages import check_client_is_built
    from pusoy.server.serve import Server

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    check_client_is_built()
    if database is None:
        database = str(platformdirs.user_data_path("pusoy", appauthor=False) / "pusoy.db")
    server = Server(Config(database, host), port, lambda port: _announce(host, port, browser))
    with contextlib.suppress(KeyboardInterrupt):
        server.run_until_stopped()


def _announce(host: str, port: int, browser: bool) -> None:
    import segno

    from pusoy.server import network

    own = network.origin("127.0.0.1" if network.is_everywhere(host) else host, port)
    print(f"Pusoy is ready at {own}  (Ctrl-C stops it; games are saved)")
    shared = network.lan_address() if network.is_everywhere(host) else host
    if network.is_loopback(host):
        print("To let phones on your Wi-Fi join, add --host 0.0.0.0")
    elif shared is None:
        print("This computer is not on a network, so nobody else can join yet.")
    else:
        link = network.origin(shared, port)
        print(f"Others on your network can open {link} or scan:")
        with contextlib.suppress(UnicodeEncodeError):  # some terminals have no block characters
            segno.make_qr(link).terminal(compact=True, border=2)
    sys.stdout.flush()
    if browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()


def _has_screen() -> bool:
    # Without one, webbrowser would start a text browser in the server's own terminal.
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, names))
