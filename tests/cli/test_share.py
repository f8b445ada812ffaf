"""`pusoy serve --share`, against a stand-in for cloudflared."""

import json
import os
import queue
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import psutil
import pytest

from benchmarks.servers import Node
from pusoy.cli.announce import Announcer
from pusoy.server.common.config import TunnelAddress
from pusoy.server.runtime import tunnel
from tests.cli import fake_cloudflared
from tests.refusals import refused
from tests.server.clients import TIMEOUT, Guest, Socket, code_of, eventually, play_on

LINK = f"https://{fake_cloudflared.NAME}"


@pytest.fixture
def facts(tmp_path, monkeypatch):
    """Puts the stand-in first on the PATH, and gives the file in which it describes itself."""
    program = tmp_path / "cloudflared"
    command = shlex.join([sys.executable, "-I", "-S", fake_cloudflared.__file__])
    program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("FAKE_FACTS", str(tmp_path / "facts"))
    return tmp_path / "facts"


def started(facts):
    eventually(facts.exists)
    said = json.loads(facts.read_text())
    return psutil.Process(said["pid"]), said


def get(url, **headers):
    return httpx.get(url, headers=headers, trust_env=False, timeout=TIMEOUT)


def test_a_relative_plays_through_the_link_and_local_play_outlasts_it(facts, tmp_path, monkeypatch):
    monkeypatch.setenv("TUNNEL_NAME", "my-other-tunnel")
    limits = "--limit=guesses_per_address=1:0.0001", "--limit=messages=9999:9999"
    with Node(tmp_path / "pusoy.db", "--share", *limits) as node:
        ana = Guest(node.start().url)
        cloudflared, said = started(facts)
        edge = f"http://127.0.0.1:{said['port']}"
        assert said["settings"] == []
        assert f"--config {os.devnull}" in " ".join(said["arguments"])
        code = ana.create(players=3, preset="quick", deals=1)

        def link_after(signal, words):
            cloudflared.send_signal(signal)
            eventually(lambda: words in node.output)
            return tuple(ana.get(f"/api/rooms/{code}/link").json().values())

        eventually(lambda: get(f"{edge}/healthz").status_code == 200)
        assert LINK not in node.output  # it would not work yet
        assert link_after(signal.SIGUSR1, "█") == (f"{LINK}/r/{code}", False)
        assert f"{LINK} or scan" in node.output

        ben = Guest(node.url, "Ben")
        abroad = Socket(edge, code, ben, origin=LINK)
        abroad.send({"type": "hello", "token": ben.token, "name": ben.name})
        abroad.next("state")
        home = ana.join(code)
        assert {seat.latest["welcome"]["link"] for seat in (home, abroad)} == {f"{LINK}/r/{code}"}
        assert f'"{LINK}/assets/preview.png"' in get(f"{edge}/r/{code}").text
        home.do("start")
        play_on([home, abroad])
        (replay,) = [deal["replay"] for deal in ana.get("/api/history").json()["deals"]]
        assert ana.get(f"/api/replays/{replay}").json()["link"] == f"{LINK}/replay/{replay}"

        def guess(visitor, **headers):
            return code_of(get(f"{edge}/api/rooms/AAAAAAAA", Visitor=visitor, **headers))

        assert [guess("203.0.113.5"), guess("203.0.113.6")] == ["no_such_room"] * 2
        assert guess("203.0.113.5", **{"X-Forwarded-For": "203.0.113.7"}) == "too_many_guesses"
        plain = get(f"{edge}/r/{code}?a=1", **{"Visitor-Scheme": "http"})
        assert (plain.status_code, plain.headers["location"]) == (308, f"{LINK}/r/{code}?a=1")
        assert code_of(get(edge, Origin="https://other.trycloudflare.com")) == "bad_origin"
        stranger = get(node.url, Host="other.trycloudflare.com", Accept="text/html")
        assert (stranger.status_code, LINK in stranger.text) == (403, False)

        local = f"{node.url}/r/{code}", True
        assert link_after(signal.SIGUSR2, "has dropped") == local
        assert link_after(signal.SIGUSR1, "works again") == (f"{LINK}/r/{code}", False)
        assert link_after(signal.SIGKILL, "has ended") == local
        home.do("say", text="Nandito pa ako")
        said_once = "through Cloudflare", "changes each time", "has dropped"
        assert [node.output.count(words) for words in said_once] == [1, 1, 1]
        assert "SEKRETO" not in node.output


