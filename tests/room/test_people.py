"""People come and go: one story for each rule of the manual's "Who is at the table"."""

from dataclasses import replace

import msgspec
import pytest

from pusoy import parse_cards
from pusoy.room import events, jobs
from pusoy.room.present import Presenter, Viewer
from tests.refusals import refused
from tests.room.hosts import Host

SIX_PAIRS = "2C 2S 4H 4D 6C 6S 8H 8D TC TS QH QD KC"
FOUR_OF_EACH = "AC AS AH AD KC KS KH KD QC QS QH QD JC"
OTHER = "3C 3S 3H 3D 5C 5S 5H 5D 7C 7S 7H 7D 9C"


def playing(*names, **settings):
    host = Host(*names, **{"cards": 3, "format": "single", **settings})
    host.send(1, "start")
    return host


def over(*names, **settings):
    host = playing(*names, **settings)
    host.finish_deal()
    return host


def dealt(*hands, **settings):
    host = Host("Ana", "Ben", players=len(hands), **settings)
    host.policy = replace(host.policy, dealer=lambda n, _: tuple(map(parse_cards, hands[:n])))
    host.send(1, "start")
    return host


def shown(host, member=1):
    return Presenter().states(host.room, [Viewer(member, "en")], host.online, None, host.now)[0]


def counted(host):
    return [one.guest for one in host.finished[-1].outcomes]


def test_latecomers_get_the_bots_seats_at_the_rematch_in_the_order_they_asked():
    host = playing("Ana", "Ben", players=3)
    cel, dan, _ = map(host.arrive, ("Cel", "Dan", "Eve"))
    host.send(dan, "ask_seat")
    host.send(cel, "ask_seat")
    assert [one.name for one in shown(host).members if one.wants_seat] == ["Cel", "Dan"]
    host.finish_deal()
    assert host.names() == ["Ana", "Ben", "Kalabaw"]
    host.send(1, "ready")
    host.send(2, "ready")
    assert (host.room.phase, host.names()) == ("playing", ["Ana", "Ben", "Dan"])
    assert host.room.asking == (cel,)
    assert host.announced[-3:] == [("Dan", "asked"), ("Cel", "asked"), ("Dan", "seated")]


@pytest.mark.parametrize(("deals", "second"), [(None, "Cel"), (5, "Maya")])
def test_only_a_match_with_no_end_seats_her_at_the_next_deal(deals, second):
    host = playing("Ana", players=2, format="points", deals=deals)
    host.send(host.arrive("Cel"), "ask_seat")
    host.finish_deal()
    host.send(1, "ready")
    assert host.names() == ["Ana", second]


def test_someone_who_asks_at_a_table_that_every_player_has_left_gets_a_fresh_one():
    host = playing("Ana")
    host.send(host.arrive("Cel"), "ask_seat")
    host.send(1, "leave")
    assert (host.room.phase, host.room.players, host.room.host) == ("lobby", [2], 2)


@pytest.mark.parametrize("absent", [1, 2])
@pytest.mark.parametrize("when", ["in the match", "on the result"])
def test_nobody_absent_is_dealt_into_a_rematch(absent, when):
    host = playing("Ana", "Ben", players=2)
    if when == "on the result":
        host.finish_deal()
    host.drop(absent)
    host.finish_deal()
    assert host.names() == ["Ana", "Ben"]
    host.send(3 - absent, "ready")
    assert (host.room.phase, host.room.players) == ("playing", [3 - absent])


def test_nor_is_someone_who_closed_the_page_a_moment_before_it():
    host = over("Ana", "Ben")
    host.send(1, "ready")
    host.now += 29
    host.online.remove(2)
    assert isinstance(host.run_next_job(), jobs.NextDeal)
    assert (host.room.phase, host.room.players) == ("playing", [1])


def test_a_phone_that_slept_through_the_start_gets_its_seat_back_from_the_bot():
    host = Host("Ana", "Ben", "Cel")
    host.drop(2)
    host.send(1, "start")
    assert host.names() == ["Ana", "Maya", "Cel", "Agila"]
    assert host.arrive("Ben") == 2
    assert host.names() == ["Ana", "Ben", "Cel", "Agila"]


