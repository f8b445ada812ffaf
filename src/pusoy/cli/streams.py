"""What makes every command safe in a pipe and on a terminal without Unicode."""

from __future__ import annotations

import codecs
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pusoy.errors import PusoyError
from pusoy.spelling import SUIT_SYMBOLS
from pusoy.terminal import LANGUAGE

_REPLACEMENTS = {
    **{symbol: letter for letter, symbol in SUIT_SYMBOLS.items()},
    **dict.fromkeys("·–—−─", "-"),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    "×": "x",
    "±": "+/-",
}


@contextmanager
def tidy_streams() -> Iterator[None]:
    """Run a command so that neither bad input nor its surroundings end it in a traceback."""
    codecs.register_error("pusoy", _replacement)
    for name, errors in ("stdin", "replace"), ("stdout", "pusoy"), ("stderr", "pusoy"):
        stream = getattr(sys, name)
        if stream is None:  # the caller closed it
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "utf-8", errors))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    try:
        try:
            yield
        finally:
            sys.stdout.flush()  # now, while a closed pipe can still be caught
    except PusoyError as error:
        sys.exit(f"pusoy: {error.text.render(LANGUAGE, symbols=False)}")
    except OSError as error:
        # Python flushes again as it exits, and would complain.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1 if isinstance(error, BrokenPipeError) else f"pusoy: {error}")


def _replacement(error: UnicodeError) -> tuple[str, int]:
    """Suit letters for symbols, and the nearest ASCII for anything else the encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


def _in_ascii(char: str) -> str:
    bare = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _REPLACEMENTS.get(char) or bare or "?"
