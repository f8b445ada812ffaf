import io
import pickle
import random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pusoy import chinese, dos
from pusoy.record import MAX_BYTES, Record, RecordError, dump, dumps, load, loads
from tests.record.samples import HANDS, SHORT, VERSION_1, random_record
from tests.refusals import refused

KEPT = VERSION_1.read_text(encoding="utf-8")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def test_a_file_of_version_1_still_means_the_same():
    first, second, third, fourth = load(VERSION_1)
    assert (first.names, first.result.points) == (("Ana", "Ben"), (8, -8))
    assert second.names == ("Niño", "阿明", '"Boy" #1: pass', "two\nlines")
    assert second.rules == dos.Rules.preset("hong-kong", opener="winner", last_card_rule=True)
    assert (second.number, second.last_winner, second.actions[0].seat) == (4, 2, 2)
    assert (third.final.banker, third.rules.bonus_units["full-house"]) == (1, 3)
    assert third.actions[1] == (3, chinese.SURRENDER)
    assert third.result.points == (-4, 3, 3, -2)
    assert fourth.result is None
    assert (fourth.format, fourth.event, fourth.date) == (
        "points",
        "Friday at Lola's",
        "2026-12-25",
    )


def test_the_kept_file_is_what_is_written_today():
    assert dumps(loads(KEPT)) == KEPT


@seeded
@given(st.integers())
def test_any_deals_round_trip(seed):
    rng = random.Random(seed)
    records = [random_record(rng) for _ in range(rng.randint(1, 2))]
    text = dumps(records)
    assert loads(text) == records
    assert dumps(loads(text.encode())) == text


@seeded
@given(st.text(min_size=1, max_size=100) | st.text(' "\\#:>\n\r\x85\u2028\u200dGame1', min_size=1))
@example("x\nResult: 0 0\nGame: dos")
@example("Pusoy record 9")
@example('"quoted"')
@example("\x1b[2J\x7f\u202e\ufeff")
@example("\U000e0041" * 100)
def test_any_name_round_trips_and_stays_on_its_line(name):
    record = Record("dos", HANDS, [(0, "3C")], preset="quick", names=[name[:100], "1"])
    text = dumps(record)
    assert loads(text) == loads(text.encode("utf-16")) == [record]
    assert len(text.splitlines()) == 11
    assert not set(text) & set("\x1b\x7f\u202e\ufeff")


@pytest.mark.parametrize("name", ["José Rizal", "阿明", "می\u200cخواهم", "👩\u200d💻", "a#b: c"])
def test_an_ordinary_name_is_written_as_it_is(name):
    assert f"Player 2: {name}\n" in dumps(Record("dos", HANDS, preset="quick", names=["A", name]))


@pytest.mark.parametrize(
    "saved",
    [
        KEPT.replace("\n", "\r\n"),
        KEPT.replace("\n", "\r"),
        KEPT.replace("\n", "\n\n \t\n"),
        KEPT.replace("\n", "  \n    "),
        KEPT.replace("\n", "\n> "),
        KEPT.rstrip(),
        "\ufeff" + KEPT,
        "Friday at Lola's\nGame: the rematch\n9:30 pm\n" + KEPT + "Sent from my phone",
        "Game: Pusoy Dos\n" + KEPT,
        "[10:32] Ana: " + KEPT,
        "```text\n" + KEPT + "```",
        KEPT.replace("Pusoy record 1", ""),
        KEPT.replace("\n\nGame", "\nAnd then:\nPusoy record 1\nGame"),
        KEPT.replace("pass\n1", "pass  # too strong\n# a note\n1"),
        *(
            KEPT.replace("\n", "\r\n").encode(encoding)
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        b"\xfe\xff" + KEPT.encode("utf-16-be"),
    ],
    ids=lambda _: "",
)
def test_a_saved_or_pasted_file_reads_like_a_clean_one(saved):
    assert loads(saved) == loads(KEPT)


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_case_matters_only_in_names(case):
    lines = (
        line if line.startswith(("Player", "Event")) else case(line) for line in KEPT.splitlines()
    )
    assert loads("\n".join(lines)) == loads(KEPT)


def test_a_file_in_windows_western_encoding_keeps_its_names():
    assert loads(SHORT.replace("Ana", "Niño").encode("cp1252"))[0].names[0] == "Niño"


def test_a_typed_record_may_use_names_symbols_and_any_order():
    typed = """
        game：Pusoy Dos
        hand2: 3♦ 4♣ 6♥ 8♠ 8♦ 10♣ J♦ Q♠ A♥
        Hand\u00a01: 2s,kh,9d,9c,7h,6s,5s,4d,3c
        PLAYER 2 : Ben
        Player 1:Ana
        Rules: Quick; hand-size = 9
        ana: 7h 6s 5s 4d 3c
        Ben: P
        １: 9c9d
        2: Pass
        Ana: K♥
        Ben: A♥
        Ana: 2♠
        Result: 8, \u22128
    """
    assert loads(typed) == loads(SHORT) == loads(typed.partition("Result")[0])


def test_deals_without_a_number_count_up_through_the_file():
    assert [record.number for record in loads(SHORT.replace("Deal: 1", "") * 3)] == [0, 1, 2]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause", "mention"),
    [
        ("record 1", "record 2", 1, "record_version", "Upgrade"),
        ("Game: dos", "Game: poker", 3, "bad_option_value", "poker"),
        ("Game: dos", "", 4, "record_outside_deal", "Game:"),
        ("quick", "fast", 4, "unknown_preset", "fast"),
        ("quick", "quick, passing=never", 4, "bad_option_value", "never"),
        ("quick", "quick classic", 4, "bad_rule_argument", "classic"),
        ("Rules:", "Rulez:", 4, "record_unknown_line", "Rulez"),
        ("Deal: 1", "Deal: first", 5, "bad_option_number", "first"),
        ("Deal: 1", "Last winner: 3", 5, "bad_option_number", "1 to 2"),
        ("Player 2", "Player 1", 7, "record_repeated_line", "Line 6"),
        ("Player 2", "Player 5", 7, "bad_option_number", "1 to 4"),
        ("Player 2", "Player 3", 3, "record_missing_hand", "Hand 3"),
        ("KH 2S", "KH", 8, "wrong_card_count", "found 8"),
        ("QS AH", "QS 2S", 9, "repeated_card", "2S"),
        ("QS AH", "QS 1H", 9, "unknown_card", "1H"),
        ("1: 3C 4D 5S 6S 7H\n", "1: 4D\n", 10, "opening_card_missing", "3C"),
        ("1: 9C 9D", "2: 8S 8D", 12, "record_out_of_turn", "Player 1"),
        ("1: 9C 9D", "3: 9C 9D", 12, "bad_option_number", "1 to 2"),
        ("1: 9C 9D", "1: 9C\0", 12, "unknown_card", "x00"),
        ("1: 9C 9D", "1:", 12, "no_move_written", "pass"),
        ("1: 9C 9D", "1 9C 9D", 12, "record_unknown_line", "1: 3C"),
        ("1: 9C 9D", "Deal: 2", 12, "record_late_heading", "Game:"),
        ("2: AH", "2: QS", 15, "too_low", "KH"),
        ("2: AH", "2: AD", 15, "card_not_held", "AD"),
        ("Result: +8 -8", "2: pass", 17, "deal_over", "over"),
        ("+8 -8", "+8 -7", 17, "record_wrong_result", "+8 -8"),
        ("+8 -8", "unfinished", 17, "record_wrong_result", "+8 -8"),
        ("1: 2S", "", 17, "record_unfinished", "stop"),
        ("+8 -8", "+8 -8\n2: 3D", 18, "record_outside_deal", "Result:"),
    ],
)
def test_a_fault_is_reported_with_its_line_and_reason(old, new, line, cause, mention):
    with pytest.raises(RecordError) as caught:
        loads(SHORT.replace(old, new).replace("\n", "\r\n").encode())
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.cause) == (line, cause)
    assert str(error).startswith(f"Line {line}, ")
    assert mention in str(error)


