import gc
import os

import pytest

LONGEST = ("test_offline", "test_other_browsers")


def pytest_collection_modifyitems(items):
    """So that no worker is left with a long test when the others have finished."""
    items.sort(key=lambda item: not item.path.name.startswith(LONGEST))


def pytest_collection_finish():
    # The imported libraries are most of the heap, and none of them is garbage.
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skipping_under_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skipping_under_ci((yield))


def _no_skipping_under_ci(report):
    if report.skipped and os.environ.get("CI", "").lower() not in ("", "0", "false"):
        report.outcome = "failed"
        report.longrepr = f"Under CI a skip is a failure. {report.longrepr[-1]}"
    return report