def test_the_tunnel_has_ended_by_the_time_the_server_has(facts, tmp_path):
    with Node(tmp_path / "pusoy.db", "--share") as node:
        node.start()
        cloudflared, _ = started(facts)
        node.process.send_signal(signal.SIGINT)
        assert node.process.wait(60) == 0
        assert not cloudflared.is_running()
        assert "No public link" not in node.output


def test_the_tunnel_ends_even_if_the_server_is_killed(facts):
    script = (
        "from pusoy.server.runtime.tunnel import *\n"
        "Tunnel(TunnelAddress(), print).open('http://127.0.0.1:0'); input()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE) as server:
        cloudflared, _ = started(facts)
        server.kill()
    eventually(lambda: not cloudflared.is_running())


@pytest.fixture
def first_news(facts):
    news = queue.Queue()
    opened = tunnel.Tunnel(TunnelAddress(), lambda *told: news.put(told))

    def wait():
        opened.open("http://127.0.0.1:0")
        return news.get(timeout=TIMEOUT)

    yield wait
    opened.close()


def test_with_no_internet_the_host_gets_cloudflareds_reason(first_news, monkeypatch):
    monkeypatch.setenv("FAKE_OFFLINE", "1")
    news, detail = first_news()
    assert news == "failed"
    assert fake_cloudflared.OFFLINE in detail


def test_a_cloudflared_that_cannot_run_is_reported(first_news, tmp_path):
    (tmp_path / "cloudflared").write_bytes(b"\0 for another processor")
    news, detail = first_news()
    assert (news, "Exec format error" in detail) == ("failed", True)


def test_the_host_is_told_of_a_long_wait(monkeypatch, request):
    monkeypatch.setattr(tunnel, "SLOW_SECONDS", 0)
    assert request.getfixturevalue("first_news")() == ("slow", "")


def test_the_browser_opens_once_and_after_the_link_is_known(monkeypatch):
    opened = queue.Queue()
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr("webbrowser.open", opened.put)
    announcer = Announcer("127.0.0.1", None, browser=True, share=True)
    announcer.ready(8000)
    assert opened.empty()
    announcer.tunnel("open", LINK)
    announcer.tunnel("dropped", LINK)
    assert (opened.get(timeout=TIMEOUT), opened.empty()) == ("http://127.0.0.1:8000", True)


@pytest.mark.parametrize(
    ("system", "has", "code", "advice"),
    [
        ("darwin", "", "cloudflared_install", "brew install cloudflared"),
        ("win32", "", "cloudflared_install", "winget install"),
        ("linux", "dpkg", "cloudflared_install", "dpkg -i"),
        ("linux", "dnf", "cloudflared_install", ".rpm"),
        ("linux", "pacman", "cloudflared_install", "pacman -S"),
        ("linux", "dpkg termux-info", "cloudflared_install", "pkg install cloudflared"),
        ("linux", "", "cloudflared_missing", "developers.cloudflare.com"),
    ],
)
def test_without_cloudflared_the_advice_fits_the_system(monkeypatch, system, has, code, advice):
    with monkeypatch.context() as patch, refused(code, advice):
        patch.setattr("shutil.which", lambda name: Path(name) if name in has.split() else None)
        patch.setattr(sys, "platform", system)
        tunnel.find_cloudflared()
