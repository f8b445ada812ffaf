"""The kept record files, and random records of both games."""

from pathlib import Path

from pusoy import chinese
from pusoy.cards import deal_hands
from pusoy.options import Choice, Number
from pusoy.record import Record
from tests.dos.house import random_rules

FIXTURES = Path(__file__).parents[1] / "fixtures" / "records"
VERSION_1 = FIXTURES / "version-1.pusoy"
HANDS = ["3C 4D 5S 6S 7H 9C 9D KH 2S", "3D 4C 6H 8S 8D TC JD QS AH"]
SHORT = f"""\
Pusoy record 1

Game: dos
Rules: quick
Deal: 1
Player 1: Ana
Player 2: Ben
Hand 1: {HANDS[0]}
Hand 2: {HANDS[1]}
1: 3C 4D 5S 6S 7H
2: pass
1: 9C 9D
2: pass
1: KH
2: AH
1: 2S
Result: +8 -8
"""


def random_chinese_rules(rng):
    def draw(name, option):
        if isinstance(option, Choice):
            return rng.choice(option.values)
        if isinstance(option, Number):
            return rng.randint(option.lowest, 4)
        return {figure: rng.randint(0, 9) for figure in getattr(chinese.Rules(), name)}

    return chinese.Rules(**{name: draw(name, it) for name, it in chinese.Rules.OPTIONS.items()})


def random_record(rng, names=None):
    """A deal of either game under random rules, sometimes left unfinished."""
    game = rng.choice(["dos", "chinese"])
    rules = random_rules(rng) if game == "dos" else random_chinese_rules(rng)
    size = getattr(rules, "hand_size", 13)
    players = len(names) if names else rng.randint(2, 3 if size == 17 else 4)
    record = Record(
        game,
        deal_hands(players, size, rng.getrandbits(32)),
        rules=rules,
        preset=rng.choice([None, *rules.PRESETS]),
        names=names,
        number=rng.randrange(200),
        last_winner=rng.choice([None, *range(players)]),
    )
    while record.result is None and rng.random() > 0.01:
        record = record.after(*_random_step(rng, record))
    return record


def _random_step(rng, record):
    deal = record.final
    if record.game == "dos":
        return deal.turn, rng.choice(deal.legal_moves())
    seat = rng.choice(deal.pending)
    if deal.view(seat).natural:
        return seat, chinese.DECLARE
    if deal.rules.surrender and rng.random() < 0.3:
        return seat, chinese.SURRENDER
    while True:
        cards = rng.sample(deal.hands[seat], 13)
        setting = chinese.Setting(cards[:3], cards[3:8], cards[8:])
        if setting.is_legal or deal.rules.mis_set != "refuse":
            return seat, setting