def test_a_name_that_two_players_share_cannot_stand_for_either():
    with refused("record_line", "Line 14", "Several players"):
        loads(SHORT.replace("Ben", "ANA").replace("1: KH", "Ana: KH"))


def test_a_setting_is_three_rows_or_thirteen_cards_front_first():
    rows = "6H 6S 6C / 4H 4S 4C 9S 9C / KH KS KC 8S 8C"
    assert rows in KEPT
    assert loads(KEPT.replace(rows, rows.replace("/", ""))) == loads(KEPT)
    with refused("record_line", "three rows"):
        loads(KEPT.replace(rows, rows.replace("/", "", 1)))
    front, middle, back = rows.split(" / ")
    assert loads(KEPT.replace(rows, f"{back} / {middle} / {front}")) == loads(KEPT)
    with refused("record_line", "two ways"):
        loads(KEPT.replace(rows, f"{back} / {front} / {middle}"))


@seeded
@given(st.binary() | st.text())
def test_anything_else_is_refused_in_one_line(data):
    with pytest.raises(RecordError) as caught:
        loads(data)
    assert str(caught.value).isprintable()


@settings(seeded, max_examples=400)
@given(
    st.integers(0, len(KEPT)),
    st.integers(0, 40),
    st.text(max_size=3) | st.text('0123²٣:=./"#\n CSHD-', max_size=4),
)
def test_a_damaged_file_is_refused_or_is_a_record_that_round_trips(start, length, patch):
    try:
        records, sentence = loads(KEPT[:start] + patch + KEPT[start + length :]), ""
    except RecordError as error:
        records, sentence = loads(SHORT), str(error)
    assert loads(dumps(records)) == records
    assert sentence.isprintable()


def test_the_size_limit_is_in_bytes_and_can_be_raised():
    padded = SHORT + "\n" * (MAX_BYTES - len(SHORT) + 1)
    with refused("record_too_big", "1,000,000"):
        loads(padded)
    with refused("record_too_big"):
        loads(SHORT.replace("Ana", "Aña"), limit=len(SHORT))
    assert loads(padded, limit=MAX_BYTES + 1) == loads(SHORT, limit=len(SHORT))
    with refused("record_line_too_long", "Line 2"):
        loads("\n" + "\u0301" * 3000)


def test_a_huge_file_is_not_read_past_the_limit():
    file = io.BytesIO(b"\n" * 3 * MAX_BYTES)
    with refused("record_too_big"):
        load(file)
    assert file.tell() == MAX_BYTES + 1


def test_paths_and_open_files(tmp_path):
    records, text = loads(KEPT), io.StringIO()
    dump(records, tmp_path / "a.pusoy")
    dump(records, text)
    assert load(str(tmp_path / "a.pusoy")) == load(io.StringIO(text.getvalue())) == records
    with refused("record_not_opened", "missing.pusoy"):
        load(tmp_path / "missing.pusoy")
    with refused("record_not_saved", "a.pusoy"):
        dump(records, tmp_path / "no" / "a.pusoy")
    with refused("record_not_text"):
        loads(b"\x89PNG\r\n\x1a\n\x81\x8d")
    with refused("record_empty"):
        dumps([])
