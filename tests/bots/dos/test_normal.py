import random
from dataclasses import replace

import pytest

from pusoy import DECK, format_cards, parse_cards
from pusoy.bots.dos.normal import NormalBot
from pusoy.dos import PASS, Deal, Rules, Turn, classify
from tests.dos.house import random_positions
from tests.refusals import refused


def position(hand, table=None, rivals=(9, 9, 9), gone="", rules=None):
    """Seat 0 to move, on a table played by the last seat, with the `gone` cards played before."""
    seen = parse_cards([hand, table or "", gone])
    unseen = iter(card for card in DECK if card not in seen)
    hands = [hand, *([next(unseen) for _ in range(count)] for count in rivals)]
    view = Deal.start(hands, rules, leader=0).view(0)
    last = len(rivals)
    history = [Turn(last, classify(card)) for card in parse_cards(gone)]
    if table:
        view = replace(view, table=classify(table, rules), table_seat=last)
        history.append(Turn(last, view.table))
    return replace(view, history=tuple(history))


def choice(*arguments, goal="points", **options):
    return str(NormalBot(goal).choose(position(*arguments, **options)))


def test_it_splits_its_hand_into_few_plays():
    # The lowest straight would break the pair of threes and strand the eight.
    deal = Deal.start(["3C 3S 4H 5D 6C 7S 8H KD", "9C 9S TC JC QS QH AC 2C 2S"])
    leads = set()
    while not deal.is_over:
        move = PASS if deal.turn else NormalBot().choose(deal.view(0))
        leads.add(str(move))
        deal = deal.apply(move)
    assert leads == {"4H 5D 6C 7S 8H", "3C 3S", "KD", "pass"}


def test_it_sheds_low_cards_early():
    assert choice("4C 7S 9H QD KS 2C") == "4C"
    assert choice("4C 7S 9H QD KS 2C", "5D") == "7S"


def test_it_does_not_break_a_hand_lightly():
    assert choice("5C 6S 7H 8D 9C QS 3S", "4D") == "QS"
    assert choice("6C 6S TH 3S 4S", "4D") == "TH"


def test_it_passes_on_purpose():
    assert choice("3C 4S 8C 9S TH JD QC", "7D") == "pass"


def test_it_keeps_a_way_back_in_until_that_is_the_way_out():
    assert choice("3C 4S 6H 8D 9C JS 2D", "AD") == "pass"
    assert choice("3C 4S 5H 6D 7C 2D", "AD") == "2D"


def test_it_spends_its_way_in_when_someone_is_nearly_out():
    assert choice("3C 4S 6H 8D 9C JS 2D", "AD", rivals=(9, 9, 2)) == "2D"


def test_it_counts_the_twos_and_aces():
    # The king is the way out only once nothing above it is left.
    hand = "4C 4S KD"
    assert choice(hand, rivals=(5, 5, 5)) == "4C 4S"
    assert choice(hand, rivals=(5, 5, 5), gone="AC AS AH AD 2C 2S 2H 2D") == "KD"


@pytest.mark.parametrize("rivals", [(1, 9, 9), (9, 1, 9), (9, 9, 1), (1,)])
def test_against_one_card_it_leads_combinations_or_its_highest_single(rivals):
    assert choice("3C 8S QC QH KD", rivals=rivals) == "QC QH"
    assert choice("3C 8S JH KD", rivals=rivals) == "KD"


def test_it_follows_high_when_the_next_seat_has_one_card():
    assert choice("3C 8S JH KD", "5D", rivals=(1, 9, 9)) == "KD"


def test_it_knows_which_seat_is_next():
    hands = ["4C 4S 4H 4D 5C 6C", "7C 9S JH KD 3S", "8C 8S 8H", "TD"]
    deal = Deal.start(hands, leader=0).play("6C")
    assert deal.view(1).counts == (5, 5, 3, 1)
    assert str(NormalBot().choose(deal.view(1))) != "KD"
    deal = Deal.start([hands[0], hands[1], hands[3], hands[2]], leader=0).play("6C")
    assert str(NormalBot().choose(deal.view(1))) == "KD"


def test_it_goes_out_when_it_can():
    assert choice("2C 2D", "3C 3S") == "2C 2D"
    assert choice("3C 3S 3H 3D 4C", "2D", rules=Rules(bomb_twos=True)) == "3C 3S 3H 3D 4C"


def test_it_ranks_every_legal_move_once_under_any_rules_and_keeps_no_state():
    rng, veteran = random.Random(1), NormalBot()
    for _ in range(60):
        for deal in list(random_positions(rng))[:-1]:
            view = deal.view(deal.turn)
            ranked = veteran.ranked(view)
            assert sorted(ranked, key=str) == sorted(view.legal_moves(), key=str)
            assert NormalBot().choose(view) == ranked[0]


def test_to_survive_it_sheds_more_cards_than_to_win():
    rng = random.Random(2)
    views = [d.view(d.turn) for _ in range(40) for d in list(random_positions(rng))[:-1]]
    survive, win = (
        sum(len(NormalBot(goal).choose(view).cards) for view in views)
        for goal in ("survive", "win")
    )
    assert survive > win


def test_it_copes_with_a_whole_suit():
    view = position(format_cards(DECK[::4]) + " 3S 5S 9S KS", rivals=(17,))
    ranked = NormalBot().ranked(view)
    assert len(set(ranked)) == len(view.legal_moves()) > 1287


def test_an_unknown_goal_is_refused():
    with refused("bad_option_value", "survive"):
        NormalBot("fun")
