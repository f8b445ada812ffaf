"""What the routes about guests take and give."""

from __future__ import annotations

from pusoy.games.shown import Shown
from pusoy.room.inputs import Input


class Guest(Shown):
    token: str


class DeviceLink(Shown):
    code: str
    seconds: float
    """How long it works."""
    link: str
    """The code is after its #, which browsers send to no server."""
    link_is_local: bool
    qr: list[str]
    """The link's QR code, a row each, with 1 for dark."""


class RecoveryKey(Shown):
    key: str


class Claim(Input, frozen=True):
    code: str
    """A short code or a recovery key."""


class DeviceShown(Shown):
    id: str
    kind: str
    """Such as "Chrome · Android". Empty if it is not known."""
    seen_at: float
    is_this: bool


class Devices(Shown):
    devices: list[DeviceShown]
    key_made_at: float | None


class SignOut(Input, frozen=True):
    device: str | None = None
    """Left out for all but this one."""


class OwnRooms(Shown):
    codes: list[str]
    name: str | None
    """What they were last called."""


ALL = {
    "link": DeviceLink,
    "key": RecoveryKey,
    "claim": Claim,
    "devices": Devices,
    "sign_out": SignOut,
    "rooms": OwnRooms,
}
