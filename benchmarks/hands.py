"""Pusoy hands for the solver's benchmarks."""

from __future__ import annotations

from pusoy.cards import Cards, deal_hands


def random_hands(count: int, first_seed: int = 0) -> list[Cards]:
    """Hands from separate shuffles."""
    return [deal_hands(1, 13, first_seed + at)[0] for at in range(count)]
