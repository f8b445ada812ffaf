"""The ``pusoy`` command. This module imports nothing else until Ctrl-C can be caught."""

import sys

INTERRUPTED = 130
"""The exit status after Ctrl-C, as shells report it."""


def main() -> None:
    try:
        from pusoy.cli.commands import run

        run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def __getattr__(name: str) -> object:
    if name != "app":
        raise AttributeError(name)
    from pusoy.cli.commands import app

    return app
