"""How people write cards. This finds them in text, and `cards.parse_cards` makes them cards.

A card is always one rank and one suit, side by side, so a text can be paired off in one way only.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from pusoy.errors import CardError
from pusoy.text import Text, quoted

SUIT_SYMBOLS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}


def _meanings(words: Mapping[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, spellings in words.items() for word in spellings.split()}


def _any_of(words: Iterable[str]) -> str:
    return "(?:" + "|".join(sorted(words, key=len, reverse=True)) + ")"


_COUNTING_WORDS = _meanings(
    {
        "2": "two dalawa",
        "3": "three tatlo",
        "4": "four apat",
        "5": "five lima",
        "6": "six anim",
        "7": "seven pito",
        "8": "eight walo",
        "9": "nine siyam",
        "T": "ten sampu",
    }
)
_RANK_WORDS = _COUNTING_WORDS | _meanings(
    {
        "2": "deuce dos",
        "3": "tres",
        "4": "kwatro kuwatro cuatro quatro",
        "5": "singko sinko cinco",
        "6": "sais seis",
        "7": "siyete syete siete",
        "8": "otso ocho",
        "9": "nuwebe nwebe nuebe nueve",
        "T": "diyes dyes diyis dyis diez",
        "J": "jack sota",
        "Q": "queen reyna reina",
        "K": "king hari rey",
        "A": "ace alas",
    }
)
_SUIT_WORDS = _meanings(
    {
        "C": "club clubs bulaklak flower flowers trebol basto bastos ♣ ♧",
        "S": "spade spades espada espadas ispada ♠ ♤",
        "H": "heart hearts puso kopa kopas copas ♥ ♡ ❤",
        "D": "diamond diamonds diamante diyamante dyamante oro oros ♦ ♢",
    }
)
_SUITS = _SUIT_WORDS | {suit.lower(): suit for suit in SUIT_SYMBOLS}
_RANKS = _RANK_WORDS | {"10": "T", "0": "T"} | {rank.lower(): rank for rank in "23456789TJQKA"}
_UNSURE_RANKS = {"1": ("A", "10"), "kabayo": ("J", "Q"), "knight": ("J", "Q")}

_TIDIED: dict[int, str | None] = {
    **dict.fromkeys(map(ord, "\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\u20e3")),
    ord("🔟"): "10",
    # Unicode's playing cards, which have a knight between the jack and the queen.
    **{
        0x1F0A1 + 16 * row + place: rank + suit
        for row, suit in enumerate("♠♥♦♣")
        for place, rank in enumerate([*"A23456789TJ", "knight", *"QK"])
    },
}

_SEPARATORS = r"\s,;、/|\-\u2010-\u2015\u2212"
_BRACKETS = r"\[\](){}"
_PUNCTUATION = _SEPARATORS + _BRACKETS + "'\"`‘’“”«»<>.。!*_+&·•"
_GAP = re.compile(rf"(?:<card |[{_PUNCTUATION}]|\b(?:and|the|ang) |(?<= )(?-i:at) )*", re.I)
_BLANK = re.compile(f"[{_SEPARATORS}{_BRACKETS}]*")

_START, _END = "(?<![a-z])", "(?![a-z])"
_RANK, _SYMBOL = "10|[2-9TJQKA]", "[♣♧♠♤♥♡❤♦♢]"
_PLAIN_CARD = f"(?:{_RANK})(?:[CSHD]| ?{_SYMBOL})|{_SYMBOL} ?(?:{_RANK})"
_PLAIN = re.compile(f"(?:{_PLAIN_CARD}|[{_SEPARATORS}])+", re.I)
_SHORT = f"{_RANK}|(?<![0-9])0|1(?![0-9])"
_LONG = _START + _any_of([*_RANK_WORDS, "kabayo", "knight"])
_NAMED = _START + _any_of(filter(str.isalpha, _SUIT_WORDS)) + _END
_OF = "[ _-]+(?:of|ng|na|de)[ _-]+"
_FORMS = [
    re.compile(form, re.I | re.A)
    for form in (
        # "singkong puso" joins its words with -ng.
        f"(?P<rank>{_LONG}|{_SHORT})(?P<joint>{_OF}|ng |[ -]?)(?P<suit>{_NAMED}|{_SYMBOL})",
        f"(?P<suit>{_NAMED}|{_SYMBOL}) ?(?P<rank>{_LONG}{_END})",
        f"(?P<suit>{_NAMED}|{_SYMBOL}) ?(?P<rank>{_SHORT})",
        f"(?P<rank>{_SHORT})(?P<suit>[CSHD])",
        f"(?P<suit>[CSHD])(?P<rank>{_SHORT})",
        rf"(?P<suit>[CSHD]|{_SYMBOL})\[(?P<rank>{_SHORT})\]",
        # A letter that stands apart must stand apart on both sides.
        rf"\b(?P<rank>{_LONG}|{_SHORT})(?:{_OF}|[ -])(?P<suit>[CSHD])\b",
        rf"\b(?P<suit>[CSHD])[ -](?P<rank>{_SHORT})\b",
    )
]
_WORD = re.compile(f"(?:[a-z0-9]+{_OF})?[^{_SEPARATORS}]+", re.I)
_LETTERS_BEFORE = re.compile(r"\b[a-z]+$", re.I)
_BARE_RANK = re.compile(f"(?P<rank>{_LONG}{_END}|{_RANK})", re.I | re.A)


class Found(NamedTuple):
    name: str
    """As the library writes it."""
    start: int
    end: int


def tidied(text: str) -> str:
    """The text as the other functions here expect it: one form for each character."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_TIDIED)


