"""Whether what is heard today keeps what a release said: fields may be added, and little else.

Every leniency is in this file. A place is written as the language and the keys that lead to it,
with no list positions, such as ``fil:table.sheet.help`` or ``en:answer.body.games.options``.
"""

import json
import math
import re
from fnmatch import fnmatchcase

REWORDED = ("*.reason.message", "*.refusal.message")
"""Places whose sentence may be any other. A refusal is known by its code."""
TAUGHT = tuple(
    f"*:answer.body.steps.{part}"
    for part in ("text", "action.cards", "action.front", "action.middle")
)
"""A lesson's words and cards. The first lessons taught moves that the coach ranks lower."""
DOS_LESSON_HANDS = {
    "338ca50": (
        "3C 4C 4D 5H 7D 8H 9H TS JH QH KS KD 2D",
        "3H 3D 4S 4H 5C 5S 5D TD JD QC QD AC 2S",
        "6H 6D 7C 8C 8S 8D 9C 9D TC KC AS AH 2C",
        "3S 6C 6S 7S 7H 9S TH JC JS QS KH AD 2H",
    )
}
"""So a release's lesson is dealt again as it was, like its other deals."""
HINTS_WERE_UNSEEN = {"338ca50"}
"""The others now see that a hint was used. That takes a place in the log, which moves every later
`seq` and id on by one, so these releases' transcripts are played without the mark."""
MAY_GROW = (
    # New house rules, with their presets, values and formats.
    "*.sheet",
    "*.games.presets",
    "*.games.formats",
    "*.games.options",
    "*.games.options.choices",
)
"""Lists that may gain items anywhere. The released items stay, in their order."""
NOW_OPTIONS = (
    "1 puntos ang bawat hanay, anuman",
    "A row won with a bonus",
    "Alas ang pinakamataas at dos ang",
    "Ayusin ang 13 baraha mo sa",
    "Bangka lang ang kalaban ng lahat,",
    "Every row is worth 1 point,",
    "Everyone compares only with the banker,",
    "Everyone compares with everyone, and a",
    "Kapag nanalo ang hanay na may",
    "Set your 13 cards in three",
    "The ace is high and the",
)
"""How the sentences of a sheet or form begin that stated as fixed what is now an option."""
NOT_IN_USE = {
    "mis_set_units": (
        "mis_set",
        {"Lose every row", "Not accepted", "Talo sa lahat", "Bawal ilapag"},
    ),
    "bonus_units": ("bonuses", {"Off", "Wala"}),
    "natural_units": ("naturals", {"Off", "Wala"}),
}
"""Lines that a sheet now leaves out, while another line has a setting that makes them untrue."""
WITH_A_BANKER = {"natural_units", "surrender", "mis_set_units"}
"""Lines whose sentence no longer says "each opponent" at a table with a banker."""
TRANSLATED = {
    "Lowest card": "Pinakamababa",
    "Best of three": "Unahan sa dalawa",
    "pinakamataas na total": "pinakamataas na kabuuan",
    "Poker hand ang": "Kombinasyon ng poker ang",
}
"""English that was left in the Filipino, and what took its place."""
DATE = re.compile(r"(?m)^Date: <date>\n")
"""A downloaded record has gained this line."""


def differences(old, new, place):
    """A line for each thing in `old` that `new` has lost or changed."""
    if isinstance(old, dict) and isinstance(new, dict):
        found = [f"{place}.{key} is gone" for key in old if key not in new]
        for key in old.keys() & new.keys():
            found += differences(old[key], new[key], f"{place}.{key}")
        return found
    if isinstance(old, list) and isinstance(new, list):
        if place.endswith(".sheet"):
            old, new = _in_use(old), _in_use(new)
        if len(old) == len(new):
            return [
                line for pair in zip(old, new, strict=True) for line in differences(*pair, place)
            ]
        rest = iter(new)
        is_kept = _is_among(MAY_GROW, place) and all(
            any(not differences(item, other, place) for other in rest) for item in old
        )
    elif isinstance(old, float) and type(new) in (int, float):
        is_kept = math.isclose(old, new, abs_tol=1e-5)  # sums differ a little between processors
    elif isinstance(old, str) and isinstance(new, str) and _is_among((*REWORDED, *TAUGHT), place):
        is_kept = bool(old) == bool(new)
    elif isinstance(old, str) and place.endswith(".help") and old.startswith(NOW_OPTIONS):
        is_kept = isinstance(new, str) and new != ""
    elif isinstance(old, str) and isinstance(new, str):
        is_kept = new in (old, _translated(old, place)) or _is_dated(old, new)
    else:
        is_kept = type(old) is type(new) and old == new
    return [] if is_kept else [f"{place} was {_brief(old)}, and is {_brief(new)}"]


class Comparison:
    """Of one transcript, a step at a time."""

    def __init__(self, known_types):
        """The manual tells clients to ignore a message whose type they do not know."""
        self._known_types, self._states, self._languages = known_types, {}, {}

    def of(self, step, outcome):
        found = []
        if "connect" in step:
            self._states.pop(step["who"], None)
            self._languages[step["who"]] = step["hello"].get("language", "en")
        if "answer" in step:
            language = "fil" if "language=fil" in step["request"] else "en"
            found += differences(step["answer"], outcome["answer"], f"{language}:answer")
        for who in sorted({*step["heard"], *outcome["heard"]}):
            old, new = step["heard"].get(who, []), outcome["heard"].get(who, [])
            found += [f"{who}: {line}" for line in self._heard(who, old, new, who == step["who"])]
        return found

    def _heard(self, who, old, new, is_sender):
        new = [message for message in new if message["type"] in self._known_types]
        for message in old:
            kind, is_optional = message["type"], False
            if kind == "state":
                is_optional = _tells_nothing(message, self._states.get(who), is_sender)
                self._states[who] = message
            place = f"{self._languages[who]}:{kind}"
            is_next = new and new[0]["type"] == kind
            found = differences(message, new[0], place) if is_next else [f"no {kind} came"]
            if not found:
                del new[0]
            elif not is_optional:
                return found
        return [f"an extra {message['type']} came" for message in new]


def _tells_nothing(state, previous, is_sender):
    """Whether a state need not be sent. One that answers a refused move or a resend must be."""
    if previous is None or (is_sender and state["seq"] == previous["seq"]):
        return False
    return {**state, "seq": None} == {**previous, "seq": None}


def _in_use(sheet):
    settings = {line.get("name"): line.get("setting") for line in sheet}
    unused = {name for name, (other, off) in NOT_IN_USE.items() if settings.get(other) in off}
    has_banker = settings.get("banker") not in (None, "No banker", "Walang bangka")
    return [
        {**line, "help": bool(line["help"])} if has_banker and name in WITH_A_BANKER else line
        for line in sheet
        if (name := line.get("name")) not in unused
    ]


def _translated(text, place):
    for english, filipino in TRANSLATED.items() if place.startswith("fil:") else ():
        text = text.replace(english, filipino)
    return text


def _is_dated(old, new):
    return old.startswith("Pusoy record") and DATE.sub("", new) == old


def _is_among(patterns, place):
    return any(fnmatchcase(place, pattern) for pattern in patterns)


def _brief(value):
    return json.dumps(value, ensure_ascii=False)[:300]
