"""The endgame solver: a way to go out that no lie of the unseen cards can stop.

Such a line lets nobody shed another card, so it is the best play whatever the goal, unless
ending on a 2 would pay more. It asks so little of the kernels that it runs them uncompiled.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from pusoy.bots.dos.kernel.tables import to_bits
from pusoy.bots.dos.plain.bits import TWOS
from pusoy.bots.dos.plain.moves import MAX_MOVES, can_be_beaten
from pusoy.bots.dos.plain.records import numbers, plain_tables
from pusoy.dos import Move, Play, View, plays_in
from pusoy.dos.rules import FULL_HAND, spare_cards


def doubling_twos(view: View) -> int:
    """How many 2s in the hand would double the win, were they in its last play."""
    doubles = view.rules.twos_finish and view.rules.applies("twos_finish")
    return sum(card.rank == "2" for card in view.hand) if doubles else 0


def sure_win(view: View, moves: Iterable[Move], unseen: int, twos: int = 0) -> Move | None:
    """The first move of a run of unbeatable plays that ends with any play at all, if there is one.

    `unseen` is the cards that the other seats could hold. The last play must have `twos` 2s.
    """
    rules, tables, scratch = view.rules, plain_tables(view.rules), numbers(MAX_MOVES)
    if len(view.hand) > FULL_HAND + spare_cards(rules):
        return None
    rivals = {seat: held for seat, held in enumerate(view.counts) if seat != view.seat}
    out_of_trick = view.passed if rules.passing == "lockout" else frozenset()
    longest = max(rivals.values())
    longest_now = max(
        (held for seat, held in rivals.items() if seat not in out_of_trick), default=0
    )
    guarded = rules.last_card_rule and rivals.get(view.next_seat or 0) == 1

    @cache
    def every_play() -> list[int]:
        return [to_bits(play.cards, rules) for play in plays_in(view.hand, rules)]

    @cache
    def holds(play: int, held: int) -> bool:
        return not can_be_beaten(tables, play, unseen, held, scratch)

    @cache
    def runs_out(cards: int, last_chosen: bool) -> bool:
        """Whether these cards go out from the lead. Their top card is placed first."""
        if not cards:
            return last_chosen or not twos
        top = 1 << cards.bit_length() - 1
        for play in every_play():
            if play & top and not play & ~cards:
                # The last-card rule forbids a single while the last play has a higher card.
                allowed = not (guarded and last_chosen and play == top)
                if allowed and holds(play, longest) and runs_out(cards ^ play, last_chosen):
                    return True
                may_end = not last_chosen and (play & TWOS).bit_count() >= twos
                if may_end and runs_out(cards ^ play, True):
                    return True
        return False

    hand = to_bits(view.hand, rules)
    for move in sorted(moves, key=lambda move: -len(move.cards)):
        if isinstance(move, Play):
            play = to_bits(move.cards, rules)
            if play == hand or (holds(play, longest_now) and runs_out(hand ^ play, False)):
                return move
    return None
