"""Connecting to PostgreSQL: directly, to whichever of several hosts leads, or through PgBouncer."""

from __future__ import annotations

import re
from typing import Any
from urllib.parse import unquote

import sqlalchemy as sa

# Sent once connected, since PgBouncer refuses the `options` parameter. The URL's own options win.
# A node that freezes inside a transaction is cut off before those who wait for its rows give up.
SET_UP_SESSION = """
    SELECT set_config(name, wanted, false)
    FROM pg_settings JOIN (
        VALUES ('idle_in_transaction_session_timeout', '3s'), ('lock_timeout', '5s'),
            ('synchronous_commit', 'on')
    ) AS ours(name, wanted) USING (name)
    WHERE source <> 'client' AND (name <> 'synchronous_commit' OR setting = 'off')
"""
_DEFAULTS = {
    "application_name": "pusoy",
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}
_URL = re.compile(r"([^/]*//(?:[^:/]*:[^@]*@|[^:/@]*@)?)([^/?]*)(.*)", re.DOTALL)
_HOST = re.compile(r"(?:\[(.+)\]|([^:]*))(?::(\d*))?")


def postgres_url(location: str) -> sa.URL:
    """Read several hosts as libpq writes them, or as SQLAlchemy does. Both become one query."""
    parts = _URL.fullmatch(location)
    if parts is None:
        raise ValueError
    start, authority, rest = parts.groups()
    is_plain = "," not in authority and "%" not in authority
    url = sa.make_url(location if is_plain else start + rest).set(drivername="postgresql")
    query = {name: ",".join(values) for name, values in url.normalized_query.items()}
    written = query.get("host", "") if is_plain else authority
    if is_plain and "," not in written:
        return url
    ports = query.get("port", "").split(",")
    hosts = [_host_and_port(one) for one in written.split(",")]
    ports = ports * len(hosts) if len(ports) == 1 else ports
    return url.update_query_dict(
        {
            "host": ",".join(host for host, _ in hosts),
            "port": ",".join(
                str(int(own or port or 5432)) for (_, own), port in zip(hosts, ports, strict=True)
            ),
        }
    )


def postgres_arguments(url: sa.URL) -> dict[str, Any]:
    """What psycopg needs to connect."""
    given = {**url.translate_connect_args(username="user", database="dbname"), **url.query}
    if "," in given.get("host", ""):
        given.setdefault("target_session_attrs", "read-write")  # never a standby
    return {**_DEFAULTS, **given}


def keeps_sessions(url: sa.URL) -> bool:
    """False behind a pooler that lends a connection for one transaction at a time."""
    import psycopg  # it is an extra

    arguments = {**postgres_arguments(url), "autocommit": True}
    try:
        with psycopg.connect(**arguments) as one, psycopg.connect(**arguments) as other:
            first, again, second, last = (
                connection.execute("SELECT pg_backend_pid()").fetchone()
                for connection in (one, one, other, one)
            )
    except psycopg.Error as error:
        raise OSError(str(error)) from error
    return first == again == last != second


def _host_and_port(written: str) -> tuple[str, str]:
    found = _HOST.fullmatch(written)
    if found:
        return unquote(found[1] or found[2]), found[3] or ""
    if written.count(":") < 2:
        raise ValueError
    return written, ""  # an IPv6 address, which a query gives without brackets
