"""What the people in each transcript do. The tests read only the transcripts, not this."""

from pathlib import Path

from pusoy.cards import deal_hands, format_cards

DEALS = [[format_cards(hand) for hand in deal_hands(4, 13, seed)] for seed in range(24)]
WITH_A_NATURAL = [
    "2C 2S 3C 7C 8D 9S TH JC KS KH KD AH AD",
    "2H 3S 4C 5D 6H 7S 8C 9D TS JH QD KC AS",
    "3H 3D 4S 4H 4D 5C 6C 6S 7H 8S 9C QC AC",
    "2D 5S 5H 6D 7D 8H 9H TC TD JS JD QS QH",
]
RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
PASS = {"type": "pass"}


def play(*cards):
    return {"type": "play", "cards": list(cards)}


def setting(front="", middle="", back=""):
    return {"type": "set", "front": front.split(), "middle": middle.split(), "back": back.split()}


def lobby(s):
    code = s.create("Ana", listed=True)
    s.join("Ana", code)
    s.get("Nobody", "/api/rooms")
    s.step("Ben", connect=code, hello={})
    s.step("Ben", connect="BABABABA", hello={"name": "Ben"})
    s.join("Ben", code, language="fil")
    s.join("Cel", code, name="ana")
    s.join("Eve", code, watch=True)
    s.join("Ana 2", code)
    for who in ("Ana", "Dan", "Nobody"):
        s.get(who, f"/api/rooms/{code}")
    s.do("Cel", "rename", name='  Niño  <b>"阿明" ')
    said = s.do("Ben", "say", text="Tara! 🂡")
    s.step("Ben", send=said)
    s.do("Ben", "ping")
    s.do("Ben", "back")
    s.do("Ben", "sit", seat=3)
    s.do("Cel", "sit", seat=None)
    s.do("Ana", "set_seat", seat=1, bot="easy")
    s.do("Ana", "set_seat", seat=2, bot="normal")
    s.do("Ana", "set_seat", seat=2, bot=None)
    s.do("Ana", "set_pace", pace="fast")
    s.refused("seat_taken", "Eve", "sit", seat=0)
    s.refused("bad_option_number", "Eve", "sit", seat=9)
    s.refused("host_only", "Ben", "start")
    s.refused("no_match", "Ana", "stop")
    s.refused("nothing_to_wait_for", "Ana", "ready")
    s.refused("no_deal", "Ana", "act", decision="1.0", action=PASS)
    s.refused("no_such_member", "Ana", "remove", member=99)
    s.refused("cannot_remove", "Ana", "remove", member=1)
    s.refused("chat_empty", "Ben", "say", text=" ")
    s.refused("chat_too_long", "Ben", "say", text="a" * 301)
    s.refused("name_too_long", "Ben", "rename", name="a" * 25)
    s.refused("unknown_message", "Ben", "dance")
    s.refused("bad_message", "Ben", "sit", seat="2")
    s.refused("bad_message", "Ben", "sit", seat=True)
    s.refused("bad_message", "Ben", "sit")
    s.refused("bad_message", "Ben", "ping", colour="red")
    s.refused("bad_message", "Ben", "ping", id="two words")
    s.refused("bad_message", "Ben", "ping", id="line\n")
    s.refused("bad_message", "Ana", "set_pace", pace="slow")
    for raw in ("{", "[]", '{"a":' * 9 + "1" + "}" * 9, '{"type": "ping"}'):
        s.step("Ben", send=raw)
    s.step("Ben", send={"type": "hello", "token": "again"})
    for wrong in ({"players": 5}, {"game": "go"}, {"rules": {"colour": 1}}, {"timer": 1}):
        s.step("Ana", send={"type": "configure", "id": "wrong", "settings": wrong})
    s.do("Ana", "configure", settings={"game": "chinese", "preset": "banker", "players": 3})
    s.do("Ana", "remove", member=3)
    s.join("Cel", code)
    s.disconnect("Ana 2", "Ben")
    s.join("Ben", code, language="fil")
    s.do("Ana", "leave")
    s.disconnect("Ben", "Eve")


