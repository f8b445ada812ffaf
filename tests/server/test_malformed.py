"""Seeded nonsense, at the socket and at the routes: no fault, and no stuck room."""

import json
from typing import get_args
from urllib.parse import quote

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pusoy import games
from pusoy.cards import DECK
from pusoy.room import commands
from pusoy.room.settings import Settings
from tests.server.clients import Guest, http, play_on, seated

seeded = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
RULES = [entry.game.rules_type for entry in games.GAMES.values()]
OPTIONS = [name for rules in RULES for name in rules.OPTIONS]
WORDS = [
    *games.GAMES,
    *OPTIONS,
    "easy",
    "single",
    "quick",
    "play",
    "set",
    "self",
    "cls",
    "name",
    "{0}",
    "\x00",
]
text = st.sampled_from(WORDS) | st.text(st.characters(), max_size=12)
scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-2, 6),
    st.sampled_from([2**31, 2**63, -(10**400)]),
    st.floats(),
    text,
)
anything = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=5,
)
cards = st.lists(st.sampled_from([str(card) for card in DECK]) | scalars, max_size=6)
actions = st.one_of(
    st.fixed_dictionaries({"type": st.just("play"), "cards": cards | anything}),
    st.fixed_dictionaries({"type": st.just("set"), "front": cards, "middle": cards, "back": cards}),
    st.fixed_dictionaries({"type": st.sampled_from(["pass", "declare", "surrender"]) | anything}),
)
table_settings = st.one_of(
    st.dictionaries(st.sampled_from(list(Settings.__struct_fields__)), anything, max_size=2),
    st.fixed_dictionaries(
        {
            "game": st.sampled_from(list(games.GAMES)),
            "rules": st.dictionaries(text, anything, max_size=1),
        }
    ),
)
LIKELY = {
    "action": actions,
    "settings": table_settings,
    "decision": st.just("now"),
    "name": text,
    "text": text,
}


def near(model):
    """Messages with the fields of this one, whose values are often of the right kind."""
    fields = {name: LIKELY.get(name, scalars) for name in model.__struct_fields__ if name != "id"}
    kind = model.__struct_config__.tag
    return st.fixed_dictionaries({"type": st.just(kind), **fields})


# Those that rightly end a test's seat or match are left out.
MODELS = {*get_args(commands.Command), *get_args(commands.Question), commands.Hello}
MODELS -= {commands.Leave, commands.Remove, commands.Stop, commands.Start, commands.Sit}
frames = st.one_of(
    st.one_of([near(model) for model in sorted(MODELS, key=lambda model: model.__name__)]),
    st.one_of([near(commands.Act), near(commands.Draft), near(commands.AskPreview)]),
    st.one_of(
        anything, st.binary(max_size=20), st.builds(lambda odd: {"type": odd, "id": odd}, anything)
    ),
)


def throw(socket, frame):
    if isinstance(frame, dict):
        frame = {"id": f"n{len(socket.heard)}", **frame}
        if frame.get("decision") == "now" and socket.deal:
            frame["decision"] = socket.deal["decision"] or "now"
    socket.send(frame if isinstance(frame, bytes) else json.dumps(frame))
    socket.next("ack", "refused", "hint", "preview")


def test_nonsense_during_a_deal(server, game):
    sockets = seated(server, game=game, preset="standard", deals=1)

    @settings(seeded, max_examples=60)
    @given(st.lists(frames, min_size=4, max_size=4))
    def check(batch):
        for frame in batch:
            for socket in sockets:
                throw(socket, frame)

    check()
    play_on(sockets)


def test_nonsense_before_the_start(server):
    sockets = seated(server, start=False)
    seats = near(commands.Sit)

    @settings(seeded, max_examples=150)
    @given(frames | near(commands.Configure) | seats)
    def check(frame):
        throw(sockets[0], frame)

    check()
    sockets[0].do("configure", settings={"players": 2, "deals": 1, "pace": "instant"})
    sockets[1].do("sit", seat=None)
    sockets[0].do("sit", seat=0)
    sockets[0].do("set_seat", seat=1, bot="easy")
    sockets[0].do("start")
    play_on(sockets[:1])


def test_nonsense_for_a_hello(server):
    guest = Guest(server)
    code = guest.create()

    @settings(seeded, max_examples=40)
    @given(
        st.dictionaries(
            st.sampled_from(["type", "token", "name", "watch", "language"]), scalars, max_size=2
        )
    )
    def check(changes):
        socket = Guest(server).say_hello(code, **changes)
        answer = socket.next()
        assert answer["type"] == "welcome" or answer["reason"]["code"] != "server_fault"
        socket.close()

    check()


def test_nonsense_over_http(server):
    token = Guest(server).token
    bodies = st.one_of(
        table_settings,
        st.fixed_dictionaries(
            {"name": text | scalars, "settings": table_settings, "start": st.booleans()}
        ),
        st.fixed_dictionaries({"name": text, "game": text}),
        anything,
    )
    posts = st.tuples(st.just("POST"), st.sampled_from(["settings", "rooms", "quick-match"]))
    paths = [
        "rooms/{}",
        "rooms/{}/qr.svg",
        "rooms/{}/socket",
        "history?before={}",
        "games?language={}",
        "{}",
    ]
    word = (text | st.sampled_from(["nan", "1e999", "-0", "9" * 400])).map(
        lambda one: quote(one, safe="", errors="surrogatepass")
    )
    others = st.tuples(
        st.sampled_from(["GET", "GET", "PUT"]), st.builds(str.format, st.sampled_from(paths), word)
    )

    @settings(seeded, max_examples=300)
    @given(posts | others, bodies, st.sampled_from([f"Bearer {token}"] * 4 + ["Bearer", "x"]))
    def check(request, body, authorization):
        method, path = request
        answer = http.request(
            method,
            f"{server}/api/{path}",
            content=json.dumps(body),
            headers={"Authorization": authorization},
        )
        assert answer.status_code < 500
        assert answer.is_success or answer.json()["reason"]["message"]

    check()
