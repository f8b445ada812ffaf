"""People come and go, each at a browser of their own."""

from playwright.sync_api import expect

from pusoy.server.common.config import Waits
from tests.browser.player import play_deal
from tests.browser.test_rooms import begin, gather
from tests.server.clients import Guest
from tests.server.live import stacked

QUICK = stacked("3C", "4C 5S", "4S 6C")
ONE_DEAL = {"format": "single", "deals": None, "players": 3}


def names(state):
    return [seat["name"] for seat in state["seats"]]


def test_a_latecomer_gets_a_seat_and_someone_who_goes_home_gives_one_up(serve, visit):
    ana, ben, link = gather(visit, serve(dealer=QUICK), **ONE_DEAL)
    begin(ana, ben)
    cel = visit(link).join("Cel", "Ask for a seat")
    cel.sees("You get a bot's seat in the next match.")
    ben.sees("Cel would like a seat.")
    play_deal(ana, ben)
    ana.sees("Cel is waiting for a seat.")
    ben.follow("Home")
    ana.sees("Ben has left.")
    ana.press("Play again")
    assert names(cel.wait(lambda state: state["seat"] is not None)) == ["Ana", "Cel", "Kalabaw"]
    expect(cel.card("4C")).to_be_visible()

    play_deal(ana, cel)
    ana.press("Change table")
    ana.sees("The last match")
    cel.sees("The table is being set up")
    cel.sees("Ana wins the match")
    cel.press("To the table")
    cel.sees("Waiting for Ana to start")


def test_a_muted_watcher_who_drops_returns_muted_and_watching(serve, visit):
    ana = visit(serve(waits=Waits(absence=0.2)), settings={"players": 2})
    link = ana.create_room("Ana")
    eve = visit(link).join("Eve", "Just watch")
    ana.press("Mute")
    eve.page.goto("about:blank")
    ana.wait(lambda state: len(state["members"]) == 1)
    eve.page.goto(link)
    expect(ana.button("Unmute")).to_be_visible()
    assert names(ana.state) == ["Ana", None]

    eve.press("Sit here")
    ana.wait(lambda state: names(state) == ["Ana", "Eve"])
    ana.press("Remove Eve")
    ana.press("Free the seat")
    eve.sees("You no longer have a seat.")
    ana.press("Remove Eve")
    ana.press("Remove for good")
    eve.sees("The host has removed you")
    eve.reload()
    eve.sees("The host has removed you")


def test_going_back_from_a_quick_match_stops_its_countdown(serve, visit):
    url = serve(waits=Waits(quick_match=600))
    ana = visit(url, settings={"listed": True, "timer": 30})
    ana.create_room("Ana")
    ana.sees("Bots will fill")
    ben = visit(url + "/friends", saved={"name": "Ben"})
    ben.press("Quick match")
    for player in (ana, ben):
        player.sees("Starting in")
    ben.press("Back")
    ana.sees("Bots will fill 3 empty seats")


def test_touching_a_card_is_being_back(serve, visit, monkeypatch):
    monkeypatch.setattr("pusoy.room.decide.TIMEOUTS_BEFORE_AWAY", 1)
    # The first turn runs out at once, and no other does.
    monkeypatch.setattr(
        "pusoy.room.evolve_deal.turn_deadline", lambda room, at: None if room.deal else at
    )
    ana, ben, _ = gather(visit, serve(dealer=stacked("3C 7S 9H", "4C 5S TH")), players=2)
    begin(ana, ben)
    ana.sees("A bot is playing for you.")
    ana.tap("7S")
    ana.wait(lambda state: not state["members"][0]["away"])


def test_a_program_is_marked_in_the_lobby_and_at_the_table(serve, visit):
    url = serve(dealer=QUICK)
    ana = visit(url, settings=ONE_DEAL)
    robo = Guest(url, "Robo").join(ana.create_room("Ana").rpartition("/")[2], program=True)
    expect(ana.page.get_by_role("listitem").filter(has_text="Program")).to_contain_text("Robo")
    begin(ana)
    expect(ana.page.locator(".seat").filter(has_text="Program")).to_contain_text("Robo")
    robo.close()
