"""The other nodes that share the database. On SQLite there are none; `postgres` has the rest."""

from __future__ import annotations

from collections.abc import Collection
from typing import Protocol


class PeerListener(Protocol):
    """Who is told what the other nodes do."""

    def log_grew(self, room: str, seq: int) -> None: ...
    def presence_changed(self, room: str) -> None: ...
    def lost_touch(self) -> None: ...
    def regained_touch(self) -> None: ...


class SignOutListener(Protocol):
    def signed_out(self, device: str) -> None: ...
    def check_sockets(self) -> None: ...


class Peers:
    may_write = False
    """Whether a room in memory can fall behind its log."""

    def online(self, room: str) -> frozenset[int]:
        """The members connected to other nodes."""
        return frozenset()

    def rooms(self, *, only_listed: bool = False) -> Collection[str]:
        """The rooms with a connection on another node."""
        return ()

    def is_in_touch(self) -> bool:
        """Whether the database has answered lately."""
        return True

    def leads(self, room: str) -> bool:
        """Whether this node is the one to run the bots and timers of a room it has people in."""
        return True

    def publish(self, room: str, online: frozenset[int], listed: bool) -> None:
        """Say who is connected here, and whether the room belongs in the lobby."""

    async def start(self, listener: PeerListener, guests: SignOutListener) -> None:
        """Return once the others are known."""

    async def close(self) -> None:
        """Hand over at once, rather than when the lease runs out."""
