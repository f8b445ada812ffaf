"""An agent that learns Pusoy Dos in the batched environment, by REINFORCE with NumPy alone.

    python examples/learner.py [ROUNDS]

It plays seat 0 against three random players. Its policy is a softmax over the legal actions,
each scored by a weighted sum of a few features. Every round prints its points a deal.
"""

import sys

import numpy as np

from pusoy.envs import Batch, DosBatch

TABLES = 512
STEPS_A_ROUND = 120
LEARNING_RATE = 1.0
FEATURES = ("pass", "cards", "top rank", "broken ranks", "goes out")

RANKS_PLAYED = DosBatch.action_cards().reshape(-1, 13, 4).sum(axis=2)
TOP_RANK = ((RANKS_PLAYED > 0) * np.arange(13)).max(axis=1)


def features(batch: Batch, tables: np.ndarray) -> np.ndarray:
    """A row for each legal action. `tables` says whose each one is."""
    held = batch.observations[:, :52].reshape(-1, 13, 4).sum(axis=2)[tables]
    played = RANKS_PLAYED[batch.legal]
    cards = played.sum(axis=1)
    broken = ((played > 0) & (played < held)).sum(axis=1)
    goes_out = cards == held.sum(axis=1)
    return np.column_stack([cards == 0, cards / 2, TOP_RANK[batch.legal] / 6, broken, goes_out])


def act(batch: Batch, weights: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
    """An action for each table, and the gradient of its log-probability where seat 0 chose it."""
    starts = batch.offsets[:-1]
    tables = np.repeat(np.arange(TABLES), np.diff(batch.offsets))
    rows = features(batch, tables) * (batch.seats == 0)[tables, None]  # the others see only ties
    odds = np.exp(rows @ weights)
    chances = odds / np.add.reduceat(odds, starts)[tables]
    # Each table's chances add up to 1, so table i owns the stretch from i to i + 1 of their sum.
    chosen = np.searchsorted(chances.cumsum(), np.arange(TABLES) + rng.random(TABLES))
    chosen = chosen.clip(starts, batch.offsets[1:] - 1)
    return batch.legal[chosen], rows[chosen] - np.add.reduceat(rows * chances[:, None], starts)


def main(rounds: int = 15) -> None:
    env, rng = DosBatch(TABLES), np.random.default_rng(1)
    batch = env.reset(seed=1)
    weights = np.zeros(len(FEATURES))
    this_deal = np.zeros((TABLES, len(FEATURES)))
    for number in range(1, rounds + 1):
        gradients, rewards = [], []
        for _ in range(STEPS_A_ROUND):
            actions, gradient = act(batch, weights, rng)
            batch = env.step(actions)
            this_deal += gradient
            gradients.append(this_deal[batch.done])
            rewards.append(batch.rewards[batch.done, 0])
            this_deal[batch.done] = 0
        points = np.concatenate(rewards)
        advantages = (points - points.mean()) / points.std()
        weights += LEARNING_RATE * advantages @ np.concatenate(gradients) / len(points)
        print(f"round {number:2}: {points.mean():+6.2f} points a deal", "#" * round(points.mean()))
    print(
        *(f"{name} {weight:+.1f}" for name, weight in zip(FEATURES, weights, strict=True)), sep=", "
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
