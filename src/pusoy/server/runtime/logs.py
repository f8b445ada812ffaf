"""The server's log, as lines of text or of JSON."""

from __future__ import annotations

import json
import logging
from datetime import UTC, datetime
from typing import Literal, TypeAlias

from pusoy.server.common.faults import trace

Format: TypeAlias = Literal["text", "json"]


class _Formatter(logging.Formatter):
    def __init__(self, format: Format) -> None:
        super().__init__()
        self._as_json = format == "json"

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if record.exc_info and (error := record.exc_info[1]):
            # asyncio follows its first line with the reprs of tasks and their errors.
            message = f"{message.partition(chr(10))[0]}: {trace(error)}"
        at = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        fields = getattr(record, "fields", {})
        if self._as_json:
            line = {"time": at, "level": record.levelname.lower(), "logger": record.name}
            return json.dumps({**line, "message": message, **fields})
        pairs = [f"{name}={value}" for name, value in fields.items()]
        return " ".join([at, record.levelname, message, *pairs])


def configure(format: Format, level: str) -> None:
    """Log to standard error. Libraries stay at warnings: below that they quote what is sent."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(format))
    handler.setLevel(level.upper())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("pusoy").setLevel(level.upper())
