"""Running ``pusoy`` inside the test's own process, which is quick."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from pusoy.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str


def pusoy(*arguments, typed="", encoding="utf-8"):
    """Run the command, with `typed` as its standard input."""
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in range(2))
    given = typed if isinstance(typed, bytes) else typed.encode()
    stdin = io.TextIOWrapper(io.BytesIO(given), "utf-8")
    argv = ["pusoy", *map(str, arguments)]
    status = 0
    with patch.multiple(sys, argv=argv, stdin=stdin), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
            if isinstance(status, str):
                print(status, file=sys.stderr)
                status = 1
    return Done(status, *(stream.buffer.getvalue().decode(encoding) for stream in (out, err)))
