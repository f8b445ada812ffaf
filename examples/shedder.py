"""A Pusoy Dos bot. In this folder, enter it with: pusoy arena shedder:Shedder easy"""

from pusoy.dos import Move, View


class Shedder:
    """Sheds as many low cards as it can, and is slow to break up a pair."""

    def choose(self, view: View) -> Move:
        return max(view.legal_moves(), key=lambda move: self.worth(move, view))

    def worth(self, move: Move, view: View) -> float:
        kept = [card for card in view.hand if card not in move.cards]
        if not move.cards:
            return -100 if min(view.counts) <= 3 else -8
        if not kept:
            return 100
        broken = {card.rank for card in move.cards} & {card.rank for card in kept}
        height = view.hand.index(move.cards[-1]) / len(view.hand)
        return 4 * len(move.cards) - 6 * len(broken) - 10 * height
