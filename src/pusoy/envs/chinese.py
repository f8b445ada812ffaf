"""Pusoy as a PettingZoo environment. Agents act in seat order, each unseen by the others."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np

from pusoy.cards import DECK, CardsLike, format_cards, parse_cards
from pusoy.chinese import DECLARE, SURRENDER, Action, Natural, Setting, View
from pusoy.chinese.actions import read_action
from pusoy.chinese.game import GAME
from pusoy.chinese.labels import label
from pusoy.chinese.rows import HAND_SIZE, high_first, rank_row, with_wheel
from pusoy.envs.aec import RENDER_MODES, DealEnv
from pusoy.envs.arguments import Array, checked_action
from pusoy.errors import PusoyError
from pusoy.text import Text, quoted

_SETTINGS = 72_072
_OTHER_ACTIONS = (DECLARE, SURRENDER)
_ACTIONS = _SETTINGS + len(_OTHER_ACTIONS)
_FRONTS = tuple(combinations(range(HAND_SIZE), 3))
_FIVES = tuple(combinations(range(HAND_SIZE), 5))
_MIDDLES = tuple(combinations(range(HAND_SIZE - 3), 5))

# Where each part of an observation starts. Seats count clockwise from the observer's own.
_SEATED = len(DECK)
_READY = _SEATED + 4
_BANKER = _READY + 4
_OBSERVATION_SIZE = _BANKER + 4


class ChineseEnv(DealEnv):
    """One deal of Pusoy an episode. It takes `Rules` or a preset's name, and any option.

    >>> env = ChineseEnv("plain", players=2, mis_set="refuse")
    >>> env.reset(seed=1)
    >>> action = env.observe("player_0")["action_mask"].argmax()
    >>> env.setting_of(action, env.view("player_0").hand).is_legal
    True
    """

    metadata = {"name": "pusoy_chinese_v0", "render_modes": RENDER_MODES, "is_parallelizable": True}  # noqa: RUF012
    _game = GAME

    @staticmethod
    def action_of(action: Action | str) -> int:
        """The number of a `Setting`, of `DECLARE` or of `SURRENDER`, or of its text."""
        if isinstance(action, str):
            action = read_action(action)
        if not isinstance(action, Action):
            raise PusoyError("not_an_action", value=quoted(action))
        if not isinstance(action, Setting):
            return _SETTINGS + _OTHER_ACTIONS.index(action)
        hand = high_first(action.cards)
        rest = [card for card in hand if card not in action.front]
        front = _FRONTS.index(tuple(sorted(map(hand.index, action.front))))
        return front * len(_MIDDLES) + _MIDDLES.index(tuple(sorted(map(rest.index, action.middle))))

    @classmethod
    def setting_of(cls, action: int, hand: CardsLike) -> Action:
        """What that number does with these 13 cards: a `Setting`, `DECLARE` or `SURRENDER`."""
        number = checked_action(action, _ACTIONS)
        if number >= _SETTINGS:
            return _OTHER_ACTIONS[number - _SETTINGS]
        cards = high_first(parse_cards(hand, count=HAND_SIZE))
        front, middle, back = _rows()[number]
        places = _FRONTS[front], _FIVES[middle], _FIVES[back]
        return Setting(*([cards[place] for place in row] for row in places))

    def _sizes(self) -> tuple[int, Array]:
        return _ACTIONS, np.ones(_OBSERVATION_SIZE, np.int8)

    def _action(self, view: View, number: Any) -> Action:
        return self.setting_of(number, view.hand)

    def _observation(self, view: View) -> Array:
        assert view.seat is not None
        seen = np.zeros(_OBSERVATION_SIZE, np.int8)
        seen[[card.index for card in view.hand]] = 1
        for seat, ready in enumerate(view.ready):
            place = (seat - view.seat) % len(view.ready)
            seen[[_SEATED + place, _READY + place, _BANKER + place]] = 1, ready, seat == view.banker
        return seen

    def _mask(self, view: View) -> Array:
        mask = np.zeros(self._actions, np.int8)
        if view.submitted is None:
            mask[:_SETTINGS] = _in_order(view) if view.rules.mis_set == "refuse" else 1
            mask[_SETTINGS:] = view.natural is not None, view.rules.surrender > 0
        return mask

    def _describe(self, view: View) -> Iterator[str]:
        for seat, agent in enumerate(self.possible_agents):
            shown = view.revealed[seat] if view.revealed else None
            words: object = Text("envs.ready" if view.ready[seat] else "envs.waiting")
            if isinstance(shown, Natural):
                words = f"{format_cards(shown.cards)} ({label(shown)})"
            elif shown is not None:
                words = shown if isinstance(shown, Setting) else Text("envs.surrendered")
            elif seat == view.seat:
                words = format_cards(view.hand)
            banker = f" ({Text('envs.banker')})" if seat == view.banker else ""
            yield f"{agent}{banker}: {words}"


@cache
def _rows() -> Array:
    """For each setting's number, its front in `_FRONTS`, and its middle and back in `_FIVES`."""
    fives = {places: number for number, places in enumerate(_FIVES)}
    rows = []
    for number, front in enumerate(_FRONTS):
        rest = [place for place in range(HAND_SIZE) if place not in front]
        middles = [fives[middle] for middle in combinations(rest, 5)]
        # In this order, the last five-card row is what the first leaves over, and so on.
        rows += [(number, *halves) for halves in zip(middles, reversed(middles), strict=True)]
    return np.array(rows)


def _in_order(view: View) -> Array:
    """Whether each setting of the hand is legal."""
    rows = (rank_row(tuple(view.hand[place] for place in places)) for places in _FRONTS + _FIVES)
    strengths = [with_wheel(row, view.rules.wheel).strength for row in rows]
    levels = {strength: level for level, strength in enumerate(sorted(set(strengths)))}
    level = np.array([levels[strength] for strength in strengths])
    front, middle, back = level[_rows() + np.array([0, len(_FRONTS), len(_FRONTS)])].T
    legal: Array = (front <= middle) & (middle <= back)
    return legal
