"""deploy/Caddyfile under a real Caddy, and as much of the unit and the Dockerfile as runs here."""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import httpx
import pytest
from typer.main import get_command

from benchmarks.servers import free_port, wait_until
from pusoy.cli import app
from pusoy.server.common.config import Rate
from pusoy.server.storage.database import Database, StorageError
from tests.server.clients import TIMEOUT, Guest, Socket, play_on
from tests.server.live import ROOMY, live_server
from tests.server.tls import certify, through_tls

ROOT = Path(__file__).parents[2]
UNIT = (ROOT / "deploy" / "pusoy.service").read_text()
DOCKERFILE = (ROOT / "Dockerfile").read_text()
NAME = "pusoy.example"


def needs(program, package):
    reason = f"{program} was not found. On Debian: apt install {package}"
    return pytest.mark.skipif(not shutil.which(program), reason=reason)


def settings_of(arguments):
    name, *flags = arguments
    return get_command(app).commands[name].make_context(name, flags).params


def start_caddy(stack, folder, port, upstream, shipped_port):
    """Only the addresses and the certificate differ. It asks no authority for anything."""
    tls = certify(folder, f"DNS:{NAME}")
    certificate = "tls fullchain.pem privkey.pem"
    site = (ROOT / "deploy" / "Caddyfile").read_text()
    for shipped, local in {
        "\n{\n": "\n{\nadmin off\nauto_https off\nocsp_stapling off\n",
        f"\n{NAME} {{": f"\nhttps://{NAME}:{port} {{\nbind 127.0.0.1\n{certificate}",
        f"127.0.0.1:{shipped_port}": upstream.removeprefix("http://"),
        "lb_try_duration 5s": "lb_try_duration 1ms",
    }.items():
        assert shipped in site
        site = site.replace(shipped, local)
    (folder / "Caddyfile").write_text(site)
    log = stack.enter_context((folder / "log").open("w"))
    home = {"HOME": str(folder), "PATH": os.environ["PATH"]}
    caddy = subprocess.Popen(["caddy", "run"], cwd=folder, env=home, stdout=log, stderr=log)
    stack.enter_context(caddy)
    stack.callback(caddy.kill)

    def is_up():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    wait_until(is_up, caddy, folder / "log")
    return tls


@needs("caddy", "caddy")
@needs("openssl", "openssl")
def test_a_match_through_caddy_with_the_units_flags(tmp_path):
    unit = settings_of(shlex.split(re.search("ExecStart=(.*)", UNIT.replace("\\\n", ""))[1])[1:])
    public, port = unit["public_url"], free_port()
    config = {"public_url": public, "trusted_proxies": tuple(unit["trusted_proxy"])}
    limits = replace(ROOMY, guesses_per_address=Rate(1, 1e-6))
    with ExitStack() as stack, ExitStack() as pusoy:
        url = pusoy.enter_context(live_server(tmp_path / "pusoy.db", limits=limits, **config))
        tls = start_caddy(stack, tmp_path, port, url, unit["port"])

        def get(path, source="127.0.0.1", **headers):
            transport = httpx.HTTPTransport(verify=tls, local_address=source)
            with httpx.Client(transport=transport, timeout=TIMEOUT) as browser:
                address, name = f"https://127.0.0.1:{port}{path}", {"sni_hostname": NAME}
                return browser.get(address, headers={"Host": NAME, **headers}, extensions=name)

        guests = [Guest(url, name) for name in ("Ana", "Ben")]
        code, seats = guests[0].create(players=3, preset="quick", deals=1), []
        for guest in guests:
            carried = through_tls(tls, port, NAME)
            seats.append(Socket(f"http://{NAME}", code, guest, sock=carried, origin=public))
            seats[-1].send({"type": "hello", "token": guest.token, "name": guest.name})
            seats[-1].next("state")
        assert seats[1].latest["welcome"]["link"] == f"{public}/r/{code}"
        seats[0].do("start")
        play_on(seats)
        page = get(f"/r/{code}")
        assert {"strict-transport-security", "content-security-policy"} <= set(page.headers)
        assert "Ana invites you" in page.text
        if sys.platform == "linux":  # where all of 127.x is loopback
            claims = {"X-Forwarded-For": "203.0.113.9"}
            tries = ("127.0.0.2", {}), ("127.0.0.2", claims), ("127.0.0.3", {})
            answers = [get("/api/rooms/AAAAAAAA", source, **headers) for source, headers in tries]
            assert [answer.status_code for answer in answers] == [404, 429, 404]
        pusoy.close()
        assert seats[0].wait_closed() == 1012
        assert get(f"/r/{code}").status_code == 502
    assert code not in (tmp_path / "log").read_text()


@needs("systemd-analyze", "systemd")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "pusoy.service"
    unit.write_text(UNIT.replace("/opt/pusoy/bin/pusoy", sys.executable))  # it must exist
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (checked.returncode, "pusoy.service" in checked.stderr) == (0, False), checked.stderr


def instruction(name):
    return json.loads(re.search(rf"^{name} .*?(\[.*)", DOCKERFILE, re.MULTILINE)[1])


def test_the_image_keeps_its_games_in_its_volume(monkeypatch):
    for name, value in re.findall(r"(PUSOY_\w+)=(\S+)", DOCKERFILE):
        monkeypatch.setenv(name, value)
    settings = settings_of(instruction("CMD"))
    assert f"VOLUME {Path(settings['database']).parent}\n" in DOCKERFILE
    assert f"EXPOSE {settings['port']}\n" in DOCKERFILE
    assert (settings["host"], settings["browser"]) == ("0.0.0.0", False)


def test_the_images_health_check_follows_the_server(serve, monkeypatch):
    monkeypatch.setenv("PUSOY_PORT", serve().rpartition(":")[2])
    command = [sys.executable, *instruction("HEALTHCHECK")[1:]]
    assert subprocess.run(command).returncode == 0

    async def fail(_):
        raise StorageError("storage_unavailable")

    monkeypatch.setattr(Database, "check", fail)
    assert subprocess.run(command).returncode == 1
