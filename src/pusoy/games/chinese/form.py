"""The house rules of Pusoy as a family would ask about them, each with an example in cards."""

from __future__ import annotations

from collections.abc import Callable

from pusoy.chinese import Rules, Setting, classify, natural, score
from pusoy.chinese.rules import natural_pay, row_pay
from pusoy.games.parts import Form, example
from pusoy.options import spelled
from pusoy.text import Text

_KINGS, _QUEENS, _QUADS = "KC KS 4D", "QC QS 7H", "5C 5S 5H 5D AC"
_MIDDLE, _BACK = "TC TS 8C 8S 2D", "AH KH 9H 6H 3H"
_SWEPT = f"{_QUEENS} / 9C 9S 5C 5S 3D / 2C 3C 4S 5H 6D"
_WINS_THE_BACK = f"{_QUEENS} / 9C 9S 5C 5S 3D / JC JS JH 7C 7S"
_NATURALS = {
    "six-pairs": "2C 2S 4H 4D 6C 6S 8H 8D TC TS QH QD KC",
    "three-straights": "2C 3H 4S 4D 5C 6H 7S 8D 9C TH JS QD KC",
    "three-flushes": "2C 7C JC 3H 5H 8H TH KH 2S 4S 8S 9S QS",
    "dragon": "2C 3D 4H 5S 6C 7D 8H 9S TC JD QH KS AC",
}


def _story(name: str, **cards: str) -> Callable[[Rules], Text]:
    """An example with a sentence for each value."""
    return lambda rules: example(f"chinese.example.{name}.{spelled(getattr(rules, name))}", **cards)


def _wins(row: str, cards: str) -> Callable[[Rules], Text]:
    return lambda rules: example(
        f"chinese.example.wins.{row}",
        cards=cards,
        points=sum(row_pay(row, classify(cards).kind, rules)),
    )


def _in_all(key: str, theirs: str) -> Callable[[Rules], Text]:
    def tell(rules: Rules) -> Text:
        points = score([Setting(_KINGS, _MIDDLE, _BACK), Setting(theirs)], rules)[0]
        rows = {"front": _KINGS, "middle": _MIDDLE, "back": _BACK}
        return example(f"chinese.example.{key}", points=points, **rows)

    return tell


def _wheel(rules: Rules) -> Text:
    mine, theirs = ("AC 2D 3H 4S 5C", "7D 8S 9D TC JH")[:: -1 if rules.wheel == "lowest" else 1]
    return example("example.beats", mine=mine, theirs=theirs)


def _equal_fronts(key: str, rules: Rules) -> Text:
    low, second, third, top = list(rules.suit_order)
    return example(key, mine=f"Q{top} Q{low} 4{second}", theirs=f"Q{third} Q{second} 4{low}")


def _ties(rules: Rules) -> Text:
    return _equal_fronts("example.beats" if rules.ties == "suits" else "example.equal", rules)


def _banker_ties(rules: Rules) -> Text | None:
    if rules.ties == "push":
        return _equal_fronts(f"chinese.example.banker_ties.{spelled(rules.banker_ties)}", rules)
    if not natural_pay("dragon", rules):  # suits settle every row, so only naturals can tie
        return None
    key = f"chinese.example.two_dragons.{spelled(rules.banker_ties)}"
    return example(key, cards=_NATURALS["dragon"])


def _natural(place: int) -> Callable[[Rules], Text]:
    """One of the naturals that count."""

    def tell(rules: Rules) -> Text:
        counted = [cards for kind, cards in _NATURALS.items() if natural_pay(kind, rules)]
        found = natural(counted[place], rules) if counted else None
        if found is None:
            return example("chinese.example.no_natural", cards=_NATURALS["six-pairs"])
        points = natural_pay(found.kind, rules)  # a dragon is three straights too
        return example("chinese.example.natural", cards=counted[place], points=points)

    return tell


def _surrender(rules: Rules) -> Text:
    key = "chinese.example." + ("surrender" if rules.surrender else "no_surrender")
    return example(key, cards="2C 2H 3S 4D 5C 7H 7S 8D 9C JH JD QS KC", points=rules.surrender)


def _mis_set(rules: Rules) -> Text:
    key = f"chinese.example.mis_set.{rules.mis_set}"
    return example(key, front=_KINGS, middle="9C 9S 8H 5D 2C", points=rules.mis_set_units)


FORM = Form(
    common={
        "bonuses": ("bonuses",),
        "naturals": ("naturals",),
        "banker": ("banker", "banker_only", "banker_ties"),
    },
    others={
        "sweeps": ("sweep_doubles", "sweep", "overall"),
        "paying": ("row_units", "bonus_units", "middle_doubles", "natural_units"),
        "ranking": ("ties", "suit_order", "wheel"),
        "mistakes": ("mis_set", "mis_set_units", "surrender"),
    },
    examples={
        "bonuses": _wins("front", "6C 6S 6H"),
        "bonus_units": _wins("back", _QUADS),
        "middle_doubles": _wins("middle", _QUADS),
        "row_units": _wins("front", _KINGS),
        "wheel": _wheel,
        "ties": _ties,
        "suit_order": lambda rules: example(
            "example.rising", cards=" ".join(f"Q{suit}" for suit in rules.suit_order)
        ),
        "naturals": _natural(0),
        "natural_units": _natural(-1),
        "sweep_doubles": _in_all("sweep", _SWEPT),
        "sweep": _in_all("sweep", _SWEPT),
        "overall": _in_all("two_rows", _WINS_THE_BACK),
        "banker": _story("banker", mine=_KINGS),
        "banker_only": _story("banker_only", mine=_KINGS, theirs=_QUEENS),
        "banker_ties": _banker_ties,
        "surrender": _surrender,
        "mis_set": _mis_set,
        "mis_set_units": _mis_set,
    },
)
