"""Prints the protocol as JSON Schema, from which the client's types are generated."""

from __future__ import annotations

import json
from typing import Any

from pydantic import BaseModel

from pusoy.server import bodies, commands, messages
from pusoy.server.study.bodies import Study


class Sent(BaseModel):
    message: commands.ClientMessage
    new_room: bodies.NewRoom
    quick_match: bodies.QuickMatch


class Received(BaseModel):
    message: messages.ServerMessage
    games: bodies.Games
    guest: bodies.Guest
    lobby: bodies.Lobby
    history: bodies.History


class Protocol(BaseModel):
    sent: Sent
    received: Received
    study: Study


def schema() -> Any:
    return _without_field_titles(Protocol.model_json_schema(mode="serialization"))


def _without_field_titles(node: Any) -> Any:
    """Every titled field would become a type of its own."""
    if isinstance(node, list):
        return [_without_field_titles(item) for item in node]
    if not isinstance(node, dict):
        return node
    return {
        key: _without_field_titles(value)
        for key, value in node.items()
        if key != "title" or "properties" in node or not isinstance(value, str)
    }


if __name__ == "__main__":
    print(json.dumps(schema()))
