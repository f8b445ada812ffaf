"""Fetching the game for play with no server: when, how much, and when it goes wrong."""

import re

from playwright.sync_api import expect

from pusoy.server.http import client_files
from pusoy.server.http.site import write_site
from tests.browser.file_host import file_host
from tests.browser.offline import NO_PAUSES, READY, go_home, history_rows
from tests.browser.player import play_deal


def test_a_browser_that_can_keep_no_app_downloads_no_engine(serve, visit_with):
    me, asked = visit_with(serve(), NO_PAUSES, service_workers="block"), []
    me.context.on("request", lambda request: asked.append(request.url))
    me.reload()
    play_deal(me.start(), decisions=1)
    assert not [url for url in asked if re.search(r"\.bin|worker-|offline-", url)]


def test_a_servers_visitor_who_saves_data_is_asked_first(serve, visit_with):
    script = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
    me, asked = visit_with(serve(), script), []
    me.context.on("request", lambda request: asked.append(request.url))
    me.sees("Save the game on this device")
    me.check_accessibility()
    me.press("Not now")
    me.start()
    me.page.goto(me.page.url.partition("/r/")[0])
    me.sees("Save for offline play")
    assert not [url for url in asked if re.search(r"\.bin|worker-", url)]
    me.touch(me.page.get_by_text("Save for offline play"))
    me.sees(READY)


def test_a_new_version_waits_for_the_deal_to_end(host, visit_with, tmp_path, monkeypatch):
    me = visit_with(host.site)
    me.sees(READY)
    version = "document.querySelector('[name=pusoy-files]').content"
    old, sent = me.page.evaluate(version), len(host.sent)
    me.start()

    (tmp_path / "pusoy").mkdir()
    for top in client_files.PACKAGE.iterdir():
        (tmp_path / "pusoy" / top.name).symlink_to(top)
    (tmp_path / "pusoy" / "added.py").write_text("")
    monkeypatch.setattr(client_files, "PACKAGE", tmp_path / "pusoy")
    write_site(tmp_path / "host/games/pusoy")
    me.page.evaluate("dispatchEvent(new Event('online'))")
    kept = f"caches.match('{host.site}').then(page => page.text())"
    while old in me.page.evaluate(kept):
        me.page.wait_for_timeout(50)
    play_deal(me, decisions=1)
    assert me.page.evaluate(version) == old
    assert [name[:5] for name, _ in host.sent[sent:] if name.endswith(".bin")] == ["pusoy"]

    with me.page.expect_event("load"):
        play_deal(me)
    assert me.page.evaluate(version) != old
    me.sees("Next deal")
    go_home(me)
    expect(history_rows(me)).to_have_count(1)


def test_a_cut_download_goes_on_and_two_tabs_take_turns(host, visit_with):
    spoil = [lambda content: content[:-1] + b"?", lambda content: content[:1000]]

    def change(name, content):
        is_third = name.startswith("wasm") and len({*host.names("wasm"), name}) == 3
        return spoil.pop()(content) if is_third and spoil else content

    host.change = change
    me = visit_with(host.site, "")
    while spoil:
        me.sees("The download stopped.")
        me.press("Try again")
        me.page.wait_for_timeout(200)
    me.page.evaluate("dispatchEvent(new Event('online'))")
    me.start()
    pieces = host.names("wasm")
    assert sorted(map(pieces.count, set(pieces)), reverse=True)[:2] == [3, 1]

    first = me.page
    me.page = second = me.new_tab(first.url)
    expect(first.get_by_text("This match is now open in another tab.")).to_be_visible()
    me.sees("Deal 1 of 5")
    play_deal(me, decisions=1)
    me.wait(lambda state: state["deal"]["decision"])
    hand, me.page = me.screen["hand"], first
    me.press("Play here")
    expect(second.get_by_text("This match is now open in another tab.")).to_be_visible()
    me.sees("Deal 1 of 5")
    expect(first.locator("[data-slot]")).to_have_count(len(hand))  # once it has caught up
    assert sorted(me.cards()) == sorted(hand)
    play_deal(me, decisions=1)


def test_without_webassembly_a_visitor_is_told_and_sent_to_the_server(tmp_path, visit_with):
    write_site(tmp_path, "https://pusoy.example/")
    with file_host(tmp_path) as host:
        me = visit_with(host.url, "delete window.WebAssembly")
        me.sees("This browser can't run the game")
        links = {"Play online": "", "Play with friends": "/friends"}
        for name, path in links.items():
            link = me.page.get_by_role("link", name=name)
            expect(link).to_have_attribute("href", f"https://pusoy.example{path}")
        me.follow("Learn")
        me.sees("Play the guided game")
        assert not [name for name in host.names() if name.endswith(".bin")]
