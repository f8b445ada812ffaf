import re
import socket
import time

import pytest
from playwright.sync_api import expect

from pusoy.server.common.config import TunnelAddress, Waits
from tests.browser.player import DESKTOP, play_deal
from tests.server.live import ROOMY, live_server, stacked
from tests.server.still_clock import StillClock

SHORT = stacked("3C 7S 9H KD", "4C 5S TH 2D", "4S 6C JH QD", "5C 6S 8H AD")


def gather(visit, url, game="dos", **settings):
    ana = visit(url, game=game, settings=settings)
    link = ana.create_room("Ana")
    return ana, visit(link, DESKTOP).join("Ben"), link


def begin(host, *others):
    host.press("Start")
    for player in (host, *others):
        player.wait(lambda state: state["phase"] == "playing")


@pytest.mark.parametrize("game", ["dos", "chinese"])
def test_friends_play_a_match_with_a_drop_in_mid_deal_and_a_rematch(serve, visit, game):
    ana, ben, link = gather(visit, serve(), game, format="single", deals=None, players=3)
    cita = visit(link).join("Cita", "Just watch")
    ben.sees("Waiting for Ana to start")
    ana.page.get_by_label("Bot for seat 3").select_option(label="Easy bot")
    ben.sees("Easy bot")
    begin(ana, ben, cita)
    play_deal(ana, ben, decisions=1)
    ben.wait(lambda state: state["seq"] >= ana.state["seq"])
    held = sorted(ben.screen["hand"])
    cita.sees("You are watching.")
    assert cita.cards() == []

    ben.context.set_offline(True)
    ben.sees("Reconnecting")
    ana.sees("Offline")
    ben.context.set_offline(False)
    expect(ana.page.get_by_text("Offline")).to_be_hidden()
    assert sorted(ben.cards()) == held

    play_deal(ana, ben)
    ana.press("Play again")
    ben.sees("Someone is ready.")
    ben.press("Play again")
    for player in (ana, ben):
        expect(player.page.locator("[data-slot]")).to_have_count(13)

    ana.page.goto(link.rsplit("/r/")[0] + "/history")
    expect(ana.page.locator(".stats dd").first).to_have_text("1")
    ana.sees("Ben, Kalabaw")
    cita.page.goto(link.rsplit("/r/")[0] + "/history")
    cita.sees("Finish a deal and it will be here.")


def test_a_bot_holds_an_absent_seat_and_the_player_returns_to_what_is_left(serve, visit):
    url = serve(dealer=stacked("3C 4C 5C KD", "7S 9H 2D"), waits=Waits(absence=0.2))
    ana, ben, link = gather(visit, url, players=2, bot_level="easy")
    begin(ana, ben)
    ben.page.goto("about:blank")
    ana.sees("Away")
    ana.tap("3C")
    ana.press("Play")
    ana.sees("Single 7♠")
    ben.page.goto(link)
    expect(ben.card("9H")).to_be_visible()
    assert ben.cards() == ["9H", "2D"]
    expect(ana.page.get_by_text("Away")).to_be_hidden()


def test_the_clock_is_the_servers_whatever_the_phone_thinks(serve, visit):
    ana, ben, _ = gather(visit, serve(dealer=SHORT), players=2, timer=600)
    begin(ana, ben)
    ana.page.clock.set_system_time(time.time() + 300)
    ana.reload()
    shown = int(ana.page.get_by_role("timer").inner_text())
    remaining = ana.state["clock"]["remaining"]
    assert 550 < remaining < 600
    assert remaining - 20 < shown <= remaining + 1


def test_the_page_title_signals_the_turn(serve, visit):
    ana, ben, _ = gather(visit, serve(dealer=SHORT), players=2)
    begin(ana, ben)
    expect(ben.page).to_have_title("Pusoy Dos")
    play_deal(ana, ben, decisions=1)
    expect(ben.page).to_have_title(re.compile("Your turn"))
    expect(ana.page).to_have_title("Pusoy Dos")


def test_the_host_sets_the_table_removes_someone_and_hands_over(serve, visit):
    ana, ben, link = gather(visit, serve())
    rude = visit(link).join("Rude")
    expect(ben.button("Table settings")).to_have_count(0)
    ana.press("Table settings")
    ana.page.get_by_label("Rules", exact=True).select_option(label="Hong Kong")
    expect(ana.page.get_by_label("Engine hints")).not_to_be_checked()
    ana.page.get_by_label("Hand plans").uncheck()
    ana.page.get_by_label("Card tracker").uncheck()
    ana.press("Done")
    ben.sees("doubled from 10 cards and tripled from 13")
    ana.press("Remove Rude")
    ana.press("Remove for good")
    rude.sees("The host has removed you from this room.")
    ana.press("Leave room")
    ana.sees("Two Filipino card games")
    begin(ben)
    expect(ben.button("Pass")).to_be_visible()
    expect(
        ben.button("Hint").or_(ben.button("Plan")).or_(ben.page.locator(".tracker"))
    ).to_have_count(0)


