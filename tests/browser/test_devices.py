"""One person at several browsers."""

import re

from playwright.sync_api import expect

from pusoy.server.common.config import Waits
from pusoy.server.http.site import write_site
from tests.browser.file_host import file_host
from tests.browser.player import DESKTOP
from tests.browser.test_rooms import SHORT, begin, gather
from tests.server.clients import play_on, seated


def test_a_game_follows_its_player_until_a_device_is_signed_out_and_they_are_forgotten(
    serve, visit
):
    url = serve(dealer=SHORT)
    phone = visit(url).start()
    hand, room = phone.cards(), phone.page.url
    phone.page.evaluate("localStorage.clear()")  # as Safari does after a week
    phone.page.goto(url)
    phone.sees("Continue your")
    phone.follow("Play on another device")
    phone.press("Show a code")
    link = phone.page.get_by_label("Link", exact=True).input_value()
    phone.check_accessibility()

    laptop = visit(link, DESKTOP)
    laptop.sees("Link this device?")
    laptop.page.wait_for_url(f"{url}/devices")
    laptop.press("Yes, both are mine")
    laptop.follow("Continue your")
    laptop.wait(lambda state: state["seat"] == 0)
    expect(laptop.card(hand[0])).to_be_visible()
    assert laptop.page.url == room

    phone.sees("Linked devices")
    phone.press("Make a recovery key")
    key = phone.page.locator(".recovery-key").inner_text()
    phone.press("Sign out")
    phone.press("Sign out")
    laptop.sees("signed out from another one")
    laptop.page.goto(f"{url}/devices")
    laptop.page.get_by_label("Code or recovery key").fill("wrong")
    laptop.press("Link")
    laptop.sees("That code or key is wrong")
    laptop.page.get_by_label("Code or recovery key").fill(key.lower())
    laptop.press("Link")
    laptop.sees("Continue your")

    phone.press("Forget me")
    phone.press("Delete everything")
    phone.sees("You are forgotten")
    laptop.page.goto(f"{url}/devices")
    laptop.sees("Make a recovery key")


def test_a_stranger_is_handed_their_seat_and_its_first_player_takes_it_back(serve, visit):
    ana, ben, link = gather(visit, serve(dealer=SHORT, waits=Waits(absence=0.5)), players=2)
    begin(ana, ben)
    ben.page.goto("about:blank")
    stranger = visit(link).join("Benjie", "Ask for a seat")
    stranger.sees("I am Ben")
    stranger.press("I am Ben")
    ana.sees("Benjie asks for the seat of Ben")
    ana.press("Hand it over")
    ana.press("Hand it over")
    expect(stranger.card("2D")).to_be_visible()
    ben.page.goto(link)
    ben.sees("the host handed your seat and cards to Benjie")
    ben.press("Take my seat back")
    expect(ben.card("2D")).to_be_visible()
    expect(stranger.card("2D")).to_be_hidden()


def test_games_go_from_a_server_to_a_static_site_in_one_file(serve, visit, tmp_path):
    url = serve()
    play_on(sockets := seated(url, deals=1))
    for socket in sockets:
        socket.close()
    me = visit(f"{url}/history", saved={"token": sockets[1].guest.token})
    with me.page.expect_download() as download:
        me.press("Download my games")
    text = download.value.path().read_text()
    # Another deal after it, far enough on that the file takes two requests.
    padding = f"# {'x' * 998}\n" * 150
    file = tmp_path / "my-games.pusoy"
    file.write_text(text + padding + re.sub("Date: ....", "Date: 2024", text) + padding)
    write_site(tmp_path / "site")
    with file_host(tmp_path / "site") as host:
        me = visit(f"{host.url}/#/history")
        me.page.get_by_label("Import my games").set_input_files(file, timeout=120_000)
        expect(me.page.get_by_text("2 deals added.")).to_be_visible(timeout=120_000)
        me.reload()
        expect(me.page.locator("a.row")).to_have_count(2, timeout=120_000)
        me.sees("Ana")
