import pytest

from pusoy import IllegalMoveError, format_cards, parse_cards
from pusoy.dos import PASS, Deal, Rules
from tests.refusals import refused

FOUR = ["3C 7C JC AC", "4C 8C QC AS", "5C 9C KC AH", "6C TC 2C AD"]
GUARDED = Rules(last_card_rule=True)


def after(deal, *moves):
    for move in moves:
        deal = deal.pass_turn() if move == "pass" else deal.play(move)
    return deal


def legal(deal):
    return [str(move) for move in deal.legal_moves()]


@pytest.mark.parametrize(
    ("suit_order", "seat", "card"), [("CSHD", 1, "4C"), ("DCHS", 2, "4D"), ("SHDC", 0, "4S")]
)
def test_the_lowest_card_dealt_opens(suit_order, seat, card):
    deal = Deal.start(["4S 9S", "9C 4C", "2D 4D"], Rules(suit_order=suit_order))
    assert (deal.turn, legal(deal)) == (seat, [card])


def test_an_opening_without_the_lowest_card_is_refused_and_names_it():
    deal = Deal.start(["3C 3D 4C", "5C"])
    with refused("opening_card_missing", "3C", kind=IllegalMoveError):
        deal.play("4C")
    assert legal(deal) == ["3C", "3C 3D"]


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ("4C 4S", "too_low"),
        ("9C", "wrong_size"),
        ("4C 4S 4H", "wrong_size"),
        ("4C 9C", "ranks_differ"),
        ("4C 4S 9C 9S", "no_play_of_size"),
        ("4C 4S 9C 9S JC", "no_five_card_hand"),
        ("JC QC KS AS 2C", "run_not_counted"),
        ("2C 2D", "card_not_held"),
        ("9C 9C", "repeated_card"),
        ("9X", "unknown_card"),
    ],
)
def test_each_refusal_gives_its_reason(cards, code):
    deal = Deal.start(["8C 8S 3C", "4C 4S 4H 9C 9S JC QC KS AS 2C"], leader=0).play("8C 8S")
    with refused(code):
        deal.play(cards)


@pytest.mark.parametrize("move", [None, 3, "9X"])
def test_apply_refuses_what_is_not_a_move(move):
    with refused("unknown_card"):
        after(Deal.start(FOUR), "3C").apply(move)


def test_when_all_others_pass_the_last_to_play_leads_and_may_not_pass():
    deal = after(Deal.start(FOUR), "3C", "QC", "pass", "pass")
    assert (deal.turn, str(deal.table)) == (0, "QC")
    deal = deal.pass_turn()
    assert (deal.turn, deal.table, legal(deal)) == (1, None, ["4C", "8C", "AS"])
    with refused("must_lead"):
        deal.pass_turn()


def test_reenter_asks_a_seat_that_passed_again():
    deal = after(Deal.start(FOUR), "3C", "pass", "5C", "pass", "pass")
    assert (deal.turn, legal(deal)) == (1, ["8C", "QC", "AS", "pass"])


def test_lockout_skips_a_seat_until_the_table_clears():
    deal = after(Deal.start(FOUR, Rules(passing="lockout")), "3C", "pass", "5C", "pass")
    assert after(deal, "7C").turn == 2
    deal = deal.pass_turn()
    assert (deal.turn, deal.table) == (2, None)
    assert after(deal, "9C", "TC", "JC").turn == 1


def test_a_bomb_turns_the_table_into_five_cards():
    hands = ["2D 3C", "4C 4S 4H 4D 5C 6C", "7H 8H 9H TH JH 2C KC KS KH 7C 7S"]
    deal = Deal.start(hands, Rules(bomb_twos=True), leader=0).play("2D")
    assert legal(deal) == ["4C 4S 4H 4D 5C", "4C 4S 4H 4D 6C", "pass"]
    assert legal(deal.play("4C 4S 4H 4D 5C")) == ["7H 8H 9H TH JH", "pass"]
    assert legal(Deal.start(hands, Rules.preset("bomba"), leader=0).play("2D")) == ["pass"]


