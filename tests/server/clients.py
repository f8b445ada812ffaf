"""Blocking clients for tests: a guest's HTTP calls, and a socket that keeps all that it hears."""

import itertools
import json
import time

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from examples.client import choose
from pusoy.server.common import codes

TIMEOUT = 20
_ids = itertools.count()
# No proxy from the environment, and no certificates to load: all of this is loopback.
http = httpx.Client(
    trust_env=False,
    verify=False,
    timeout=TIMEOUT,
    limits=httpx.Limits(max_keepalive_connections=0),
)


def code_of(answer):
    """The code of a refusal, over HTTP or a socket."""
    return (answer.json() if isinstance(answer, httpx.Response) else answer)["reason"]["code"]


def eventually(check):
    give_up = time.monotonic() + TIMEOUT
    while not (found := check()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return found


class Guest:
    def __init__(self, url, name="Ana"):
        self.url, self.name, self.token = url, name, codes.new_token()

    def get(self, path, **headers):
        return http.get(self.url + path, headers=self._signed(headers))

    def post(self, path, body, **headers):
        return http.post(self.url + path, json=body, headers=self._signed(headers))

    def try_create(self, start=False, **settings):
        settings = {"pace": "instant", "bot_level": "easy", **settings}
        return self.post("/api/rooms", {"name": self.name, "settings": settings, "start": start})

    def create(self, start=False, **settings):
        made = self.try_create(start, **settings)
        assert made.status_code == 201, made.text
        return made.json()["code"]

    def say_hello(self, code, **hello):
        """A socket that has said hello, whatever the answer."""
        socket = Socket(self.url, code, self)
        socket.send({"type": "hello", "token": self.token, "name": self.name, **hello})
        return socket

    def join(self, code, **hello):
        socket = self.say_hello(code, **hello)
        socket.next("state")
        return socket

    def _signed(self, headers):
        return {"Authorization": f"Bearer {self.token}", **headers}


class Socket:
    opened = []  # noqa: RUF012 (conftest closes them after each test)

    def __init__(self, url, code, guest=None, **options):
        address = f"{url.replace('http', 'ws', 1)}/api/rooms/{code}/socket"
        options = {"proxy": None, "max_queue": None, "close_timeout": 0.2, **options}
        options.setdefault("open_timeout", TIMEOUT)
        self.raw = connect(address, **options).__enter__()
        self.code, self.guest = code, guest
        self.heard = []
        self.latest = {}
        self.opened.append(self)

    @property
    def state(self):
        return self.latest["state"]

    @property
    def deal(self):
        return self.state["deal"]

    @property
    def screen(self):
        return self.deal["screen"]

    @property
    def member(self):
        return self.latest["welcome"]["member"]

    def send(self, message):
        self.raw.send(json.dumps(message) if isinstance(message, dict) else message)

    def next(self, *kinds):
        """The next message of one of those types, or of any."""
        while True:
            self.heard.append(self.raw.recv(TIMEOUT))
            message = json.loads(self.heard[-1])
            self.latest[message["type"]] = message
            if not kinds or message["type"] in kinds:
                return message
            assert message["type"] != "closed", message

    def until(self, holds):
        while not holds(self.state):
            self.next("state")
        return self.state

    def ask(self, type, **fields):
        """Send a request, and give its reply."""
        request = {"type": type, "id": f"t{next(_ids)}", **fields}
        self.send(request)
        while (reply := self.next("ack", "refused", "hint", "preview"))["id"] != request["id"]:
            pass
        return reply

    def do(self, type, **fields):
        """Send a request that must succeed, and take in what came of it."""
        reply = self.ask(type, **fields)
        assert reply["type"] != "refused", reply
        self.sync()
        return reply

    def sync(self):
        """Take in all that the server has sent so far."""
        self.ask("ping")
        return self.state

    def refusal(self, type, **fields):
        return code_of(self.ask(type, **fields))

    def act(self, cards=None, **fields):
        """Ask to play these cards, with "" to pass, or with None to make any legal move."""
        if cards is None:
            action = choose(self.screen)
        else:
            action = {"type": "play", "cards": cards.split()} if cards else {"type": "pass"}
        decision = self.deal["decision"] or "none"
        reply = self.ask("act", **{"decision": decision, "action": action, **fields})
        self.sync()
        return reply

    def play(self, cards=None):
        self.until(must_act)
        reply = self.act(cards)
        assert reply["type"] == "ack", reply

    def close_reason(self):
        """The code that the server closed this socket with."""
        return code_of(self.next("closed"))

    def wait_closed(self):
        try:
            while True:
                self.next()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def close(self):
        self.raw.close()


def must_act(state):
    return bool(state["deal"] and state["deal"]["decision"])


def in_phase(*phases):
    return lambda state: state["phase"] in phases


def seated(urls, people=2, start=True, **settings):
    """The sockets of people at one table, by seat. With several URLs they take one each in turn."""
    urls = itertools.cycle([urls] if isinstance(urls, str) else urls)
    guests = [Guest(next(urls), name) for name in ("Ana", "Ben", "Cel", "Dan")[:people]]
    code = guests[0].create(**{"players": max(people, 2), **settings})
    sockets = [guest.join(code) for guest in guests]
    if start:
        sockets[0].until(lambda state: len(state["members"]) == people)
        sockets[0].do("start")
        for socket in sockets:
            socket.until(lambda state: state["phase"] != "lobby")
    return sockets


def play_on(sockets, done=None):
    """Make legal moves and get ready for each deal, until the match is over or `done` holds."""
    done = done or in_phase("over")
    give_up = time.monotonic() + 2 * TIMEOUT
    for socket in itertools.cycle(sockets):
        assert time.monotonic() < give_up, "the room is stuck"
        state = socket.sync()
        if done(state):
            break
        me = next(one for one in state["members"] if one["id"] == socket.member)
        if must_act(state):
            socket.act()
        elif state["phase"] == "between" and not me["ready"]:
            socket.ask("ready")
        else:
            time.sleep(0.002)
    for socket in sockets:
        socket.until(lambda other: other["seq"] >= state["seq"])
