"""Runs on the first release's source, and answers `yardstick.py` a line of JSON at a time."""

from __future__ import annotations

import json
import sys
import time
from typing import Any

from pusoy import coach
from pusoy.bots.dos import dos_bot, warm_up
from pusoy.bots.dos.search import MASTER
from pusoy.cards import parse_cards
from pusoy.dos import PASS, Deal, Rules, Turn, View, classify

TIMED_WORLDS = 200


def choose(view: View, seed: int) -> list[str]:
    return [*map(str, dos_bot("master", seed).choose(view).cards)]


def time_playouts(view: View, seed: int) -> tuple[int, float]:
    """How many were made, and in how long. This tree's playouts are timed by this code too."""
    position = MASTER.position(view, seed, "points")
    moves, began = position.to_bits(view.legal_moves()[:4]), time.process_time()
    position.play_out(moves, TIMED_WORLDS)
    return len(moves) * TIMED_WORLDS, time.process_time() - began


def time_review(seed: int) -> float:
    """Of one seat of a deal that `easy` played, since it plays alike in every release."""
    states = [Deal.shuffled(seed=seed)]
    while not (deal := states[-1]).is_over:
        states.append(deal.apply(dos_bot("easy").choose(deal.view(deal.turn))))
    began = time.process_time()
    coach.review(states, 0)
    return time.process_time() - began


def _view(described: dict[str, Any]) -> View:
    rules = Rules(**described["rules"])

    def play(cards: list[str]) -> Any:
        return classify(parse_cards(cards), rules) if cards else None

    return View(
        rules=rules,
        seat=described["seat"],
        hand=parse_cards(described["hand"]),
        counts=tuple(described["counts"]),
        turn=described["seat"],
        table=play(described["table"]),
        table_seat=described["table_seat"],
        passed=frozenset(described["passed"]),
        history=tuple(Turn(seat, play(cards) or PASS) for seat, cards in described["history"]),
        opening_card=next(iter(parse_cards(described["opening"])), None),
        first_lead_is_free=described["first_lead_is_free"],
        winner=None,
        revealed=None,
    )


if __name__ == "__main__":
    warm_up()
    for line in sys.stdin:
        question, *arguments = json.loads(line)
        answer = globals()[question]
        arguments = [_view(one) if isinstance(one, dict) else one for one in arguments]
        print(json.dumps(answer(*arguments)), flush=True)
