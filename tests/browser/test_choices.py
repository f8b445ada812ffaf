"""What a player chooses stays chosen, and the words fit it."""

from playwright.sync_api import expect

from tests.browser.player import DESKTOP, play_deal
from tests.server.live import stacked

PAIRS = ("3C 3S 2D", "4C 4S 6C 6S 7D", "KC KS 8C 8S 7C")
QUADS = ("QC QS 7H", "JC JS JH 2C 2S", "5C 5S 5H 5D AC")


def choose(me, field, label):
    me.page.get_by_label(field, exact=True).select_option(label=label)


def chosen(me, field):
    return me.page.get_by_label(field, exact=True).locator("option:checked")


def test_house_rules_outlast_a_preset_and_a_study_page(serve, visit):
    url = serve()
    me = visit(url, settings={"rules": {"straights": "both", "bomb_twos": True}})
    choose(me, "Rules", "Classic")
    me.sees("Your own house rules stay: Bombing a 2.")
    me.sees("Classic replaces your choice of: Straights.")
    me.check_accessibility()
    me.press("Undo")
    me.sees("Standard + 2 house rules")

    me.follow("Practice")
    me.follow("Analyse a hand")
    me.sees("2 changes")
    choose(me, "Rules", "Quick")
    me.press("Just Quick")
    me.page.get_by_role("radio", name="Pusoy", exact=True).check()
    me.page.goto(url)
    me.sees("Your Pusoy Dos table")
    me.sees("Standard + 2 house rules")
    me.follow("Practice")
    me.follow("Analyse a hand")
    me.page.get_by_role("radio", name="Pusoy Dos").check()
    expect(chosen(me, "Rules")).to_have_text("Quick")
    me.press("Use my table's")
    me.sees("2 changes")


def test_a_bankers_table_says_who_is_paid(serve, visit):
    rules = {"banker": "fixed", "surrender": 2, "mis_set_units": 9}
    url = serve(dealer=stacked(" ".join(QUADS), " ".join(PAIRS)))
    banker = visit(url, game="chinese", settings={"players": 2, "rules": rules})
    banker.sees("Standard + 2 house rules")
    banker.touch(banker.page.locator("summary").first)
    banker.touch(banker.page.get_by_text("What if you mis-set"))
    penalty = banker.page.get_by_role("spinbutton", name="Fixed penalty")
    expect(penalty).to_have_count(0)
    choose(banker, "Rows out of order", "Fixed penalty")
    expect(penalty).to_have_value("9")
    guest = visit(banker.create_room("Ana")).join("Ben")
    banker.press("Start")
    guest.sees("Declare it for 3 from the banker.")
    guest.press("Swap middle, back")
    guest.press("Confirm")
    guest.sees("A mis-set hand pays 9 points to the banker")
    guest.press("Fix my rows")
    for player, whom in (guest, "the banker"), (banker, "each opponent"):
        player.press("Surrender")
        player.sees(f"pay 2 points to {whom}")


def test_every_unfinished_match_is_on_the_home_page(serve, visit):
    url = serve()
    me = visit(url, game="chinese")
    for _ in range(5):
        me.start().page.goto(url)
    link = me.create_room("Ana")
    guest = visit(url + "/friends")
    guest.page.get_by_label("Have a room code?").fill(f"Tara! {link}?fbclid=IwAR/x#y")
    guest.press("Join")
    guest.join("Ben")
    me.wait(lambda state: len(state["members"]) == 2)
    me.sees("Ben")
    me.page.goto(url)
    me.press("Show older games")
    rows = me.page.get_by_role("link", name="Continue your Pusoy game")
    expect(rows).to_contain_text(["Ben", *["Deal 1 of 5"] * 5])
    me.check_accessibility()


def test_a_replays_link_opens_at_the_same_seat_and_step(serve, visit):
    me = visit(serve(dealer=stacked("3C 3S", "9H")), DESKTOP, settings={"players": 2}).start()
    play_deal(me)
    replay = me.state["deal"]["replay"]
    me.page.goto(me.page.url.partition("/r/")[0] + f"/replay/{replay}")
    me.page.get_by_label("Player", exact=True).select_option(index=1)
    me.page.get_by_label("Show", exact=True).select_option(index=2)
    me.page.get_by_role("slider").fill("1")
    field = me.page.get_by_label("Link", exact=True)
    assert field.input_value().endswith(f"/replay/{replay}?seat=1&step=1&only=1")
    me.sees("--host 0.0.0.0")
    friend = visit(field.input_value())
    me.reload()
    for player in me, friend:
        expect(player.page.get_by_role("slider")).to_have_value("1")
        expect(chosen(player, "Player")).to_have_text("Maya")


def test_a_study_page_asks_again_after_the_network_drops(serve, visit):
    me = visit(serve() + "/analyse")
    me.sees("Tap cards")
    me.page.route("**/api/study/**", lambda route: route.abort())
    for typed, plays in ("3C 3S", "1 play"), ("3c,9d", "2 plays"):
        me.page.get_by_label("Your cards").fill(typed)
        me.sees("Can't reach the server.")
        me.page.unroute("**/api/study/**")
        me.press("Try again")
        expect(me.page.locator(".option").first).to_contain_text(plays)
        me.page.route("**/api/study/**", lambda route: route.abort())


def test_the_tally_follows_people_and_loses_nothing_typed(serve, visit):
    me = visit(serve() + "/score")
    me.page.get_by_role("radio", name="2", exact=True).check()

    def field(name, seat):
        return me.page.get_by_role("textbox", name=name).nth(seat)

    def settle(*names):
        for seat, (name, rows) in enumerate(zip(names, (PAIRS, QUADS), strict=True)):
            field("Name of player", seat).fill(name)
            for row, cards in zip(("Front", "Middle", "Back"), rows, strict=True):
                field(row, seat).fill(cards)
        me.press("Settle the deal")

    def tally(*shown):
        expect(me.page.locator(".stats > div")).to_have_text(shown)

    settle("Ana", "")
    me.sees("Ana holds a natural (Six pairs).")
    me.press("Score it as declared")
    me.sees("Six pairs")
    expect(me.button("Score it as declared")).to_have_count(0)
    me.press("Add to the tally and start the next deal")
    field("Name of player", 1).fill("Ben")
    settle("Ben", "ben")
    me.sees("Two players are called ben.")
    settle("Ben", "Dina")
    me.press("Add to the tally and start the next deal")
    tally("Ana+3", "Ben−10", "Dina+7")

    field("Front", 0).fill("9C")
    me.press("Take back the last deal")
    tally("Ana+3", "Ben−3")
    expect(field("Front", 0)).to_have_value("9C")
    me.press("Bring it into the form")
    expect(field("Front", 0)).to_have_value(PAIRS[0])
    me.touch(me.page.get_by_text("Deal by deal"))
    expect(me.page.locator(".tally-deal")).to_have_text(["Deal 1Ana +3Ben −3"])
    me.check_accessibility()
