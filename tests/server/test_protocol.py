"""docs/protocol.md, and the example client that follows it."""

import json
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from typing import get_args

import msgspec

from pusoy import games
from pusoy.room import commands, messages
from pusoy.room.inputs import read_json
from pusoy.room.settings import Settings
from pusoy.server.common.config import Limits, Waits
from pusoy.server.features.study.routes import StudyFeature
from pusoy.server.runtime.wiring import FEATURES
from pusoy.server.socket.endpoint import SOCKET_PATH
from tests.server.clients import Guest, play_on, seated
from tests.server.live import with_services

ROOT = Path(__file__).parents[2]
SERVER_MESSAGE = msgspec.json.Decoder(messages.ServerMessage)


def manual(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def example(*arguments):
    command = [sys.executable, ROOT / "examples" / "client.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_the_example_client_plays_a_match(server, game):
    run = example(server, "--game", game)
    assert (run.returncode, run.stderr) == (0, "")
    scores = dict(line.split(": ") for line in run.stdout.splitlines())
    assert list(scores) == ["Example", "Maya", "Kalabaw", "Agila"]
    assert sum(map(int, scores.values())) == 0


def test_the_example_client_says_why_it_was_refused(server):
    assert "no room with that code" in example(server, "--room", "BABABABA").stderr


def test_every_message_sent_is_exactly_what_the_schema_says(server, game):
    sockets = seated(server, game=game, deals=2, players=3, timer=60)
    watcher = Guest(server, 'Eve "\\ ñ').join(sockets[0].code)
    play_on(sockets)
    watcher.sync()
    for text in [*sockets[0].heard, *watcher.heard]:
        message = SERVER_MESSAGE.decode(text)
        if isinstance(message, messages.State) and message.deal:
            (kind,) = games.entry(game).schema["screen"]
            message.deal.screen = msgspec.convert(message.deal.screen, kind)
        assert json.loads(msgspec.json.encode(message)) == json.loads(text)


def test_the_manual_names_every_message_field_and_route(tmp_path):
    text = manual("protocol.md")
    models = [*get_args(commands.Command), *get_args(commands.Question), commands.Hello]
    models += [*get_args(messages.ServerMessage), messages.DealShown, Settings]
    words = {name for model in models for name in model.__struct_fields__}
    words |= {model.__struct_config__.tag for model in models} - {None}
    assert {word for word in words if f"`{word}`" not in text} == set()

    async def routes(services):
        return [(kind, route.path) for kind in FEATURES for route in kind(services).routes()]

    assert SOCKET_PATH in text
    for kind, path in with_services(tmp_path / "pusoy.db", routes):
        assert path in (manual("coach.md") if kind is StudyFeature else text)


def test_the_manuals_messages_are_valid():
    lines = re.findall(r"^([<>]) (\{.*\})$", manual("protocol.md"), re.MULTILINE)
    assert len(lines) > 5
    for direction, text in lines:
        if direction == ">":
            commands.read_message(read_json(text))
        elif "…" not in text:
            SERVER_MESSAGE.decode(text)


def test_the_manual_states_every_limit_and_wait():
    text = manual("hosting.md")
    for defaults in (Limits(), Waits()):
        for field in fields(defaults):
            value = getattr(defaults, field.name)
            written = f"{value[0]}:{value[1]:.3g}" if isinstance(value, tuple) else value
            assert f"`{field.name}={written}`" in text
