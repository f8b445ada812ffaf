import pytest

from pusoy import chinese
from pusoy.coach.chinese.scorekeeper import read_table
from tests.refusals import refused

ROWS = ("6C 6S 6H", "4C 4S 4H 9C 9S", "KC KS KH 8C 8S")
DRAGON = "2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH"
MIS_SET = ("AC AS AD", "2C 2S 3C 5C 7C", "TC TS JC QC 7S")


def test_rows_naturals_and_surrenders_are_read():
    rules = chinese.Rules(surrender=2)
    table = read_table([ROWS, DRAGON, None], rules)
    assert chinese.score(table, rules) == (-11, 15, -4)
    assert read_table([[" ".join(ROWS)], DRAGON, None], rules) == table


@pytest.mark.parametrize(
    ("second", "rules", "code", "words"),
    [
        (("AC AS 1D", "", ""), {}, "bad_shown_hand", 'Player 2\'s front: "1D" is not a card'),
        ((*MIS_SET[:2], "TC"), {}, "bad_shown_hand", "Player 2's back: Expected 5 cards"),
        (MIS_SET[:2], {}, "bad_shown_hand", "Player 2's hand"),
        (("AC AS 9S", *MIS_SET[1:]), {}, "card_shown_twice", "1's middle and Player 2's front"),
        (("AC AS TC", *MIS_SET[1:]), {}, "card_shown_twice", "2's front and Player 2's back"),
        (MIS_SET, {"mis_set": "refuse"}, "bad_shown_hand", "outranks"),
        (" ".join(MIS_SET), {}, "bad_shown_hand", "Player 2's hand: These cards make no natural"),
        (DRAGON, {"naturals": False}, "bad_shown_hand", "Player 2's hand"),
        (None, {}, "bad_shown_hand", "Player 2's hand"),
    ],
)
def test_a_fault_says_whose_hand_and_which_row(second, rules, code, words):
    with refused(code, words):
        read_table([ROWS, second], chinese.Rules(**rules))


def test_a_table_needs_two_to_four_hands():
    with refused("bad_player_count"):
        read_table([ROWS], chinese.Rules())