def dos(s):
    code, people = s.create("Ana", deals=2, timer=600), ("Ana", "Ben", "Cel")
    s.join("Ana", code)
    s.join("Ben", code, language="fil")
    s.join("Cel", code)
    s.do("Ana", "start")
    s.join("Eve", code)
    first = s.whose_turn(people)
    other = next(who for who in people if who != first)
    decision, hand = s.deal(first)["decision"], s.deal(first)["screen"]["hand"]
    for who in people:
        own = s.deal(who)["screen"]["hand"]
        for action in (play(own[0]), play(own[-1]), play(own[0], own[-1]), PASS):
            s.do(who, "preview", action=action)
        s.do(who, "hint", topic="plan")
    for number, action in enumerate((play(hand[0], hand[-1]), play("ZZ"), {"type": "set"})):
        s.step(
            first, send={"type": "act", "id": f"a{number}", "decision": decision, "action": action}
        )
    s.step(first, send={"type": "draft", "id": "d", "decision": decision, "action": PASS})
    s.refused("stale", first, "act", decision="0.0", action=PASS)
    s.refused("not_pending", other, "act", decision=decision, action=PASS)
    s.refused("not_pending", other, "hint")
    s.refused("only_watching", "Eve", "act", decision=decision, action=PASS)
    s.refused("only_watching", "Eve", "hint", topic="tracker")
    s.refused("match_running", "Ana", "sit", seat=None)
    s.step(first, send=s.act(first))
    s.do("Eve", "say", text="Galing!")
    for _ in range(8):
        s.act(s.whose_turn(people))
    s.do("Ben", "hint", topic="tracker")
    s.disconnect("Ben")
    s.join("Ben", code, language="fil")
    s.finish_deal(*people)
    _look_back(s)
    s.refused("only_watching", "Eve", "ready")
    s.ready(*people)
    s.do("Cel", "leave")
    s.finish_deal("Ana", "Ben")
    _rematch(s)


def dos_knockout(s):
    """House rules, and a deal whose seats are not the room's."""
    rules = {"hand_size": 9, "opener": "winner", "last_card_rule": True}
    code = s.create(
        "Ana", preset="hong-kong", rules=rules, format="matira-matibay", players=3, hints=False
    )
    s.join("Ana", code, language="fil")
    s.do("Ana", "start")
    s.refused("hints_off", "Ana", "hint", topic="plan")
    while s.state("Ana")["phase"] != "over":
        s.finish_deal("Ana")
        if s.state("Ana")["phase"] == "between":
            s.ready("Ana")


def chinese(s):
    table = {"game": "chinese", "deals": 2, "timer": 600, "rules": {"surrender": 2}}
    code = s.create("Ana", **table)
    s.join("Ana", code)
    s.join("Ben", code, language="fil")
    s.join("Cel", code)
    s.join("Eve", code, watch=True, language="fil")
    s.do("Ana", "start")
    good = setting("2C 2S 3C", "7C 8D 9S TH JC", "KS KH KD AH AD")
    upside_down = setting("KS KH KD", "7C 8D 9S TH JC", "2C 2S 3C AH AD")
    decision = s.deal("Ana")["decision"]
    s.refused("wrong_row_size", "Ana", "draft", decision=decision, action=setting(back="KS KH"))
    for action in (upside_down, good):
        s.do("Ana", "preview", action=action)
        drafted = s.do("Ana", "draft", decision=decision, action=action)
    s.step("Ana", send=drafted)
    s.do("Ana", "draft", decision=decision, action=good)
    s.do("Ben", "preview", action={"type": "declare"})
    s.refused("draft_is_a_setting", "Ana", "draft", decision=decision, action={"type": "declare"})
    for number, action in enumerate(({"type": "declare"}, setting("2H"), PASS)):
        s.step(
            "Ana", send={"type": "act", "id": f"a{number}", "decision": decision, "action": action}
        )
    s.refused("no_tracker", "Ana", "hint", topic="tracker")
    s.do("Ana", "hint")
    s.do("Ben", "hint", topic="plan")
    s.do("Cel", "say", text="Sandali lang")
    s.disconnect("Ana")
    s.join("Ana", code)
    s.step("Ana", send=s.act("Ana", good))
    s.refused("not_pending", "Ana", "act", decision=decision, action=good)
    s.act("Ben", {"type": "declare"})
    s.act("Cel", setting("3H 3D 5C", "7H 8S 9C QC AC", "4S 4H 4D 6C 6S"))  # a mis-set
    _look_back(s)
    s.ready("Ana", "Ben", "Cel")
    s.act("Ben", {"type": "surrender"})
    s.finish_deal("Ana", "Cel")
    s.do("Cel", "leave")
    s.do("Ana", "reopen")
    s.do("Ana", "configure", settings={**table, "players": 2, "preset": "banker", "deals": 1})
    s.do("Ana", "start")  # with no bots, as two that set at once finish in either order
    s.finish_deal("Ana", "Ben")
    _rematch(s)


