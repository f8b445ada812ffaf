"""Logging a fault without its message, which could name a hidden card or a token."""

from __future__ import annotations

import logging
import traceback

from pusoy.server.common import metrics


def report(log: logging.Logger, what: str, error: BaseException) -> None:
    metrics.FAULTS.inc()
    log.error("%s: %s", what, trace(error))


def trace(error: BaseException) -> str:
    """The kind of an error, and where it arose."""
    frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    return f"{type(error).__name__}\n{frames}"
