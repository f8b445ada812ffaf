"""What the catalog knows about a game besides its rules: its bots, and how it is shown."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeAlias, TypeVar

from msgspec import json
from pydantic import BaseModel, ConfigDict

from pusoy.cards import Cards
from pusoy.coach.lessons import Lesson
from pusoy.errors import PusoyError
from pusoy.game import Bot, Game, Goal

StepT = TypeVar("StepT")
ViewT = TypeVar("ViewT")
ActionT = TypeVar("ActionT")


class Shown(BaseModel):
    """Something sent to a client. The client's types are generated from these models."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class Reason(Shown):
    """Why something is refused."""

    code: str
    message: str

    @classmethod
    def of(cls, error: PusoyError, language: str) -> Self:
        return cls(code=error.code, message=error.text.render(language))


@dataclass(frozen=True)
class ReviewJob:
    """A review in short steps, so that it can show progress, give way and be dropped."""

    steps: Sequence[Callable[[], Any]]
    finish: Callable[[Sequence[Any]], Any]
    """Makes the review from what the steps gave."""


class Screens(ABC, Generic[ViewT]):
    """One deal's screens in one language, as JSON values. Give it views in the order of play.

    Drawing is most of what a move costs, so what all seats share is drawn once, and one of these
    keeps whatever the next move leaves as it is.
    """

    @abstractmethod
    def common(self, view: ViewT) -> Mapping[str, object]:
        """The fields that are the same for everyone. A spectator's view is enough."""

    @abstractmethod
    def own(self, view: ViewT) -> Mapping[str, object]:
        """The other fields."""

    def whole(self, view: ViewT) -> Any:
        return json.decode(json.encode({**self.common(view), **self.own(view)}))


class Entry(ABC, Generic[ViewT, ActionT]):
    """One game. A live deal reaches it only as a view, so it cannot give a hidden card away."""

    game: Game[Any, Any, ViewT, ActionT]
    levels: tuple[str, ...]
    """Weakest first."""
    timers: tuple[int, ...]
    """The seconds for a decision that suit this game, for the settings form to offer."""
    usual_timer: int
    """The one that strangers play with."""
    lesson: Lesson

    @abstractmethod
    def bot(
        self, level: str, seed: int | None = None, *, goal: Goal = "points", effort: float = 1.0
    ) -> Bot[ViewT, ActionT]:
        """A computer player. With less `effort`, from 1 down to 0, it thinks for less time."""

    def is_ready(self, level: str) -> bool:
        """Whether a bot of that level can move without waiting for `warm_up`."""
        return True

    def warm_up(self) -> None:
        """Do the slow work that some bots need once, such as compiling."""
        return

    @abstractmethod
    def on_timeout(self, view: ViewT, draft: ActionT | None) -> ActionT:
        """What is done for a player whose time has run out."""

    def check_draft(self, view: ViewT, draft: ActionT) -> None:
        """Raise a `PusoyError` unless the seat may keep this as its unfinished action."""
        raise PusoyError("no_drafts")

    @abstractmethod
    def screens(self, language: str) -> Screens[ViewT]:
        """A deal's views as a client needs them, with labels and legal actions spelled out."""

    @abstractmethod
    def preview(self, view: ViewT, action: ActionT, language: str) -> Any:
        """What an action is called, and the reason it would be refused, if any."""

    @abstractmethod
    def advice(self, view: ViewT, goal: Goal, language: str, effort: float = 1.0) -> Any:
        """Good actions for a seat that has to act, best first. It never waits for `warm_up`."""

    @abstractmethod
    def plan(self, view: ViewT, language: str) -> Any:
        """Good ways to group a seat's hand, in or out of turn."""

    def tracker(self, view: ViewT, language: str) -> Any:
        """What a seat can tell by counting cards."""
        raise PusoyError("no_tracker")

    @abstractmethod
    def study(self, hand: Cards, rules: Any, language: str, *, banker: bool = False) -> Any:
        """`plan`, for a hand that was dealt somewhere else."""

    @abstractmethod
    def review(self, states: Sequence[Any], seat: int, goal: Goal, language: str) -> ReviewJob:
        """The review of one seat. `states` is a finished deal before each action and at its end."""

    def before_retry(
        self, actions: Sequence[tuple[int, StepT]], seat: int, step: int
    ) -> Sequence[tuple[int, StepT]]:
        """Which of a deal's actions, each with its seat, stand when a seat tries again."""
        return actions[:step]


AnyEntry: TypeAlias = Entry[Any, Any]
