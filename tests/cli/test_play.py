import json
import re

import pytest

from pusoy import DECK, chinese, format_cards, games, parse_cards
from pusoy.record import load
from tests.cli.command import pusoy
from tests.record.samples import HANDS

FOLLOW_HINTS = "hint\nok\n\n" * 600
MINE = "AH AC KH QC JC TS 9H 9S 6D 6S 5D 3C 2D"
FLUSH = "AS KS 9S 6S 3S AH KH 9H 9D 6D 4C 3C 2C"
SIX_PAIRS = "3C 3S 7C 7S TC TS QH QD AS AH 2H 2D 4D"


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Play with these lines typed and, if given, this hand. Gives the output and the records."""
    # Hints search, which is slow, once any test in this process has loaded the strong bots.
    monkeypatch.setattr("pusoy.bots.dos.is_ready", lambda level: level in ("easy", "normal"))
    monkeypatch.setattr("pusoy.games.dos.terminal.can_search", lambda wait: False)

    def run(typed, *options, hand=None):
        if hand:
            monkeypatch.setattr("pusoy.cli.terminal_match.deal_hands", lambda *_: two_hands(hand))
            options += ("--players", 2)
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.pusoy"
        done = pusoy("play", "--seed", 3, "--save", file, *options, typed=typed)
        assert done.status == 0
        return done, load(file)

    return run


def test_a_first_to_match_for_places_is_played_to_its_target(play):
    options = "--preset", "places", "--format", "first-to", "--target", 4, "--json"
    done, records = play(FOLLOW_HINTS, *options)
    standings = json.loads(done.out)
    assert max(standings["points"]) >= standings["target"] == 4
    assert all(sorted(record.result.points) == [-3, -1, 1, 3] for record in records)
    for words in ("Deal 2, playing to 4", "(1st place)", "(3rd place)", "4th place"):
        assert words in done.err


def two_hands(hand):
    if hand == HANDS[0]:
        return HANDS
    return hand, [card for card in DECK if card not in parse_cards(hand)][:13]


@pytest.mark.parametrize(
    "options",
    [
        "--deals 2 --rule opener=winner",
        "--format best-of-3 --players 2 --preset classic",
        "--format matira-matibay --preset quick --rule opener=winner",
        "--game chinese --deals 3 --preset banker",
    ],
)
def test_a_match_is_played_to_its_end_and_saved(play, options):
    done, records = play(FOLLOW_HINTS, "--json", *options.split())
    result = json.loads(done.out)
    totals = dict.fromkeys(result["names"], 0)
    for record in records:
        for name, points in zip(record.names, record.result.points, strict=True):
            totals[name] += points
    assert result["points"] == list(totals.values())
    assert [record.number for record in records] == list(range(result["played"]))
    assert result["names"][result["winners"][0]] in done.err.splitlines()[-2]
    assert play(FOLLOW_HINTS, *options.split())[1] == records


@pytest.mark.parametrize("game", ["dos", "chinese"])
def test_no_hidden_card_is_printed_during_a_deal(play, game):
    done, [record] = play("hint\nok\nmoves\nsort\nscore\nhelp\nquit\n", "--game", game)
    played = {card for _, move in record.actions for card in move.cards}
    printed = set(parse_cards(dict.fromkeys(re.findall(r"\w+[♣♠♥♦]", done.out))))
    assert printed == {*record.hands[0], *played}


@pytest.mark.parametrize("typed", ["4d", "3c 4d", "pass", "3c ad", "3c 4d 5s 6s"])
def test_a_refusal_is_the_browsers(play, typed):
    done, [record] = play(f"{typed}\n", "--preset", "quick", hand=HANDS[0])
    entry = games.entry("dos")
    action = {"type": "pass"} if typed == "pass" else {"type": "play", "cards": [typed]}
    preview = entry.table.preview(record.final.view(0), entry.game.parse_action(action), "en")
    assert f"  {preview.refusal.message}\n" in done.out
    assert record.actions == ()


def test_ranks_are_enough_and_enter_passes_only_when_stuck(play):
    typed = "\nok\nbanana\n33\n8\n7 6 5 4 3\n\n"
    done, [record] = play(typed, "--preset", "quick", hand=HANDS[0])
    for sentence in ("Type hint first", "neither cards", "only one three", "no eights"):
        assert sentence in done.out
    assert str(record.actions[0].action) == "3C 4D 5S 6S 7H"
    done, records = play("3\n" + "\n" * 40, "--preset", "quick", hand=HANDS[0])
    assert len(records[0].actions) == 2


def test_the_hint_is_the_catalogs_best_move(play):
    done, [record] = play("h\nok\n", "--preset", "quick", hand=HANDS[0])
    best = games.entry("dos").coach.advice(record.states()[0].view(0), "points", "en").moves[0]
    assert set(record.actions[0].action.cards) == set(parse_cards(best.cards))
    assert best.reason in done.out


@pytest.mark.parametrize(
    "typed",
    [
        "kqjt9\naa665\n\n",
        "aa665\nundo\nKH QC JC 10S 9H\n99\naa665\nu\naa665\nok\n",
        "932 / aa665 / kqj10 9h\n932 / aa665 / kqjt9\n\n",
        "9s 3c 2d ah ac 6d 6s 5d kh qc jc ts 9h\n\n",
    ],
)
def test_a_setting_can_be_typed_in_several_ways(play, typed):
    _, records = play(typed, "--game", "chinese", hand=MINE)
    expected = chinese.Setting("9S 3C 2D", "AH AC 6D 6S 5D", "KH QC JC TS 9H")
    assert records[0].actions[0].action == expected


def test_five_ranks_are_taken_in_one_suit_where_they_can_be(play):
    _, records = play("ak963\n99432\nok\n", "--game", "chinese", hand=FLUSH)
    assert format_cards(records[0].actions[0].action.back) == "AS KS 9S 6S 3S"


def test_a_mis_set_takes_more_than_enter_or_is_refused(play):
    typed = "aa665\nkqjt9\n"
    done, [record] = play(typed + "\n", "--game", "chinese", hand=MINE)
    assert "outranks" in done.out
    assert record.actions == ()
    assert play(typed + "ok\n", "--game", "chinese", hand=MINE)[1][0].result.points[0] < 0
    done, [record] = play(typed + "ok\n", "--game=chinese", "--rule=mis_set=refuse", hand=MINE)
    assert "doesn't accept" in done.out
    assert record.actions == ()


def test_declaring_and_surrendering_follow_the_rules(play):
    done, [record] = play("surrender\ndeclare\n", "--game", "chinese", hand=SIX_PAIRS)
    assert "You hold a natural: Six pairs" in done.out
    assert "doesn't allow surrender" in done.out
    assert record.actions[0].action == chinese.DECLARE


def test_an_existing_file_is_not_overwritten(tmp_path):
    (tmp_path / "a").write_text("precious")
    assert pusoy("play", "--save", tmp_path / "a").status == 1
    assert (tmp_path / "a").read_text() == "precious"


@pytest.mark.parametrize("game", ["dos", "chinese"])
def test_any_bytes_at_the_prompt_are_refused_politely(game):
    typed = b"\xff\xfe\n\x1b[2J\n" + b"9" * 50_000 + b"\n//\n/\n,\n2 / / \n[/b]\n"
    done = pusoy("play", "--game", game, "--seed", 3, typed=typed)
    assert (done.status, done.err) == (0, "")
    assert "\x1b" not in done.out
