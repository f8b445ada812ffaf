import os

import pytest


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
