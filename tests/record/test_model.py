import pickle
import random

import pytest

from pusoy import chinese, dos, games
from pusoy.record import Record, loads
from tests.record.samples import HANDS, SHORT, random_record
from tests.refusals import refused


def test_a_record_is_built_from_what_a_server_stores():
    for seed in range(40):
        record = random_record(random.Random(seed))
        game = games.entry(record.game).game
        rebuilt = Record(
            record.game,
            [[str(card) for card in reversed(hand)] for hand in record.hands],
            [(seat, game.dump_action(action)) for seat, action in record.actions],
            rules=record.rules.to_dict(),
            preset=record.preset,
            names=list(record.names),
            number=record.number,
            last_winner=record.last_winner,
        )
        assert rebuilt == record == pickle.loads(pickle.dumps(record))
        assert hash(rebuilt) == hash(record)


def test_the_states_run_from_the_deal_to_the_end():
    [record] = loads(SHORT)
    states = record.states()
    assert [len(state.hands[0]) for state in states] == [9, 4, 4, 2, 2, 1, 1, 0]
    assert states[-1] == record.final
    assert (record.result.points, record.result.winners) == ((8, -8), (0,))


def test_adding_an_action_leaves_the_record_as_it_was():
    record = Record("dos", HANDS, preset="quick")
    assert len(record.after(0, "3C").actions) == 1
    assert (record.actions, record.final.history) == ((), ())


def test_a_deal_gives_its_record():
    for seed in range(60):
        deal = random_record(random.Random(seed)).final
        assert Record.from_deal(deal).final == deal


def test_the_nearest_preset_is_named():
    rules = dos.Rules.preset("hong-kong", hand_size=9)
    assert Record("dos", HANDS, rules=rules).preset == "hong-kong"


@pytest.mark.parametrize(
    ("code", "changes"),
    [
        ("bad_option_value", {"game": "poker"}),
        ("unknown_preset", {"preset": "fast"}),
        ("unknown_preset", {"preset": "fast", "rules": dos.Rules(hand_size=9)}),
        ("rules_of_other_game", {"rules": chinese.Rules()}),
        ("wrong_card_count", {"preset": "standard"}),
        ("repeated_card", {"hands": [HANDS[0], HANDS[0]]}),
        ("bad_player_count", {"hands": HANDS[:1]}),
        ("record_name_count", {"names": "Al"}),
        ("bad_record_name", {"names": ["Ana", ""]}),
        ("bad_record_name", {"names": ["Ana", "\ud83d"]}),
        ("bad_record_name", {"names": ["Ana", "x" * 101]}),
        ("bad_option_number", {"number": -1}),
        ("bad_option_number", {"last_winner": 2}),
        ("bad_option_number", {"actions": [(2, "3C")]}),
        ("not_your_turn", {"actions": [(1, "3D")]}),
        ("bad_dos_action", {"actions": [(0, None)]}),
    ],
)
def test_what_could_not_be_played_is_refused(code, changes):
    with refused(code):
        Record(**{"game": "dos", "hands": HANDS, "preset": "quick", **changes})


def test_a_start_that_the_rules_do_not_explain_is_refused():
    with refused("record_start", "opener=winner"):
        Record.from_deal(dos.Deal.shuffled(seed=1, leader=2))
    with refused("record_start", "banker=rotating"):
        Record.from_deal(chinese.Deal.shuffled(chinese.Rules(banker="fixed"), banker=2))
    with refused("record_needs_deal"):
        Record.from_deal("3C")
