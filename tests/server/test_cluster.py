"""Several nodes on a real PostgreSQL."""

import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from benchmarks import crash
from benchmarks.servers import UNLIMITED, Node
from pusoy.server.common.config import Waits
from pusoy.server.storage.opening import open_database
from tests.server.clients import Guest, code_of, eventually, in_phase, must_act, play_on, seated
from tests.server.live import stacked

LEASE = 1.5


@pytest.fixture(scope="module")
def processes(postgres):
    """Two servers that started together on an empty database."""
    database = postgres.new_database()
    flags = *UNLIMITED, f"--wait=lease={LEASE}", "--wait=storage_retry=0.1"
    with Node(database, *flags) as first, Node(database, *flags) as second:
        first.launch()
        second.launch()
        yield [first.start(), second.start()]
        assert " ERROR " not in first.output + second.output


@pytest.fixture
def nodes(processes):
    return [node.start() for node in processes]


@pytest.fixture
def pair(serve, postgres):
    """Starts two nodes in this process."""

    def start(**config):
        database = postgres.new_database()
        return [serve(database, **config) for _ in range(2)]

    return start


def moved(socket, node):
    socket.guest.url = node.url
    return socket.guest.join(socket.code)


def all_online(state):
    return all(member["online"] for member in state["members"])


def test_nodes_that_start_together_migrate_once(postgres):
    database = postgres.new_database()
    with ThreadPoolExecutor(4) as pool:
        engines = list(pool.map(open_database, [database] * 4))
    with engines[0].connect() as connection:
        assert connection.scalar(sa.text("SELECT count(*) FROM alembic_version")) == 1
    for engine in engines:
        engine.dispose()


def test_players_on_different_nodes_share_a_match(nodes, game):
    ana, ben = seated([node.url for node in nodes], game=game, players=3, deals=1)
    ana.until(all_online)
    ben.do("say", text="Tara")
    assert ana.next("chat")["lines"][0]["text"] == "Tara"
    play_on([ana, ben])
    assert ana.state["match"] == ben.state["match"]
    ana.guest.url = ben.guest.url
    assert ana.guest.get("/api/history").json()["deals"][0]["replay"] == ben.deal["replay"]
    for node in nodes:
        assert Guest(node.url).get(f"/api/replays/{ben.deal['replay']}").json()["game"] == game


def test_when_either_node_is_killed_play_resumes_on_the_other(nodes):
    # Each in turn, so that the one running the bots dies at least once.
    for victim, survivor in (nodes, nodes[::-1]):
        victim.start()
        ana, ben = seated([victim.url, survivor.start().url], players=4, deals=1, preset="quick")
        play_on([ana, ben], must_act)
        victim.kill()
        began = time.monotonic()
        play_on([moved(ana, survivor), ben])
        assert time.monotonic() - began < crash.RESUME_SECONDS


def test_a_frozen_node_that_wakes_cannot_fork_a_room(nodes):
    frozen, other = nodes
    ana, ben = seated([frozen.url, other.url], game="chinese", deals=1)
    hand, decision = ana.screen["hand"], ana.deal["decision"]
    ben.until(all_online)
    frozen.process.send_signal(signal.SIGSTOP)
    try:
        upside_down = {"type": "set", "front": hand[:3], "middle": hand[3:8], "back": hand[8:]}
        ana.send({"type": "act", "id": "lost", "decision": decision, "action": upside_down})
        ben.until(lambda state: not all_online(state))
        elsewhere = moved(ana, other)
        play_on([elsewhere, ben])
    finally:
        frozen.process.send_signal(signal.SIGCONT)
    assert code_of(ana.next("ack", "refused")) == "no_deal"
    assert (
        ana.until(lambda state: state["phase"] == "over" and not state["notice"])["deal"]
        == elsewhere.deal
    )


