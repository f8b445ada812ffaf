"""What the cards left at the end of a deal cost."""

from __future__ import annotations

from collections.abc import Sequence

from pusoy.cards import Cards
from pusoy.dos.ranking import ranking
from pusoy.dos.rules import Rules


def multiplier(cards_left: int, rules: Rules) -> int:
    """The points that each card costs a loser who holds this many."""
    if rules.penalty == "per-card" or cards_left < 10:
        return 1
    return 3 if rules.penalty == "tiered" and cards_left >= 13 else 2


def points(counts: Sequence[int], rules: Rules) -> tuple[int, ...]:
    """Points for each seat, from the cards each was left with. The winner has none."""
    owed = [count * multiplier(count, rules) for count in counts]
    return tuple(-debt if debt else sum(owed) for debt in owed)


def loser(hands: Sequence[Cards], rules: Rules) -> int:
    """The seat left with the most cards and, among equals, the highest card."""
    value = ranking(rules).value
    return max(
        range(len(hands)),
        key=lambda seat: (len(hands[seat]), max(map(value, hands[seat]), default=0)),
    )
