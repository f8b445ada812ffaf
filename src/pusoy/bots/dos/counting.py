"""Card counting: how likely a play is to stand, judged from the cards not yet seen."""

from __future__ import annotations

from bisect import bisect
from math import comb, exp, perm

from pusoy.cards import DECK, RANKS
from pusoy.dos import Play, View
from pusoy.dos.ranking import ranking

# Roughly how many better five-card hands one full hand of 13 holds, against a middling one.
_BETTER_FIVES = {
    "straight": 0.7,
    "flush": 0.45,
    "full-house": 0.25,
    "four-of-a-kind": 0.02,
    "straight-flush": 0.01,
}
# Players hold their best cards back, so a play that could be beaten often is not.
_WILLINGNESS = 0.5


class CardCounter:
    """What one seat can tell about the other hands."""

    def __init__(self, view: View) -> None:
        self._values = ranking(view.rules).values
        seen = {card.index for card in (*view.hand, *view.played)}
        self._unseen = sorted(self._values[card.index] for card in DECK if card.index not in seen)
        self._by_rank = [0] * len(RANKS)
        for value in self._unseen:
            self._by_rank[value // 4] += 1
        seat = view.seat or 0
        self.rivals = tuple(filter(None, view.counts[seat + 1 :] + view.counts[:seat]))
        """How many cards each of the others still in holds, from the next seat round."""
        # The chance that some rival holds one particular set of unseen cards, by its size.
        self._held = {
            size: sum(perm(count, size) for count in self.rivals)
            / max(1, perm(len(self._unseen), size))
            for size in (1, 2, 3, 4)
        }
        self._full_hands: float = sum(
            (comb(count, 5) / comb(13, 5)) ** 0.6 for count in self.rivals
        )

    def height(self, play: Play) -> float:
        """The share of the unseen cards that are below this play's top card."""
        return bisect(self._unseen, self._values[play.cards[-1].index]) / len(self._unseen)

    def trick_chance(self, play: Play) -> float:
        """The chance that a play takes the trick: 1 only if no play of its size can beat it."""
        size = len(play.cards)
        if size == 4:
            return exp(-_WILLINGNESS * self._four_card_answers(play) * self._held[4])
        if size == 5:
            rank = play.cards[2].index // 4
            spread = 1.9 if play.kind == "full-house" else 0.4
            better = _BETTER_FIVES[play.kind] * (1 + spread * (0.5 - rank / 12))
            return exp(-better * self._full_hands)
        top = self._values[play.cards[-1].index]
        higher = len(self._unseen) - bisect(self._unseen, top)
        if size == 1:
            return exp(-_WILLINGNESS * higher * self._held[1])
        above = self._by_rank[top // 4 + 1 :]
        answers = sum([comb(count, size) for count in above])
        if size == 2 and self._by_rank[top // 4] == 2 and higher > sum(above):
            answers += 1
        return exp(-_WILLINGNESS * answers * self._held[size])

    def _four_card_answers(self, play: Play) -> int:
        rank = play.cards[-1].index // 4
        if play.kind == "four-of-a-kind":
            return self._by_rank[rank + 1 :].count(4)
        pairs = [comb(count, 2) for count in self._by_rank]
        # The other pair of its own top rank is counted as higher, which it is half the time.
        two_pairs = sum(pairs[top] * sum(pairs[:top]) for top in range(rank, len(pairs)))
        return two_pairs + self._by_rank.count(4)
