"""Pusoy Dos as a PettingZoo environment."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from pusoy.cards import format_cards
from pusoy.dos import View
from pusoy.dos.game import GAME
from pusoy.dos.labels import label
from pusoy.dos.rules import FULL_HAND, spare_cards
from pusoy.envs import dos_spaces
from pusoy.envs.aec import RENDER_MODES, DealEnv
from pusoy.envs.arguments import Array
from pusoy.text import Text


class DosEnv(DealEnv, dos_spaces.Numbered):
    """One deal of Pusoy Dos an episode. It takes `Rules` or a preset's name, and any option.

    >>> env = DosEnv("classic", players=3, hand_size=9)
    >>> env.reset(seed=1)
    >>> mask = env.observe(env.agent_selection)["action_mask"]
    >>> env.step(mask.argmax())
    >>> env.record.actions[0].action.kind
    'single'
    """

    metadata = {"name": "pusoy_dos_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012
    _game = GAME

    def _sizes(self) -> tuple[int, Array]:
        highest = np.ones(dos_spaces.OBSERVATION_SIZE, np.int8)
        most_cards = FULL_HAND + spare_cards(self.rules, len(self.possible_agents))
        highest[dos_spaces.COUNTS : dos_spaces.PASSED] = most_cards
        return self._number_actions(self.rules).count, highest

    def _action(self, view: View, number: Any) -> object:
        return view.check(self.cards_of(number))

    def _observation(self, view: View) -> Array:
        return dos_spaces.observation(view)

    def _mask(self, view: View) -> Array:
        mask = np.zeros(self._actions, np.int8)
        mask[[self.action_of(move) for move in view.legal_moves()]] = 1
        return mask

    def _describe(self, view: View) -> Iterator[str]:
        for seat, (agent, count) in enumerate(zip(self.possible_agents, view.counts, strict=True)):
            line = f"{agent}: {Text('envs.cards', count=count)}"
            if seat in view.passed:
                line += f", {Text('envs.passed')}"
            yield f"{line}: {format_cards(view.hand)}" if seat == view.turn else line
        if view.table is not None and view.table_seat is not None:
            name, agent = label(view.table, view.rules), self.possible_agents[view.table_seat]
            yield str(Text("envs.table", cards=view.table.cards, name=name, agent=agent))