def routes(s):
    s.post("Nobody", "/api/guests", None, 201)
    for language in ("en", "fil"):
        query = f"?language={language}"
        for game in s.get("Nobody", f"/api/games{query}")["games"]:
            for preset in game["presets"]:
                table = {"game": game["name"], "preset": preset["name"]}
                s.post("Nobody", f"/api/settings{query}", table)
            s.get("Nobody", f"/api/lessons/{game['name']}{query}")
            hand = {"game": game["name"], "cards": WITH_A_NATURAL[0]}
            s.post("Nobody", f"/api/study/hand{query}", hand)
        rows = {"front": "2C 2S 3C", "middle": "7C 8D 9S TH JC", "back": "KS KH KD AH AD"}
        others = {"front": "5C 7H 8S", "middle": "3H 3D 9C QC AC", "back": "4S 4H 4D 6C 6S"}
        hands = [rows, {"natural": WITH_A_NATURAL[1]}, others, {"surrender": True}]
        s.post("Nobody", f"/api/study/score{query}", {"rules": {"surrender": 2}, "hands": hands})
    for table in ({}, {"deals": None}, {"format": "matira-matibay"}, {"rules": {"hand_size": 9}}):
        s.post("Nobody", "/api/settings", table)
    s.post("Nobody", "/api/study/cards", {"text": "10♦,3c"})
    record = (RECORDS / "version-1.pusoy").read_text(encoding="utf-8")
    for deal in s.post("Nobody", "/api/replays", record)["deals"]:
        s.get("Nobody", f"/api/replays/{deal['id']}?seat=1")
        s.get("Nobody", f"/api/replays/{deal['id']}/record")
    for who, request, body in (
        ("Nobody", "POST /api/rooms", {"name": "Ana"}),
        ("Nobody", "GET /api/history", None),
        ("Ana", "POST /api/rooms", {"name": " "}),
        ("Ana", "POST /api/rooms", {"name": "Ana", "colour": "red"}),
        ("Ana", "POST /api/settings", {"players": "4"}),
        ("Ana", "POST /api/settings", {"preset": "none"}),
        ("Ana", "POST /api/settings", "{"),
        ("Ana", "POST /api/study/cards", {"text": "3C 3c"}),
        ("Ana", "POST /api/study/score", {"hands": [{}, {}]}),
        ("Ana", "POST /api/replays", "not a record"),
        ("Ana", "GET /api/rooms/BABABABA", None),
        ("Ana", f"GET /api/replays/{'a' * 22}", None),
        ("Ana", "GET /api/lessons/go", None),
        ("Ana", "GET /api/history?before=soon", None),
        ("Ana", "GET /api/history", None),
        ("Ana", "GET /healthz", None),
    ):
        s.step(who, request=request, body=body)
    s.post("Ana", "/api/lessons/chinese", {"name": "Ana"}, 201)
    code = s.post("Ana", "/api/lessons/dos", {"name": "Ana"}, 201)["code"]
    s.join("Ana", code)
    s.join("Ben", code)
    s.do("Ana", "set_pace", pace="instant")
    s.finish_deal("Ana")
    s.refused("practice_is_fixed", "Ana", "reopen")
    for who in ("Cel", "Dan"):
        s.join(who, s.post(who, "/api/quick-match", {"name": who, "game": "chinese"})["code"])


def _look_back(s):
    replay = f"/api/replays/{s.deal('Ana')['replay']}"
    for path in (replay, f"{replay}?seat=1&language=fil", f"{replay}/record", "/api/history"):
        s.get("Ben", path)
    s.post("Ben", f"{replay}/retry", {"seat": 1, "step": 1, "name": "Ben"}, 201)


def _rematch(s):
    s.refused("reopen_first", "Ana", "start")
    s.get("Ana", "/api/history")
    s.ready("Ana", "Ben")
    s.do("Ana", "stop")
    s.do("Ana", "reopen")


SCENES = {
    "lobby": (lobby, []),
    "dos": (dos, DEALS[:3]),
    "dos-knockout": (dos_knockout, DEALS),
    "chinese": (chinese, [WITH_A_NATURAL, *DEALS[:3]]),
    "routes": (routes, []),
}
"""Each with the cards that it is dealt."""
