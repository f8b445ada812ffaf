"""What a room's log holds. Stored logs must stay readable: add fields, never change them.

An addition here, to `Settings` or to `records` needs an Alembic revision, even an empty one: that
is what makes an older version refuse the database, instead of taking its rooms for damaged.
"""

from __future__ import annotations

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from pusoy.server.records import Position
from pusoy.server.settings import Pace, Settings


class Logged(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    request: tuple[int, str] | None = None
    """The member and request id that caused it, so that a resent command applies once."""


class Configured(Logged):
    """The first event of every room, and any change of settings before a match."""

    type: Literal["configured"] = "configured"
    settings: Settings


class Positioned(Logged):
    """Makes this a practice room for good: one person, and every deal from this position."""

    type: Literal["positioned"] = "positioned"
    position: Position


class PaceSet(Logged):
    type: Literal["pace_set"] = "pace_set"
    pace: Pace


class Joined(Logged):
    type: Literal["joined"] = "joined"
    member: int
    guest: str
    """The hash of their token."""
    name: str


class Renamed(Logged):
    type: Literal["renamed"] = "renamed"
    member: int
    name: str


class Left(Logged):
    type: Literal["left"] = "left"
    member: int
    removed: bool = False


class Seated(Logged):
    """A seat goes to a member or a bot, or with neither, is emptied."""

    type: Literal["seated"] = "seated"
    seat: int
    member: int | None = None
    bot: str | None = None


class AwaySet(Logged):
    type: Literal["away_set"] = "away_set"
    member: int
    away: bool


class Started(Logged):
    type: Literal["started"] = "started"


class Dealt(Logged):
    type: Literal["dealt"] = "dealt"
    hands: list[str]
    replay: str
    """The id that the deal is stored under once it is over. Until then it is a secret."""


class Acted(Logged):
    type: Literal["acted"] = "acted"
    seat: int
    """Counted within the deal."""
    action: dict[str, Any]
    by: Literal["player", "bot", "timeout", "position"]


class Drafted(Logged):
    type: Literal["drafted"] = "drafted"
    seat: int
    action: dict[str, Any]


class Readied(Logged):
    type: Literal["readied"] = "readied"
    member: int


class ClockSet(Logged):
    """A deadline that does not follow from the timer and the time of a move."""

    type: Literal["clock_set"] = "clock_set"
    deadline: float


class Resumed(Logged):
    """The database works again after failing. The turn's clock starts afresh."""

    type: Literal["resumed"] = "resumed"


class Stopped(Logged):
    type: Literal["stopped"] = "stopped"


class Reopened(Logged):
    type: Literal["reopened"] = "reopened"


class Said(Logged):
    type: Literal["said"] = "said"
    member: int
    text: str


Event: TypeAlias = (
    Configured | PaceSet | Joined | Renamed | Left | Seated | AwaySet | Started | Dealt
    | Acted | Drafted | Readied | ClockSet | Stopped | Reopened | Said | Positioned | Resumed
)  # fmt: skip
EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])
