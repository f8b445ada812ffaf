import json

import pytest

from pusoy.arena import Report, Sample
from tests.refusals import refused


def samples(*points):
    return [Sample(n, value, 0.5, 0.25, 10, 0.02, 30, 0.03) for n, value in enumerate(points)]


def test_a_report_of_known_samples():
    report = Report.of(samples(1, 2, 6))
    assert (report.deals, report.points, report.win_rate, report.loss_rate) == (3, 3, 0.5, 0.25)
    assert report.interval == pytest.approx((-3.572, 9.572), abs=0.001)
    assert (report.ms_per_move, report.opponent_ms_per_move) == pytest.approx((2, 1))


@pytest.mark.parametrize(("deals", "t"), [(2, 12.706), (8, 2.365), (30, 2.045), (1000, 1.962)])
def test_the_interval_is_students(deals, t):
    standard_error = (deals - 1) ** -0.5
    report = Report.of(samples(*[1, -1] * (deals // 2)))
    assert report.margin / standard_error == pytest.approx(t, abs=0.002)


def test_one_deal_has_no_interval():
    assert Report.of(samples(4)).interval is None


def test_samples_come_back_from_json_in_any_order():
    rows = json.loads(json.dumps(samples(0.1, 0.2, 0.7)))
    assert Report.of(Sample(*row) for row in rows[::-1]) == Report.of(samples(0.1, 0.2, 0.7))


def test_no_samples_or_repeated_ones_are_refused():
    with refused("no_samples"):
        Report.of([])
    with refused("repeated_sample"):
        Report.of(samples(1, 2) + samples(1))
