"""The rooms in a release's database, and what their people do when they come back."""

import time

BOTH = ("Ana", "Ben")


def fill(s):
    """Leave a room in every phase. Gives their codes, and commands that must not apply again."""
    rooms, sent = {}, {}

    def room(name, *, start=True, **settings):
        rooms[name] = s.create("Ana", **{"players": 3, "deals": 2, **settings})
        for who in BOTH:
            s.join(who, rooms[name])
        sent[name] = [("Ben", s.do("Ben", "say", text=f"Tara, {name}! 🂡"))]
        if start:
            s.do("Ana", "start")

    room("lobby", start=False, players=4, preset="classic", listed=True)
    s.join("Eve", rooms["lobby"], watch=True)
    s.do("Ana", "remove", member=3)
    sent["lobby"].append(("Ben", s.do("Ben", "rename", name="Benjie")))
    s.do("Ben", "rename", name="Niño")
    s.do("Ana", "set_seat", seat=3, bot="easy")
    s.disconnect(*BOTH)

    room("dos", timer=600, preset="hong-kong", rules={"opener": "winner"})
    s.join("Cel", rooms["dos"])
    s.finish_deal(*BOTH)
    s.ready(*BOTH)
    for _ in range(4):
        who = s.whose_turn(BOTH)
        sent["dos"].append((who, s.act(who)))
    s.disconnect(*BOTH, "Cel")

    room("chinese", game="chinese", preset="banker")
    s.finish_deal(*BOTH)
    s.ready(*BOTH)
    sent["chinese"].append(("Ben", s.act("Ben")))
    deal = s.deal("Ana")
    for hand in (deal["screen"]["hand"], deal["screen"]["hand"][::-1]):
        action = {"type": "set", "front": hand[:3], "middle": hand[3:8], "back": hand[8:]}
        draft = s.do("Ana", "draft", decision=deal["decision"], action=action)
        sent["chinese"].insert(0, ("Ana", draft))
    s.disconnect(*BOTH)

    for game in ("dos", "chinese"):
        room(f"{game} between", game=game)
        s.finish_deal(*BOTH)
        sent[f"{game} between"].append(("Ben", s.do("Ben", "ready")))
        s.disconnect(*BOTH)
        room(f"{game} over", game=game, deals=1)
        s.finish_deal(*BOTH)
        s.disconnect(*BOTH)

    room("away", game="chinese", players=2, timer=5)
    for _ in range(2):
        s.act("Ana")
        while s.state("Ana")["phase"] == "playing":  # until Ben's time runs out
            time.sleep(0.2)
            s.do("Ana", "ping")
        if s.state("Ana")["phase"] == "between":
            s.ready(*BOTH)
    s.disconnect(*BOTH)

    rooms["practice"] = s.post("Ana", "/api/lessons/dos", {"name": "Ana"}, 201)["code"]
    s.join("Ana", rooms["practice"])
    s.do("Ana", "set_pace", pace="instant")
    s.act("Ana")
    s.disconnect("Ana")
    return rooms, sent


def come_back(s, rooms, sent):
    s.get("Ben", "/api/history")
    deals = s.get("Ana", "/api/history")["deals"]
    s.get("Ana", f"/api/history?before={deals[2]['at']}")
    for deal in deals:
        s.get("Ana", f"/api/replays/{deal['replay']}?seat={deal['seat']}")
        s.get("Ana", f"/api/replays/{deal['replay']}/record")
    s.join("Eve", rooms["lobby"])
    for name, code in rooms.items():
        s.get("Ana", f"/api/rooms/{code}")
        people = ("Ana",) if name == "practice" else BOTH
        for who in people:
            s.step(who, connect=code, hello={"language": "fil" if who == "Ben" else "en"})
        for who, command in sent.get(name, ()):
            s.step(who, send=command)
        if name == "lobby":
            s.do("Ana", "start")
        elif name.endswith("between"):
            s.ready("Ana")
        elif name.endswith("over"):
            s.ready(*people)
        if name in ("dos", "chinese", "chinese between", "practice"):
            s.finish_deal(*people)
        s.disconnect(*people)
    s.get("Ana", "/api/history")
