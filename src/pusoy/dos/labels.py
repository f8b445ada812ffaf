"""Plays in words."""

from __future__ import annotations

from pusoy.cards import DECK, Cards
from pusoy.dos.plays import Move, top_of_run
from pusoy.dos.ranking import ranking
from pusoy.dos.rules import Rules
from pusoy.text import Text

_TOP_CARD = ("single", "two-pair", "flush")


def label(move: Move, rules: Rules) -> Text:
    """What a player would call this move, such as "Full house, nines"."""
    return wording(move.kind, named_after(move, rules))


def named_after(move: Move, rules: Rules) -> int:
    """The index of the card that gives a move its name. A pass needs none, so any will do."""
    cards = move.cards
    if move.kind in ("straight", "straight-flush"):
        return top_of_run(cards, ranking(rules)).index
    return cards[-1 if move.kind in _TOP_CARD else len(cards) // 2].index if cards else 0


def wording(kind: str, card: int) -> Text:
    key = f"dos.play.{kind}"
    if kind in (*_TOP_CARD, "straight", "straight-flush"):
        return Text(key, card=DECK[card])
    return Text(key) if kind == "pass" else Text(key, ranks=Text(f"ranks.{DECK[card].rank}"))


def laid_out(move: Move, rules: Rules) -> Cards:
    """A move's cards as a player would lay them: a straight in the order of its run."""
    if move.kind not in ("straight", "straight-flush"):
        return move.cards
    order, by_rank = ranking(rules), {card.rank: card for card in move.cards}
    return tuple(by_rank[rank] for rank in order.runs[order.run_places[frozenset(by_rank)]])