def test_last_card_rule_forces_the_highest_single_on_a_single():
    hands = ["9C 3C", "4S TS KH", "5C"]
    deal = Deal.start(hands, GUARDED, leader=0).play("9C")
    assert legal(deal) == ["KH"]
    with refused("must_beat_single"):
        deal.pass_turn()
    with refused("highest_single_required", "KH"):
        deal.play("TS")
    assert legal(Deal.start(hands, leader=0).play("9C")) == ["TS", "KH", "pass"]


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        (["4C 4S KH", "5C"], [], ["KH", "4C 4S"]),
        (["4C KH", "5C 6C", "7C"], [], ["4C", "KH"]),
        (["2C 3C", "4S KH", "5C"], ["2C"], ["pass"]),
        (["3C 3S 9C", "4C 4S KH", "5C"], ["3C 3S"], ["4C 4S", "pass"]),
    ],
    ids=["on a lead", "only the next seat", "nothing higher", "only singles"],
)
def test_the_reach_of_the_last_card_rule(hands, moves, expected):
    assert legal(after(Deal.start(hands, GUARDED, leader=0), *moves)) == expected


def test_the_opening_card_comes_before_the_last_card_rule():
    assert legal(Deal.start(["3C KH", "5C"], GUARDED)) == ["3C"]


def test_the_deal_ends_with_the_last_card():
    deal = Deal.start(["3C 3S", "4C 4S 5C"])
    with refused("deal_not_over"):
        deal.points()
    deal = deal.play("3C 3S")
    assert (deal.winner, deal.legal_moves()) == (0, ())
    with refused("deal_over"):
        deal.apply(PASS)


@pytest.mark.parametrize(
    ("penalty", "left", "points"),
    [
        ("per-card", (9, 7, 2), (18, -9, -7, -2)),
        ("per-card", (10, 11, 13), (34, -10, -11, -13)),
        ("double-ten", (9, 10, 13), (55, -9, -20, -26)),
        ("tiered", (10, 11, 13), (81, -20, -22, -39)),
        ("tiered", (9, 12, 17), (84, -9, -24, -51)),
    ],
)
def test_penalties(penalty, left, points):
    deck = (rank + suit for rank in "3456789TJQKA2" for suit in "CSHD")
    hands = [[next(deck) for _ in range(count)] for count in (1, *left)]
    assert Deal.start(hands, Rules(penalty=penalty)).play("3C").points() == points


@pytest.mark.parametrize(
    ("hands", "code"),
    [
        (["3C"], "bad_player_count"),
        (["3C", "4C", "5C", "6C", "7C"], "bad_player_count"),
        (["3C 4C", "4C"], "repeated_card"),
        (["3C", ""], "empty_hand"),
    ],
)
def test_impossible_hands_are_refused(hands, code):
    with refused(code):
        Deal.start(hands)


def test_a_view_knows_its_seat_and_who_is_next():
    hands = ["3C 4C 5C 6C 8S 9S", "3S 4S 5S 6S TH", "JC QC KC", "2D"]
    view = Deal.start(hands).play("3C").view(1)
    assert (view.counts, view.seat, view.turn, view.next_seat) == ((5, 5, 3, 1), 1, 1, 2)
    assert (format_cards(view.hand), view.played) == (hands[1], parse_cards("3C"))


@pytest.mark.parametrize("seat", [1, None])
def test_only_the_seat_in_turn_has_moves(seat):
    view = Deal.start(FOUR).view(seat)
    assert view.legal_moves() == ()
    with refused("not_your_turn"):
        view.check("4C")


@pytest.mark.parametrize("seat", [-1, 4, "0"])
def test_a_seat_that_is_not_at_the_table_sees_nothing(seat):
    with refused("bad_option_number", "seat"):
        Deal.start(FOUR).view(seat)
