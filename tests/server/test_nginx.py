"""deploy/nginx.conf, run by a real nginx in front of two nodes."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx
import psycopg
import pytest

from benchmarks.servers import free_port, wait_until
from pusoy.server.storage.opening import database_url, postgres_arguments
from tests.server.clients import TIMEOUT, Guest, Socket, eventually, play_on
from tests.server.live import ROOMY, live_server
from tests.server.tls import certify, through_tls

SITE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
NGINX = shutil.which("nginx", path=f"{os.environ.get('PATH')}:/usr/sbin")
pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")),
    reason="nginx or openssl was not found. On Debian: apt install nginx-light openssl",
)


def start_nginx(stack, folder, port, nodes, balancing="random;"):
    """Only the addresses, the files and the balancing differ from the file that is shipped."""
    tls = certify(folder)
    site = SITE.read_text()
    for shipped, local in {
        "    random;": balancing,
        "listen 80": "listen unix:http",
        "listen [::]:80": "listen unix:http6",
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen [::]:443": "listen unix:https6",
        "/var/www/html": str(folder),
        "/var/log/nginx": str(folder),
        "127.0.0.1:8001": nodes[0].removeprefix("http://"),
        "127.0.0.1:8002": nodes[1].removeprefix("http://"),
        "/etc/letsencrypt/live/pusoy.example": str(folder),
    }.items():
        assert shipped in site
        site = site.replace(shipped, local)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    main = "daemon off; master_process off; pid pid; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {paths}\n{site}}}")
    command = [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "log"]
    process = stack.enter_context(subprocess.Popen(command, cwd=folder))
    stack.callback(process.kill)

    def is_up():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    wait_until(is_up, process, folder / "log")
    return tls


@pytest.mark.parametrize(("balancing", "nodes_used"), [("", 2), ("hash $uri consistent;", 1)])
def test_a_match_over_tls_outlives_a_node(postgres, tmp_path, balancing, nodes_used):
    """With no rule nginx takes the nodes in turn, which is sure to part two players."""
    assert balancing in SITE.read_text()
    database, port = postgres.new_database(), free_port()
    public = f"https://127.0.0.1:{port}"
    config = {"public_url": public, "trusted_proxies": ("127.0.0.1",)}
    with ExitStack() as stack, ExitStack() as first_only:
        nodes = [
            owner.enter_context(live_server(database, limits=ROOMY, **config))
            for owner in (first_only, stack)
        ]
        tls = start_nginx(stack, tmp_path, port, nodes, balancing)

        def join(guest):
            plain = f"http://127.0.0.1:{port}"
            seat = Socket(plain, code, guest, sock=through_tls(tls, port), origin=public)
            seat.send({"type": "hello", "token": guest.token, "name": guest.name})
            seat.next("state")
            return seat

        guests = [Guest(nodes[1], name) for name in ("Ana", "Ben")]
        code = guests[0].create(players=3, preset="quick", deals=1)
        seats = [join(guest) for guest in guests]
        assert seats[0].latest["welcome"]["link"] == f"{public}/r/{code}"
        seats[0].do("start")
        with psycopg.connect(**postgres_arguments(database_url(database))) as connection:
            query = "SELECT members FROM presence WHERE room = %s ORDER BY members"
            present = [("1",), ("2",)] if nodes_used == 2 else [("1 2",)]
            eventually(lambda: connection.execute(query, [code]).fetchall() == present)
        with httpx.Client(verify=tls, trust_env=False) as browser:
            page = browser.get(f"{public}/r/{code}")
            assert {"strict-transport-security", "content-security-policy"} <= set(page.headers)
            first_only.close()
            assert [browser.get(f"{public}/healthz").status_code for _ in range(2)] == [200] * 2
        if nodes_used == 2:
            eventually(lambda: {seat.raw.close_code for seat in seats} == {None, 1012})
        play_on([join(guest) for guest in guests])


def test_a_node_that_hangs_holds_up_one_request_and_is_then_avoided(server, tmp_path):
    port = free_port()
    with ExitStack() as stack:
        hung = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        nodes = [f"http://127.0.0.1:{hung.getsockname()[1]}", server]
        tls = start_nginx(stack, tmp_path, port, nodes, balancing="")  # each in turn
        code = Guest(server).create()
        with httpx.Client(verify=tls, trust_env=False, timeout=TIMEOUT) as browser:
            answers = [browser.get(f"https://127.0.0.1:{port}/api/rooms/{code}") for _ in range(4)]
        assert {answer.status_code for answer in answers} == {200}
        hung.setblocking(False)
        hung.accept()[0].close()
        with pytest.raises(BlockingIOError):
            hung.accept()
    assert "504, 200" in (tmp_path / "pusoy.log").read_text()
    assert not [log for log in tmp_path.glob("*log") if code in log.read_text()]


@pytest.mark.parametrize("listener", ["http", "http6"])
def test_plain_http_serves_certbots_challenge_and_redirects_the_rest(
    server, tmp_path, monkeypatch, listener
):
    challenge = tmp_path / ".well-known" / "acme-challenge" / "token"
    challenge.parent.mkdir(parents=True)
    challenge.write_text("proof")
    with ExitStack() as stack:
        start_nginx(stack, tmp_path, free_port(), [server, server])
        monkeypatch.chdir(tmp_path)  # a socket's whole path could be too long
        transport = httpx.HTTPTransport(uds=listener)
        with httpx.Client(transport=transport, timeout=TIMEOUT) as client:
            site = "http://pusoy.example"
            assert client.get(f"{site}/.well-known/acme-challenge/token").text == "proof"
            assert client.get(f"{site}/r/X").headers["location"] == "https://pusoy.example/r/X"
