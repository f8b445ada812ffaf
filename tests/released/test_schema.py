"""The protocol's schema keeps what each release promised, and the comparison sees a break."""

import json

import pytest

from tests.released import kept
from tests.released.schemas import broken_promises

GONE = object()
TEXT, NULL = {"type": "string"}, {"type": "null"}


@pytest.mark.parametrize("file", kept.SCHEMAS, ids=kept.name_of)
def test_the_schema_keeps_every_promise(file):
    assert broken_promises(kept.read(file), kept.current_schema()) == []


def first_schema():
    return kept.read(kept.FOLDER / "338ca50" / "schema.json.gz")


def edited(place, value):
    schema = first_schema()
    *parents, last = (int(key) if key.isdigit() else key for key in place.split())
    node = schema["$defs"]
    for key in parents:
        node = node[key]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    return schema


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        ("Received properties history", GONE, "received.history is gone"),
        ("Received properties message anyOf 4", GONE, "message[ack] is no longer object"),
        ("Ack properties type const", "ok", "message[ack] is no longer object"),
        ("DosTurn properties leads", GONE, "screen[dos].history[].leads is gone"),
        ("State properties seq", TEXT, "[state].seq is no longer integer"),
        ("ChatLine properties name", {"anyOf": [TEXT, NULL]}, "name may now be null"),
        ("State properties phase enum 2", GONE, "phase lost 'between'"),
        ("Welcome required", ["type"], "[welcome].link may now be missing"),
        ("DealShown properties screen", {}, "screen[chinese] is no longer object"),
        ("OptionForm properties range anyOf 0 prefixItems 1", TEXT, "range[] may now be string"),
        ("Sent properties message oneOf 3", GONE, "message[ready] is no longer object"),
        ("Hello properties watch", GONE, "[hello].watch is gone"),
        ("Hello required", ["type", "token", "name"], "[hello].name is now required"),
        ("Sit properties seat", {"type": "integer"}, "seat is no longer null"),
        ("Settings properties game", {"enum": ["dos"]}, "game is now only ['dos']"),
        ("Settings properties players default", 3, "players has another default"),
        ("Retry properties step minimum", 0, "study.retry.step has a tighter minimum"),
        ("Ping properties id pattern", r"^\w{1,40}$", "id takes fewer strings"),
        ("Say properties text maxLength", 100, "text takes fewer strings"),
        ("Act properties action additionalProperties", TEXT, "action.* is no longer array"),
    ],
)
def test_a_break_is_named(place, value, complaint):
    assert complaint in "\n".join(broken_promises(first_schema(), edited(place, value)))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("State properties rating", {"type": "number"}),
        ("State properties notice anyOf 0 enum", ["storage", "paused", "warming_up", "new"]),
        ("State properties host", {"type": ["null", "integer"]}),
        ("Ack properties type", {"enum": ["ack"]}),
        ("Hello properties colour", TEXT),
        ("Hello required", ["type"]),
        ("Say properties text", {"oneOf": [NULL, TEXT]}),
        ("Act properties action", {"type": "object"}),
        ("Ping properties id", {**TEXT, "pattern": r"^[-\w:.]+$", "maxLength": 64}),
    ],
)
def test_an_addition_or_another_spelling_is_no_break(place, value):
    assert broken_promises(first_schema(), edited(place, value)) == []


def test_the_names_of_definitions_do_not_matter():
    renamed = json.loads(json.dumps(first_schema()).replace("DealShown", "Deal"))
    assert broken_promises(first_schema(), renamed) == []
