"""Writes what a browser saves today as a fixture: ``python -m tests.browser.make_saves``.

Every later version must open it, so never remake one that has been released.
"""

import json
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from pusoy.server.http.site import write_site
from tests.browser.drivers import find_chromium
from tests.browser.file_host import file_host
from tests.browser.offline import SAVES, TABLES
from tests.browser.player import PHONE, Player, play_deal

DUMP = """async () => {
    const result = (asked) => new Promise((done) => asked.onsuccess = () => done(asked.result));
    const [db, stores] = [await result(indexedDB.open("pusoy")), {}];
    for (const name of db.objectStoreNames) {
        const store = db.transaction(name).objectStore(name);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
        stores[name] = {keyPath: store.keyPath, entries: keys.map((key, n) => [key, values[n]])};
    }
    return {version: db.version, stores};
}"""


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(Path(folder))
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright.chromium))
        with file_host(folder) as host:
            me, hands = Player(browser, host.url, PHONE, saved={"settings": TABLES}), {}
            for game in TABLES:
                me.page.evaluate(f"localStorage['pusoy.game'] = '\"{game}\"'")
                me.page.goto(host.url)
                me.received.clear()
                play_deal(me.start())
                me.press("Next deal")
                me.wait(lambda state: state["phase"] == "playing" and state["deal"]["decision"])
                hands[me.page.url.rpartition("/")[2]] = me.screen["hand"]
            saved = {**me.page.evaluate(DUMP), "hands": hands}
    SAVES.mkdir(exist_ok=True)
    with (SAVES / f"{saved['version']}.json").open("x", encoding="utf-8") as file:
        json.dump(saved, file, ensure_ascii=False)


if __name__ == "__main__":
    main()
