"""Every reason that the coach gives is checked against the position, by brute force."""

import random
from dataclasses import replace
from functools import cache, cached_property

import pytest

from pusoy import DECK, coach
from pusoy.bots.dos import dos_bot
from pusoy.bots.dos.split import fewest_plays, splits
from pusoy.coach.dos.reasons import Reasons
from pusoy.dos import PASS, Deal, Rules, beats, classify, plays_in
from pusoy.text import catalogue
from tests.dos.house import random_deal

fewest = cache(lambda cards, rules: fewest_plays(cards, rules) if cards else 0)


@cache
def highest_of_each_kind(cards, rules):
    return [*{play.kind: play for play in plays_in(cards, rules)}.values()]


class Truth:
    """One method for each reason, named as its key and taking its values."""

    def __init__(self, deal, move):
        self.deal, self.move, self.rules = deal, move, deal.rules
        self.view = view = deal.view(deal.turn)
        self.rest = self.after(move)
        self.rivals = [len(hand) for seat, hand in enumerate(deal.hands) if seat != deal.turn]
        self.next_holds = len(deal.hands[view.next_seat])
        self.unseen = [card for card in DECK if card not in view.hand + view.played]
        self.answers = [one for one in view.legal_moves() if one.cards]

    def after(self, move):
        return tuple(card for card in self.view.hand if card not in move.cards)

    def fits(self, move):
        return fewest(self.after(move), self.rules) == fewest(self.view.hand, self.rules) - 1

    def above(self, cards):
        return {c for c in cards if beats(classify(c), self.move, self.rules)}

    def is_kind(self, play):
        return play.key == f"coach.kind.{self.move.kind}"

    @cached_property
    def holds(self):
        return not any(
            len(threat.cards) <= max(self.rivals) and beats(threat, self.move, self.rules)
            for threat in highest_of_each_kind(tuple(self.unseen), self.rules)
        )

    def goes_out(self):
        return self.deal.apply(self.move).winner == self.deal.turn

    def then_out(self):
        return self.holds and classify(self.rest, self.rules)

    def opens(self, card, count):
        first = not self.deal.history and card == self.deal.opening_card
        return first and card in self.move.cards and count == len(self.move.cards)

    def only_move(self):
        return self.deal.legal_moves() == (self.move,)

    def block_high(self):
        return self.next_holds == 1 and self.move.kind == "single" and not self.above(self.rest)

    def block_long(self, play):
        return self.next_holds == 1 and self.cannot_follow(1, play)

    def none_can_follow(self, play):
        return self.cannot_follow(max(self.rivals), play)

    def cannot_follow(self, count, play):
        leads = self.deal.table is None and self.is_kind(play)
        return leads and count in self.rivals and count < len(self.move.cards)

    def top_card(self, card):
        return self.higher_seen(card) and not self.above(DECK)

    def higher_gone(self, count, gone, card):
        all_played = {*gone} == self.above(DECK) <= {*self.view.played}
        return self.higher_seen(card) and all_played and count == len(gone)

    def higher_seen(self, card):
        return self.move.cards == (card,) and self.holds

    def unbeatable(self, play):
        return self.is_kind(play) and self.holds

    def passed_before(self, play):
        passed, hands = set(), [list(hand) for hand in self.deal.hands]
        for seat, move in self.deal.history:
            hands[seat] += move.cards
        again = Deal.start(hands, self.rules, leader=self.deal.history[0].seat)
        for seat, move in self.deal.history:
            alike = move == PASS and again.table.kind == self.move.kind
            passed |= {seat} if alike and beats(self.move, again.table, self.rules) else set()
            again = again.apply(move)
        return self.is_kind(play) and len(passed | {self.deal.turn}) == len(hands)

    def keeps_way_in(self, card):
        low = all(one.rank in "3456789" for one in self.move.cards)
        return low and card in self.rest and card.rank == "2"

    def sheds_lowest(self, card):
        return card == self.view.hand[0] and card in self.move.cards and self.fits(self.move)

    def few_higher(self, higher, card):
        no_bomb = not self.rules.bomb_twos or card.rank != "2"
        return self.move.cards == (card,) and no_bomb and {*higher} == self.above(self.unseen)

    def cheapest(self):
        return self.deal.table and next(filter(self.fits, self.answers)) == self.move

    def fits_plan(self, count):
        return self.fits(self.move) and self.leaves(count) and not all(map(self.fits, self.answers))

    def shed_now(self, count):
        return self.move.cards and count in self.rivals

    def cannot_beat(self):
        hand = plays_in(self.view.hand, self.rules)
        return self.move == PASS and not any(beats(p, self.deal.table, self.rules) for p in hand)

    def would_break(self, play):
        return self.would_spoil() and any(
            play.key == f"coach.kind.{planned.kind}"
            and all(
                {*planned.cards} & {*one.cards} and {*planned.cards} - {*one.cards}
                for one in self.answers
            )
            for planned in splits(self.view.hand, self.rules)[0]
        )

    def would_spoil(self):
        return self.move == PASS and self.answers and not any(map(self.fits, self.answers))

    def save_two(self):
        return self.costs("2", self.answers)

    def save_high(self):
        return self.costs("A2", [*filter(self.fits, self.answers)])

    def costs(self, ranks, answers):
        spends = [any(card.rank in ranks for card in one.cards) for one in answers]
        return self.move == PASS and spends and all(spends)

    def no_hurry(self, count):
        return self.move == PASS and self.answers and min(self.rivals) == count

    def leaves(self, count):
        return fewest(self.rest, self.rules) == count

    def pass_saves(self, cards):
        return self.move == PASS and cards == self.answers[0].cards

    def pass_loses(self):
        after = self.deal.apply(self.move)
        return self.move == PASS and after.table is None and len(after.hands[after.turn]) == 1

    def gamble(self, card):
        after = self.deal.apply(self.move)
        follows = after.turn == self.view.next_seat and after.table.cards == (card,)
        beaten = any(beats(other, card, self.rules) for other in self.unseen)
        return follows and self.next_holds == 1 and beaten

    def gamble_later(self, card):
        after = self.deal.apply(self.move)
        still_in = {*range(len(after.hands))} - after.passed - {self.deal.turn}
        threat = any(len(after.hands[seat]) == 1 for seat in still_in)
        return self.move.cards == (card,) and threat and self.above(self.unseen)

    def lowest_answer(self):
        return self.deal.table and self.move == self.answers[0]

    def some_higher(self, count, card):
        higher = self.above(self.unseen)
        return self.few_higher(higher, card) and len(higher) == count

    def single_stands(self, card, lower, unseen):
        below = [other for other in self.unseen if beats(card, other, self.rules)]
        return self.move.cards == (card,) and (lower, unseen) == (len(below), len(self.unseen))

    def splits_to_follow(self, play, count):
        return self.deal.table and self.gives_up(play) and self.leaves(count)

    def splits_to_lead(self, play, led, count):
        leads = self.deal.table is None and self.is_kind(led)
        return leads and self.gives_up(play) and self.leaves(count)

    def gives_up(self, play):
        return not self.fits(self.move) and any(
            play.key == f"coach.kind.{planned.kind}" and {*planned.cards} & {*self.move.cards}
            for planned in splits(self.view.hand, self.rules)[0]
        )


