"""The game in the browser: what it downloads, how soon it deals, and how long its bots think.

Needs Chromium, the `dev` extra, and `npm ci` in web/ for the bare Pyodide to compare with.
"""

from __future__ import annotations

import argparse
import json
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import BrowserType, Page, sync_playwright

from pusoy import games
from pusoy.server.http.site import write_site
from tests.browser.drivers import find_chromium
from tests.browser.file_host import file_host

PYODIDE = Path(__file__).parents[1] / "web" / "node_modules" / "pyodide"
BARE = {
    "index.html": """<script>
        new Worker("bare.js", {type: "module"}).onmessage = () => window.took = performance.now()
    </script>""",
    "bare.js": 'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(0)',
}
# Presses Play the moment that it appears, and notes when the cards do.
PLAY_AT_ONCE = """
new MutationObserver(() => {
    const play = document.querySelector("button.huge");
    if (play && !window.pressed) window.pressed = play.click() ?? true;
    if (document.querySelector("[data-slot]")) window.took ??= performance.now();
}).observe(document, {childList: true, subtree: true});
"""
# Makes any legal move at once, and notes each wait for the bots and the page's longest task.
WATCH_BOTS = """
window.waits = [];
window.longest = 0;
new PerformanceObserver((found) => {
    longest = Math.max(longest, ...found.getEntries().map((task) => task.duration));
}).observe({type: "longtask"});
MessageChannel = class extends MessageChannel {
    constructor() {
        super();
        let since = 0, id = 0;
        const send = (what) => this.port1.postMessage(JSON.stringify({id: `b${++id}`, ...what}));
        this.port1.addEventListener("message", ({data}) => {
            const state = typeof data === "string" && JSON.parse(data);
            if (state.type !== "state") return;
            if (since) waits.push(performance.now() - since);
            const {decision, screen} = state.deal;
            since = state.phase === "playing" && !decision ? performance.now() : 0;
            if (state.phase === "over") window.isOver = true;
            else if (state.phase === "between") send({type: "ready"});
            else if (decision) send({type: "act", decision, action: actionFor(screen)});
        });
    }
};
function actionFor({plays, hand}) {
    if (plays) return plays.length ? {type: "play", cards: plays[0].cards} : {type: "pass"};
    return {type: "set", front: hand.slice(0, 3), middle: hand.slice(3, 8), back: hand.slice(8)};
}
"""


@contextmanager
def opened(chromium: BrowserType, profile: Path, url: str, *scripts: str) -> Iterator[Page]:
    """In a browser that has just started, with what its earlier visits left on disk."""
    context = chromium.launch_persistent_context(profile, executable_path=find_chromium(chromium))
    context.set_default_timeout(300_000)
    for script in scripts:
        context.add_init_script(script)
    try:
        page = context.new_page()
        page.goto(url)
        yield page
    finally:
        context.close()


def seconds(page: Page) -> float:
    while not (took := page.evaluate("window.took")):
        page.wait_for_timeout(200)
    return float(took) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="repeat visits to each page")
    parser.add_argument("--deals", type=int, default=5, help="for each game's bots")
    asked = parser.parse_args()
    if not PYODIDE.is_dir():
        parser.error("the bare Pyodide is missing: run `npm ci` in web/")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, chromium = Path(scratch, "host"), playwright.chromium
        profile = Path(scratch, "profile")
        whole = write_site(folder / "site")
        shutil.copytree(PYODIDE, folder / "bare")
        for name, content in BARE.items():
            (folder / "bare" / name).write_text(content)
        with file_host(folder) as host:
            site, bare = f"{host.url}/site/", f"{host.url}/bare/"
            with opened(chromium, profile, site, PLAY_AT_ONCE) as page:
                seconds(page)
                first = sum(size for _, size in host.sent)
                print(f"Before the first deal: {first / 1e6:.1f} MB of {whole / 1e6:.1f} MB")
                page.go_back()
                page.get_by_text("Ready to play without a signal.").wait_for()
            times: dict[str, list[float]] = {bare: [], site: []}
            for _ in range(asked.runs + 1):
                for url, taken in times.items():
                    with opened(chromium, profile, url, PLAY_AT_ONCE) as page:
                        taken.append(seconds(page))
            middle = {url: statistics.median(taken[1:]) for url, taken in times.items()}
            for name, url in (("Bare Pyodide starts", bare), ("Cards in hand", site)):
                low, high = min(times[url][1:]), max(times[url][1:])
                print(f"{name}: {middle[url]:.2f} s ({low:.2f} to {high:.2f})")
            print(f"Ratio: {middle[site] / middle[bare]:.2f}")
            for name, entry in games.GAMES.items() if asked.deals else ():
                for level in entry.bots.levels[1::2]:
                    time_bots(chromium, profile, site, name, level, asked.deals)


def time_bots(
    chromium: BrowserType, profile: Path, site: str, game: str, level: str, deals: int
) -> None:
    table = {game: {"bot_level": level, "pace": "instant", "deals": deals}}
    choose = "".join(
        f"localStorage['pusoy.{name}'] = {json.dumps(json.dumps(value))};"
        for name, value in (("game", game), ("settings", table))
    )
    with opened(chromium, profile, site, choose, PLAY_AT_ONCE, WATCH_BOTS) as page:
        while not page.evaluate("window.isOver"):
            page.wait_for_timeout(200)
        waits, longest = page.evaluate("[waits, longest]")
    print(
        f"{game} {level}: a wait for a bot is {statistics.median(waits):.0f} ms, and at most "
        f"{max(waits):.0f} ms, of {len(waits)}. The page's longest task: {longest:.0f} ms"
    )


if __name__ == "__main__":
    main()
