"""Any game as a PettingZoo environment, given its numbering of actions and its observations."""

from __future__ import annotations

import random
import warnings
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from pusoy.cards import deal_hands
from pusoy.envs.arguments import Array, table_rules
from pusoy.errors import PusoyError
from pusoy.game import AnyGame
from pusoy.options import Choice, HouseRules, checked_seed
from pusoy.record import Record
from pusoy.text import Text, quoted

RENDER_MODES = ["ansi", "human"]


class DealEnv(AECEnv, ABC):  # type: ignore[misc]
    _game: ClassVar[AnyGame]

    def __init__(
        self,
        rules: HouseRules | str | None = "standard",
        players: int = 4,
        *,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        self.rules = table_rules(self._game, rules, players, options)
        if render_mode is not None:
            Choice(tuple(RENDER_MODES)).check("render_mode", render_mode)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._actions, highest = self._sizes()
        self.action_spaces = {
            agent: spaces.Discrete(self._actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, highest, dtype=np.int8),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._random = random.Random()
        self._record: Record | None = None

    @property
    def record(self) -> Record:
        """The episode so far. It holds every hand, so it is for logs and never for agents."""
        if self._record is None:
            raise PusoyError("reset_first")
        return self._record

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin the next deal or, with a seed, the first. ``options["hands"]`` sets the cards."""
        # Not an error: PettingZoo expects an environment to put up with options that it lacks.
        for unknown in (options or {}).keys() - {"hands"}:
            warnings.warn(str(Text("envs.unknown_option", option=quoted(unknown))), stacklevel=2)
        last = self._record
        if seed is not None:
            self._random, last = random.Random(checked_seed(seed)), None
        players = len(self.possible_agents)
        hands = (options or {}).get("hands") or deal_hands(
            players, self._game.hand_size(self.rules), self._random.getrandbits(128)
        )
        result = last.result if last else None
        self._record = Record(
            self._game.name,
            hands,
            rules=self.rules,
            names=self.possible_agents,
            number=last.number + 1 if last else 0,
            last_winner=result.winners[0] if result and len(result.winners) == 1 else None,
        )
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select_next_agent()

    def step(self, action: int | None) -> None:
        """Act for `agent_selection`. An illegal action raises, and changes nothing."""
        record = self.record
        if not self.agents:
            raise PusoyError("reset_first")
        if record.result:
            self._was_dead_step(action)
            return
        agent = self.agent_selection
        self._record = record.after(self._seat(agent), self._action(self.view(agent), action))
        self._select_next_agent()

    def view(self, agent: str) -> Any:
        """All that the agent may know, as the library's bots take it."""
        return self._game.view(self.record.final, self._seat(agent))

    def observe(self, agent: str) -> dict[str, Array]:
        view = self.view(agent)
        return {"observation": self._observation(view), "action_mask": self._mask(view)}

    def render(self) -> str | None:
        """The deal as the agent in turn sees it: returned for ``ansi``, printed for ``human``."""
        if self.render_mode is None:
            return None
        lines = list(self._describe(self.view(self.agent_selection)))
        if result := self.record.result:
            scores = zip(self.possible_agents, result.points, strict=True)
            lines.append(", ".join(f"{agent} {points:+}" for agent, points in scores))
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print(*lines, "", sep="\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.rules!r}, players={len(self.possible_agents)})"

    def _seat(self, agent: str) -> int:
        Choice(tuple(self.possible_agents)).check("agent", agent)
        return self.possible_agents.index(agent)

    def _select_next_agent(self) -> None:
        result = self.record.result
        if result:
            self.rewards = dict(zip(self.agents, result.points, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self.agent_selection: str = self.agents[
            min(self._game.pending(self.record.final), default=0)
        ]
        if self.render_mode == "human":
            self.render()

    @abstractmethod
    def _sizes(self) -> tuple[int, Array]:
        """The number of actions, and the greatest value of each number in an observation."""

    @abstractmethod
    def _action(self, view: Any, number: Any) -> object:
        """The action of that number, in a form that a record takes."""

    @abstractmethod
    def _observation(self, view: Any) -> Array: ...

    @abstractmethod
    def _mask(self, view: Any) -> Array: ...

    @abstractmethod
    def _describe(self, view: Any) -> Iterable[str]: ...
