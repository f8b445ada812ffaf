"""A typed setting means the same wherever it is typed, or is refused in the same words."""

import json

import pytest

from pusoy import chinese, games, record
from pusoy.chinese import Setting
from pusoy.coach.chinese.scorekeeper import read_table
from pusoy.errors import PusoyError
from tests.cli.command import pusoy
from tests.record.samples import SHORT
from tests.refusals import refused

F, M, B = "KC KS 4D", "TC TS 8C 8S 2D", "AH KH 9H 6H 3H"
MEANT = Setting(F, M, B)
OTHER = "QCQS7H / JCJSJH2C2S / 5C5S5H5DAC"
DEAL = chinese.Deal.start([MEANT.cards, OTHER])
HEADING = f"Game: chinese\nHand 1: {F} {M} {B}\nHand 2: {OTHER}\n"


def rows(between_rows, between_cards=" ", order=(B, M, F)):
    return between_rows.join(row.replace(" ", between_cards) for row in order)


SEPARATORS = [
    *((mark, " ") for mark in (", ", ",", "; ", " / ", "|", " - ", ". ", "  ", "\t", "\n", "，")),
    *((" ", mark) for mark in ("", "-", ",", ", ")),
    ("; ", ", "),
    ("\r\n", ","),
]
TYPED = [
    *(rows(*marks, order) for marks in SEPARATORS for order in ((B, M, F), (F, M, B))),
    f"{B}, {M}; {F}.",
    f"({B}) ({M}) ({F})",
    f"| {B} | {M} | {F} |",
    str([B.split(), M.split(), F.split()]),
    f"{F} {M} {B}",
    f"{F}, {M} {B}",
    f"{F} {M} {B}".replace(" ", ", "),
    f"{F} {M} {B}".replace("8S ", "8S  ").replace("TS ", "TS  "),
    f"Front: {F} Middle: {M} Back: {B}",
    f"MIDDLE:{M}, back : {B} / Front row：{F}",
    f"Middle: {M}\nBack: {B}\nFront: {F}",
    f"Front: {F}\nBack: {B}\nMiddle: {M}",
    f"likod {B} harap {F} gitna {M}",
    f"Top: {F} Mid: {M} Bottom: {B}",
    f"{M} (middle), {B} (back), {F} (front)",
    json.dumps({"back": B.split(), "front": F.split(), "middle": M.split()}),
]


def in_the_library(typed):
    return DEAL.apply(0, typed).submitted[0]


def in_a_record(typed):
    [found] = record.loads(f"{HEADING}Player 1: {typed}\n2: {OTHER}\n")
    return found.actions[0].action


def at_the_score_keeper(typed):
    return read_table([(typed, "", ""), [OTHER]], DEAL.rules)[0]


def at_the_prompt(typed):
    prompt = games.entry("chinese").terminal(["Ana", "Ben"]).prompt(DEAL.view(0), "points")
    for line in typed.splitlines():
        prompt.read(line)
    return prompt.read("ok")


def scored(*hands, typed=""):
    done = pusoy("score", *hands, "--json", typed=typed)
    assert (done.status, done.err) == (0, "")
    return json.loads(done.out)


@pytest.mark.parametrize(
    "read", [Setting, in_the_library, in_a_record, at_the_score_keeper, at_the_prompt]
)
def test_a_setting_is_read_as_it_was_meant(read):
    for typed in TYPED:
        assert read(typed) == MEANT, typed


def test_the_command_scores_it_from_arguments_and_from_lines():
    for typed in TYPED:
        assert scored(typed, OTHER)["points"] == [-5, 5], typed
        found = scored(typed=f"Ana: {typed}\n{OTHER}\n")
        assert (found["names"][0], found["points"]) == ("Ana", [-5, 5]), typed


@pytest.mark.parametrize(
    ("above", "name"), [("", "Player 1"), ("Ana:\n", "Ana"), ("Ana\n", "Ana"), ("Top:\n", "Top")]
)
def test_a_name_may_stand_above_its_rows(above, name):
    for hand in f"Back: {B}\nFront: {F}\nMiddle: {M}", rows("\n"):
        found = scored(typed=f"{above}{hand}\nBen\n{OTHER.replace('/', chr(10))}")
        assert (found["names"], found["points"]) == ([name, "Ben"], [-5, 5])


