"""Changes to who has which device. Each function is one transaction's work."""

from __future__ import annotations

from collections.abc import Collection

import sqlalchemy as sa

from pusoy.errors import PusoyError
from pusoy.server.identity.guests import person_now
from pusoy.server.identity.person import Person
from pusoy.server.storage.tables import SIGN_OUT_CHANNEL, devices, metadata

secrets = sa.Table(
    "secrets",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("device", sa.String(64), nullable=False, index=True),  # which made it
    sa.Column("made_at", sa.Double, nullable=False),
    sa.Column("expires", sa.Double, index=True),  # null for a recovery key
)
IS_KEY = secrets.c.expires.is_(None)

MOST_DEVICES = 500
"""Those that were signed out too."""
_LOCK = "SELECT pg_advisory_xact_lock(hashtextextended('pusoy devices', 0))"


def keep_secret(
    connection: sa.Connection, device: str, kind: str, hash: str, now: float, expires: float | None
) -> None:
    """A new recovery key takes the place of any other."""
    person = _lock(connection, device)
    _register(connection, device, kind, now)
    connection.execute(secrets.delete().where(secrets.c.expires <= now))
    if expires is None:
        connection.execute(secrets.delete().where(IS_KEY, secrets.c.device.in_(person.ids)))
    connection.execute(
        secrets.insert().values(hash=hash, device=device, made_at=now, expires=expires)
    )


def claim(connection: sa.Connection, device: str, kind: str, hash: str, now: float) -> None:
    """Make this device, and any that it is linked with, part of the guest whose secret that is."""
    comer = _lock(connection, device)
    is_good = sa.and_(secrets.c.hash == hash, IS_KEY | (secrets.c.expires > now))
    maker = connection.scalar(sa.select(secrets.c.device).where(is_good))
    if maker is None:
        raise PusoyError("bad_link_code")
    owner = person_now(connection, maker)
    if len({*owner.ids, *comer.ids}) > MOST_DEVICES:
        raise PusoyError("too_many_devices", limit=MOST_DEVICES)
    connection.execute(secrets.delete().where(secrets.c.hash == hash, ~IS_KEY))
    _register(connection, device, kind, now)
    connection.execute(
        devices.update().where(devices.c.guest == comer.guest).values(guest=owner.guest)
    )


def sign_out(connection: sa.Connection, device: str, only: str | None) -> list[str]:
    """Other devices, or the one with that `shown_id`. Gives their ids.

    The secrets that they made go too, or whoever holds one of them could come straight back.
    """
    person = _lock(connection, device)
    ids = [id for id in person.ids if id != device and only in (None, shown_id(id))]
    if only is not None and not ids:
        raise PusoyError("no_such_device")
    connection.execute(
        devices.update().where(devices.c.id.in_(ids)).values(signed_out=True, kind="")
    )
    connection.execute(secrets.delete().where(secrets.c.device.in_(ids)))
    _tell_other_nodes(connection, ids)
    return ids


def delete(connection: sa.Connection, person: Person) -> None:
    """Afterwards each of their tokens is a new guest's, as any token that was never seen is."""
    _lock(connection, person.device)
    connection.execute(secrets.delete().where(secrets.c.device.in_(person.ids)))
    connection.execute(devices.delete().where(devices.c.id.in_(person.ids)))
    _tell_other_nodes(connection, person.ids)


def note_visit(connection: sa.Connection, device: str, kind: str, now: float) -> bool:
    """False for a device that has no row, as none has before its first secret."""
    own = devices.update().where(devices.c.id == device, ~devices.c.signed_out)
    return connection.execute(own.values(kind=kind, seen_at=now)).rowcount > 0


def shown_id(device: str) -> str:
    return device[:12]


def _lock(connection: sa.Connection, device: str) -> Person:
    """One such change at a time, on all nodes. Gives the caller as they are by then."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(_LOCK)
    return person_now(connection, device)


def _register(connection: sa.Connection, device: str, kind: str, now: float) -> None:
    if not note_visit(connection, device, kind, now):
        row = {"id": device, "guest": device, "signed_out": False, "kind": kind, "seen_at": now}
        connection.execute(devices.insert().values(row))


def _tell_other_nodes(connection: sa.Connection, ids: Collection[str]) -> None:
    if connection.dialect.name == "postgresql":
        for id in ids:
            connection.execute(sa.select(sa.func.pg_notify(SIGN_OUT_CHANNEL, id)))
