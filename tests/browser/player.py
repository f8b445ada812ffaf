"""One person at one browser, playing by touch or by mouse."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
SIDEWAYS = {"width": 740, "height": 360}
DESKTOP = {"width": 1280, "height": 800}
SIZES = {"phone": PHONE, "sideways": SIDEWAYS, "desktop": DESKTOP}

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

# The client ignores a second tap that comes too soon, so taps and keys get a person's timing:
# `msBetweenTaps` apart, however fast or busy the machine is.
TAP_CLOCK = """
window.msBetweenTaps = 1000;
{
    let now = 0;
    for (const type of ["pointerdown", "keydown"])
        addEventListener(type, () => (now += msBetweenTaps), true);
    Object.defineProperty(UIEvent.prototype, "timeStamp", {get: () => now});
}
"""

# An iPhone zooms in on a field whose text is under 16 px.
FIELDS_THAT_ZOOM = """[...document.querySelectorAll("input, select, textarea")]
    .filter(field => !["radio", "checkbox", "range", "file"].includes(field.type))
    .filter(field => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map(field => field.outerHTML)"""

# What the engine in the browser says to a table, which no WebSocket carries.
HEAR_ENGINE = """
MessageChannel = class extends MessageChannel {
    constructor() {
        super();
        const hear = ({data}) => typeof data === "string" && hearEngine(data);
        this.port1.addEventListener("message", hear);
    }
};
"""


class Player:
    def __init__(self, browser, url, size, *, game="dos", settings=None, saved=None, **options):
        self.touches = size != DESKTOP
        # Without a service worker, the page does not download the engine.
        options.setdefault("service_workers", "block")
        options = {"reduced_motion": "reduce", "color_scheme": "dark", **options}
        self.context = browser.new_context(viewport=size, has_touch=self.touches, **options)
        self.context.set_default_timeout(30_000)
        saved = {
            "game": game,
            "settings": {game: {"pace": "instant", **(settings or {})}},
            **(saved or {}),
        }
        for name, value in saved.items():
            keep = f"localStorage['pusoy.{name}'] ??= {json.dumps(json.dumps(value))}"
            self.context.add_init_script(f"if (origin !== 'null') {keep}")
        self.context.add_init_script(TAP_CLOCK)
        self.faults = []
        self.received = []
        self.sent = []
        self.context.expose_function(
            "hearEngine", lambda text: self.received.append(json.loads(text))
        )
        self.context.add_init_script(HEAR_ENGINE)
        self.host = urlsplit(url).netloc
        self.page = self.new_tab(url)

    def new_tab(self, url):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on(
            "console",
            lambda line: "Content Security" in line.text and self.faults.append(line.text),
        )
        page.on(
            "request",
            lambda sent: urlsplit(sent.url).netloc != self.host and self.faults.append(sent.url),
        )
        page.on(
            "websocket",
            lambda socket: socket.on(
                "framereceived", lambda frame: self.received.append(json.loads(frame))
            ),
        )
        page.on(
            "websocket",
            lambda socket: socket.on(
                "framesent", lambda frame: self.sent.append(json.loads(frame))
            ),
        )
        page.goto(url)
        return page

    @property
    def state(self):
        """The room as the server last described it to this browser."""
        return next((one for one in reversed(self.received) if one["type"] == "state"), None)

    @property
    def screen(self):
        return self.state["deal"]["screen"]

    def wait(self, condition):
        for attempt in range(600):
            if self.state and condition(self.state):
                return self.state
            self.page.wait_for_timeout(min(10 + 2 * attempt, 100))  # each look costs CPU
        raise AssertionError(f"Still waiting, in {self.state}")

    def touch(self, target):
        target.tap() if self.touches else target.click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.touch(self.button(name).last)

    def hurry(self, ms=150):
        self.page.evaluate(f"msBetweenTaps = {ms}")

    def double_tap(self, target, between=lambda: None):
        """Twice on one spot. `between` waits for the first tap to do its work."""
        target.scroll_into_view_if_needed()
        target.hover()  # waits until it can be pressed
        spot = _middle(target.bounding_box())
        tap = self.page.touchscreen.tap if self.touches else self.page.mouse.click
        tap(*spot)
        between()
        self.page.evaluate("document.getAnimations().forEach(one => one.cancel())")
        self.hurry()
        tap(*spot)
        self.hurry(1000)

    def follow(self, name):
        self.touch(self.page.get_by_role("link", name=name))

    def reload(self):
        """A dialog that has just closed steps back in the history, which would abort a reload."""
        self.page.wait_for_function(
            "() => !history.state?.modal || document.querySelector('dialog[open]')"
        )
        self.page.reload()

    def sees(self, text):
        shown = self.page.get_by_text(text).locator("visible=true")
        expect(shown.and_(self.page.locator(":not(.visually-hidden *)")).first).to_be_visible()

    def card(self, card):
        return self.page.locator(f"[data-slot='{card}']")

    def tap(self, cards):
        for card in cards.split() if isinstance(cards, str) else cards:
            self.touch(self.card(card))

    def cards(self, only=""):
        slots = self.page.locator(f"[data-slot]{only}")
        return slots.evaluate_all("slots => slots.map(slot => slot.dataset.slot)")

    def selected(self):
        return self.cards("[aria-pressed=true]")

    def drag(self, card, onto):
        (x, y), (to_x, to_y) = (_middle(self.card(one).bounding_box()) for one in (card, onto))
        if not self.touches:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(to_x, to_y, steps=4)
            return self.page.mouse.up()
        finger = self.context.new_cdp_session(self.page)
        for step in range(5):
            at = {"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4}
            kind = "touchMove" if step else "touchStart"
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
        # Come to rest first: after a fling, Chromium spends the next tap on stopping it.
        self.page.wait_for_timeout(200)
        return finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def start(self):
        self.press("Play")
        expect(self.page.locator("[data-slot]").first).to_be_visible()
        return self

    def create_room(self, name):
        self.follow("Play with friends")
        self.page.get_by_label("Your name").fill(name)
        self.press("Create a room")
        return self.page.get_by_label("Link", exact=True).input_value()

    def join(self, name, how="Take a seat"):
        self.page.get_by_label("Your name").fill(name)
        self.press(how)
        self.wait(lambda state: True)
        return self

    def decide(self):
        """Make the decision that is this player's, by the cards and buttons on the screen."""
        decision, screen = self.state["deal"]["decision"], self.screen
        if screen["game"] == "chinese":
            answers = sum(one["type"] == "hint" for one in self.received)
            self.press("Auto-arrange")
            self.wait(lambda _: sum(one["type"] == "hint" for one in self.received) > answers)
            advice = next(one for one in reversed(self.received) if one["type"] == "hint")["advice"]
            if "settings" in advice:
                self.touch(self.page.locator("button.option").first)
            else:  # with no engine hints, the rows are put in order at once
                front = {*advice["hand"]["rows"][0]["cards"]}
                self.wait(lambda _: {*self.cards()[:3]} == front)
            self.press("Confirm")
        elif screen["plays"]:
            self.tap(max(screen["plays"], key=lambda play: len(play["cards"]))["cards"])
            self.press("Play")
        else:
            self.press("Pass")
        self.wait(lambda state: state["deal"]["decision"] != decision)

    def check_accessibility(self):
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = [
            (one["id"], [node["html"] for node in one["nodes"]])
            for one in found
            if one["impact"] in ("serious", "critical")
        ]
        assert serious == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert self.page.evaluate(FIELDS_THAT_ZOOM) == []


def play_deal(*players, decisions=None):
    """Play until the deal ends, or until that many decisions have been made."""
    first = players[0]
    newest = max((player.state["seq"] for player in players[1:] if player.state), default=0)
    first.wait(lambda state: state["seq"] >= newest)  # or it may still show the last deal
    while decisions != 0:
        state = first.wait(lambda state: state["phase"] != "playing" or _mover(state, players))
        if state["phase"] != "playing":
            return
        mover = _mover(state, players)
        mover.wait(lambda seen, seq=state["seq"]: seen["seq"] >= seq)
        mover.decide()
        first.wait(lambda seen, seq=mover.state["seq"]: seen["seq"] >= seq)
        decisions = decisions and decisions - 1


def _mover(state, players):
    pending = [state["deal"]["seats"][seat] for seat in state["deal"]["pending"]]
    return next((player for player in players if player.state["seat"] in pending), None)


def _middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
