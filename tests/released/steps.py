"""Taking a transcript's steps on any host, and noting what each person then hears.

A transcript is JSON:

    deals     the hands to deal, in order; a deal takes as many hands and cards as it needs
    database  if present, the file to start from; `stored` lists its codes, replay ids and times
    steps     each has `who`, and one of
                  request     "METHOD /path", with perhaps a `body`; the outcome is in `answer`
                  connect     a room's code, with the fields of `hello` but for type and token
                  send        a message, or raw text
                  disconnect  true
              and `heard`: by person, the messages that came before the room was still again

"Ana" and "Ana 2" are two tabs of one guest, and "Nobody" has no token. What may vary is masked.
"<room 1>" and "<replay 1>" are numbered as they first appear, and stand for the same in steps.
"""

import contextlib
import json
import re
import time

from websockets.exceptions import ConnectionClosed

LONGEST_TIMER = 600
_TIMEOUT = 30
_PING = {"type": "ping", "id": "still"}


def token_of(who):
    return None if who == "Nobody" else who.split()[0].ljust(43, "_")


class Run:
    def __init__(self, host, stored=()):
        self.states = {}
        """The latest that each person has heard, unmasked."""
        self._host, self._stored = host, set(stored)
        self._sockets, self._members, self._masks, self._heard = {}, {}, {}, {}

    def take(self, step):
        """What came of a step: `heard`, and for a request `answer`."""
        real = json.dumps(step)
        for value, mask in self._masks.items():
            real = real.replace(mask, value)
        step, outcome, self._heard = json.loads(real), {}, {}
        who = step["who"]
        if "request" in step:
            method, path = step["request"].split(" ", 1)
            status, body = self._host.request(token_of(who), method, path, step.get("body"))
            outcome["answer"] = {"status": status, "body": body}
        elif "connect" in step:
            self._sockets[who] = self._host.connect(step["connect"])
            self._sockets[who].send({"type": "hello", "token": token_of(who), **step["hello"]})
            self._read(who, lambda message: message["type"] == "state")
        elif "send" in step:
            self._sockets[who].send(step["send"])
            self._read(who, lambda message: "id" in message)
        else:
            self._sockets.pop(who).close()
        self._wait_until_still(who)
        return self.masked({**outcome, "heard": dict(sorted(self._heard.items()))})

    def masked(self, node):
        if isinstance(node, list):
            return [self.masked(item) for item in node]
        if not isinstance(node, dict):
            return node
        return {key: self._mask(key, value, node) for key, value in node.items()}

    def _mask(self, key, value, parent):
        if isinstance(value, str | float) and value in self._stored:
            return value
        match key, value:
            case "code", str() if re.fullmatch("[A-Z]{8}", value):
                return self._numbered("room", value)
            case "replay" | "id", str() if re.fullmatch(r"[\w-]{22}", value):
                return self._numbered("replay", value)
            case "link", str() if value == f"{self._host.url}/r/{parent.get('code')}":
                return "<link>"
            case "link", str() if value.startswith(f"{self._host.url}/replay/"):
                return "<replay link>"
            case "link_is_local", bool() if "file_name" in parent:
                return "<link_is_local>"  # a replay's link follows the host's address
            case "bot_reactions", list():
                return "<bot_reactions>"
            case "file_name" | "body", str():
                return re.sub(r"\d{4}-\d\d-\d\d", "<date>", value)
            case ("version" | "token", str()) | ("at" | "remaining", float() | int()):
                return f"<{key}>"
            case "clock", {"total": total} if parent["phase"] != "playing" or total > LONGEST_TIMER:
                return {**self.masked(value), "total": "<total>"}  # it is the time remaining
        return self.masked(value)

    def _numbered(self, kind, value):
        number = 1 + sum(mask.startswith(f"<{kind}") for mask in self._masks.values())
        return self._masks.setdefault(value, f"<{kind} {number}>")

    def _read(self, who, is_last):
        while True:
            message = self._sockets[who].next()
            if message.get("id") != _PING["id"]:
                self._heard.setdefault(who, []).append(message)
            if message["type"] == "welcome":
                self._members[who] = message["code"], message["member"]
            elif message["type"] == "state":
                self.states[who] = message
            elif message["type"] == "closed":
                self._sockets.pop(who).close()
                return
            if is_last(message):
                return

    def _wait_until_still(self, sender):
        """Ping everyone until no bot has to move and every departure has been seen."""
        give_up = time.monotonic() + _TIMEOUT
        while True:
            for who in sorted(self._sockets, key=lambda who: who != sender):
                with contextlib.suppress(ConnectionClosed):  # its last messages are still to read
                    self._sockets[who].send(_PING)
                self._read(who, lambda message: message.get("id") == _PING["id"])
            if not any(map(self._expects_more, self._sockets)):
                return
            assert time.monotonic() < give_up, f"the room never became still: {self._heard}"
            time.sleep(0.002)

    def _expects_more(self, who):
        state, (code, _) = self.states[who], self._members[who]
        connected = {self._members[other] for other in self._sockets}
        if any(one["online"] != ((code, one["id"]) in connected) for one in state["members"]):
            return True
        if state["phase"] != "playing" or state["notice"] == "paused":
            return False
        deal = state["deal"]
        return any(state["seats"][deal["seats"][seat]]["bot"] for seat in deal["pending"])
