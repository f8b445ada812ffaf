"""House rules as data: one definition validates a table, draws its form and writes its sheet."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache
from itertools import permutations
from numbers import Integral
from typing import Any, ClassVar, Self, TypeAlias, TypeVar

from pusoy.errors import PusoyError, RulesError
from pusoy.text import quoted


def as_int(value: object) -> object:
    """A NumPy integer as an ``int``, and anything else, a bool included, as it is."""
    if type(value) in (int, bool, str) or not isinstance(value, Integral):
        return value
    return int(value)


def checked_seed(seed: object) -> int:
    if type(number := as_int(seed)) is not int:
        raise PusoyError("bad_seed", seed=quoted(seed))
    return number


def checked_seat(seat: object, players: int) -> int:
    if type(seat) is int and 0 <= seat < players:
        return seat
    return Number(0, players - 1).check("seat", seat)


@dataclass(frozen=True)
class Choice:
    """An option that takes one of a few values."""

    values: tuple[str | int | bool, ...]
    summary: str | None = None
    """What an error says in place of a list of values that is too long to read."""

    def check(self, name: str, value: object, default: object = None) -> str | int | bool:
        value = as_int(value)
        # Compare types too: True == 1 in Python, but not in a house rule.
        for allowed in self.values:
            if type(value) is type(allowed) and value == allowed:
                return allowed
        listed = self.summary or ", ".join(map(spelled, self.values))
        raise RulesError("bad_option_value", option=name, value=quoted(value), allowed=listed)


@dataclass(frozen=True)
class Number:
    """An option that takes a whole number."""

    lowest: int
    highest: int

    def check(self, name: str, value: object, default: object = None) -> int:
        if type(value) is not int:
            value = as_int(value)
        if type(value) is not int or not self.lowest <= value <= self.highest:
            raise RulesError(
                "bad_option_number",
                option=name,
                value=quoted(value),
                lowest=self.lowest,
                highest=self.highest,
            )
        return value


class Units(Mapping[str, int]):
    """A paytable that cannot change, so that rules holding one can be hashed."""

    def __init__(self, figures: Mapping[str, int]) -> None:
        self._figures = dict(figures)

    def __getitem__(self, key: str) -> int:
        return self._figures[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._figures)

    def __len__(self) -> int:
        return len(self._figures)

    def __hash__(self) -> int:
        return hash(frozenset(self._figures.items()))

    def __repr__(self) -> str:
        return repr(self._figures)


@dataclass(frozen=True)
class Paytable:
    """An option that names several figures. Those left out keep their defaults."""

    figure: Number

    def check(self, name: str, value: object, default: Mapping[str, int]) -> Units:
        listed = ", ".join(default)
        if not isinstance(value, Mapping):
            raise RulesError("bad_paytable", option=name, value=quoted(value), allowed=listed)
        figures = dict(default)
        for key, units in value.items():
            if key not in default:
                raise RulesError("bad_paytable", option=name, value=quoted(key), allowed=listed)
            figures[key] = self.figure.check(f"{name}.{key}", units)
        return Units(figures)


Option: TypeAlias = Choice | Number | Paytable
SWITCH = Choice((False, True))


def suit_orders(*named: str) -> Choice:
    """Every order of the four suits, low to high, with those that have a name first."""
    orders = tuple(dict.fromkeys([*named, *map("".join, permutations("CDHS"))]))
    return Choice(orders, summary=f"{', '.join(named)} … (C, S, H, D in any order)")


def spelled(value: object) -> str:
    """A value as JSON, the command line and the catalogue's keys spell it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True, repr=False)
class HouseRules:
    """The base of each game's ``Rules``: a frozen dataclass with one field for each option."""

    _GAME: ClassVar[str] = ""
    OPTIONS: ClassVar[Mapping[str, Option]]
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]]
    ONLY_WHEN: ClassVar[Mapping[str, Mapping[str, Sequence[str | int | bool]]]] = {}
    """For an option that does not always apply: the values that other options must all have."""

    def __new__(cls, /, *_: object, **options: object) -> Self:
        # Checked here, because the generated __init__ would raise a bare TypeError.
        for name in options:
            if name not in cls.OPTIONS:
                allowed = ", ".join(cls.OPTIONS)
                raise RulesError("unknown_option", option=quoted(name), allowed=allowed)
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for field in fields(self):
            default: Any = field.default
            value = self.OPTIONS[field.name].check(field.name, getattr(self, field.name), default)
            object.__setattr__(self, field.name, value)

    @classmethod
    def preset(cls, name: str = "standard", /, **options: Any) -> Self:
        """A named set of rules, with any options changed on top of it."""
        if not isinstance(name, str) or name not in cls.PRESETS:
            raise RulesError("unknown_preset", preset=quoted(name), allowed=", ".join(cls.PRESETS))
        return cls(**{**cls.PRESETS[name], **options})

    def applies(self, name: str) -> bool:
        """Whether that option is in use. One that is not keeps its value, and has no effect."""
        return all(
            getattr(self, other) in values and self.applies(other)
            for other, values in self.ONLY_WHEN.get(name, {}).items()
        )

    def check_players(self, players: int) -> None:
        """Raise `RulesError` unless that many can play under these rules."""
        if type(as_int(players)) is not int or not 2 <= players <= 4:
            raise RulesError("bad_player_count", players=quoted(players))

    def to_dict(self) -> dict[str, Any]:
        """Every option, as JSON values that the constructor takes back."""
        values = {name: getattr(self, name) for name in self.OPTIONS}
        return {
            name: dict(value) if isinstance(value, Units) else value
            for name, value in values.items()
        }

    def __repr__(self) -> str:
        changed = [
            field.name for field in fields(self) if getattr(self, field.name) != field.default
        ]
        listed = ", ".join(f"{name}={getattr(self, name)!r}" for name in changed)
        return f"{self._GAME}.{type(self).__name__}({listed})".lstrip(".")


RulesT = TypeVar("RulesT", bound=HouseRules)


def as_rules(kind: type[RulesT], rules: object) -> RulesT:
    """What every ``rules`` argument takes: that game's rules, a preset's name, or None."""
    if isinstance(rules, kind):
        return rules
    if rules is None or isinstance(rules, str):
        preset: RulesT = _preset(kind.preset, "standard" if rules is None else rules)
        return preset
    raise RulesError("rules_of_other_game", rules=quoted(rules), game=kind._GAME)


@cache
def _preset(make: Callable[[str], HouseRules], name: str) -> Any:
    return make(name)
