"""What a chat app gets for a link."""

import struct
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from pusoy.server.common.config import Rate
from pusoy.text import say
from tests.server.clients import Guest, code_of, http
from tests.server.live import ROOMY


def tags_of(page):
    class Tags(HTMLParser):
        def handle_starttag(self, tag, attributes):
            given = dict(attributes)
            if tag == "meta" and "property" in given:
                assert given["property"] not in tags
                tags[given["property"]] = given["content"]

    tags = {}
    assert page.status_code == 200
    Tags().feed(page.text)
    return tags


def test_a_preview_says_who_invites_and_to_which_game(serve, game):
    url = serve(public_url="https://pusoy.example")
    code, label = Guest(url, "Lola").create(game=game), say("en", f"{game}.label")
    tags = tags_of(http.get(f"{url}/r/{code.lower()}"))
    assert tags["og:title"] == f"Lola invites you to {label}"
    assert tags["og:url"] == f"https://pusoy.example/r/{code}"
    assert tags["og:image"] == "https://pusoy.example/assets/preview.png"
    tags = tags_of(http.get(f"{url}/r/{code}", headers={"Accept-Language": "fil-PH,en"}))
    assert tags["og:title"] == f"Niyayaya ka ni Lola sa {label}"


@pytest.mark.parametrize("path", ["/", "/r/AAAAAAAA", "/replay/any"])
def test_the_picture_is_one_that_chat_apps_take(server, path):
    tags = tags_of(http.get(server + path))
    picture = http.get(tags["og:image"])
    assert picture.headers["content-type"] == tags["og:image:type"] == "image/png"
    size = int(tags["og:image:width"]), int(tags["og:image:height"])
    assert struct.unpack(">II", picture.content[16:24]) == size == (1200, 630)
    assert len(picture.content) < 300_000  # WhatsApp drops larger ones


@pytest.mark.parametrize("name", ['"><script>', r"{game} \1 &lt;", "<title>Niño"])
def test_a_name_stays_text(server, name):
    page = http.get(f"{server}/r/{Guest(server, name).create()}")
    assert tags_of(page)["og:title"] == f"{name} invites you to Pusoy Dos"
    assert name not in page.text


def test_fetching_it_joins_nothing_and_shows_nothing_of_the_table(server):
    ana = Guest(server)
    code = ana.create()
    seat = ana.join(code)
    card = ana.get(f"/api/rooms/{code}").json()
    before = http.get(f"{server}/r/{code}")
    assert ana.get(f"/api/rooms/{code}").json() == card
    assert "set-cookie" not in before.headers
    assert "private" in before.headers["cache-control"]
    Guest(server, "Ben").join(code)
    seat.do("start")
    assert ana.get(f"/r/{code}").text == before.text


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_preview_is_a_guess_like_any_other(serve, method):
    url = serve(limits=replace(ROOMY, guesses_per_address=Rate(2, 1e-6)))
    code = Guest(url, "Lola").create()
    assert all("Lola" in http.get(f"{url}/r/{code}").text for _ in range(3))
    http.request(method, f"{url}/r/AAAAAAAA")
    assert code_of(http.get(f"{url}/api/rooms/AAAAAAAA")) == "no_such_room"
    assert code_of(http.get(f"{url}/api/rooms/{code}")) == "too_many_guesses"
    assert code_of(http.get(f"{url}/api/rooms/{code}/link")) == "too_many_guesses"
    right, wrong = (http.request(method, f"{url}/r/{one}") for one in (code, "AAAAAAAA"))
    assert (right.status_code, right.text) == (200, wrong.text)
    assert right.headers["content-length"] == wrong.headers["content-length"]
