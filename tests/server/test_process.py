import gc
import sys
import weakref

import pytest

from pusoy.server.runtime import process


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector(monkeypatch):
    usual = gc.get_threshold()
    monkeypatch.setattr(process, "_FULL_COLLECTION_SECONDS", 0)
    gc.set_threshold(5000, process._NEVER, process._NEVER)
    yield process.Collector()
    gc.set_threshold(*usual)


def test_new_garbage_goes_at_once_and_old_garbage_when_the_heap_has_grown(collector, monkeypatch):
    kept = Cycle()
    old, new = weakref.ref(kept), weakref.ref(Cycle())
    collector.tick()
    assert new() is None
    del kept
    collector.tick()
    assert old() is not None
    size = sys.getallocatedblocks()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 2 * size)
    collector.tick()
    assert old() is None
