"""Finished deals as they are stored, and practice rooms that start from a position."""

import pytest

from pusoy import games, parse_cards
from pusoy.room.deals import Position, SeatAction
from pusoy.room.settings import Settings
from tests.refusals import refused
from tests.server.clients import Guest, must_act, play_on, seated
from tests.server.live import practice_room, read_deal


def practise(database, guest, position, **settings):
    table = Settings(pace="instant", bot_level="easy", **settings)
    return practice_room(database, guest, position, table)


@pytest.mark.parametrize(
    ("game", "rules"), [("dos", {"opener": "winner"}), ("chinese", {"banker": "rotating"})]
)
def test_a_stored_deal_replays_to_its_result_and_can_be_tried_again(serve, tmp_path, game, rules):
    database = tmp_path / "pusoy.db"
    ana, ben = seated(serve(database), game=game, rules=rules, deals=2, players=3)
    play_on([ana, ben])
    record = read_deal(database, ana.deal["replay"])
    assert (record.names, record.number, record.practice) == (["Ana", "Ben", "Kalabaw"], 1, False)
    played = games.GAMES[record.game].game
    hands = [parse_cards(hand) for hand in record.hands]
    state = played.start(
        hands, played.rules_type(**record.rules), record.number, record.last_winner
    )
    for step in record.actions:
        state = played.apply(state, step.seat, played.parse_action(step.action))
    history = ben.guest.get("/api/history").json()
    assert history["deals"][0]["points"] == played.result(state).points[1]

    opening = {name: getattr(record, name) for name in ("hands", "number", "last_winner")}
    seat = record.actions[-1].seat
    position = Position(**opening, actions=record.actions[:-1], seat=seat)
    again = ben.guest.join(practise(database, ben.guest, position, game=game, rules=rules))
    assert (again.state["seat"], again.latest["table"]["practice"]) == (seat, True)
    first_screen = again.screen
    again.act(action=record.actions[-1].action)
    assert again.state["phase"] == "over"
    assert tuple(again.state["match"]["points"]) == played.result(state).points
    assert read_deal(database, again.deal["replay"]).practice
    assert ben.guest.get("/api/history").json() == history
    again.do("ready")
    assert again.until(must_act)["deal"]["screen"] == first_screen


def test_nobody_else_can_be_shown_a_stacked_deal(serve, tmp_path):
    database = tmp_path / "pusoy.db"
    guest = Guest(serve(database))
    code = practise(database, guest, Position(hands=["3C", "4C"], seat=0), listed=True)
    ana, stranger = guest.join(code), Guest(guest.url, "Ben")
    assert not ana.latest["table"]["settings"]["listed"]
    assert stranger.say_hello(code, watch=True).close_reason() == "practice_is_solo"
    ana.play("3C")
    assert ana.refusal("reopen") == "practice_is_fixed"
    ana.ask("leave")
    assert stranger.say_hello(code).close_reason() == "practice_is_solo"


def lead(card, seat=0):
    return (SeatAction(seat, {"type": "play", "cards": [card]}),)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"seat": 2}, "bad_option_number"),
        ({"last_winner": -1}, "bad_option_number"),
        ({"actions": lead("3C", seat=7)}, "bad_option_number"),
        ({"hands": ["3C"]}, "bad_player_count"),
        ({"hands": ["3C", "3C"]}, "repeated_card"),
        ({"actions": lead("4C")}, "card_not_held"),
        ({"actions": lead("3C")}, "position_is_over"),
        ({"actions": lead("3C") * 2}, "deal_over"),
    ],
)
def test_an_impossible_position_is_refused(tmp_path, changes, code):
    position = Position(**{"hands": ["3C", "4C"], "seat": 0, **changes})
    with refused(code):
        practise(tmp_path / "pusoy.db", Guest(""), position)
