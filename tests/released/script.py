"""People acting out a scene on a host, while each step and its outcome is written down."""

import itertools

from examples.client import choose
from tests.released.steps import Run


class Script:
    def __init__(self, host, stored=(), prefix="k"):
        self.steps = []
        self._run = Run(host, stored)
        self._ids = (f"{prefix}{number}" for number in itertools.count())

    def step(self, who, **asked):
        step = {"who": who, **asked}
        self.steps.append({**step, **self._run.take(step)})
        return self.steps[-1]

    def state(self, who):
        return self._run.masked(self._run.states[who])

    def deal(self, who):
        return self.state(who)["deal"]

    def get(self, who, path, status=200):
        return _body(self.step(who, request=f"GET {path}"), status)

    def post(self, who, path, body, status=200):
        return _body(self.step(who, request=f"POST {path}", body=body), status)

    def create(self, who, start=False, **settings):
        settings = {"pace": "instant", "bot_level": "easy", **settings}
        room = {"name": who, "settings": settings, "start": start}
        return self.post(who, "/api/rooms", room, 201)["code"]

    def join(self, who, code, **hello):
        self.step(who, connect=code, hello={"name": who, **hello})

    def disconnect(self, *people):
        for who in people:
            self.step(who, disconnect=True)

    def do(self, who, type, **fields):
        """Send what must succeed. The message is returned, to be sent again."""
        step = self._send(who, type, fields)
        assert step["heard"][who][0]["type"] != "refused", step
        return step["send"]

    def refused(self, code, who, type, **fields):
        reply = self._send(who, type, fields)["heard"][who][0]
        assert reply.get("reason", {}).get("code") == code, reply

    def act(self, who, action=None):
        deal = self.deal(who)
        action = action or choose(deal["screen"])
        return self.do(who, "act", decision=deal["decision"], action=action)

    def whose_turn(self, people):
        return next((who for who in people if self.deal(who)["decision"]), None)

    def finish_deal(self, *people):
        while who := self.whose_turn(people):
            self.act(who)

    def ready(self, *people):
        for who in people:
            self.do(who, "ready")

    def _send(self, who, type, fields):
        return self.step(who, send={"type": type, "id": next(self._ids), **fields})


def _body(step, status):
    assert step["answer"]["status"] == status, step
    return step["answer"]["body"]
