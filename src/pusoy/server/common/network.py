"""Addresses: which ones are this computer's alone, and which one to give to a friend."""

from __future__ import annotations

import contextlib
import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from pusoy.errors import PusoyError
from pusoy.server.common.config import Config
from pusoy.server.common.lan import lan_address as lan_address
from pusoy.text import quoted

_UNACKNOWLEDGED_MILLISECONDS = 30_000


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::", "")


def origin(host: str, port: int | None, scheme: str = "http") -> str:
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" if port is None else f"{scheme}://{name}:{port}"


def public_origin(url: str) -> str:
    """A site's address as browsers write it in ``Origin``.

    >>> public_origin("HTTPS://Pusoy.example:443/")
    'https://pusoy.example'
    """
    with contextlib.suppress(ValueError):
        parts = urlsplit(url)
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        if usual_port and parts.hostname and parts.path in ("", "/") and not parts.query:
            port = None if parts.port == usual_port else parts.port
            return origin(parts.hostname.encode("idna").decode(), port, parts.scheme)
    raise PusoyError("bad_public_url", url=quoted(url))


def proxy_network(written: str) -> str:
    try:
        return str(ipaddress.ip_network(written))
    except ValueError:
        raise PusoyError("bad_proxy", proxy=quoted(written)) from None


def room_link(request: HTTPConnection, config: Config, code: str) -> tuple[str, bool]:
    return page_link(request, config, f"/r/{code}")


def page_link(request: HTTPConnection, config: Config, path: str) -> tuple[str, bool]:
    """The link to share, and whether only this computer can open it."""
    if config.public_url:
        return f"{config.public_url}{path}", False
    if (tunnel := config.tunnel.url) and config.tunnel.is_up:
        return f"{tunnel}{path}", False
    url = request.url
    host = url.hostname or "localhost"
    if (is_loopback(host) or is_everywhere(host)) and is_everywhere(config.host):
        host = lan_address() or host
    scheme = "https" if url.scheme in ("https", "wss") else "http"
    return f"{origin(host, url.port, scheme)}{path}", is_loopback(host)


def client_address(request: HTTPConnection) -> str:
    """The address that limits are counted against. An IPv6 household has a whole /64."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return host


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing a socket waits for its peer to read what is left, which a rude one never does.
        listener.setsockopt(
            socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MILLISECONDS
        )
    return listener
