"""The messages that the server sends over a room's socket."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

from msgspec.json import encode

from pusoy.games.forms import RuleLine
from pusoy.games.shown import Reason, Shown
from pusoy.server import unions
from pusoy.server.settings import Pace
from pusoy.server.state import Phase

Notice: TypeAlias = Literal["paused", "warming_up", "storage"]


class SettingsShown(Shown):
    game: str
    preset: str
    rules: dict[str, Any]
    format: str
    deals: int | None
    players: int
    bot_level: str
    pace: Pace
    timer: int | None
    hints: bool
    listed: bool


class MemberShown(Shown):
    id: int
    name: str
    online: bool
    away: bool
    ready: bool


class SeatShown(Shown):
    name: str | None
    """Null while the seat is empty."""
    member: int | None
    bot: str | None
    """The level of the bot that plays it now, in its own right or for a member who is away."""


class MatchShown(Shown):
    played: int
    points: list[int]
    wins: list[int]
    lives: list[int] | None
    ranked_by: Literal["points", "wins", "lives"]
    winners: list[int]


class DealShown(Shown):
    id: int
    seats: list[int]
    """The room's seat for each of the deal's. The other fields count the deal's seats."""
    pending: list[int]
    decision: str | None
    """Set when you must act: send it back with the action."""
    draft: dict[str, Any] | None
    winners: list[int]
    loser: int | None
    replay: str | None
    """The id of its replay, for its players once it is over."""
    stand_in: Literal["bot", "timeout"] | None
    """Set if your latest action in this deal was made for you."""
    screen: unions.Screen


class Clock(Shown):
    """Time left, never a time of day, so that a wrong clock on a phone does no harm."""

    remaining: float
    total: float


class Welcome(Shown):
    type: Literal["welcome"] = "welcome"
    code: str
    member: int
    link: str
    link_is_local: bool
    """Whether only the server's own computer can open the link."""
    version: str
    """The hash in the name of the page's script. A page with another one is out of date."""


class Table(Shown):
    """Sent on arrival, and whenever the settings change."""

    type: Literal["table"] = "table"
    settings: SettingsShown
    sheet: list[RuleLine]
    practice: bool
    """Whether this is a solo room that plays one set position, and counts for nothing."""


class State(Shown):
    """All that you may know of the room. Each one replaces the last."""

    type: Literal["state"] = "state"
    seq: int
    phase: Phase
    host: int | None
    seat: int | None
    members: list[MemberShown]
    seats: list[SeatShown]
    match: MatchShown | None
    deal: DealShown | None
    clock: Clock | None
    notice: Notice | None


class ChatLine(Shown):
    seq: int
    member: int
    name: str
    text: str


class Chat(Shown):
    """The latest lines on arrival, then each new one."""

    type: Literal["chat"] = "chat"
    lines: list[ChatLine]


class Ack(Shown):
    """The command is stored, now or from an earlier sending."""

    type: Literal["ack"] = "ack"
    id: str


def ack(id: str) -> bytes:
    """An `Ack`, written without making one."""
    return encode({"type": "ack", "id": id})


class Refused(Shown):
    """Nothing changed."""

    type: Literal["refused"] = "refused"
    id: str | None
    reason: Reason


class Previewed(Shown):
    type: Literal["preview"] = "preview"
    id: str
    preview: unions.Preview


class Hinted(Shown):
    type: Literal["hint"] = "hint"
    id: str
    advice: unions.Advice


class Closed(Shown):
    """The last message before the server closes the socket."""

    type: Literal["closed"] = "closed"
    reason: Reason
    retry: bool
    """Whether connecting again later can help."""


ServerMessage: TypeAlias = (
    Welcome | Table | State | Chat | Ack | Refused | Previewed | Hinted | Closed
)
