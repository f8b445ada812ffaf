"""What rooms and arenas need from a game, so that neither has to ask which game it is."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from pusoy.cards import Cards
from pusoy.errors import PusoyError
from pusoy.options import RulesT

Goal: TypeAlias = Literal["points", "win", "survive"]
"""What a match rewards: the most points, winning the deal, or not being its loser."""

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
ViewT_co = TypeVar("ViewT_co", covariant=True)
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)
ActionT_co = TypeVar("ActionT_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Result:
    """How a deal ended."""

    points: tuple[int, ...]
    winners: tuple[int, ...]
    loser: int | None = None
    """The seat that drops a life, in games that have a format with lives."""


class Game(Protocol[RulesT, StateT, ViewT_co, ActionT]):
    """A game's rules as pure functions of an immutable state. Seats count from 0.

    A state has `hands`: the cards that each seat holds, in the game's own order.
    """

    @property
    def name(self) -> str:
        """The game's name in JSON, on the command line and in the catalogue's keys."""

    @property
    def rules_type(self) -> type[RulesT]:
        """The class of its house rules."""

    @property
    def formats(self) -> tuple[str, ...]:
        """The match formats it can be played in, the default first."""

    def hand_size(self, rules: RulesT) -> int:
        """How many cards each seat is dealt."""

    def start(
        self, hands: Sequence[Cards], rules: RulesT, number: int = 0, last_winner: int | None = None
    ) -> StateT:
        """Begin a deal. `number` counts the match's earlier deals."""

    def pending(self, state: StateT) -> Mapping[int, int]:
        """The seats that must act, each with a number that changes once that decision is made."""

    def parse_action(self, data: object) -> ActionT:
        """Read an action from JSON, or raise a `PusoyError` that says what is wrong with it."""

    def dump_action(self, action: ActionT) -> dict[str, Any]:
        """An action as the JSON that `parse_action` reads."""

    def apply(self, state: StateT, seat: int, action: ActionT) -> StateT:
        """The next state, or a `PusoyError` if that seat may not do that."""

    def view(self, state: StateT, seat: int | None) -> ViewT_co:
        """All that a seat may know, or with None, all that a spectator may."""

    def result(self, state: StateT) -> Result | None:
        """The outcome, once the deal is over."""


class Bot(Protocol[ViewT_contra, ActionT_co]):
    """A computer player: a view in, an action out."""

    def choose(self, view: ViewT_contra) -> ActionT_co:
        """A legal action for the seat whose view this is."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any]


def check_view(view: object, kind: type, game: str) -> None:
    """Refuse a deal given for its view. Only the type is named: a deal's repr shows every hand."""
    if not isinstance(view, kind):
        raise PusoyError("view_needed", game=game, found=type(view).__name__)
