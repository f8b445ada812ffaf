"""Plays in words."""

from __future__ import annotations

from pusoy.cards import Cards
from pusoy.dos.plays import Move, top_of_run
from pusoy.dos.ranking import ranking
from pusoy.dos.rules import Rules
from pusoy.text import Text


def label(move: Move, rules: Rules) -> Text:
    """What a player would call this move, such as "Full house, nines"."""
    key, cards = f"dos.play.{move.kind}", move.cards
    if not cards:
        return Text(key)
    if move.kind in ("straight", "straight-flush"):
        return Text(key, card=top_of_run(cards, ranking(rules)))
    if move.kind in ("single", "flush"):
        return Text(key, card=cards[-1])
    return Text(key, ranks=Text(f"ranks.{cards[len(cards) // 2].rank}"))


def laid_out(move: Move, rules: Rules) -> Cards:
    """A move's cards as a player would lay them: a straight in the order of its run."""
    if not move.kind.startswith("straight"):
        return move.cards
    order, by_rank = ranking(rules), {card.rank: card for card in move.cards}
    return tuple(by_rank[rank] for rank in order.runs[order.run_places[frozenset(by_rank)]])