def test_a_player_may_be_called_what_a_row_is():
    assert scored(f"Top: {MEANT}", f"Back: {OTHER}")["names"] == ["Top", "Back"]
    assert scored(f"Top: Front: {F} Middle: {M} Back: {B}", OTHER)["names"][0] == "Top"
    [found] = record.loads(f"{HEADING}Player 1: Top\nPlayer 2: Back\nTop: {MEANT}\nBack: {OTHER}")
    assert found.result.points == (-5, 5)


def test_listed_rows_are_groups_too():
    assert Setting([B, M, F]) == Setting([F, M, B]) == Setting([F, f"{M} {B}"]) == MEANT
    assert games.entry("chinese").notation.coerce([B, M, F]) == MEANT
    assert read_table([(f"Back: {B}", M, f"Front: {F}"), [OTHER]], DEAL.rules)[0] == MEANT
    with refused("wrong_row_size", "front needs 3"):
        Setting(front=B, middle=M, back=F)


@pytest.mark.parametrize(
    "typed", ["ak963 tt882 kk4", "kk4, tt882, ak963", "ak963/tt882/kk4", "kk4\ntt882\nak963"]
)
def test_ranks_alone_are_grouped_in_the_same_way(typed):
    assert at_the_prompt(typed) == MEANT


@pytest.mark.parametrize(
    ("typed", "code", "words"),
    [
        (f"{B}, {F}, {M}", "rows_unclear", "two ways"),
        (f"{B} / {F} / {M}", "rows_unclear", "two ways"),
        (f"{B}, {M} {F}", "rows_unclear", "two ways"),
        (f"{B}, TC TS, 8C 8S 2D, {F}", "rows_unclear", "two ways"),
        ("AH KH 9H; 6H 3H, TC TS 8C; 8S 2D, KC KS 4D", "rows_unclear", "two ways"),
        (f"KC KS, 4D {M}, {B}", "wrong_row_size", "front needs 3"),
        (f"{B} TC, TS 8C 8S 2D, {F}", "wrong_row_size", "middle needs 5"),
        (f"{B} / {M} / KC KS 4X", "unknown_card", "4X"),
        (f"Front: {B} Middle: {M} Back: {F}", "wrong_row_size", "front needs 3"),
        (f"Front: {F} Back: {M} Back: {B}", "row_repeated", "back"),
        (f"{F} Middle: {M} Back: {B}", "row_unlabelled", F),
        (f"Front: {F} Back: {M} {B}", "row_missing", "middle"),
    ],
)
def test_what_is_unclear_is_refused_everywhere(typed, code, words):
    with refused(code, words):
        Setting(typed)
    for read in in_a_record, at_the_score_keeper, at_the_prompt:
        with pytest.raises(PusoyError):
            read(typed)
    assert pusoy("score", typed, OTHER).status != 0


def test_thirteen_bare_cards_that_would_be_legal_the_other_way_round_are_pointed_out():
    done = pusoy("score", f"{B} {M} {F}", OTHER, "--json")
    assert (json.loads(done.out)["points"][0], "two ways" in done.err) == (-7, True)


@pytest.mark.parametrize("name", ["DJ", "C3", '"JC"', "Ace of Spades", "[AS]", "🂡", "Pass."])
def test_a_name_or_a_remark_that_now_spells_a_card_is_still_no_move(name):
    moved = SHORT.replace("Player 1: Ana\n", "").replace("1: 3C 4D 5S 6S 7H\n", "@\n")
    moved = moved.replace("@", f"Player 1: {name}\n1: 3C 4D 5S 6S 7H")
    [found] = record.loads(f"{moved}\nWinners\n1: {name}\n")
    assert (found.names[0], len(found.actions)) == (name.strip('"'), 7)


def test_a_first_move_in_any_spelling_is_no_name():
    start = SHORT.partition("1: 3C 4D 5S 6S 7H\n")[0]
    for heading in start, start.replace("Player 1: Ana\nPlayer 2: Ben\n", ""):
        [found] = record.loads(f"{heading}Player 1: C3\nPlayer 2: 4 of clubs.\n1: pass.")
        assert [str(one.action) for one in found.actions] == ["3C", "4C", "pass"]


def test_a_cards_name_may_take_several_arguments():
    table = "--table", "8", "of", "spades"
    done = pusoy("hint", "4", "of", "clubs", "H9", *table, "--level=easy", "--json")
    assert json.loads(done.out)["cards"] == ["9H"]