def decisions():
    rng = random.Random(6)
    for number in range(30):
        deal = random_deal(rng, Rules(hand_size=9) if number % 2 else None)
        while not deal.is_over:
            moves = deal.legal_moves()
            reasons = Reasons(deal.view(deal.turn))
            singles = [move for move in moves if move.kind == "single"]
            for move in {rng.choice(moves), *singles[-1:], moves[0], moves[-1]}:
                yield deal, move, reasons.of_best(move)
                yield deal, move, reasons.of(move)
            sensible = dos_bot("normal").choose(deal.view(deal.turn))
            deal = deal.apply(sensible if rng.random() < 0.7 else rng.choice(moves))


def test_a_reason_is_only_given_when_it_holds_and_every_reason_is_reached():
    given = set()
    for deal, move, reason in decisions():
        name = reason.key.removeprefix("coach.reason.")
        assert getattr(Truth(deal, move), name)(**reason.values), (deal, move, reason)
        assert "{" not in reason.render()
        assert len(reason.render()) <= 90
        given.add(name)
    written = {key.split(".")[2] for key in catalogue("en") if key.startswith("coach.reason.")}
    assert written - given == {"runs_out"}  # this one comes from the search


@pytest.mark.parametrize(
    ("hand", "facts", "cards", "sentence"),
    [
        ("4C 9S 9H", {"left": [1, 6, 6]}, "9S 9H", "one card left, so lead a pair."),
        ("4C 9S 9H", {"left": [6, 6, 1]}, "9S 9H", "A player with one card left cannot follow"),
        ("4C 6D 2H", {"played": "2D"}, "2H", "The 2♦ is gone, so your 2♥ cannot be beaten."),
        ("4C 6D 2H", {"table": "KS"}, "2H", "Only the 2♦ can still beat your 2♥"),
        ("5C 6D 7H 8S 9C", {"table": "6H"}, "", "Pass: beating this would break your straight."),
        ("4C 6D 2H", {"table": "KS"}, "", "would cost a two"),
        ("4C 5D 2D", {"left": [1, 6, 6]}, "5D", "A gamble: the next player goes out if"),
        ("4C 5D 2D", {"left": [1, 6, 6]}, "2D", "Nothing can beat your 2♦"),
        ("4C 9S 9H", {}, "9S", "gives up a pair to lead a single"),
        ("4C 6D 8H", {}, "6D", "higher than 14 of the 49"),
        ("4C 6D 2H", {}, "4C", "keeps your 2♥ as a way back in"),
    ],
)
def test_the_usual_advice(hand, facts, cards, sentence):
    view = coach.position(hand, **facts)
    assert sentence in Reasons(view).of_best(view.check(cards)).render()


def test_a_two_is_not_called_unbeatable_where_a_bomb_could_take_it():
    for left, is_safe in ([4, 4, 4], True), ([4, 5, 4], False):
        view = coach.position("4C 6D 2D", Rules(bomb_twos=True), left=left)
        assert (Reasons(view).of(view.check("2D")).key == "coach.reason.top_card") == is_safe


def test_guessed_counts_are_no_ground_for_a_reason():
    view = coach.position("4C 9S 9H")
    few, many = (replace(view, counts=(3, *left)) for left in ((1, 1, 1), (9, 9, 9)))
    for move in view.legal_moves():
        said = [Reasons(one, counts_known=False).of(move) for one in (few, many)]
        assert said[0] == said[1]


def test_an_alternative_is_described_and_not_urged():
    view = coach.position("4C 4D 9S 9H", left=[1, 6, 6])
    best, other = coach.hint(view, strong=False)[:2]
    assert (best.move.kind, other.move.kind) == ("pair", "pair")
    assert str(other.reason) == "A player with one card left cannot follow a pair."
