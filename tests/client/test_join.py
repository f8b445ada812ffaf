"""A bot at a table on a real server."""

import json
import re
import threading
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace

import pytest
from websockets.sync.client import connect
from websockets.sync.server import serve

from benchmarks.servers import free_port
from pusoy import PusoyError, games, record
from pusoy.client import connection, join
from tests.cli.command import pusoy
from tests.client import bots
from tests.server.clients import TIMEOUT, eventually, in_phase, must_act, play_on, seated
from tests.server.live import ROOMY, UNHURRIED, live_server, stacked
from tests.server.still_clock import StillClock

SHORT = {"rules": {"hand_size": 9}, "deals": 2}


def running(work, *arguments, **options):
    done = Future()

    def run():
        try:
            done.set_result(work(*arguments, **options))
        except BaseException as error:
            done.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return done


def link(socket):
    return f"{socket.guest.url}/r/{socket.code}"


def programs(state):
    return [one for one in state["members"] if one.get("program")]


def with_bot(url, bot=bots.Plain, settings=SHORT, **options):
    """The host's socket, in a lobby where the bot has just sat down, and the bot's result."""
    (ana,) = seated(url, 1, start=False, **settings)
    result = running(join, link(ana), bot, **options)
    ana.until(programs)
    return ana, result


def failure(result):
    return result.exception(TIMEOUT).code


class Gated:
    """Makes bots that wait for the test before each move."""

    def __init__(self):
        self.views, self.open = [], threading.Event()

    def __call__(self):
        return self

    def choose(self, view):
        self.views.append(view)
        self.open.wait()
        return bots.Plain().choose(view)


@pytest.mark.parametrize(
    "settings",
    [
        {"preset": "classic", "rules": {"hand_size": 9}, "deals": 2, "players": 3},
        {"game": "chinese", "rules": {"banker": "rotating"}, "deals": 2},
    ],
)
def test_a_bot_plays_a_match_from_the_views_of_its_record(server, settings):
    bot = Gated()
    bot.open.set()
    ana, result = with_bot(server, bot, settings, name="Robo")
    ana.do("start")
    play_on([ana])
    (standings,) = result.result(TIMEOUT)
    assert list(standings.points) == ana.state["match"]["points"]
    assert (standings.names[standings.seat], standings.deals, standings.fallbacks) == ("Robo", 2, 0)
    ana.until(lambda state: not programs(state))
    deals = record.loads(ana.guest.get("/api/history/record").text)
    views = [
        games.entry(deal.game).game.view(state, seat)
        for deal in deals
        for state, (seat, _) in zip(deal.states(), deal.actions, strict=False)
        if seat == standings.seat
    ]
    if "game" in settings:  # Ana may have set her hand while the bot thought
        views, bot.views = ([replace(one, ready=()) for one in some] for some in (views, bot.views))
    assert len(views) == len(bot.views) >= 2
    assert all(view in bot.views for view in views)


def test_the_command_ends_with_0_and_prints_only_its_result(server, capfd):
    (ana,) = seated(server, 1, start=False, **SHORT)
    arguments = ana.code.lower(), "--server", server, "--bot", "tests.client.bots:Plain", "--json"
    done = running(pusoy, "join", *arguments)
    ana.until(programs)
    ana.do("start")
    play_on([ana])
    status, out, err = done.result(TIMEOUT)
    (match,) = json.loads(out)["matches"]
    assert (status, match["names"], match["points"]) == (
        0,
        ["Ana", "Plain"],
        ana.state["match"]["points"],
    )
    assert '"Plain" is in seat 2, for Pusoy Dos.' in err
    assert "thinking" in capfd.readouterr().err


def test_the_result_shows_the_lives_that_decided_the_match(server):
    (ana,) = seated(server, 1, start=False, format="matira-matibay", players=2)
    done = running(pusoy, "join", link(ana), "--bot", "easy")
    ana.until(programs)
    ana.do("start")
    play_on([ana])
    _, first, second = done.result(TIMEOUT).out.strip().splitlines()
    assert re.search(f"{max(ana.state['match']['lives'])} li(fe|ves) left +winner", first)
    assert "0 lives left" in second


def test_a_bot_that_always_crashes_holds_nobody_up(server):
    ana, result = with_bot(server, bots.Crashes)
    ana.do("start")
    play_on([ana])
    assert result.result(TIMEOUT)[0].fallbacks > 0


