import json
import threading
import time

import pytest

from pusoy import games
from pusoy.games.parts import ReviewJob
from pusoy.server.live import allowance
from pusoy.server.live.thinking import Thinkers
from tests.coach.deals import played
from tests.server.clients import Guest, code_of, eventually, http, must_act
from tests.server.study.calls import replay_of, review_lines


@pytest.fixture(scope="module")
def path(server):
    return replay_of(server, played(players=2, hand_size=9))


@pytest.fixture
def endless(monkeypatch):
    """Makes every review far too long to finish, and gives the steps that have been run."""
    taken = []

    def step():
        taken.append(time.sleep(0.01))

    job = ReviewJob([step] * 100_000, list)
    monkeypatch.setattr(games.entry("dos").coach, "review", lambda *_: job)
    return taken


def begin(server, path):
    return http.stream("GET", f"{server}{path}/review?seat=0")


def test_progress_counts_up_to_a_review_that_is_always_the_same(server, path):
    *progress, last = review_lines(server, path, 0)
    decisions = last["review"]["decisions"]
    done = [line["done"] for line in progress if not line["waiting"]]
    assert done == list(range(len(decisions) + 1))
    assert review_lines(server, path, 0)[-1] == last
    frames = http.get(f"{server}{path}?seat=0").json()["frames"]
    assert last["review"]["chances"][-1]["step"] == len(frames) - 1
    for decision in decisions:
        assert frames[decision["step"] + 1]["screen"]["history"][-1]["move"] == decision["made"]


def test_a_review_says_that_it_is_waiting_for_the_strong_bot(server, path, monkeypatch):
    ready = threading.Event()
    monkeypatch.setattr(Thinkers, "is_ready", lambda *_: ready.is_set())
    with begin(server, path) as answer:
        lines = map(json.loads, answer.iter_lines())
        assert next(lines)["waiting"]
        ready.set()
        assert [*lines][-1]["type"] == "review"


def test_hanging_up_stops_the_work_and_frees_its_place(server, path, endless, monkeypatch):
    used, job = set(), allowance.Allowance.job
    monkeypatch.setattr(
        allowance.Allowance, "job", lambda it, *rest: used.add(it) or job(it, *rest)
    )
    with begin(server, path) as answer:
        lines = answer.iter_lines()
        while json.loads(next(lines))["done"] < 2:
            pass
    eventually(lambda: used and not any(one.jobs["heavy"] for one in used))
    stopped_at = len(endless)
    time.sleep(0.1)
    assert len(endless) <= stopped_at + 1 < 1000


def test_a_table_plays_on_during_a_review_and_a_second_is_refused(
    server, path, endless, monkeypatch
):
    monkeypatch.setitem(allowance.AT_ONCE, "heavy", (8, 1))
    with begin(server, path) as answer:
        lines = answer.iter_lines()
        next(lines)
        [refused] = review_lines(server, path, 1)
        assert (refused["type"], code_of(refused)) == ("refused", "study_busy")
        guest = Guest(server)
        socket = guest.join(guest.create(start=True, bot_level="normal"))
        socket.play()
        socket.until(must_act)
        assert json.loads(next(lines))["type"] == "progress"


def test_a_fault_ends_the_stream_without_its_words(server, path, monkeypatch, faults):
    def fail(*_):
        raise RuntimeError(" ".join(["2D", "is hidden"]))

    monkeypatch.setattr(games.entry("dos").coach, "review", fail)
    assert code_of(review_lines(server, path, 0)[-1]) == "server_fault"
    [logged] = faults()
    assert "2D is hidden" not in logged