def find_cards(text: str) -> Iterator[Found]:
    """Each card in a `tidied` text. Anything but cards and punctuation raises `CardError`.

    >>> [found.name for found in find_cards("['3h', 'D10'], alas na puso.")]
    ['3H', 'TD', 'AH']
    """
    position = _after_gap(text, 0)
    if position == len(text) and not _BLANK.fullmatch(text):
        raise not_a_card(text)  # no cards would be a pass
    while position < len(text):
        match = next(filter(None, (form.match(text, position) for form in _FORMS)), None)
        if match is None:
            raise not_a_card(_word_at(text, position))
        yield Found(_name(match), position, match.end())
        position = _after_gap(text, match.end())


def find_ranks(text: str) -> list[Found]:
    """The ranks in a `tidied` text that names no suit, such as ``10 j q``; otherwise none."""
    found, position = [], 0
    while position < len(text):
        match = _BARE_RANK.match(text, position)
        if match and (rank := _RANKS.get(match[0].lower())):
            found.append(Found(rank, *match.span()))
            position = match.end()
        elif re.match(f"[{_PUNCTUATION}]", text[position]):
            position += 1
        else:
            return []
    return found


def rank_named(word: str) -> str | None:
    """The rank that one word names. A 0 is a ten only beside its suit."""
    return None if word == "0" else _RANKS.get(word.lower())


def is_plain(text: str) -> bool:
    """Whether this is cards as programs print them, which nobody would take for a name or prose.

    >>> is_plain("JD 10♠"), is_plain("DJ"), is_plain("Ace of Spades")
    (True, False, False)
    """
    return bool(_PLAIN.fullmatch(tidied(text))) and not re.search("[🂠-🃿🔟]", text)


def not_a_card(written: object, advice: Text | None = None) -> CardError:
    return CardError("unknown_card", card=quoted(written), advice=advice or Text("spelling.how"))


def _name(match: re.Match[str]) -> str:
    rank, suit = match["rank"].lower(), _SUITS[match["suit"].lower()]
    symbol = SUIT_SYMBOLS[suit]
    if rank in _UNSURE_RANKS:
        one, other = (meaning + symbol for meaning in _UNSURE_RANKS[rank])
        raise not_a_card(match[0], Text("spelling.two_ranks", one=one, other=other))
    joint = match.groupdict().get("joint", "").lower()
    is_plural = joint == " " and match["suit"].lower().endswith("s")
    if rank in _COUNTING_WORDS and (is_plural or joint == "ng "):  # "five hearts", "limang puso"
        card = _RANKS[rank].replace("T", "10") + symbol
        raise not_a_card(match[0], Text("spelling.count_or_rank", card=card))
    return _RANKS[rank] + suit


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _word_at(text: str, position: int) -> str:
    """What could not be read. "hello" is named whole, and so is "hand", which begins as a card."""
    word = _WORD.match(text, position)
    rest = word[0] if word else text
    before = _LETTERS_BEFORE.search(text, max(0, position - 20), position)
    return before[0] + rest if before and rest.isalpha() else rest
