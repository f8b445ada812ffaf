"""A good club player: no search of the other hands, only a plan for its own."""

from __future__ import annotations

from math import prod
from typing import get_args

from pusoy.bots.dos.counting import CardCounter
from pusoy.bots.dos.easy import moves_open_to
from pusoy.bots.dos.split import Split, Splitter
from pusoy.cards import mask
from pusoy.dos import Move, Play, View
from pusoy.dos.ranking import BOMBS
from pusoy.dos.rules import for_places
from pusoy.game import Goal
from pusoy.options import Choice

# Everything is priced in leads: a play that can only be got rid of by leading it costs 1.
_EASE_OF_FOLLOWING = {1: 0.7, 2: 0.4, 3: 0.1, 4: 0.1, 5: 0.0}
"""What a play of each size saves by being high enough to go on other people's tricks."""
_ENTRY = {1: 1.3, 2: 1.1, 3: 1.0, 4: 1.0, 5: 1.0}
"""What it saves by being sure to take a trick."""
_BOMB = 0.5
"""What a bomb saves besides, where it can take any trick."""
_TAKING_THE_LEAD = 0.8
_KEEPING_THE_LEAD = 0.4
"""Worth less, since the play that keeps it could have won it back later."""
_CARD: dict[Goal, float] = {"points": 0.06, "win": 0.03, "survive": 0.09}
"""What each card shed is worth in itself."""
_LAST_ENTRY = 0.7
"""The price of spending the last strong single or pair with the hand far from finished."""
_RUN_OUT = 2.0
"""The worth of a play that leads straight to going out."""
_TWO_HELD = 0.3
"""The price of each card kept beside a 2 that would double it, with someone about to go out."""
_SHORTLIST = 16
_TWOS_SHIFT = 48


class NormalBot:
    """Splits its hand into few plays, sheds the weak ones and saves the strong for the way out.

    >>> from pusoy.dos import Deal
    >>> deal = Deal.start(["3C 8D 9C", "4C 4S KH"]).play("3C")
    >>> NormalBot().choose(deal.view(1))
    <Play single KH>
    """

    def __init__(self, goal: Goal = "points") -> None:
        Choice(get_args(Goal)).check("goal", goal)
        self.goal = goal

    def __repr__(self) -> str:
        return f"dos_bot('normal', goal={self.goal!r})"

    def choose(self, view: View) -> Move:
        return self.ranked(view)[0]

    def ranked(self, view: View) -> tuple[Move, ...]:
        """Every legal move, the most sensible first."""
        moves = moves_open_to(view)
        return moves if len(moves) == 1 else _Decision(view, self.goal).rank(moves)


class _Decision:
    def __init__(self, view: View, goal: Goal) -> None:
        self.view = view
        self.counter = CardCounter(view)
        self.splitter = Splitter(view.hand, view.rules, self.cost)
        self.nearest = min(self.counter.rivals)
        self.danger = max(0, 6 - self.nearest) / 5
        """From 0, up to 1 when someone holds one card."""
        rules = view.rules
        counts_twos = goal == "points" and not for_places(rules)
        self.two_held = _TWO_HELD / self.nearest if counts_twos and rules.twos_held else 0.0
        self.ends_on_two = counts_twos and rules.twos_finish
        if for_places(rules) or (goal == "points" and rules.penalty == "flat"):
            goal = "win"  # cards left cost nothing in themselves
        self.card_worth = _CARD[goal] * (1 + 3 * self.danger * (goal != "win"))

    def rank(self, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        # A long suit holds hundreds of flushes. Only those that leave a tidy hand get thought.
        fives = [move for move in moves if len(move.cards) >= 4]
        fives.sort(key=lambda move: self.splitter.loose_cost(self.left_after(move)))
        shortlist = [move for move in moves if len(move.cards) < 4] + fives[:_SHORTLIST]
        shortlist.sort(key=lambda move: (self.priority(move), self.price(move)))
        return (*shortlist, *fives[_SHORTLIST:])

    def left_after(self, move: Move) -> int:
        return self.splitter.whole ^ mask(move.cards)

    def cost(self, play: Play) -> float:
        """What it costs to be still holding this play. One that wins the lead back is an asset."""
        size = len(play.cards)
        ease = _EASE_OF_FOLLOWING[size] * self.counter.height(play) ** 2
        if self.view.rules.bomb_all and play.kind in BOMBS:
            ease += _BOMB
        return 1 - ease - _ENTRY[size] * self.counter.trick_chance(play)

    def priority(self, move: Move) -> int:
        """The rules of thumb that come before any price. Lower is better."""
        view = self.view
        if len(move.cards) == len(view.hand):
            return 0
        if isinstance(move, Play) and self.counter.trick_chance(move) == 1:
            _, rest = self.splitter.cheapest(self.left_after(move))
            if self.chance_to_run_out(rest) == 1:
                return 1
        if self.nearest > 1 or len(move.cards) > 1:
            return 2
        # Someone holds one card: give them no cheap single to go out on.
        if view.table is None:
            return 3 if move.cards[0] == view.hand[-1] else 4
        if view.table.kind == "single" and self.counter.rivals[0] == 1:
            return 2 if move.cards == view.hand[-1:] else 3
        return 2

    def price(self, move: Move) -> float:
        """How bad things are after this move."""
        price, rest = self.splitter.cheapest(self.left_after(move))
        left = self.left_after(move)
        twos = (left >> _TWOS_SHIFT).bit_count()
        price += self.two_held * left.bit_count() * twos
        if not isinstance(move, Play):
            return price + self.danger
        trick_chance = self.counter.trick_chance(move)
        price -= trick_chance * (_TAKING_THE_LEAD if self.view.table else _KEEPING_THE_LEAD)
        price -= self.card_worth * len(move.cards)
        run_out = trick_chance * self.chance_to_run_out(rest)
        price -= _RUN_OUT * run_out
        if self.ends_on_two and twos:  # to end on it, every other play has to take its trick
            others = (play for play in rest if play.cards[-1].rank != "2")
            price -= _RUN_OUT * trick_chance * prod(map(self.counter.trick_chance, others))
        if len(move.cards) < 3 and len(rest) > 2:
            entry = max(
                (self.counter.trick_chance(play) for play in rest if len(play.cards) < 3), default=0
            )
            price += _LAST_ENTRY * max(0, trick_chance - entry) * (1 - self.danger)
        return price

    def chance_to_run_out(self, plays: Split) -> float:
        """From the lead, every play but the last has to take its trick."""
        chance = 1.0
        for trick_chance in sorted(map(self.counter.trick_chance, plays))[1:]:
            chance *= trick_chance
        return chance
