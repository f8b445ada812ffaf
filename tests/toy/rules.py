"""High Card: three cards each and three tricks. Everyone plays a card, and the highest takes it."""

from dataclasses import dataclass, replace
from typing import ClassVar

from pusoy.cards import Card, Cards, check_held, parse_cards, without
from pusoy.errors import IllegalMoveError, PusoyError
from pusoy.game import Result
from pusoy.options import SWITCH, HouseRules

TRICKS = 3


@dataclass(frozen=True, repr=False, kw_only=True)
class Rules(HouseRules):
    low_wins: bool = False

    _GAME: ClassVar = "toy"
    OPTIONS: ClassVar = {"low_wins": SWITCH}
    PRESETS: ClassVar = {"standard": {}, "low": {"low_wins": True}}


@dataclass(frozen=True)
class Deal:
    rules: Rules
    hands: tuple[Cards, ...]
    played: Cards = ()
    """Seat 0 leads every trick, so the order tells whose each card was."""


@dataclass(frozen=True)
class View:
    rules: Rules
    hand: Cards
    played: Cards


class HighCard:
    name = "toy"
    rules_type = Rules
    formats = ("points", "single")

    def hand_size(self, rules):
        return TRICKS

    def start(self, hands, rules, number=0, last_winner=None):
        parse_cards(card for hand in hands for card in hand)  # no card in two hands
        return Deal(rules, tuple(tuple(sorted(hand)) for hand in hands))

    def pending(self, state):
        turn = len(state.played) % len(state.hands)
        return {turn: len(state.played)} if state.hands[turn] else {}

    def parse_action(self, data):
        match data:
            case {"type": "lay", "card": str(name), **rest} if not rest:
                return parse_cards(name, count=1)[0]
        raise PusoyError("bad_toy_action")

    def dump_action(self, action: Card):
        return {"type": "lay", "card": str(action)}

    def apply(self, state, seat, action: Card):
        if seat not in self.pending(state):
            raise IllegalMoveError("not_your_turn")
        check_held((action,), state.hands[seat])
        hands = tuple(without(hand, (action,)) for hand in state.hands)
        return replace(state, hands=hands, played=(*state.played, action))

    def view(self, state, seat):
        return View(state.rules, () if seat is None else state.hands[seat], state.played)

    def result(self, state):
        if self.pending(state):
            return None
        players, best = len(state.hands), min if state.rules.low_wins else max
        taken = [0] * players
        for first in range(0, len(state.played), players):
            trick = state.played[first : first + players]
            taken[trick.index(best(trick))] += 1
        winners = tuple(seat for seat, count in enumerate(taken) if count == max(taken))
        return Result(tuple(count * players - TRICKS for count in taken), winners)


GAME = HighCard()