def test_a_database_restart_pauses_play_and_loses_nothing(nodes, postgres):
    sockets = seated([node.url for node in nodes], players=3, deals=1, preset="quick", timer=60)
    play_on(sockets, must_act)
    mover = next(one for one in sockets if must_act(one.state))
    before = mover.deal
    postgres.crash()
    try:
        for socket in sockets:
            socket.until(lambda state: state["notice"] == "storage")
        assert code_of(mover.act()) == "storage_unavailable"
    finally:
        postgres.start()
    assert (
        mover.until(lambda state: state["notice"] is None and all_online(state))["deal"] == before
    )
    play_on(sockets)


def test_a_node_frozen_inside_a_transaction_holds_a_room_up_only_briefly(nodes):
    (ana,) = seated(nodes[0].url, 1, start=False)
    engine = open_database(nodes[0].database)
    stuck = engine.connect()
    stuck.execute(
        sa.text("INSERT INTO events VALUES (:room, :seq, 0, '')"),
        {"room": ana.code, "seq": ana.state["seq"]},
    )
    ana.do("start")
    with pytest.raises(sa.exc.DBAPIError):
        stuck.commit()
    stuck.close()
    engine.dispose()


def test_someone_on_another_node_is_present_until_they_leave_it(pair, skip_ahead):
    ana, ben = seated(pair(waits=Waits(absence=0.5), dealer=stacked("3C 4C", "5C 6C")))
    for socket in (ana, ben):
        socket.until(all_online)
    skip_ahead(1)
    time.sleep(0.1)  # for a wrong absence to show itself
    assert [(one["online"], one["away"]) for one in ana.sync()["members"]] == [(True, False)] * 2
    ben.close()
    ana.play("3C")
    eventually(lambda: skip_ahead(1) or must_act(ana.sync()))
    assert ana.state["seats"][1]["bot"] == "easy"


def test_a_review_works_on_a_node_that_never_saw_the_deal(pair):
    first, second = pair()
    (ana,) = seated(first, 1, game="chinese", deals=1)
    play_on([ana])
    lines = Guest(second).get(f"/api/replays/{ana.deal['replay']}/review?seat=0").text.splitlines()
    assert json.loads(lines[-1])["review"]["points"] == ana.state["match"]["points"][0]


def test_the_lobby_and_quick_match_span_the_nodes(pair):
    first, second = pair(waits=Waits(quick_match=0.3))
    (ana,) = seated(first, 1, start=False, listed=True, players=3, timer=60)
    ben = Guest(second, "Ben")
    assert eventually(lambda: ben.get("/api/rooms").json()["rooms"])[0]["code"] == ana.code
    assert ben.post("/api/quick-match", {"name": "Ben"}).json()["code"] == ana.code
    ben.join(ana.code)
    assert ana.until(in_phase("playing"))["seats"][1]["name"] == "Ben"
    eventually(lambda: not ben.get("/api/rooms").json()["rooms"])


def test_nothing_acknowledged_is_lost_or_doubled_by_sigkill(postgres):
    assert crash.run(postgres.new_database(), node_count=2, kills=1, table_count=2, seed=1) == []


def test_a_killed_node_is_dropped_long_before_its_lease_ends(serve, postgres):
    database = postgres.new_database()
    url = serve(database)
    with Node(database, "--wait=lease=600") as doomed:
        ana, _ = seated([url, doomed.start().url])
        ana.until(all_online)
    ana.until(lambda state: not all_online(state))


def test_a_node_is_unhealthy_while_its_database_hangs(serve, postgres):
    database = postgres.new_database()
    guest = Guest(serve(database, waits=Waits(lease=LEASE)))
    assert guest.get("/healthz").status_code == 200
    engine = open_database(database)
    with engine.begin() as connection:
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        connection.exec_driver_sql("LOCK TABLE nodes")
        eventually(lambda: guest.get("/healthz").status_code == 503)
    engine.dispose()
    eventually(lambda: guest.get("/healthz").status_code == 200)