def test_a_hung_bot_is_played_for_before_the_tables_clock_runs_out(server, monkeypatch, caplog):
    monkeypatch.setattr("pusoy.client.session._SECONDS_TO_SEND", 600)
    bot = Gated()
    settings = {"game": "chinese", "deals": 1, "timer": 600}
    ana, result = with_bot(server, bot, settings, time_limit=1e6)
    ana.do("start")
    play_on([ana])
    assert result.result(TIMEOUT)[0].fallbacks == 1
    assert "had not answered" in caplog.text
    bot.open.set()


def test_it_waits_out_a_match_and_leaves_a_rematch_for_people_to_ask_for(server, caplog):
    (ana,) = seated(server, 1, **SHORT)
    result = running(join, link(ana), bots.Plain, matches=2)
    ana.until(lambda state: any(one["wants_seat"] for one in programs(state)))
    assert "waiting for a seat in the next match" in caplog.text
    for _ in range(2):
        play_on([ana])
        assert ana.state["clock"] is None
        ana.do("ready")
        ana.until(in_phase("playing"))
    ana.do("stop")
    assert [one.deals for one in result.result(TIMEOUT)] == [2, 0]


def test_it_takes_turns_with_people_and_counts_only_its_own_matches(server):
    ana, ben = seated(server, 2, rules=SHORT["rules"], deals=1, rotation="in-turn")
    result = running(join, link(ana), bots.Plain, matches=2)
    ana.until(lambda state: state["turns"]["queue"])
    tables = []
    for _ in range(2):
        play_on([ana, ben])
        for person in ana, ben:
            if person.member not in person.state["turns"]["going"]:
                person.do("ready")
        tables.append({seat["name"] for seat in ana.until(in_phase("playing"))["seats"]})
    play_on([ana, ben])
    assert tables == [{"Ben", "Plain"}, {"Ana", "Plain"}]
    assert [set(one.names) for one in result.result(TIMEOUT)] == tables


def test_at_a_full_table_it_takes_the_next_seat_or_with_no_wait_gives_up(server):
    ana, ben = seated(server, 2, start=False)
    done = pusoy("join", link(ana), "--bot", "easy", "--no-wait")
    assert (done.status, done.out) == (4, "")
    assert "No seat is free" in done.err
    assert not programs(ana.sync())
    result = running(join, link(ana), bots.Plain)
    ana.until(lambda state: any(one["wants_seat"] for one in programs(state)))
    ben.do("sit", seat=None)
    ana.do("start")
    ana.do("stop")
    assert result.result(TIMEOUT)[0].names == ("Ana", "Plain")


@pytest.mark.parametrize(
    ("command", "code"), [("remove", "removed"), ("unseat", "seat_taken_away")]
)
def test_the_host_can_send_it_away_even_while_it_thinks(server, command, code):
    bot = Gated()
    ana, result = with_bot(server, bot, {"game": "chinese"}, name="Robo")
    ana.do("start")
    eventually(lambda: bot.views)
    ana.do(command, member=programs(ana.state)[0]["id"])
    assert failure(result) == code
    assert not programs(ana.sync())
    if command == "remove":
        assert failure(running(join, link(ana), bot, name="Robo")) == code
    bot.open.set()


def test_after_ctrl_c_it_takes_its_seat_back_from_the_stand_in(tmp_path, monkeypatch, caplog):
    class Interrupts:
        def choose(self, view):
            raise KeyboardInterrupt

    waits, clock = replace(UNHURRIED, absence=20), StillClock(monkeypatch)
    dealer = stacked("4C 5C 6C 7D", "3C 8D 9D TD")
    with live_server(tmp_path / "a.db", limits=ROOMY, waits=waits, dealer=dealer) as url:
        ana, result = with_bot(url, Interrupts, {"deals": 1}, name="Robo")
        ana.do("start")
        assert isinstance(result.exception(TIMEOUT), KeyboardInterrupt)
        eventually(lambda: clock.skip(21) or must_act(ana.sync()))
        assert programs(ana.state)[0]["away"]
        result = running(join, link(ana), bots.Plain, name="Robo")
        ana.until(lambda state: state["seats"][1]["bot"] is None)
        assert [one["name"] for one in ana.state["members"]] == ["Ana", "Robo"]
        play_on([ana])
        assert result.result(TIMEOUT)[0].seat == 1
    assert "made a move for the bot" in caplog.text


