"""A game that lives wholly under tests/ works everywhere that a built-in one does."""

import json

import pytest

from pusoy import games
from pusoy.arena import Contest
from pusoy.record import dumps, load, loads
from pusoy.text import catalogue
from tests import toy
from tests.cli.command import pusoy
from tests.refusals import refused

TYPED = """
Game: High Card
Rules: low
Player 1: Ana
Player 2: Ben
Hand 1: 3C 9D AS
Hand 2: 4H 8S KC
Ana: 3c
Ben: 4h
Ana: 9♦
Ben: KC
Ana: AS
Ben: 8S
Result: Ana +1, Ben -1
"""


@pytest.fixture
def _toy():
    with toy.registered():
        yield


with_toy = pytest.mark.usefixtures("_toy")


def test_it_leaves_no_trace():
    before = list(games.GAMES), dict(catalogue("fil"))
    with toy.registered():
        assert list(games.GAMES) == [*before[0], "toy"]
        assert catalogue("fil")["toy.label"] == "Pataasan"
    assert (list(games.GAMES), catalogue("fil")) == before
    with refused("record_line", "High Card", "dos, chinese"):
        loads(TYPED)


@pytest.mark.parametrize("taken", ["dos", "pusoy"])
def test_a_name_that_is_taken_is_refused(taken):
    entry = toy.ToyEntry()
    entry.aliases = (taken,)
    with pytest.raises(ValueError, match=taken):
        games.register(entry)
    assert "toy" not in games.GAMES


@with_toy
def test_it_is_read_from_a_record_and_written_back():
    [record] = loads(TYPED)
    assert (record.game, record.rules.low_wins, record.result.points) == ("toy", True, (1, -1))
    assert "Game: toy\nRules: low\n" in dumps(record)
    with refused("record_line", "Line 8", "You don't hold"):
        loads(TYPED.replace("Ana: 3c", "Ana: 4c"))


@with_toy
def test_it_plays_in_the_arena_with_and_without_workers():
    contest = Contest("normal", "easy", game="toy", players=3)
    here, apart = ([one.points for one in contest.samples(range(20), workers=n)] for n in (1, 2))
    assert here == apart
    assert len(set(here)) > 1


@with_toy
def test_it_plays_in_the_terminal_and_is_replayed(tmp_path):
    def play(typed, file):
        options = ("--game", "high-card", "--seed", 1, "--deals", 1, "--save", tmp_path / file)
        return pusoy("play", *options, typed=typed), load(tmp_path / file)[0]

    _, dealt = play("", "unplayed.pusoy")
    done, record = play("\n".join(map(str, dealt.hands[0])), "played.pusoy")
    assert (done.status, done.out.count("Your card > ")) == (0, 3)
    assert "High Card, Standard" in pusoy("replay", tmp_path / "played.pusoy").out
    [replayed] = json.loads(pusoy("replay", tmp_path / "played.pusoy", "--json").out)["deals"]
    assert replayed["result"]["points"] == list(record.result.points)


@with_toy
def test_the_command_gives_its_rules_but_no_review():
    assert "The lowest card takes" in pusoy("rules", "--game", "toy", "--preset", "low").out
    done = pusoy("review", "-", typed=TYPED)
    assert (done.status, done.out) == (1, "")
    assert "no coach" in done.err