def test_but_waits_if_a_person_has_taken_it():
    host = Host("Ana", "Ben", players=2)
    host.drop(2)
    host.arrive("Cel")
    host.arrive("Ben")
    assert (host.names(), host.room.asking) == (["Ana", "Cel"], (2,))


def test_a_deal_counts_only_for_those_who_played_in_it():
    host = dealt("3C 4C 5C", "6C 7C 8C")
    host.drop(2)
    host.finish_deal()
    assert counted(host) == ["Ana"]
    host.arrive("Ben")
    host.send(1, "ready")
    host.send(2, "ready")
    host.move(1)
    host.move(2)
    host.drop(2)  # going does not spare anyone a loss
    host.finish_deal()
    assert counted(host) == ["Ana", "Ben"]


def test_visitors_who_close_the_page_give_up_their_seats():
    host = Host("Ana", "Ben", "Cel", "Dan", listed=True)
    host.online = {1}
    while host.jobs():
        host.run_next_job()
    assert (host.names(), host.room.is_waiting_in_public) == (["Ana", None, None, None], True)


@pytest.mark.parametrize(("listed", "first"), [(False, "Ana"), (True, None)])
def test_an_owner_who_is_off_sending_the_link_keeps_a_seat_in_private(listed, first):
    host = Host("Ana", "Ben", players=2, listed=listed)
    host.drop(1)
    assert (host.names(), host.room.host) == ([first, "Ben"], 2)
    host.arrive("Ana")
    assert (host.names(), host.room.host) == (["Ana", "Ben"], 1)


def test_a_host_unseats_without_banning_an_absent_owner_too():
    host = Host("Ana", "Ben", "Cel", players=3)
    with refused("host_only", "host"):
        host.send(2, "unseat", member=3)
    host.drop(1)
    host.send(2, "unseat", member=1)
    host.send(2, "unseat", member=3)
    assert host.names() == [None, "Ben", None]
    host.send(3, "sit", seat=2)
    host.send(host.arrive("Ana"), "sit", seat=0)
    assert (host.names(), host.room.host) == (["Ana", "Ben", "Cel"], 1)


def test_an_idle_player_can_be_unseated_in_mid_deal():
    host = dealt("4C 5C", "3C 6C")
    host.send(1, "unseat", member=2)
    assert shown(host, 2).deal.screen.hand == []
    host.finish_deal()
    assert (host.names(), counted(host)) == (["Ana", "Ben"], ["Ana"])


def test_the_room_passes_to_a_seated_player_and_everyone_is_told():
    host = Host("Ana")
    host.arrive("Eve", watch=True)
    ben = host.arrive("Ben")
    host.send(1, "leave")
    assert host.room.host == ben
    assert host.announced[-3:] == [("Ben", "arrived"), ("Ana", "left"), ("Ben", "host")]


def test_an_older_log_still_passes_the_room_to_whoever_came_next():
    host = Host("Ana")
    eve = host.arrive("Eve", watch=True)
    host.arrive("Ben")
    host.store([events.Left(member=1)])
    assert host.room.host == eve


def test_the_name_of_someone_removed_is_not_repeated():
    host = Host("Ana", "Rude")
    host.send(1, "remove", member=2)
    assert host.announced[-1] == (None, "removed")


def test_a_watcher_who_drops_comes_back_as_the_same_watcher():
    host = Host("Ana")
    eve = host.arrive("Eve", watch=True)
    host.send(eve, "rename", name="Evie")
    host.drop(eve)
    assert eve not in host.room.members
    ben = host.arrive("Ben")
    assert host.arrive("Eve") == eve
    assert (host.room.members[eve].name, host.room.players) == ("Evie", [1, ben])
    assert host.arrive("Cel") == ben + 1


def test_a_quick_match_counts_down_only_while_someone_who_asked_for_it_is_there():
    host = Host("Ana", listed=True, timer=30)
    ben, cel = host.quick_match("Ben"), host.quick_match("Cel")
    host.send(ben, "leave")
    assert host.jobs() == [jobs.NextDeal(1015, at_once=False)]
    host.online.remove(cel)
    assert host.run_next_job() == jobs.MarkAbsent(cel)
    assert (host.room.phase, host.room.deadline) == ("lobby", None)
    host.send(host.quick_match("Dan"), "sit", seat=None)
    assert host.room.deadline is None


