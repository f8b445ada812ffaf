"""What the browser keeps of games played with no server."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.offline import SAVES, go_home, history_rows
from tests.browser.player import play_deal


def test_full_storage_loses_nothing_and_cleared_storage_is_explained(host, visit_with):
    script = """{
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...what) {
            if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
            return put.apply(this, what);
        };
    }"""
    me = visit_with(host.site, script).start()
    me.page.evaluate("window.isFull = true")
    play_deal(me, decisions=1)
    me.sees("This browser isn't saving")
    me.check_accessibility()
    play_deal(me)
    me.page.evaluate("window.isFull = false")
    me.press("Try again")
    expect(me.page.get_by_text("This browser isn't saving")).to_have_count(0)
    me.reload()
    me.sees("Next deal")

    me.page.evaluate("new Promise(done => indexedDB.deleteDatabase('pusoy').onsuccess = done)")
    me.press("Next deal")
    me.sees("This browser has cleared the games")
    me.sees("Deal 2 of 5")
    me.reload()
    me.sees("Deal 2 of 5")  # the open match was written again


def test_with_all_storage_blocked_the_game_still_plays(host, visit_with):
    script = """for (const name of ["indexedDB", "caches"]) Object.defineProperty(window, name, {
        get() { throw new DOMException("Blocked", "SecurityError"); }
    });"""
    me = visit_with(host.site, script, service_workers="block").start()
    me.sees("This browser isn't saving")
    play_deal(me)
    go_home(me)
    expect(history_rows(me)).to_have_count(1)


RESTORE = """({version, stores}) => new Promise((done) => {
    const opening = indexedDB.open("pusoy", version);
    opening.onupgradeneeded = () => {
        for (const [name, {keyPath, entries}] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, {keyPath});
            for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
        }
    };
    opening.onsuccess = () => done(opening.result.close());
})"""


@pytest.mark.parametrize("file", sorted(SAVES.glob("*.json")), ids=lambda file: file.name)
def test_what_each_version_saved_still_opens(file, host, visit_with):
    saved = json.loads(file.read_text("utf-8"))
    me = visit_with(host.url)
    me.page.evaluate(RESTORE, saved)
    for code, hand in saved["hands"].items():
        me.page.goto(f"{host.site}#/r/{code}")
        me.wait(lambda state, hand=hand: state["deal"]["screen"]["hand"] == hand)
    me.page.goto(f"{host.site}#/")
    expect(rows := history_rows(me)).to_have_count(len(saved["stores"]["deals"]["entries"]))
    me.touch(rows.last)
    me.sees("Review Guest's play")


def test_the_current_format_has_a_fixture():
    source = (Path(__file__).parents[2] / "web/src/offline/saves.ts").read_text("utf-8")
    assert (SAVES / f"{re.search(r'const VERSION = ([0-9]+)', source)[1]}.json").is_file()