@contextmanager
def relay(url, monkeypatch, cut):
    """Stands between the bot's socket and the server, and gives all that the bot sends.

    `cut` may say to drop the connection "before" a message is passed on, or "after" it.
    """
    sent = []

    def handle(bot):
        is_cut = threading.Event()
        with connect(f"ws{url[4:]}{bot.request.path}", proxy=None) as upstream:
            running(lambda: [bot.send(one) for one in upstream if not is_cut.is_set()])
            for text in bot:
                sent.append(message := json.loads(text))
                if when := cut(message):
                    is_cut.set()
                if when != "before":
                    upstream.send(text)
                if when or message["type"] == "leave":
                    return

    with serve(handle, "127.0.0.1", 0) as between:
        running(between.serve_forever)
        address = f"ws://127.0.0.1:{between.socket.getsockname()[1]}"
        monkeypatch.setattr(
            connection,
            "connect",
            lambda uri, **options: connect(uri.replace(f"ws{url[4:]}", address), **options),
        )
        yield sent


def test_a_lost_move_and_a_lost_reply_are_both_resent_and_played_once(server, monkeypatch):
    cuts, bot = ["after", "before"], Gated()
    bot.open.set()

    def cut(message):
        return message["type"] == "act" and cuts and cuts.pop()

    with relay(server, monkeypatch, cut=cut) as sent:
        ana, result = with_bot(server, bot)
        ana.do("start")
        play_on([ana])
        assert result.result(TIMEOUT)[0].fallbacks == 0
    moves = [one for one in sent if one["type"] == "act"]
    assert moves[0] == moves[1] == moves[2] != moves[3]
    deals = record.loads(ana.guest.get("/api/history/record").text)
    played = [step for deal in deals for step in deal.actions if step[0] == 1]
    assert len(played) == len(bot.views) == len(moves) - 2


@pytest.mark.parametrize("field", ['"hello.program"', '"program"'], ids=["338ca50", "later"])
def test_a_server_that_knows_no_programs_is_called_too_old(server, monkeypatch, field):
    def refuse(message):
        raise PusoyError("bad_message", field=field, problem="Extra inputs are not permitted")

    (ana,) = seated(server, 1, start=False)
    monkeypatch.setattr("pusoy.room.commands.read_message", refuse)
    assert failure(running(join, link(ana), bots.Plain)) == "server_too_old"


@pytest.mark.parametrize("comes_back", ["the same", "empty", "never"])
def test_a_server_that_stops_while_the_bot_thinks(tmp_path, monkeypatch, comes_back):
    bot, port, config = Gated(), free_port(), {"limits": ROOMY, "waits": UNHURRIED}
    if comes_back == "never":
        monkeypatch.setattr(connection, "RECONNECT_SECONDS", 0.1)
    with live_server(tmp_path / "the same.db", port, **config) as url:
        ana, result = with_bot(url, bot, {"game": "chinese", "deals": 1}, time_limit=1e6)
        ana.do("start")
        eventually(lambda: bot.views)
    bot.open.set()
    if comes_back == "never":
        assert failure(result) == "server_unreachable"
        return
    with live_server(tmp_path / f"{comes_back}.db", port, **config):
        if comes_back == "empty":
            assert failure(result) == "no_such_room"
            return
        play_on([ana.guest.join(ana.code)])
        assert (result.result(TIMEOUT)[0].fallbacks, len(bot.views)) == (0, 1)


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        ("{server}/r/BAKITALO", 1, "There is no room with that code"),
        ("{link} --time-limit 0", 1, "time limit"),
        ("{link} --time-limit nan", 1, "time limit"),
        ("{link} --matches 0", 1, "matches"),
        ("{link} --name=", 1, "name"),
        ("{link} --bot expert", 1, "There is no bot"),
        ("BAKITALO", 1, "--server"),
    ],
)
def test_what_stops_it_is_named_before_it_takes_a_seat(server, arguments, status, told):
    (ana,) = seated(server, 1, start=False)
    done = pusoy("join", *arguments.format(server=server, link=link(ana)).split())
    assert (done.status, done.out) == (status, "")
    assert told in done.err
    assert ana.sync()["members"][-1]["name"] == "Ana"


@pytest.mark.parametrize(
    ("answer", "status", "told"), [(200, 1, "not answer as"), (502, 3, "reach")]
)
def test_a_site_that_is_not_pusoy_is_told_from_one_that_is_down(answer, status, told):
    def respond(socket, request):
        return socket.respond(answer, "<html>")

    with serve(None, "127.0.0.1", 0, process_request=respond) as site:
        running(site.serve_forever)
        done = pusoy("join", f"127.0.0.1:{site.socket.getsockname()[1]}/r/BAKITALO")
    assert (done.status, told in done.err) == (status, True)
