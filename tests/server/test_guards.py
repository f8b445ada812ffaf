"""Host, Origin, tokens, proxies and headers."""

import re
from dataclasses import replace

import pytest
from websockets.exceptions import InvalidStatus

from pusoy.server.common.config import Rate
from pusoy.text import LANGUAGES
from tests.server.clients import Guest, Socket, code_of, http, seated
from tests.server.live import ROOMY


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1", ""])
def test_another_origin_is_refused(server, origin):
    assert code_of(http.post(f"{server}/api/guests", headers={"Origin": origin})) == "bad_origin"
    with pytest.raises(InvalidStatus, match="403"):
        Socket(server, "BABABABA", additional_headers={"Origin": origin})


def test_the_servers_own_origin_is_let_in(server):
    assert http.post(f"{server}/api/guests", headers={"Origin": server}).status_code == 201
    Socket(server, "BABABABA", origin=server)


@pytest.mark.parametrize(
    "host",
    [
        "rebound.example",
        "localhost.example",
        "x@localhost",
        "localhost/x",
        "[",
        "localhost:x",
        "a" * 3000 + ".localhost",
    ],
    ids=lambda host: host[:20],
)
def test_on_loopback_only_loopback_names_are_answered(server, host):
    assert code_of(http.get(f"{server}/healthz", headers={"Host": host})) == "bad_host"
    assert http.get(f"{server}/healthz", headers={"Host": "localhost:80"}).status_code == 200


@pytest.mark.parametrize(
    ("headers", "flags"),
    [
        ({"Host": "laro.example"}, "--public-url https://laro.example"),
        ({"Host": "laptop.local:8000"}, "--public-url http://laptop.local:8000"),
        (
            {"Host": "a.example:8443", "X-Forwarded-Proto": "https", "X-Forwarded-For": "::2"},
            "--public-url https://a.example:8443 --trusted-proxy 127.0.0.1",
        ),
        ({"Host": "<b>$(x)"}, "--public-url https://pusoy.example"),
        ({"Host": "["}, "--public-url https://pusoy.example"),
    ],
)
def test_under_an_unknown_name_a_person_gets_a_page_with_the_flag(server, headers, flags):
    page = http.get(f"{server}/r/BABABABA", headers={"Accept": "text/html", **headers})
    assert (page.status_code, page.headers["content-type"]) == (403, "text/html; charset=utf-8")
    offered = re.findall("<code>(.*?)</code>", re.sub("</?span>", "", page.text))
    assert offered == [flags] * len(LANGUAGES)
    assert "--share" in page.text
    assert "unsafe" not in page.headers["content-security-policy"]


def test_a_public_url_is_answered_and_shared(serve):
    public = "https://pusoy.example"
    url = serve(public_url=public)

    def status(origin):
        headers = {"Host": "pusoy.example", "Origin": origin}
        return http.post(f"{url}/api/guests", headers=headers).status_code

    assert (status(public), status("http://pusoy.example")) == (201, 403)
    assert public in http.get(url, headers={"Host": "typo.example"}).json()["reason"]["message"]
    page = http.get(url, headers={"Host": "typo.example", "Accept": "text/html"})
    assert f'<a href="{public}">' in page.text
    (ana,) = seated(url, 1, start=False)
    assert ana.latest["welcome"]["link"] == f"{public}/r/{ana.code}"
    assert not ana.latest["welcome"]["link_is_local"]


@pytest.mark.parametrize(
    ("proxies", "statuses"), [((), [201, 429, 429, 429]), (("127.0.0.1/32",), [201, 201, 429, 429])]
)
def test_forwarded_addresses_count_only_from_a_trusted_proxy(serve, proxies, statuses):
    url = serve(trusted_proxies=proxies, limits=replace(ROOMY, requests_per_address=Rate(1, 1e-3)))
    # The third made up its first address; the fourth is in the same home as the second.
    clients = ["192.0.2.1", "2001:db8::1", "192.0.2.9, 192.0.2.1", "2001:db8::2"]
    answers = [http.post(f"{url}/api/guests", headers={"X-Forwarded-For": one}) for one in clients]
    assert [answer.status_code for answer in answers] == statuses


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/games", "/api/history", "/metrics"])
def test_every_answer_carries_a_strict_policy(server, path):
    headers = http.get(server + path).headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_a_seat_needs_its_token_which_is_never_stored(serve, tmp_path):
    url = serve(tmp_path / "tokens.db")
    guest = Guest(url)
    guest.token = http.post(f"{url}/api/guests").json()["token"]
    code = guest.create(start=True)
    assert Guest(url, guest.name).join(code).state["seat"] is None
    assert guest.say_hello(code, token="guess").close_reason() == "bad_token"
    assert http.get(f"{url}/api/history").status_code == 401
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("tokens.db*"))
    assert code.encode() in stored
    assert guest.token.encode() not in stored


def test_a_fault_is_answered_and_logged_without_its_message(server, monkeypatch, faults):
    secret = "the ace of " + "spades"
    monkeypatch.setattr("pusoy.server.common.codes.read_code", lambda _: {}[secret])
    guest = Guest(server)
    assert code_of(guest.get("/api/rooms/BABABABA")) == "server_fault"
    assert guest.say_hello("BABABABA").close_reason() == "server_fault"
    assert [("KeyError" in line, secret in line) for line in faults()] == [(True, False)] * 2
