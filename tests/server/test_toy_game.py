"""A game that src/ has never heard of plays through a room on a real server."""

import pytest

from pusoy.record import loads
from pusoy.server.schema import schema
from tests import toy
from tests.server.clients import code_of, http, in_phase, must_act, seated


@pytest.fixture(autouse=True)
def _toy():
    with toy.registered():
        yield


def lay(socket, card):
    socket.until(must_act)
    return socket.ask("act", decision=socket.deal["decision"], action={"type": "lay", "card": card})


def test_two_people_and_a_bot_play_a_deal_and_get_its_record(serve):
    url = serve()
    ana, ben = seated(url, game="toy", players=3, format="single", rules={"low_wins": True})
    dealt = [socket.screen["hand"] for socket in (ana, ben)]
    assert not any(f'"{card}"' in text for card in dealt[0] for text in ben.heard)
    assert code_of(lay(ana, dealt[1][0])) == "card_not_held"
    for cards in zip(*dealt, strict=True):
        for socket, card in zip((ana, ben), cards, strict=True):
            assert lay(socket, card)["type"] == "ack"
            socket.sync()
    ana.until(in_phase("over"))

    path = f"{url}/api/replays/{ana.deal['replay']}"
    [record] = loads(http.get(f"{path}/record").content)
    assert (record.game, record.names[:2], record.rules.low_wins) == ("toy", ("Ana", "Ben"), True)
    assert [str(card) for _, card in record.actions] == ana.screen["played"]
    assert record.result
    assert http.get(f"{path}?seat=0").json()["frames"][-1]["screen"] == ana.screen
    assert "no_coach" in http.get(f"{path}/review?seat=0").text


def test_it_is_offered_and_previews_but_has_no_coach(serve):
    url = serve()
    forms = http.get(f"{url}/api/games?language=fil").json()["games"]
    assert (forms[-1]["name"], forms[-1]["label"]) == ("toy", "Pataasan")
    ana, _ = seated(url, game="toy")
    reply = ana.ask("preview", action={"type": "lay", "card": ana.screen["hand"][0]})
    assert reply["preview"] == {"game": "toy", "refusal": None}
    assert ana.refusal("hint") == "no_coach"
    assert code_of(http.get(f"{url}/api/lessons/toy")) == "no_coach"


def test_its_types_join_the_protocols_schema():
    assert {"ToyScreen", "ToyPreview", "DosScreen"} <= schema()["$defs"].keys()
