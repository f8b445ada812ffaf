"""Places, direction and the new penalties, as a client is shown them."""

import msgspec
import pytest

from pusoy.dos import Deal, Rules
from pusoy.games.dos.screen import DosScreens
from pusoy.games.forms import rules_sheet

HANDS = ["KD", "4C 9C", "4S 5S", "4H 5H"]
MOVES = ["KD", "pass", "pass", "pass", "4C", "4S", "4H", "9C", "pass", "pass", "5S"]


def deals(hands, moves, **options):
    found = [Deal.start(hands, Rules(**options), leader=0)]
    for move in moves:
        found.append(found[-1].play(move))
    return found


def screens(states, seat, language="en"):
    drawer = DosScreens(language)
    return [msgspec.json.decode(msgspec.json.encode(drawer.draw(one.view(seat)))) for one in states]


def test_a_seat_that_is_out_sees_its_place_and_no_hidden_card():
    *during, end = screens(deals(HANDS, MOVES, ending="places", direction="counter-clockwise"), 0)
    assert (during[1]["places"], during[1]["hand"], during[1]["table_seat"]) == ([0], [], 0)
    assert (during[1]["for_places"], during[1]["direction"]) == (True, "counter-clockwise")
    assert not any("5H" in str(screen) or screen["scores"] for screen in during)
    assert end["places"] == [0, 1, 2, 3]
    assert [(score["points"], score["note"]) for score in end["scores"]] == [
        (3, "1st place"), (1, "2nd place"), (-1, "3rd place"), (-3, "4th place"),
    ]  # fmt: skip


def test_a_lead_that_is_inherited_is_marked_however_late_the_screen_is_drawn():
    states = deals(HANDS, MOVES, ending="places")
    for drawn in (states, states[-1:]):
        history = screens(drawn, None)[-1]["history"]
        assert [at for at, turn in enumerate(history) if turn["leads"]] == [0, 4, 10]


def test_a_score_explains_what_doubled_it():
    def score(**options):
        found = screens(deals(["2D", "5C 2S 2H"], ["2D"], **options), 1)[-1]["scores"][1]
        return found["multiplier"], found["points"], found["note"]

    assert score() == (1, -3, None)
    assert score(penalty="flat") == (1, -1, "1 for losing")
    assert score(twos_held=True, twos_finish=True) == (
        8, -24, "3 cards × 1, × 4 for 2 twos held, doubled for the winning 2",
    )  # fmt: skip


@pytest.mark.parametrize("language", ["en", "fil"])
def test_the_basic_rules_allow_for_this_tables_plays(language):
    def reworded(**options):
        usual, sheet = (
            rules_sheet("dos", rules, language) for rules in (Rules(), Rules(**options))
        )
        return {line.name for line in sheet if line.setting is None and line not in usual}

    assert reworded(flushes="top-card", penalty="flat") == set()
    assert reworded(flushes="off") == reworded(triples=False) == {"plays"}
    assert reworded(four_cards="two-pair", bomb_all=True) == {"plays", "turns"}


def test_the_sheet_leaves_out_what_places_make_idle():
    def lines(**options):
        return {line.name for line in rules_sheet("dos", Rules(**options), "fil")}

    idle = {"penalty", "penalty_from", "twos_held", "twos_finish"}
    assert lines(penalty="custom") - lines(penalty="custom", ending="places") == idle
    assert lines(hand_size=17) - lines() == {"spare_card"}
