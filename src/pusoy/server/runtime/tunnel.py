"""A Cloudflare quick tunnel: running ``cloudflared``, and following its log."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable
from typing import Literal, TypeAlias

from pusoy.errors import PusoyError
from pusoy.server.common.config import TunnelAddress
from pusoy.server.runtime import tether
from pusoy.text import quoted

News: TypeAlias = Literal["open", "slow", "dropped", "back", "failed", "ended"]

SLOW_SECONDS = 30.0
# The link is logged before it works. An error may name the service's own address.
_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
# A quick tunnel has one connection, and keeps its link when that is made again.
_DROPPED = re.compile(
    "Retrying connection|Unregistered tunnel connection|Lost connection|Connection terminated"
)
_RELEASE = "https://github.com/cloudflare/cloudflared/releases/latest/download/cloudflared-linux"
_INSTALL = {
    "winget": "winget install --id Cloudflare.cloudflared",
    "brew": "brew install cloudflared",
    "termux-info": "pkg install cloudflared",
    "pacman": "sudo pacman -S cloudflared",
    "dnf": f"sudo dnf install {_RELEASE}-$(uname -m).rpm",
    "dpkg": f"curl -fLo cloudflared.deb {_RELEASE}-$(dpkg --print-architecture).deb"
    " && sudo dpkg -i cloudflared.deb",
}


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    usual = {"win32": "winget", "darwin": "brew"}.get(sys.platform)
    if installer := usual or next(filter(shutil.which, _INSTALL), None):
        raise PusoyError("cloudflared_install", command=_INSTALL[installer])
    raise PusoyError("cloudflared_missing")


class Tunnel:
    """Keeps `address` true, and calls `tell` with each change, from another thread."""

    def __init__(self, address: TunnelAddress, tell: Callable[[News, str], None]) -> None:
        self._program = find_cloudflared()
        self._address = address
        self._tell = tell
        self._process: subprocess.Popen[str] | None = None
        self._is_closing = False
        self._slow = threading.Timer(SLOW_SECONDS, tell, ("slow", ""))
        self._slow.daemon = True

    def open(self, origin: str) -> None:
        """Returns at once, so that local play never waits for Cloudflare."""
        # Someone's own settings could silence the log, or publish their other services here.
        settings = {k: v for k, v in os.environ.items() if not k.upper().startswith("TUNNEL_")}
        command = [self._program, "tunnel", "--config", os.devnull, "--no-autoupdate"]
        # With "auto" it falls back to TCP on a network that blocks UDP.
        command += ["--protocol", "auto", "--metrics", "127.0.0.1:0", "--url", origin]
        self._process = subprocess.Popen(
            [sys.executable, "-I", "-S", tether.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=settings,
            encoding="utf-8",
            errors="replace",
            # Out of reach of Ctrl-C, so that the server can still say goodbye through it.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._slow.start()
        threading.Thread(target=self._follow, args=(self._process,), daemon=True).start()

    def close(self) -> None:
        self._is_closing = True
        self._slow.cancel()
        if self._process and self._process.stdin:
            self._process.stdin.close()
            self._process.wait()

    def _follow(self, process: subprocess.Popen[str]) -> None:
        assert process.stdout
        with process.stdout as lines:
            cause = self._read(lines)
        self._slow.cancel()
        self._address.url = None
        self._change("ended" if cause is None else "failed", quoted(cause or "", 300))

    def _read(self, lines: Iterable[str]) -> str | None:
        """Its last line, if it never connected. Once it has, its lines may quote room codes."""
        address, last, has_opened = self._address, "", False
        for line in lines:
            last = line.strip() or last
            if address.url is None:
                if link := _LINK.search(line):
                    address.url = link[0]
            elif not address.is_up and _CONNECTED.search(line):
                self._slow.cancel()
                self._change("back" if has_opened else "open", address.url)
                has_opened = True
            elif address.is_up and _DROPPED.search(line):
                self._change("dropped", address.url)
        return None if has_opened else last

    def _change(self, news: News, detail: str) -> None:
        self._address.is_up = news in ("open", "back")
        if not self._is_closing:
            self._tell(news, detail)