def test_names_and_chat_stay_text_and_can_be_muted(serve, visit):
    name, said = "<img src=x> 李 ᜊ", "<script>alert(1)</script> **mahal** مرحبا {name}"
    ana = visit(serve())
    ben = visit(ana.create_room("Ana")).join(name)
    ben.page.get_by_label("Message").fill(said)
    ben.press("Send")
    ben.press("Good luck!")
    expect(ana.page.locator(".chat-line")).to_have_text([f"{name} {said}", f"{name} Good luck!"])
    expect(ana.page.locator("#app script, img[src=x]")).to_have_count(0)
    ana.press("Mute chat")
    expect(ana.page.locator(".chat-line")).to_have_count(0)


def test_a_room_is_found_by_its_spoken_code_and_a_wrong_one_is_explained(serve, visit):
    url = serve()
    ana = visit(url)
    ana.create_room("Ana")
    ben = visit(url + "/friends")
    ben.sees("Nobody is waiting at a public table")
    for typed in ("BABA BABA", ana.page.locator(".code").inner_text().lower()):
        ben.page.get_by_label("Have a room code?").fill(typed)
        ben.press("Join")
        ben.sees("There is no room with that code." if "BABA B" in typed else "Ana invites you")


def test_quick_match_seats_strangers_together_and_bots_fill_the_rest(serve, visit, monkeypatch):
    clock, url = StillClock(monkeypatch), serve()
    ana, ben = (visit(url + "/friends", saved={"name": name}) for name in ("Ana", "Ben"))
    for player in (ana, ben):
        player.button("Quick match").wait_for()
    for player in (ana, ben):
        player.press("Quick match")
    ben.wait(lambda state: len(state["members"]) == 2)
    clock.skip(16)
    state = ben.wait(lambda state: state["phase"] == "playing")
    assert sorted(seat["name"] for seat in state["seats"]) == ["Agila", "Ana", "Ben", "Kalabaw"]


def test_the_hosts_invitation_follows_the_tunnel(serve, visit):
    tunnel = TunnelAddress("https://tara.trycloudflare.com", is_up=True)
    url = serve(tunnel=tunnel)
    ana = visit(url)
    ana.create_room("Ana")
    link, qr = ana.page.get_by_label("Link", exact=True), ana.page.get_by_alt_text("QR code")
    expect(link).to_have_value(re.compile(f"^{tunnel.url}/r/"))
    before = qr.get_attribute("src")
    tunnel.is_up = False
    expect(link).to_have_value(re.compile(f"^{url}/r/"))
    ana.sees("Only this computer")
    assert qr.get_attribute("src") != before
    ana.page.set_viewport_size({"width": 320, "height": 740})
    flag = ana.page.get_by_text("--host 0.0.0.0", exact=True)
    assert flag.evaluate("flag => flag.getClientRects().length") == 1


def test_everything_works_over_plain_http_away_from_localhost(tmp_path, visit):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://pusoy.test:{port}"
    with live_server(tmp_path / "pusoy.db", port, public_url=url, dealer=SHORT, limits=ROOMY):
        ana, ben, link = gather(visit, url, players=2)
        assert link.startswith(url)
        assert ana.page.evaluate("isSecureContext") is False
        ana.press("Copy")
        ana.sees("Link copied.")
        assert ana.page.get_by_alt_text("QR code").evaluate("image => image.naturalWidth") > 0
        begin(ana, ben)
        play_deal(ana, ben)
        assert ben.wait(lambda state: state["phase"] == "between")


def test_a_page_from_before_an_upgrade_reloads_between_deals_and_not_during_one(
    serve, visit, monkeypatch
):
    monkeypatch.setattr("pusoy.server.runtime.wiring.client_version", lambda: "NEWER")
    me = visit(serve(dealer=SHORT))
    loads = []
    me.page.on(
        "request", lambda sent: sent.is_navigation_request() and loads.append(me.state["phase"])
    )
    play_deal(me.start())
    me.wait(lambda _: loads)
    me.button("Next deal").wait_for()
    assert loads == ["between"]
