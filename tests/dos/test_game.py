import pytest

from pusoy import parse_cards
from pusoy.dos import PASS, Deal, Rules, classify
from pusoy.dos.game import GAME
from tests.refusals import refused

HANDS = [parse_cards(hand) for hand in ("3C 4C", "9H KD", "5S 6S")]


@pytest.mark.parametrize(
    ("opener", "last_winner", "seat", "moves"),
    [("winner", None, 0, ["3C"]), ("winner", 1, 1, ["9H", "KD"]), ("lowest-card", 1, 0, ["3C"])],
)
def test_who_opens_a_later_deal(opener, last_winner, seat, moves):
    deal = GAME.start(HANDS, Rules(opener=opener), 1, last_winner)
    assert list(GAME.pending(deal)) == [seat]
    assert [str(move) for move in deal.legal_moves()] == moves


def test_a_pass_sent_twice_or_after_the_table_cleared_is_refused():
    asked = GAME.start(HANDS, Rules()).play("3C")
    passed = GAME.apply(asked, 1, PASS)
    cleared = GAME.apply(passed, 2, PASS)
    for deal in (passed, cleared):
        with refused("not_your_turn"):
            GAME.apply(deal, 1, PASS)


def test_a_seats_next_decision_has_a_new_id():
    asked = GAME.start(HANDS, Rules()).play("3C")
    asked_again = asked.pass_turn().play("5S").pass_turn()
    assert GAME.pending(asked)[1] != GAME.pending(asked_again)[1]


@pytest.mark.parametrize(
    "data",
    [
        None,
        "pass",
        {},
        {"type": "play"},
        {"type": "play", "cards": []},
        {"type": "play", "cards": [""]},
        {"type": "play", "cards": [" ", ","]},
        {"type": "play", "cards": "3C"},
        {"type": "pass", "cards": ["3C"]},
    ],
)
def test_a_malformed_action_is_never_taken_for_a_pass(data):
    with refused("bad_dos_action"):
        GAME.parse_action(data)


@pytest.mark.parametrize(
    ("hands", "suit_order", "loser"),
    [
        (["3C", "4C 5C 6C", "2C 2D"], "CSHD", 1),
        (["3C", "4C 2C", "AH AD", "2D"], "CSHD", 1),
        (["3C", "4C 2S", "5C 2D"], "CSHD", 2),
        (["3C", "4C 2S", "5C 2D"], "DCHS", 1),
    ],
)
def test_the_loser_has_the_most_cards_then_the_highest(hands, suit_order, loser):
    deal = Deal.start(hands, Rules(suit_order=suit_order))
    assert GAME.result(deal) is None
    deal = deal.play("3C")
    assert (GAME.result(deal).winners, GAME.result(deal).loser) == ((0,), loser)
    assert GAME.pending(deal) == {}


@pytest.mark.parametrize(("preset", "counts"), [("standard", False), ("classic", True)])
def test_a_straight_gets_one_answer_by_every_route(preset, counts):
    rules, run = Rules.preset(preset), "JC QC KS AS 2C"
    deal = Deal.start([run, "3C"], rules, leader=0)
    action = GAME.parse_action({"type": "play", "cards": run.split()})
    assert (classify(run, rules) is not None) == counts
    assert (run in map(str, deal.view(0).legal_moves())) == counts
    if counts:
        assert GAME.apply(deal, 0, action) == deal.play(run)
    else:
        with refused("run_not_counted"):
            GAME.apply(deal, 0, action)