def test_a_smaller_table_never_unseats_the_host_and_says_whom_it_does():
    host = Host("Ana", "Ben", "Cel")
    host.send(1, "sit", seat=3)
    host.send(1, "configure", settings={"players": 2})
    assert (host.names(), host.announced[-1]) == (["Ben", "Ana"], ("Cel", "unseated"))
    host.send(1, "configure", settings={"players": 3})
    assert host.names() == ["Ben", "Ana", "Cel"]


def test_a_bot_gives_up_its_name_to_a_person():
    host = playing("maya")
    assert host.names() == ["maya", "Tikling", "Kalabaw", "Agila"]
    host.arrive("Tikling")
    assert host.names()[1] == "Tikling 2"


def test_the_final_standings_outlast_change_table():
    host = over("Ana", "Ben", players=3)
    final = shown(host).match
    host.send(2, "leave")
    host.send(1, "reopen")
    last = shown(host).last_match
    assert (last.names, last.match) == (("Ana", "Ben", "Kalabaw"), final)
    host.send(1, "start")
    assert shown(host).last_match is None


def arrange(host, member, cards):
    cards = cards.split()
    rows = {"type": "set", "front": cards[:3], "middle": cards[3:8], "back": cards[8:]}
    host.send(member, "draft", decision=host.room.deal.pending[member - 1], action=rows)


def test_moving_cards_is_being_back_and_a_slow_player_is_never_away():
    host = dealt(SIX_PAIRS, OTHER, game="chinese", timer=60)
    host.store([events.AwaySet(member=1, away=True)])
    for _ in range(3):
        arrange(host, 1, SIX_PAIRS)
        host.move(2)
        assert isinstance(host.run_next_job(), jobs.Timeout)
        assert (host.room.members[1].away, counted(host)) == (False, ["Ana", "Ben"])
        host.send(1, "ready")
        host.send(2, "ready")


@pytest.mark.parametrize(
    ("hand", "drafted", "made"),
    [
        (SIX_PAIRS, "KC 2C 2S 4H 4D 6C 6S 8H 8D TC TS QH QD", "declare"),
        (SIX_PAIRS, None, "declare"),
        (FOUR_OF_EACH, "QC QS QH KC KS KH KD JC AC AS AH AD QD", "set"),
    ],
)
def test_a_timeout_declares_a_natural_where_that_is_better(hand, drafted, made):
    host = dealt(hand, OTHER, game="chinese", timer=60)
    assert host.room.entry.game.view(host.room.deal.state, 0).natural
    if drafted:
        arrange(host, 1, drafted)
    host.move(2)
    host.run_next_job()
    assert host.room.deal.actions[-1].action["type"] == made


def test_a_player_who_is_knocked_out_skips_to_the_end_in_no_time():
    host = dealt("4C 5C 6C 7S", "3C", "8C 9S", format="matira-matibay")
    for lives in (2, 1, 0):
        with refused("nothing_to_skip", "bots"):
            host.send(1, "skip")
        host.finish_deal()
        if lives:
            host.send(1, "ready")
            host.send(2, "ready")
    assert shown(host).skip is None  # Ben is still in
    host.send(2, "leave")
    assert shown(host).skip == "offered"
    host.send(1, "skip")
    began = host.now
    while host.jobs():
        assert shown(host).skip == "under_way"
        host.run_next_job()
    assert (host.room.phase, host.now, shown(host).skip) == ("over", began, None)
    host.send(1, "ready")
    assert not host.room.skip_asked


def test_a_player_with_no_cards_left_in_a_deal_that_goes_on_may_skip_the_rest_of_it():
    host = playing("Ana")
    room, state = host.room, host.room.deal.state
    gone_out = replace(state, hands=((), *state.hands[1:]))
    host.room = msgspec.structs.replace(
        room, deal=msgspec.structs.replace(room.deal, state=gone_out)
    )
    assert (room.only_bots_play, host.room.only_bots_play) == (False, True)
