"""Rooms under the rules that change how a deal or a match ends."""

import pytest

from tests.server.clients import play_on, seated


@pytest.mark.parametrize(
    ("game", "preset", "rules"),
    [
        ("dos", "places", {"passing": "lockout", "last_card_rule": True, "hand_size": 9}),
        ("dos", "standard", {"hand_size": 17, "spare_card": True, "four_cards": "two-pair"}),
        ("chinese", "one-bet", {"ties": "suits", "wheel": "second-highest"}),
    ],
)
def test_a_first_to_match_ends_at_its_target(server, game, preset, rules):
    settings = {"game": game, "preset": preset, "rules": rules, "players": 3}
    sockets = seated(server, 2, **settings, format="first-to", target=3, pace="instant")
    play_on(sockets)
    state = sockets[0].sync()
    points = state["match"]["points"]
    assert state["phase"] == "over"
    assert sockets[0].latest["table"]["settings"]["target"] == 3
    assert points[state["match"]["winners"][0]] == max(points) >= 3
