"""The form's questions, "Our rules", and the house rules that change how a table is drawn."""

import pytest
from playwright.sync_api import expect

from pusoy import DECK, format_cards
from pusoy.server.http.site import write_site
from tests.browser.file_host import file_host
from tests.browser.player import PHONE, SIDEWAYS, play_deal
from tests.browser.test_choices import choose
from tests.server.live import stacked

NAME = "<b>Kina Lola</b> 🃏"
OURS = {"rules": {"ending": "places", "bomb_all": True}, "format": "first-to", "deals": None}


def unfold(me, line):
    me.touch(me.page.locator("summary", has_text=line))


def link_to_rules(me):
    return me.page.get_by_label("Link to these rules").input_value()


def test_the_form_asks_questions_shows_examples_and_hides_what_does_not_apply(serve, visit):
    me = visit(serve())
    expect(me.page.get_by_text("When does the deal end?")).to_be_hidden()
    unfold(me, "House rules")
    expect(me.page.locator(".house-rules select:visible")).to_have_count(3)
    unfold(me, "What beats a 2?")
    bombs = me.page.locator(".rule", has=me.page.get_by_label("Bombs", exact=True))
    expect(bombs.locator(".example")).to_contain_text("does not beat")
    choose(me, "Bombs", "Beat anything")
    expect(bombs.locator(".example")).to_have_text("55558 beats 22")
    me.sees("Bombs: Beat anything")
    expect(me.page.get_by_label("Bombing a 2")).to_have_count(0)
    me.sees("What do the losers pay?")
    choose(me, "The deal ends", "Play on for places")
    expect(me.page.get_by_text("What do the losers pay?")).to_have_count(0)
    choose(me, "Match", "First to a score")
    me.page.get_by_label("Points to reach").fill("7")
    me.page.keyboard.press("Tab")
    me.check_accessibility()
    me.start().sees("Deal 1 · to 7")


def test_rules_are_saved_picked_again_and_sent_to_another_server(serve, visit):
    me = visit(serve(), settings={**OURS, "target": 20})
    unfold(me, "Our rules")
    me.page.get_by_label("A name for these rules").fill(NAME)
    me.press("Save")
    link = link_to_rules(me)
    me.press(f"Remove : {NAME}")
    expect(me.button(NAME)).to_have_count(0)
    me.press(f"Undo : {NAME}")
    me.check_accessibility()
    choose(me, "Rules", "Quick")
    choose(me, "Match", "One deal")
    me.reload()
    expect(me.button(NAME)).to_have_attribute("aria-pressed", "false")
    me.press(NAME)
    me.start().sees("Deal 1 · to 20")
    expect(me.page.locator(".table-bar")).to_contain_text(NAME)
    me.page.go_back()
    expect(me.page.locator(".resume")).to_contain_text(NAME)

    friend = visit(serve(), game="chinese")
    unfold(friend, "Our rules")
    friend.page.get_by_label("Got a link to rules?").fill(link[:-12])
    friend.press("Open")
    friend.sees("This link to rules is damaged")
    friend.page.get_by_label("Got a link to rules?").fill(f"Tara! {link}?fbclid=x")
    friend.press("Open")
    friend.reload()
    expect(friend.page.get_by_role("heading", name=NAME)).to_be_visible()
    expect(friend.page.locator(".differences dt")).to_have_text(["Bombs", "The deal ends"])
    friend.sees("A turn")
    friend.check_accessibility()
    friend.press("Save and play by these rules")
    expect(friend.button(NAME)).to_have_attribute("aria-pressed", "true")

    me.page.goto(link.replace("/rules/1-", "/rules/1-x"))
    me.sees("Can't open these rules")
    me.sees("This link to rules is damaged")


def test_a_static_site_writes_and_opens_links_to_rules(tmp_path, visit):
    write_site(tmp_path / "host/games/pusoy")
    with file_host(tmp_path / "host") as host:
        me = visit(f"{host.url}/games/pusoy/", settings=OURS)
        unfold(me, "Our rules")
        link = link_to_rules(me)
        assert link.startswith(f"{host.url}/games/pusoy/#/rules/1-")
        friend = visit(link)
        friend.sees("2 rules are not as you usually play")
        friend.press("Play by these rules")
        friend.sees("Standard + 2 house rules · First to 50")


def test_a_guest_sees_how_the_table_differs_from_their_own(serve, visit):
    host = visit(serve(), settings={"rules": {"passing": "lockout", "twos_held": True}})
    guest = visit(
        host.create_room("Ana"), settings={"rules": {"twos_held": True, "triples": False}}
    )
    told = ["Locked outYours: Play again later", "AllowedYours: Only in a full house"]
    expect(guest.page.locator(".differences dd")).to_have_text(told)
    guest.check_accessibility()
    guest.join("Ben")
    host.press("Table settings")
    unfold(host, "House rules")
    choose(host, "After a pass", "Play again later (default)")
    expect(guest.page.locator(".differences dd")).to_have_text(told[1:])


def test_whoever_goes_out_sees_their_place_and_may_skip(serve, visit):
    url = serve(dealer=stacked("3C", "4C 9S KD 6H 6D", "5H 7C 8D TD TC", "6C JS QH 4D AC"))
    rules = {"ending": "places", "direction": "counter-clockwise", "passing": "lockout"}
    me = visit(url, settings={"rules": rules, "pace": "relaxed", "bot_level": "easy"}).start()
    expect(me.page.locator(".seat.right")).to_have_attribute("data-seat", "1")
    me.decide()
    me.sees("You take 1st place!")
    me.press("Skip to the end")
    expect(me.page.locator(".scores li")).to_contain_text(["1st", "2nd", "3rd", "4th"])
    me.page.goto(f"{url}/replay/{me.state['deal']['replay']}?seat=0&step=1")
    expect(me.page.locator("[data-seat='0'] .place")).to_have_text("1st place")
    expect(me.button("Try again from here")).to_have_count(0)


def test_a_bare_four_bombs_a_pair_and_the_result_explains_its_doubles(serve, visit):
    url = serve(dealer=stacked("5C 5S 5H 5D 2D", "3C 3S 9H 2C"))
    rules = {"bomb_all": True, "four_cards": "quads", "twos_held": True, "twos_finish": True}
    me = visit(url, settings={"rules": rules, "players": 2, "bot_level": "easy"})
    guest = visit(me.create_room("Ana")).join("Ben")
    me.press("Start")
    for player, cards in (guest, "3C 3S"), (me, "5C 5S 5H 5D"):
        player.sees("Your turn")
        player.tap(cards)
        player.press("Play")
    guest.sees("Bomb!")
    me.wait(lambda _: len(me.screen["hand"]) == 1)  # which the guest may have heard first
    play_deal(me, guest)
    guest.sees("2 cards × 1, doubled for a 2 held, doubled for the winning 2")


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["phone", "sideways"])
def test_each_of_eighteen_cards_can_be_tapped(serve, visit, size):
    url = serve(dealer=stacked(*(format_cards(DECK[seat:51:3]) for seat in range(3))))
    settings = {"rules": {"hand_size": 17, "spare_card": True}, "players": 3}
    me = visit(url, size, settings=settings).start()
    me.tap(me.cards())
    assert len(me.selected()) == 18
