"""``pusoy serve``: start the server and say where to find it."""

from __future__ import annotations

import contextlib
import difflib
import logging
import os
from typing import Annotated, Literal

import typer

from pusoy.cli.database import Database, database_or_default
from pusoy.errors import PusoyError

DEFAULT_PORT = 8000
_SHORTEST_KEEP_SECONDS = 3600
"""Any less was surely meant as days."""


def serve(
    context: typer.Context,
    host: Annotated[
        str,
        typer.Option(envvar="PUSOY_HOST", help="Where to listen. 0.0.0.0 lets your network in."),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="PUSOY_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = DEFAULT_PORT,
    database: Database = None,
    browser: Annotated[
        bool, typer.Option(envvar="PUSOY_BROWSER", help="Open the game in your browser.")
    ] = True,
    share: Annotated[
        bool,
        typer.Option(
            envvar="PUSOY_SHARE", help="Get a public link through Cloudflare. Needs cloudflared."
        ),
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="PUSOY_PUBLIC_URL",
            metavar="URL",
            help="The address that players use, behind a proxy.",
        ),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="PUSOY_TRUSTED_PROXY",
            metavar="ADDRESS",
            help="Believe X-Forwarded-For from this address or network. Repeatable.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(
            envvar="PUSOY_LIMIT",
            metavar="NAME=VALUE",
            help="Change a limit, such as open_rooms=500. Repeatable.",
        ),
    ] = None,
    wait: Annotated[
        list[str] | None,
        typer.Option(
            envvar="PUSOY_WAIT",
            metavar="NAME=SECONDS",
            help="Change a wait, such as absence=60. Repeatable.",
        ),
    ] = None,
    think_threads: Annotated[
        int | None,
        typer.Option(
            envvar="PUSOY_THINK_THREADS",
            min=1,
            max=256,
            help="Threads for the strong bots.",
            show_default="one less than the cores",
        ),
    ] = None,
    metrics_port: Annotated[
        int | None,
        typer.Option(
            envvar="PUSOY_METRICS_PORT",
            min=1,
            max=65535,
            help="Serve Prometheus metrics on this port.",
        ),
    ] = None,
    metrics_host: Annotated[
        str, typer.Option(envvar="PUSOY_METRICS_HOST", help="Where to listen for Prometheus.")
    ] = "127.0.0.1",
    log_format: Annotated[
        Literal["text", "json"],
        typer.Option(envvar="PUSOY_LOG_FORMAT", case_sensitive=False, help="How to write the log."),
    ] = "text",
    log_level: Annotated[
        Literal["info", "warning", "error"],
        typer.Option(
            envvar="PUSOY_LOG_LEVEL", case_sensitive=False, help="The least that is logged."
        ),
    ] = "warning",
) -> None:
    """Start the game server.

    Examples:

      pusoy serve

      pusoy serve --share

      pusoy serve --host 0.0.0.0 --port 8080 --no-browser
    """
    from pusoy.cli.announce import Announcer
    from pusoy.server.common import network
    from pusoy.server.common.config import Config, Limits, Waits, overridden
    from pusoy.server.http.client_files import check_client_is_built
    from pusoy.server.runtime import logs
    from pusoy.server.runtime.process import tune_process
    from pusoy.server.runtime.serve import Server
    from pusoy.server.runtime.tunnel import Tunnel

    logs.configure(log_format, log_level)
    _warn_of_unknown_variables({str(option.envvar) for option in context.command.params})
    config = Config(
        database=database_or_default(database),
        host=host,
        limits=overridden(Limits(), limit or ()),
        waits=overridden(Waits(), wait or ()),
        public_url=public_url and network.public_origin(public_url),
        trusted_proxies=tuple(map(network.proxy_network, trusted_proxy or ())),
        think_threads=think_threads,
        metrics=(metrics_host, metrics_port) if metrics_port else None,
    )
    if config.waits.abandoned_room < _SHORTEST_KEEP_SECONDS:
        raise PusoyError("rooms_kept_too_briefly", least=_SHORTEST_KEEP_SECONDS)
    if share and public_url:
        raise PusoyError("share_with_public_url")
    announcer = Announcer(host, config.public_url, browser=browser, share=share)
    tunnel = Tunnel(config.tunnel, announcer.tunnel) if share else None
    check_client_is_built()
    server = Server(config, port, announcer.ready, tunnel)
    announcer.watch_network()
    tune_process()
    with contextlib.suppress(KeyboardInterrupt):
        server.run_until_stopped()


def _warn_of_unknown_variables(known: set[str]) -> None:
    """Only of those that look like slips: other programs set variables named after ours."""
    for name in sorted(os.environ.keys() - known):
        if name.startswith("PUSOY_") and (meant := difflib.get_close_matches(name, known, 1, 0.85)):
            logging.getLogger(__name__).warning("%s is ignored. Did you mean %s?", name, *meant)
