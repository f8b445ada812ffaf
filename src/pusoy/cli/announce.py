"""What ``pusoy serve`` tells its host: where to play, and how others can join."""

from __future__ import annotations

import contextlib
import os
import sys
import threading
import time
import webbrowser

import segno

from pusoy.server.common import network
from pusoy.server.runtime.tunnel import News

_LOOK_SECONDS = 5
_TUNNEL_NEWS: dict[News, str] = {
    "open": "Anyone, anywhere, can open {} or scan:",
    "slow": "Cloudflare has not answered yet. Still trying; local play works meanwhile.",
    "dropped": "The public link has dropped. Trying to bring it back; local play goes on.",
    "back": "The public link works again: {}",
    "failed": "No public link could be made, but local play works. cloudflared said: {}",
    "ended": "The public link has ended. Local play goes on; restart Pusoy for a new link.",
}


class Announcer:
    def __init__(self, host: str, public_url: str | None, *, browser: bool, share: bool) -> None:
        self._host, self._public_url, self._share = host, public_url, share
        self._may_open_browser = browser and _has_screen()
        self._port = 0
        self._own = ""
        self._lan: str | None = None

    def ready(self, port: int) -> None:
        is_everywhere = network.is_everywhere(self._host)
        self._port = port
        self._own = network.origin("127.0.0.1" if is_everywhere else self._host, port)
        _say(f"Pusoy is ready at {self._own}  (Ctrl-C stops it; games are saved)")
        if self._public_url:
            _say(f"Players open {self._public_url}")
        elif not network.is_loopback(self._host):
            self._offer(network.lan_address() if is_everywhere else self._host)
        elif not self._share:
            _say("To let phones on your Wi-Fi join, add --host 0.0.0.0; for people afar, --share")
        if self._share:
            _say("Making a public link. Its traffic passes through Cloudflare, which can read it,")
            _say("and the link changes each time Pusoy starts.")
        else:
            self._open_browser()

    def tunnel(self, news: News, detail: str) -> None:
        _say(_TUNNEL_NEWS[news].format(detail), qr=detail if news == "open" else None)
        # Only now, so that the host's first room already has the public link.
        self._open_browser()

    def watch_network(self) -> None:
        """From now on, give the new address whenever this computer changes networks."""

        def watch() -> None:
            while True:
                time.sleep(_LOOK_SECONDS)
                self.check_network()

        if network.is_everywhere(self._host) and not self._public_url:
            threading.Thread(target=watch, daemon=True).start()

    def check_network(self) -> None:
        if self._port and (address := network.lan_address()) != self._lan:
            _say("The network has changed.")
            self._offer(address)

    def _offer(self, address: str | None) -> None:
        self._lan = address
        if address is None:
            _say("Pusoy sees no network on which phones could reach this computer.")
            return
        link = network.origin(address, self._port)
        if self._share:  # two codes on one screen would be scanned by mistake
            _say(f"Others on your network can open {link}")
        else:
            _say(f"Others on your network can open {link} or scan:", qr=link)

    def _open_browser(self) -> None:
        if self._may_open_browser:
            self._may_open_browser = False
            threading.Thread(target=webbrowser.open, args=(self._own,), daemon=True).start()


def _say(line: str, qr: str | None = None) -> None:
    # Some terminals have no block characters, and play goes on if nobody reads this any more.
    with contextlib.suppress(UnicodeEncodeError, OSError):
        print(line, flush=True)
        if qr:
            segno.make_qr(qr).terminal(compact=True, border=2)
            sys.stdout.flush()


def _has_screen() -> bool:
    # Without one, webbrowser would start a text browser in the server's own terminal.
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, names))
