"""``plan``, ``hint``, ``arrange``, ``score`` and ``review``."""

import json

import pytest

from pusoy.record import Record, dumps
from tests.cli.command import pusoy
from tests.coach.deals import played

MINE = "6C 6S 6H / 4C 4S 4H 9C 9S / KC KS KH 8C 8S"
THEIRS = "QC QS 7H / JC JS JH 2C 2S / 5C 5S 5H 5D AC"
DRAGON = "2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH"
RECORDS = [played(players=2, hand_size=9, names=["Ana", "[b]Ben"]), played("chinese", players=2)]


def answer(*arguments, **typed):
    done = pusoy(*arguments, "--json", **typed)
    assert done.status == 0, done.err
    return json.loads(done.out)


def test_a_plan_follows_the_rules_and_takes_cards_in_any_number_of_words():
    run = ["JC", "QC", "KS", "AS", "2C"]
    assert answer("plan", *run)["plays"] == [[card] for card in run]
    assert answer("plan", "jc,qc k♠ as2c", "--preset", "classic")["plays"] == [run]
    assert "1 play\n  J♣ Q♣ K♠ A♠ 2♣" in pusoy("plan", *run, "--rule", "straights=both").out


@pytest.mark.parametrize("speed", [[], ["--quick"]])
def test_a_hint_has_cards_and_a_reason(speed):
    found = answer("hint", "4C 9S 9H", "--left", "1,6,6", *speed)
    assert found["cards"] == ["9S", "9H"]
    assert found["reason"] == "The next player has one card left, so lead a pair."
    assert answer("hint", "4C", "--table", "KS", *speed)["cards"] == []
    shown = pusoy("hint", "4C 2H", "--table", "KS", "--played", "2D", *speed).out
    assert shown.startswith("2♥  Nobody can beat this")


def test_arrange_gives_the_rows_and_says_when_to_declare():
    found = answer("arrange", "2C 2S 3C 7C 8D 9S TH JC KS KH KD AH AD")
    assert (found["front"], found["instead"]) == (["AD", "AH", "3C"], None)
    assert answer("arrange", DRAGON)["instead"]["action"] == "declare"
    assert "declare it" in pusoy("arrange", DRAGON).out
    assert "declare" not in pusoy("arrange", DRAGON, "--preset", "plain").out


def test_score_settles_the_known_deal_from_arguments_or_input():
    assert answer("score", MINE, THEIRS)["points"] == [-3, 3]
    assert answer("score", MINE, THEIRS, "--rule", "bonuses=add")["points"] == [-4, 4]
    typed = f"# Friday\r\nNiño: {MINE.replace('/', '')}\r\n\r\nnatural {DRAGON}\r\nCel: Surrender"
    found = answer("score", "--rule", "surrender=2", typed=typed.encode("utf-16"))
    assert (found["names"], found["points"]) == (["Niño", "Player 2", "Cel"], [-11, 15, -4])
    assert "Ana against Player 2 -3" in pusoy("score", f"Ana: {MINE}", THEIRS).out


def test_score_compares_with_the_banker_alone():
    rules = ["--preset", "banker", "--rule", "surrender=2", "--banker", "2"]
    assert answer("score", MINE, THEIRS, "surrender", *rules)["points"] == [-3, 5, -2]


def test_review_covers_the_chosen_players_of_the_finished_deals():
    typed = dumps([Record("dos", RECORDS[0].hands, preset="quick"), *RECORDS])
    found = answer("review", "-", "--player", "2", typed=typed)["reviews"]
    assert [(one["deal"], one["seat"], one["game"]) for one in found] == [
        (2, 1, "dos"),
        (3, 1, "chinese"),
    ]
    assert len(answer("review", "-", "--deal", "3", typed=typed)["reviews"]) == 2
    shown = pusoy("review", "-", "--player", "[B]ben", typed=typed).out
    assert (": [b]Ben\n" in shown, "mistake" in shown, "luck" in shown) == (True, True, False)
    assert "for luck" in pusoy("review", "-", "--deal", "3", typed=typed).out
    assert "no finished deal" in pusoy("review", "-", "--deal", "1", typed=typed).err
    assert '"Dan"' in pusoy("review", "-", "--player", "Dan", typed=typed).err


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["plan", "3C", "3c"], "3C appears twice"),
        (["plan", ""], "not 0"),
        (["hint", "3C", "--table", "3C"], "both in your hand and on the table"),
        (["hint", "3C", "--left", "1,x"], '"1,x"'),
        (["hint", "3C", "--left", ""], "whole numbers"),
        (["hint", "3C", "--left", "5,5,5", "--rule", "hand_size=17"], "17"),
        (["arrange", "3C"], "13 cards"),
        (["arrange", DRAGON, "--banker"], "banker"),
        (["score"], "Two to four"),
        (["score", MINE, MINE], "Player 1's front and Player 2's front"),
        (["score", MINE, THEIRS, "--preset", "banker", "--banker", "3"], "--banker"),
        (["review", "missing.pusoy"], "missing.pusoy"),
    ],
)
def test_bad_input_is_named(arguments, named):
    done = pusoy(*arguments)
    assert (done.status, done.out) == (1, "")
    assert named in done.err
