"""An absent player's seat can be handed over, but never quietly and never for good."""

from tests.refusals import refused
from tests.room.hosts import Host
from tests.room.test_people import playing, shown

ANA, BEN = 1, 2


def ben_is_absent():
    host = playing("Ana", "Ben", "Cel", players=4, format="points")
    hand = shown(host, BEN).deal.screen.hand
    host.drop(BEN)
    return host, host.arrive("Ben again"), hand


def hand_over(host, member, seat=1):
    host.send(member, "ask_hand_over", seat=seat)
    host.send(host.room.host, "hand_over", member=member, seat=seat)


def test_the_host_hands_a_seat_over_in_front_of_everyone_and_its_player_takes_it_back():
    host, new, hand = ben_is_absent()
    assert shown(host, new).can_ask_for == [1]
    host.send(new, "ask_hand_over", seat=1)
    assert not shown(host, new).deal.screen.hand
    with refused("host_only"):
        host.send(3, "hand_over", member=new, seat=1)
    host.send(ANA, "hand_over", member=new, seat=1)
    assert shown(host, new).deal.screen.hand == hand
    assert {("Ben again", "asked_hand_over"), ("Ben again", "handed_over")} <= {*host.announced}
    host.drop(BEN)
    assert [(one.seat, one.name) for one in shown(host, 3).handed_over] == [(1, "Ben")]
    with refused("nothing_to_take_back"):
        host.send(3, "take_back")

    assert host.arrive("Ben") == BEN == shown(host, BEN).handed_over[0].member
    host.send(BEN, "take_back")
    assert ("Ben", "taken_back") in host.announced
    assert shown(host, BEN).deal.screen.hand == hand
    assert not shown(host, new).deal.screen.hand
    assert not shown(host).handed_over


def test_only_a_seat_whose_player_is_away_and_not_connected():
    host, new, _ = ben_is_absent()
    host.online.remove(3)  # for a moment
    for seat in (0, 2, 3):
        with refused("cannot_hand_over"):
            host.send(new, "ask_hand_over", seat=seat)
    with refused("cannot_hand_over"):
        host.send(ANA, "hand_over", member=new, seat=1)  # nobody asked
    host.send(new, "ask_hand_over", seat=1)
    host.online.add(BEN)  # away, as after two timeouts, but looking on
    with refused("cannot_hand_over"):
        host.send(ANA, "hand_over", member=new, seat=1)


def test_nobody_sees_two_hands_of_a_deal():
    host, _, _ = ben_is_absent()
    for member in (3, ANA):
        host.send(ANA, "unseat", member=member)
        with refused("cannot_hand_over"):
            host.send(member, "ask_hand_over", seat=1)


def test_nothing_is_offered_with_no_host_to_ask():
    host = playing("Ana")
    host.drop(ANA)
    assert shown(host, host.arrive("Ana again")).can_ask_for == []


def test_the_host_can_say_no():
    host, new, _ = ben_is_absent()
    host.send(new, "ask_hand_over", seat=1)
    assert shown(host).members[-1].asks_for == 1
    host.send(ANA, "hand_over", member=new, seat=None)
    assert shown(host).members[-1].asks_for is None
    assert new not in host.room.players


def test_a_seat_handed_on_again_or_left_is_still_its_first_players():
    host, new, _ = ben_is_absent()
    hand_over(host, new)
    host.drop(new)
    hand_over(host, third := host.arrive("Dan"))
    host.send(third, "leave")
    host.send(host.arrive("Ben"), "take_back")
    assert host.names()[1] == "Ben"


def test_an_absent_owners_seat_is_handed_over_by_whoever_stands_in():
    host = playing("Ana", "Ben")
    host.drop(ANA)
    hand_over(host, host.arrive("Ana again"), seat=0)
    assert (host.names()[0], host.room.owner, host.room.host) == ("Ana again", ANA, BEN)


def test_someone_who_came_back_to_a_seat_during_the_deal_is_handed_no_other():
    host = Host("Ana", "Ben", "Cel", players=3, cards=3)
    host.drop(3)
    host.send(ANA, "start")
    cel = host.arrive("Cel")
    assert shown(host, cel).deal.screen.hand
    host.drop(BEN)
    host.send(ANA, "unseat", member=cel)
    with refused("cannot_hand_over"):
        host.send(cel, "ask_hand_over", seat=1)
