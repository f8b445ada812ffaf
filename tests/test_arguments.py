"""What the public functions take, whichever module they are in."""

import json

import numpy as np
import pytest

from pusoy import Card, Match, Result, chinese, coach, dos, format_cards
from pusoy.arena import Contest
from pusoy.bots import dos_bot
from pusoy.record import Record, dumps
from tests.coach.deals import played
from tests.refusals import refused

RUN = "JC QC KS AS 2C"
DRAGON = "2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH"
MINE = chinese.Setting("6C 6S 6H", "4C 4S 4H 9C 9S", "KC KS KH 8C 8S")
THEIRS = chinese.Setting("QC QS 7H", "JC JS JH 2C 2S", "5C 5S 5H 5D AC")
DEAL = dos.Deal.start(["3C 3S KD", "4C 9H 9D"])
FULL = dos.Deal.shuffled(seed=1)
TAKING_RULES = {
    (dos, "classic", chinese): [
        lambda rules: dos.classify(RUN, rules),
        lambda rules: dos.plays_in(RUN, rules),
        lambda rules: dos.beats("4C", "3D", rules),
        lambda rules: dos.Deal.shuffled(rules, seed=1),
        lambda rules: dos.Deal.start(DEAL.hands, rules),
        lambda rules: coach.plans(RUN, rules),
        lambda rules: coach.position(RUN, rules),
        lambda rules: Record("dos", FULL.hands, rules=rules),
        lambda rules: Contest("easy", rules=rules),
    ],
    (chinese, "plain", dos): [
        lambda rules: chinese.score([MINE, THEIRS], rules),
        lambda rules: chinese.itemise([MINE, THEIRS], rules),
        lambda rules: chinese.natural(DRAGON, rules),
        lambda rules: chinese.Deal.shuffled(rules, seed=1),
        lambda rules: chinese.Deal.start(FULL.hands, rules),
    ],
}


@pytest.mark.parametrize(
    ("game", "preset", "other", "call"),
    [(*key, call) for key, calls in TAKING_RULES.items() for call in calls],
)
def test_rules_are_the_games_own_a_presets_name_or_none(game, preset, other, call):
    assert call(preset) == call(game.Rules.preset(preset))
    assert call(None) == call(game.Rules())
    for wrong in (other.Rules(), 0, game.Rules):
        with refused("rules_of_other_game"):
            call(wrong)
    with refused("unknown_preset"):
        call("")


@pytest.mark.parametrize(
    "call",
    [
        dos_bot("easy").choose,
        dos_bot("normal").choose,
        coach.hint,
        coach.Tracker,
        coach.review_setting,
    ],
)
def test_a_deal_is_not_taken_for_a_view(call):
    with refused("view_needed", "Deal.view(seat)"):
        call(DEAL)


@pytest.mark.parametrize("states", [DEAL, [], [played().final], played("chinese").states()])
def test_a_review_needs_every_state(states):
    with refused("states_needed"):
        coach.review(states, 0)


def test_beats_takes_cards_in_any_form_and_an_empty_table():
    assert dos.beats("9d 9c", [Card("9H"), Card("9S")])
    assert not dos.beats(dos.classify("9H 9S"), "9D 9C")
    assert dos.beats("3C", None)
    for play, other in ("3C 4C", None), ("3C", "pass"), (dos.PASS, "3C"), (None, "3C"):
        with refused("not_a_play"):
            dos.beats(play, other)


def test_a_move_goes_back_in_as_itself_its_cards_or_its_text():
    for deal in DEAL, DEAL.play("3C"):
        for move in deal.legal_moves():
            forms = move, move.cards, str(move), str(move).upper()
            after = {step(form) for step in (deal.play, deal.apply) for form in forms}
            assert [one.history[-1].move for one in after] == [move]


def test_a_pusoy_action_goes_back_in_as_its_text():
    assert chinese.Setting(str(MINE)) == chinese.Setting(MINE.cards) == MINE
    deal = chinese.Deal.start([MINE.cards, DRAGON], chinese.Rules(surrender=2))
    for seat, action in (0, MINE), (0, chinese.SURRENDER), (1, chinese.DECLARE):
        assert deal.apply(seat, str(action)) == deal.apply(seat, action)
    with refused("three_rows_needed", "2"):
        chinese.Setting(MINE.front, MINE.middle)


def test_cards_and_ranks_in_any_spelling():
    assert Card("TD") == Card("10", "d") == Card("10♦") == Card("t", "♦")
    assert format_cards("3c 10d") == format_cards(["3c", Card("TD")]) == "3C TD"
    with refused("wrong_card_count"):
        Card("3C 4C")
    tracker = coach.Tracker(DEAL.view(0))
    assert format_cards(tracker.out("10")) == format_cards(tracker.out("t")) == "TC TS TH TD"
    assert (tracker.can_be_beaten("KD"), tracker.can_be_beaten("2D")) == (True, False)
    with refused("unknown_rank", "11"):
        tracker.out("11")


@pytest.mark.parametrize(
    "call",
    [
        lambda n: dos.Deal.shuffled(seed=n(1)),
        lambda n: dos.Deal.shuffled(players=n(2), seed=1, leader=n(1)),
        lambda n: dos.Rules(hand_size=n(9)),
        lambda n: DEAL.view(n(1)).seat,
        lambda n: chinese.Deal.shuffled("banker", n(2), n(1), banker=n(1)),
        lambda n: json.dumps(chinese.Rules(sweep=n(1), natural_units={"dragon": n(1)}).to_dict()),
        lambda n: chinese.itemise([MINE, THEIRS])[0].seen_by(n(1)),
        lambda n: Match.start("points", n(2), n(1)),
        lambda n: coach.position("4C", left=[n(1)]),
        lambda n: dumps(Record("dos", FULL.hands, number=n(1), last_winner=n(1))),
        lambda n: Contest("easy", players=n(2), seed=n(1)).hands(n(1)),
    ],
)
def test_numpy_integers_are_integers_and_bools_are_not(call):
    assert repr(call(np.int64)) == repr(call(np.uint8)) == repr(call(int))
    for not_integer in bool, np.bool_, float:
        with pytest.raises(ValueError, match=r"True|\.0"):
            call(not_integer)


@pytest.mark.parametrize("game", ["dos", "chinese"])
def test_a_match_records_a_finished_deal(game):
    record, match = played(game), Match.start()
    assert record.final.result() == record.result
    assert match.record(record.final) == match.record(record.result)
    with refused("deal_not_over"):
        match.record(record.states()[0])
    with refused("result_needed", "tuple"):
        match.record(record.result.points)


def test_a_result_must_fit_its_match():
    match = Match.start("matira-matibay", 2)
    with refused("result_needs_loser"):
        match.record(Result((1, -1), (0,)))
    for winner, loser in (2, 1), (0, -1):
        with refused("bad_option_number"):
            match.record(Result((1, -1), (winner,), loser))


def test_reprs_say_what_a_thing_is():
    assert (repr(dos.Rules()), repr(chinese.Rules())) == ("dos.Rules()", "chinese.Rules()")
    assert repr(dos_bot("easy")) == "dos_bot('easy')"
    assert repr(dos_bot("normal", goal="win")) == "dos_bot('normal', goal='win')"
    assert repr(coach.Tracker(DEAL.play("3C").view(1))) == "<Tracker seat 1: 1 gone, 48 unseen>"
    deal = chinese.Deal.start([MINE.cards, THEIRS.cards], "banker").apply(0, MINE)
    assert repr(deal).startswith("<chinese.Deal KH KS KC 9S")
    assert repr(deal).endswith("2S 2C; banker 0; waiting for (1,)>")
