"""The address at which phones on the same network can reach this computer.

It is read afresh each time, since laptops move, and from the system's own tables: nothing is sent.
"""

from __future__ import annotations

import platform
import re
import socket
import sys
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr

ROOT = Path("/")
# Containers, virtual machines, VPNs and mobile data, as Linux and macOS name their adapters.
_UNREACHABLE_NAME = re.compile(
    r"docker|br-|veth|virbr|lx[cd]br|incusbr|podman|cni|flannel|vmnet|vmenet|vboxnet|vnic|bridge1\d\d"
    r"|u?tun|tap|wg|ppp|ipsec|zt|feth|tailscale|ham\d|cscotun|gpd|wwan|rmnet|ccmni|lo\b"
)
# Windows names an adapter by a number, but describes it.
_UNREACHABLE_DESCRIPTION = re.compile(
    r"virtualbox|vmware virtual|vpn|tunnel|tap-|wintun|wireguard|tailscale|zerotier|hamachi"
    r"|anyconnect|fortinet|pangp|juniper|nordlynx|loopback|\(wsl|default switch",
    re.IGNORECASE,
)
_TUNNEL_TYPES = ("512", "65534")  # Linux's numbers for PPP, and for TUN and WireGuard
_OVERLAYS = IPv4Network("100.64.0.0/10"), IPv4Network("198.18.0.0/15")
_BEHIND_A_HOST = IPv4Network("172.16.0.0/12")
_HOME = IPv4Network("192.168.0.0/16")


def lan_address() -> str | None:
    """The likeliest one, or None if there is none that a phone could open."""
    routes = _default_routes()
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if ip.is_IPv4 and _is_reachable(adapter, ip):
                address = IPv4Address(ip.ip)
                # A computer that is its network's number 1 made that network itself.
                rank = routes.get(adapter.name, sys.maxsize), _is_first(address)
                ranked.append(((*rank, address not in _HOME, address.is_global), str(address)))
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def _is_reachable(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> bool:
    address, description = IPv4Address(ip.ip), f"{adapter.nice_name} {ip.nice_name}"
    return not (
        address.is_loopback
        or address.is_link_local
        or any(address in network for network in _OVERLAYS)
        or (ip.network_prefix == 32 and not address.is_global)
        or _UNREACHABLE_NAME.match(adapter.name)
        or _UNREACHABLE_DESCRIPTION.search(description)
        # Hyper-V's external switch carries the computer's real address.
        or ("Hyper-V Virtual" in description and _is_first(address))
        or _read(f"sys/class/net/{adapter.name}/type") in _TUNNEL_TYPES
        or _read(f"sys/class/net/{adapter.name}/operstate") == "down"
        or (adapter.name == "eth0" and address in _BEHIND_A_HOST and _is_in_docker_or_wsl())
        or (sys.platform == "win32" and not _is_held(address))
    )


def _is_first(address: IPv4Address) -> bool:
    return address.packed[-1] == 1


def _is_in_docker_or_wsl() -> bool:
    return (ROOT / ".dockerenv").exists() or "microsoft-standard" in platform.release()


def _is_held(address: IPv4Address) -> bool:
    """Windows goes on listing the last address of an adapter that has been disconnected."""
    try:
        with socket.socket() as trial:
            trial.bind((str(address), 0))
    except OSError:
        return False
    return True


def _default_routes() -> dict[str, int]:
    """On Linux, the adapters that lead to a router, with the cost of each."""
    rows = [line.split() for line in _read("proc/net/route").splitlines()[1:]]
    return {row[0]: int(row[6]) for row in reversed(rows) if row[1] == row[7] == "00000000"}


def _read(name: str) -> str:
    try:
        return (ROOT / name).read_text(errors="replace").strip()
    except OSError:
        return ""
