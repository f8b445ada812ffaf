"""Each reason that the coach can give, checked as a player would read it, by brute force.

Nothing here uses the coach's plans or its tracker. `python -m tests.coach.truth DEALS` is a long
sweep, in which `master` also gives its hint in every position.
"""

import random
import sys
from collections import Counter
from functools import cache, cached_property
from itertools import combinations

from pusoy import DECK, coach
from pusoy.bots.dos import dos_bot
from pusoy.coach.dos.reasons import Reasons
from pusoy.dos import PASS, Deal, Rules, beats, classify, plays_in
from tests.dos.house import lumpy_deal, random_deal

FIVES = {"straight": ("straight", "straight-flush"), "flush": ("flush", "straight-flush")}
OF_ONE_RANK = {"pair": 2, "triple": 3, "four-of-a-kind": 4}


@cache
def fewest(cards, rules):
    """By trying every play that holds the first card."""
    plays = [frozenset(play.cards) for play in plays_in(cards, rules)]

    @cache
    def of(left):
        first = min(left, default=None)
        return min((1 + of(left - one) for one in plays if first in one and one <= left), default=0)

    return of(frozenset(cards))


def held(kind, cards, rules):
    """How many pairs, triples or fours a player sees in a hand, or whether a longer kind."""
    if size := OF_ONE_RANK.get(kind):
        return sum(count // size for count in Counter(card.rank for card in cards).values())
    size = 4 if kind == "two-pair" else 5
    fives = filter(None, (classify(five, rules) for five in combinations(cards, size)))
    return any(five.kind in FIVES.get(kind, (kind,)) for five in fives)


@cache
def highest_of_each_kind(cards, rules):
    return [*{(play.kind, len(play.cards)): play for play in plays_in(cards, rules)}.values()]


class Truth:
    """One method for each reason, named as its key and taking its values."""

    def __init__(self, deal, move):
        self.deal, self.move, self.rules = deal, move, deal.rules
        self.view = view = deal.view(deal.turn)
        self.rest = self.after(move)
        self.others = [seat for seat, hand in enumerate(deal.hands) if hand and seat != deal.turn]
        self.rivals = [len(deal.hands[seat]) for seat in self.others]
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
    def beating(self):
        """What beats the table, weakest first, whether or not a house rule allows it."""
        hand = plays_in(self.view.hand, self.rules)
        found = [play for play in hand if beats(play, self.deal.table, self.rules)]
        return sorted(found, key=lambda one: sum(beats(one, other, self.rules) for other in found))

    @cached_property
    def holds(self):
        return not any(
            len(threat.cards) <= max(self.rivals) and beats(threat, self.move, self.rules)
            for threat in highest_of_each_kind(tuple(self.unseen), self.rules)
        )

    def goes_out(self):
        return self.deal.apply(self.move).places[:1] == (self.deal.turn,)

    def takes_place(self):
        return not self.rest and self.deal.places

    def sheds_two(self, card):
        doubles = self.rules.twos_held and self.rules.ending == "first-out"
        return doubles and card.rank == "2" and card in self.move.cards

    def then_out(self):
        return self.holds and classify(self.rest, self.rules)

    def opens(self, card, count):
        first = not self.deal.history and card == self.deal.opening_card
        return first and card in self.move.cards and count == len(self.move.cards)

    def only_move(self):
        return self.deal.legal_moves() == (self.move,)

    def block_high(self):
        follows = self.next_holds == 1 and self.deal.apply(self.move).turn == self.view.next_seat
        return follows and self.move.kind == "single" and not self.above(self.rest)

    def block_long(self, play):
        return self.next_holds == 1 and self.cannot_follow(1, play)

    def none_can_follow(self, play):
        return self.cannot_follow(max(self.rivals), play)

    def cannot_follow(self, count, play):
        leads = self.deal.table is None and self.is_kind(play)
        threats = highest_of_each_kind(DECK[-16:], self.rules)  # every kind of bomb is among these
        bombed = any(
            len(one.cards) <= count and beats(one, self.move, self.rules) for one in threats
        )
        return leads and count in self.rivals and count < len(self.move.cards) and not bombed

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
        return self.is_kind(play) and passed >= {*self.others}

    def keeps_way_in(self, card):
        low = all(one.rank in "3456789" for one in self.move.cards)
        return low and card in self.rest and card.rank == "2"

    def sheds_lowest(self, card):
        return card == self.view.hand[0] and card in self.move.cards and self.fits(self.move)

    def few_higher(self, higher, card):
        no_bomb = not self.rules.bomb_all and (not self.rules.bomb_twos or card.rank != "2")
        return self.move.cards == (card,) and no_bomb and {*higher} == self.above(self.unseen)

    def cheapest(self):
        return self.deal.table and next(filter(self.fits, self.beating)) == self.move

    def fits_plan(self, count):
        return self.fits(self.move) and self.leaves(count) and not all(map(self.fits, self.answers))

    def shed_now(self, count):
        return self.move.cards and count in self.rivals

    def cannot_beat(self):
        return self.move == PASS and not self.beating

    def would_break(self, play):
        return self.would_spoil() and all(self.costs_a(play, one) for one in self.answers)

    def costs_a(self, play, move):
        kind = play.key.removeprefix("coach.kind.")
        before, after = (held(kind, one, self.rules) for one in (self.view.hand, self.after(move)))
        return after < before and move.kind not in FIVES.get(kind, (kind,))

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
        will_play_again = count > 5 and not self.deal.places and self.rules.passing == "reenter"
        return self.move == PASS and self.answers and min(self.rivals) == count and will_play_again

    def leaves(self, count):
        return fewest(self.rest, self.rules) == count

    def pass_saves(self, cards):
        return (
            self.move == PASS
            and cards == next(one for one in self.beating if one in self.answers).cards
        )

    def pass_loses(self):
        after = self.deal.apply(self.move)
        return self.move == PASS and after.table is None and len(after.hands[after.turn]) == 1

    def gamble(self, card):
        after = self.deal.apply(self.move)
        leads_or_answers = after.table in (None, classify(card, self.rules))
        follows = after.turn == self.view.next_seat and leads_or_answers
        beaten = any(beats(other, card, self.rules) for other in self.unseen)
        return follows and self.next_holds == 1 and beaten

    def gamble_later(self, card):
        after = self.deal.apply(self.move)
        still_in = {*range(len(after.hands))} - after.passed - {self.deal.turn}
        threat = any(len(after.hands[seat]) == 1 for seat in still_in)
        return self.move.cards == (card,) and threat and self.above(self.unseen)

    def lowest_answer(self):
        return self.deal.table and self.move == self.beating[0]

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
        return not self.fits(self.move) and self.costs_a(play, self.move)

    def could_go_out(self):
        return self.move == PASS and not all(map(self.after, self.answers))

    def runs_out(self):
        return self.move.cards and keeps_the_lead(self.deal.apply(self.move), self.deal.turn)


def keeps_the_lead(deal, seat):
    """Whether the seat that has just played can go out without any real hand having an answer."""
    if not deal.hands[seat]:
        return True
    while deal.table:
        if deal.legal_moves() != (PASS,):
            return False
        deal = deal.pass_turn()
    return any(keeps_the_lead(deal.apply(one), seat) for one in reversed(deal.legal_moves()))


def statements(deal, rng, strong):
    """Moves with their reasons: at a table, and from the position typed in without its history."""
    view, moves = deal.view(deal.turn), deal.legal_moves()
    views = [view]
    is_whole = len(view.played) + sum(view.counts) >= len(view.counts) * view.rules.hand_size
    is_whole &= max(view.counts) <= view.rules.hand_size
    if is_whole and deal.history and rng.random() < 0.25 and deal.rules.passing == "reenter":
        left = view.counts[deal.turn + 1 :] + view.counts[: deal.turn]
        table = view.table.cards if view.table else ()
        views += [coach.position(view.hand, view.rules, table=table, left=left, played=view.played)]
    singles = [move for move in moves if move.kind == "single"]
    for reasons in map(Reasons, views):
        for move in dict.fromkeys([rng.choice(moves), *singles[-1:], moves[0], moves[-1]]):
            yield from {(move, reasons.of_best(move)), (move, reasons.of(move))}
    if strong:
        yield from ((one.move, one.reason) for one in coach.hint(view, effort=0.02)[:3])


def sweep(deals, strong=False):
    """How often each reason was given, over deals with every kind of house rule."""
    rng, given = random.Random(6), Counter()
    for number in range(deals):
        rules = (None, Rules(hand_size=9), None, Rules())[number % 4]
        deal = lumpy_deal(rng) if number % 4 == 2 else random_deal(rng, rules)
        while not deal.is_over:
            for move, reason in statements(deal, rng, strong):
                name = reason.key.removeprefix("coach.reason.")
                assert getattr(Truth(deal, move), name)(**reason.values), (deal, move, reason)
                assert "{" not in reason.render()
                assert len(reason.render()) <= 90
                given[name] += 1
            sensible = dos_bot("normal").choose(deal.view(deal.turn))
            deal = deal.apply(sensible if rng.random() < 0.7 else rng.choice(deal.legal_moves()))
    return given


if __name__ == "__main__":
    found = sweep(int(sys.argv[1]), strong=True)
    print(f"{found.total()} reasons, all true:", dict(found.most_common()))
