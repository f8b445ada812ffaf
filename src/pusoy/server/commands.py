"""The messages that a client may send over a room's socket."""

from __future__ import annotations

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from pusoy.server.inputs import Input
from pusoy.server.settings import Pace, Settings

RequestId: TypeAlias = Annotated[str, Field(pattern=r"^[\w.:-]{1,40}$")]


class Hello(Input):
    """The first message: who is calling."""

    type: Literal["hello"]
    token: str
    name: str | None = None
    """Needed to join; a member who returns keeps the name they have."""
    watch: bool = False
    """Join without taking a seat."""
    language: str = "en"


class Request(Input):
    id: RequestId
    """Chosen by the client, and repeated in the reply. A command is applied once for each id."""


class Act(Request):
    type: Literal["act"]
    decision: str
    action: dict[str, Any]


class Draft(Request):
    type: Literal["draft"]
    decision: str
    action: dict[str, Any]


class Ready(Request):
    """Ready for the next deal or, after the last, for a rematch."""

    type: Literal["ready"]


class Back(Request):
    """Take the seat back from the bot that is holding it."""

    type: Literal["back"]


class Sit(Request):
    type: Literal["sit"]
    seat: int | None
    """Null to stand up and watch."""


class Rename(Request):
    type: Literal["rename"]
    name: str


class Say(Request):
    type: Literal["say"]
    text: str


class Leave(Request):
    type: Literal["leave"]


class HostRequest(Request):
    """A command that only the host may give."""


class Configure(HostRequest):
    type: Literal["configure"]
    settings: Settings


class SetPace(HostRequest):
    type: Literal["set_pace"]
    pace: Pace


class SetSeat(HostRequest):
    type: Literal["set_seat"]
    seat: int
    bot: str | None
    """A level, or null to empty the seat."""


class Remove(HostRequest):
    type: Literal["remove"]
    member: int


class Start(HostRequest):
    type: Literal["start"]


class Stop(HostRequest):
    """End the match as it stands. A deal in progress does not count."""

    type: Literal["stop"]


class Reopen(HostRequest):
    """After a match, go back to choosing seats and settings."""

    type: Literal["reopen"]


class AskPreview(Request):
    type: Literal["preview"]
    action: dict[str, Any]


class AskHint(Request):
    type: Literal["hint"]
    topic: Literal["move", "plan", "tracker"] = "move"


class Ping(Request):
    type: Literal["ping"]


Command: TypeAlias = (
    Act | Draft | Ready | Back | Sit | Rename | Say | Leave
    | Configure | SetPace | SetSeat | Remove | Start | Stop | Reopen
)  # fmt: skip
Question: TypeAlias = AskPreview | AskHint | Ping
ClientMessage: TypeAlias = Annotated[Hello | Command | Question, Field(discriminator="type")]
CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
