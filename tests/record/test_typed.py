"""Records as people type and paste them."""

import pytest

from pusoy.record import Record, RecordError, dumps, loads
from tests.record.samples import HANDS, SHORT
from tests.refusals import refused

UNSCORED = SHORT.partition("Result")[0]


@pytest.mark.parametrize(
    "typed",
    [
        f"```{SHORT.rstrip()}```",
        f"```\n{UNSCORED.rstrip()} ```",
        *(
            f"{title}\n{SHORT}{title}"
            for title in (
                "Our Pusoy record 12",
                "Lola's Pusoy record: 7",
                "Pusoy record 2026-12-25",
                "Deal: the one Ana won",
                "Rules: no crying",
                "Hand 1: what a mess",
                "1: bring snacks",
                "Date: Friday",
                "Format: just for fun",
            )
        ),
        "Game: Pusoy Dos\nat Lola's\n" + SHORT,
        SHORT.replace("record 1", "record v1  # tidy"),
        UNSCORED + "good game\nBen: rematch?\nDeal: you bet\n2: ugh",
        SHORT.replace("2: pass", "Player 2: pass"),
        SHORT.replace("\n1: ", "\nPlayer 1: ").replace("\n2: ", "\nplayer2: "),
        SHORT.replace("+8 -8", "Ana +8, Ben -8"),
        SHORT.replace("+8 -8", "ben: −8; Player 1 = 8  # close"),
    ],
    ids=lambda _: "",
)
def test_it_reads_like_a_clean_one(typed):
    assert loads(typed) == loads(SHORT)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("record 1", "record 2 # new", "record_version"),
        ("record 1", "record 2.0", "record_version"),
        ("record 1", "record 100", "record_version"),
        ("Pusoy record 1", "[10:32] Ana: Pusoy record 2", "record_version"),
        ("record 1", "record 0", "record_no_such_version"),
        ("record 1", "record 1.5", "record_no_such_version"),
        ("Game: dos\nRules: quick", "Rules: quick\nGame: dos", "record_outside_deal"),
        ("Game: dos", "Format: best of 3\nGame: dos", "record_outside_deal"),
        ("Deal: 1", "Format: sudden death", "bad_option_value"),
        ("Deal: 1", "Last winner: Cel", "record_unknown_player"),
        ("Deal: 1", "Event: " + "x" * 101, "bad_record_text"),
        ("+8 -8", "Ben +8, Ana -8", "record_wrong_result"),
        ("+8 -8", "Ana +8", "record_wrong_result"),
        ("+8 -8", "Ana +8, Ben -8, Cel 0", "record_wrong_result"),
    ],
)
def test_it_is_refused(old, new, cause):
    with pytest.raises(RecordError) as caught:
        loads(SHORT.replace(old, new))
    assert caught.value.cause == cause


def test_the_last_winner_may_be_named():
    for written in "ben", "2", "Player 2", "Ben  # again":
        assert loads(SHORT.replace("Deal: 1", f"Last winner: {written}"))[0].last_winner == 1


@pytest.mark.parametrize("text", ["25 Dec 2026", "JC", "pass", "a```", "#1: Pusoy record 2", " "])
def test_names_and_notes_round_trip(text):
    notes = {"format": "best-of-3", "date": text, "event": text, "names": [text, text]}
    record = Record("dos", HANDS, [(0, "3C")], preset="quick", **notes)
    assert loads(dumps(record)) == [record]
    assert (record.format, record.date, record.event) == ("best-of-3", text, text)


def test_a_format_must_be_one_of_the_games():
    with refused("bad_option_value", "endless"):
        Record("dos", HANDS, preset="quick", format="endless")
