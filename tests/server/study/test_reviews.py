import json
import threading
import time
from contextlib import ExitStack

import pytest

from pusoy import games
from pusoy.games.parts import ReviewJob
from pusoy.server.common.config import Limits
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


def test_a_table_plays_on_during_a_review_and_one_past_the_queue_is_refused(
    server, path, endless, monkeypatch
):
    monkeypatch.setattr(allowance, "QUEUED", (8, 1))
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


def test_sixteen_people_on_one_address_wait_their_turn(serve, monkeypatch):
    url, may_finish = serve(limits=Limits()), threading.Event()
    path = replay_of(url, played(players=2, hand_size=9))
    coach = games.entry("dos").coach
    monkeypatch.setattr(Thinkers, "is_ready", lambda *_: may_finish.is_set())
    monkeypatch.setattr(coach, "review", lambda *_: ReviewJob([list], list))
    monkeypatch.setattr("pusoy.server.features.study.reviews._POLL_SECONDS", 0.02)
    with ExitStack() as stack:
        streams = [stack.enter_context(begin(url, path)).iter_lines() for _ in range(16)]
        assert [json.loads(next(lines))["type"] for lines in streams] == ["progress"] * 16
        may_finish.set()
        assert [json.loads([*lines][-1])["type"] for lines in streams] == ["review"] * 16


def test_turns_are_limited_and_a_free_one_goes_to_the_address_with_the_fewest():
    coach, places = allowance.Allowance(Limits().hints), [ExitStack() for _ in range(14)]
    addresses = "a" * 8 + "b" * 4 + "ca"
    turns = [
        place.enter_context(coach.job("heavy", address))
        for place, address in zip(places, addresses, strict=True)
    ]

    def started():
        return [number for number, turn in enumerate(turns) if turn.is_set()]

    assert started() == [0, 1, 2, 3, 8, 9, 10, 11]
    places[0].close()
    assert started() == [0, 1, 2, 3, 8, 9, 10, 11, 12]
    places[4].close()  # it hung up while it waited
    places[1].close()
    assert started() == [0, 1, 2, 3, 5, 8, 9, 10, 11, 12]


def test_a_fault_ends_the_stream_without_its_words(server, path, monkeypatch, faults):
    def fail(*_):
        raise RuntimeError(" ".join(["2D", "is hidden"]))

    monkeypatch.setattr(games.entry("dos").coach, "review", fail)
    assert code_of(review_lines(server, path, 0)[-1]) == "server_fault"
    [logged] = faults()
    assert "2D is hidden" not in logged
