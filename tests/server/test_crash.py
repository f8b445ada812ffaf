"""A short run of benchmarks/crash.py, and a check that its audit can fail."""

from benchmarks import crash
from pusoy.server.storage.event_store import Append
from tests.server.live import with_store


def test_nothing_acknowledged_is_lost_or_doubled_by_sigkill(tmp_path):
    assert crash.run(str(tmp_path / "pusoy.db"), node_count=1, kills=2, table_count=2, seed=1) == []


def test_the_audit_finds_each_kind_of_fault(tmp_path):
    database = str(tmp_path / "pusoy.db")
    bodies = ['{"request": [1, "a"]}'] * 2 + ['{"request": [1, "c"], "action": {"cards": ["3C"]}}']
    with_store(database, lambda store: store.append(Append("A", 0, 0, bodies)))
    told = {("A", 1, "a"): {}, ("A", 1, "b"): {}, ("A", 1, "c"): {"action": {"cards": ["4C"]}}}
    faults = crash.audit(crash.Ledger(told, started={"A", "B"}, finished={"A"}), database)
    kinds = [fault.partition(":")[0] for fault in faults]
    assert kinds == ["doubled", "missing", "changed", "unfinished", "wrong history"]
