"""The kernels' records, with fields that read as Python's own numbers, which are quicker."""

from __future__ import annotations

from functools import lru_cache
from types import SimpleNamespace
from typing import Any

import numpy as np

from pusoy.bots.dos.kernel.tables import tables_for
from pusoy.dos import Rules


def numbers(length: int) -> memoryview:
    return np.zeros(length, np.int64).data


def new_record(kind: np.dtype[np.void]) -> SimpleNamespace:
    return _copied(np.zeros(1, kind)[0])


@lru_cache(maxsize=64)
def plain_tables(rules: Rules) -> SimpleNamespace:
    return _copied(tables_for(rules))


def _copied(record: Any) -> SimpleNamespace:
    fields = {name: np.array(record[name]) for name in record.dtype.names}
    return SimpleNamespace(
        **{name: field.data if field.ndim else field.item() for name, field in fields.items()}
    )
