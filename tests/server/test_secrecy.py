"""Everything that reaches a seat, a spectator or the log is recorded and searched for cards."""

import itertools
import json
import logging
import re

import pytest

from pusoy.cards import DECK, deal_hands
from pusoy.server.common import codes
from tests.server.clients import Guest, must_act, play_on, seated
from tests.server.live import stacked, with_store

SPELLINGS = {spelling: str(card) for card in DECK for spelling in (str(card), card.symbol)}
CARD = re.compile(rf"(?<![\w-])({'|'.join(SPELLINGS)})(?![\w-])")


@pytest.fixture(autouse=True)
def plain_hints(monkeypatch):
    """The strong bot's are slow, and would change as it warms up."""
    monkeypatch.setattr("pusoy.bots.dos.is_ready", lambda level: level == "easy")


def cards_in(text):
    return {SPELLINGS[found] for found in CARD.findall(text)}


def truth(database, code):
    """For each length of the log: the deal's hands, its replay id and the cards played face up."""
    hands, replay, played, found = [], None, set(), {}
    for seq, _, body in with_store(database, lambda store: store.read(code)):
        event = json.loads(body)
        if event["type"] == "dealt":
            hands, replay, played = (
                [cards_in(one) for one in event["hands"]],
                event["replay"],
                set(),
            )
        elif event["type"] == "acted":
            played = played | set(event["action"].get("cards", ()))
        found[seq + 1] = hands, replay, played
    return found


def leaks(heard, truth):
    """What these messages give away, and how many cards they rightly show."""
    found, shown, allowed, secret_id = [], 0, set(), None
    for text in heard:
        message = json.loads(text)
        if message["type"] == "table":  # the rules sheet, the same whatever is dealt
            continue
        if message["type"] == "state" and (deal := message["deal"]):
            hands, replay, played = truth[message["seq"]]
            is_dealt_in = message["seat"] in deal["seats"]
            own = hands[deal["seats"].index(message["seat"])] if is_dealt_in else set()
            allowed = own | played if deal["pending"] else set().union(*hands)
            secret_id = replay if deal["pending"] or not is_dealt_in else None
        named = cards_in(text) - allowed
        if message["type"] == "hint":
            # "Only the 2♦ can beat it" is counting, as long as it names all the highest unseen.
            unseen = [str(card) for card in reversed(DECK) if str(card) not in allowed]
            named -= set(itertools.takewhile(named.__contains__, unseen))
        found += named
        found += [secret_id] if secret_id and secret_id in text else []
        shown += len(cards_in(text))
    return found, shown


@pytest.mark.parametrize(
    ("people", "settings"),
    [
        (1, {"game": "dos", "deals": 2}),
        (3, {"game": "dos", "format": "matira-matibay", "preset": "quick", "players": 3}),
        (1, {"game": "chinese", "deals": 2}),
        (3, {"game": "chinese", "deals": 3, "preset": "banker"}),
    ],
    ids=str,
)
def test_no_hidden_card_is_ever_sent_or_logged(serve, tmp_path, caplog, people, settings):
    caplog.set_level(logging.DEBUG, "pusoy")
    seeds = iter(range(100))
    database = tmp_path / "secrets.db"
    url = serve(database, dealer=lambda players, size: deal_hands(players, size, next(seeds)))
    players = seated(url, people, **{"players": 4, **settings})
    code = players[0].code
    watchers = [Guest(url, "Eve").join(code)]
    pages, deals_seen = [], set()

    def pry(state):
        if state["phase"] == "playing" and state["deal"]["id"] not in deals_seen:
            deals_seen.add(state["deal"]["id"])
            guest = players[-1].guest
            paths = "/api/rooms", f"/api/rooms/{code}", f"/r/{code}", "/api/history"
            pages.extend(guest.get(path).text for path in paths)
            watchers.append(guest.join(code))  # a second tab
            watchers[-1].close()
        for player in players if state["seq"] % 8 == 0 else ():
            if must_act(player.sync()):
                player.ask("hint")
        return state["phase"] == "over"

    play_on(players, pry)
    watchers[0].sync()
    assert len(deals_seen) > 1
    known = truth(database, code)
    for socket in players + watchers:
        found, shown = leaks(socket.heard, known)
        assert found == []
        assert shown or socket in watchers[1:]  # a tab may have caught its player knocked out
    elsewhere = "\n".join([*pages, caplog.text])
    assert "Room made" in elsewhere
    assert cards_in(elsewhere) == set()
    everything = "".join(text for socket in players + watchers for text in socket.heard) + elsewhere
    for token in (socket.guest.token for socket in players + watchers):
        assert token not in everything
        assert codes.guest_of(token) not in everything


def test_a_live_deal_has_no_replay_even_for_someone_with_its_id(serve, tmp_path, game):
    sockets = seated(serve(tmp_path / "pusoy.db"), game=game, deals=1)
    ana = sockets[0]
    _, id, _ = truth(tmp_path / "pusoy.db", ana.code)[ana.state["seq"]]
    assert ana.guest.get(f"/api/replays/{id}").status_code == 404
    play_on(sockets)
    assert ana.guest.get(f"/api/replays/{id}").status_code == 200


def test_the_search_finds_a_leak():
    state = {"type": "state", "seq": 1, "seat": 0, "deal": {"seats": [0, 1], "pending": [0]}}
    known = {1: ([{"3C"}, {"TD"}], "the-id", set())}
    for slip, found in (("3C", []), ("Single 10♦", ["TD"]), ("the-id", ["the-id"])):
        assert leaks([json.dumps({**state, "x": slip}, ensure_ascii=False)], known)[0] == found


def test_what_a_seat_hears_does_not_depend_on_unseen_cards(serve, game):
    own, *others = ([*map(str, hand)] for hand in sorted(deal_hands(4, 13, seed=3)))  # 3C first

    def transcripts(first, second):
        ana, _, _ = seated(serve(dealer=stacked(own, first, second)), 3, game=game)
        eve = Guest(ana.guest.url, "Eve").join(ana.code)
        ana.ask("hint")
        for card in (
            others[0][0],
            others[2][0],
        ):  # held by someone in one deal, nobody in the other
            ana.act(card)
        ana.play()
        eve.sync()
        told = [
            [m for m in map(json.loads, one.heard) if m["type"] != "welcome"] for one in (ana, eve)
        ]
        return [
            [{**message, "id": None} for message in heard if message["type"] != "ack"]
            for heard in told
        ]

    assert transcripts(others[0], others[1]) == transcripts(others[1], others[2])
