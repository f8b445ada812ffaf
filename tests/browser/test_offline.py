"""The game with no server: on a static site, and when a server cannot be reached."""

import re
import threading

from playwright.sync_api import expect

from pusoy import record
from tests.browser import daily
from tests.browser.drivers import FLAGS, find_chromium
from tests.browser.offline import APP, READY, go_home, history_rows
from tests.browser.player import PHONE, Player, play_deal


class Profile:
    """Stands in for a browser, and keeps its storage on disk from one start to the next."""

    def __init__(self, browser, folder):
        self._type, self._folder = browser.browser_type, folder

    def new_context(self, **options):
        path = find_chromium(self._type)  # the whole browser, since the shell installs no apps
        return self._type.launch_persistent_context(
            self._folder, executable_path=path, args=FLAGS, **options
        )


def test_a_site_has_the_whole_solo_game_and_starts_in_flight_mode(browser, host, tmp_path):
    may_come = threading.Event()
    host.change = lambda name, content: ("wasm" not in name or may_come.wait(120)) and content
    profile = Profile(browser, tmp_path / "profile")
    me = Player(profile, host.site, PHONE, **APP)
    me.sees("Loading the game…")
    expect(me.page.get_by_role("link", name="Play with friends")).to_have_count(0)
    me.check_accessibility()
    me.follow("Learn")
    me.sees("Play the guided game")
    go_home(me)
    me.press("Play")
    host.change = lambda name, content: b"" if name.startswith(("numpy", "opp", "pol")) else content
    may_come.set()
    play_deal(me, decisions=1)
    assert sum(size for _, size in host.sent) < 9_000_000
    host.change = lambda name, content: content
    me.wait(lambda state: state["deal"]["decision"])
    hand = me.screen["hand"]
    go_home(me)
    me.sees(READY)
    session = me.context.new_cdp_session(me.page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    me.context.close()
    assert me.faults == []

    host.is_down = True
    me = Player(profile, host.site, PHONE, offline=True, **APP)
    me.follow("On this device")
    assert me.wait(lambda state: state["deal"])["deal"]["screen"]["hand"] == hand
    expect(me.page.locator("#faces-maya")).to_be_attached()
    me.press("Hint")
    expect(me.page.locator(".prompt strong")).to_contain_text(re.compile("Best: |Quick guess: "))
    me.reload()
    me.sees("Deal 1 of 5")
    play_deal(me)
    go_home(me)
    me.touch(me.page.get_by_role("radio", name="Pusoy", exact=True))
    me.received.clear()
    play_deal(me.start())
    me.sees("Review")
    go_home(me)

    expect(rows := history_rows(me)).to_have_count(2)
    me.touch(rows.first)
    me.press("Review Guest's play")
    me.sees("This setting: ")
    me.reload()
    with me.page.expect_download() as download:
        me.press("Download the record")
    assert record.load(download.value.path())[0].game == "chinese"
    link = me.page.get_by_label("Link", exact=True).input_value()
    assert link.startswith(f"{host.site}#/replay/")
    assert len(link) > 100  # it holds the deal, which no other device has
    me.page.goto(host.site + "#/history")
    me.page.get_by_label("Open a game record").last.set_input_files(download.value.path())
    me.sees("Review Guest's play")

    me.page.goto(host.site + "#/history")
    me.touch(rows.last)
    me.press("Review Guest's play")
    me.sees(re.compile("quick review", re.IGNORECASE))
    me.press("Try again from here")
    me.received.clear()
    me.sees("Practice")
    me.reload()
    play_deal(me, decisions=2)  # against master

    me.page.goto(host.site + "#/analyse")
    me.page.get_by_label("Your cards").fill("2C 2S 3C 7C 8D 9S TH JC KS KH KD AH AD")
    me.sees("13 of 13 cards")
    me.page.goto(host.site + "#/learn/dos")
    me.press("Play the guided game")
    me.sees("Tap what is marked in blue.")
    me.page.goto(host.site + "#/")
    me.touch(me.page.locator(".brand button"))
    me.sees("Puwede nang maglaro kahit walang signal.")
    me.context.close()
    assert me.faults == []


def test_play_deals_without_the_server_and_the_deal_joins_its_history_once(serve, visit):
    url = serve()
    me = visit(url, **APP)
    me.sees(READY)
    assert me.page.workers == []  # it is kept, and costs nothing until it is needed
    me.page.goto(url + "/daily")
    daily.begin(me, "Pusoy Dos")
    me.page.goto(url)
    me.received.clear()
    me.context.route("**/api/**", lambda route: route.abort())
    me.context.set_offline(True)
    me.reload()
    play_deal(me.start())
    replay = me.state["deal"]["replay"]
    go_home(me)
    expect(history_rows(me)).to_have_count(1)
    me.sees("only the deals played offline")
    go_home(me)
    me.follow("Practice")
    me.follow("Daily deal")
    daily.begin(me, "Pusoy")
    daily.set_hand_and_compare(me)
    played = sorted([replay, me.state["deal"]["replay"]])
    verdict = daily.deal_of(me, "Pusoy").get_by_role("heading", name=daily.VERDICT)
    said = verdict.inner_text()
    expect(daily.deal_of(me, "Pusoy Dos").get_by_role("button")).to_have_text("Finish your try")

    def lose_the_answer(route):
        uploads.append(route.fetch().json())
        route.abort() if len(uploads) == 1 else route.fulfill(json=uploads[-1])

    uploads = []
    me.context.unroute("**/api/**")
    me.context.route("**/api/history/deals*", lose_the_answer)
    me.context.set_offline(False)
    for _ in range(3):
        me.page.goto(url)
        expect(history_rows(me)).to_have_count(2)
    expect(me.page.get_by_text("only the deals played offline")).to_have_count(0)
    assert uploads[:2] == [{"kept": played, "refused": []}] * 2
    count = len(uploads)
    me.reload()
    me.touch(me.page.locator("a.row").last)
    me.sees("Review Guest's play")
    me.page.evaluate("delete localStorage['pusoy.dailyTries']")  # so only the server can tell
    me.page.goto(url + "/daily")
    me.sees("Watch Master")
    expect(verdict).to_have_text(said)
    assert (len(uploads), me.page.workers) == (count, [])
    me.page.goto(url + "/rating?game=dos")
    me.sees("Play 4 more deals")  # so the server counts the one that was played offline


def test_master_hints_and_a_quick_review_need_no_server(host, visit_with):
    table = {"players": 3, "bot_level": "master", "pace": "instant"}
    me = visit_with(host.site, saved={"settings": {"dos": table}})
    logged = []
    me.page.on("console", lambda line: logged.append(line.text))
    me.start().wait(lambda state: state["deal"]["decision"])
    me.press("Hint")
    expect(me.page.locator(".prompt strong")).to_contain_text(re.compile("Best: |Quick guess: "))
    me.reload()  # which puts the hinted cards back
    me.sees("Deal 1 of 5")
    play_deal(me)
    assert any(name.startswith("policy") for name, _ in host.sent)
    go_home(me)
    me.touch(history_rows(me).first)
    me.press("Review Guest's play")
    me.sees("Quick review.")
    expect(me.page.get_by_text(re.compile("^(Points lost|Chance of winning)$"))).to_have_count(0)
    me.check_accessibility()
    assert [line for line in logged if ".py" in line] == []  # a bot that fails is logged
