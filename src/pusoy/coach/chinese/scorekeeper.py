"""Reading the hands of a real table of Pusoy, with errors that say whose and which row."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeAlias

from pusoy.cards import Card, Cards, CardsLike, parse_cards
from pusoy.chinese import ROWS, SURRENDER, Natural, Rules, Setting, Shown, natural
from pusoy.chinese.rows import HAND_SIZE, SIZES
from pusoy.chinese.scoring import check_allowed
from pusoy.chinese.typed import LABEL, labelled_rows, split_rows
from pusoy.errors import CardError, PusoyError
from pusoy.text import Text

Written: TypeAlias = Sequence[str] | str | None
"""Front, middle and back, apart or as one; a natural's 13 cards; or None for a surrender."""


def read_table(hands: Sequence[Written], rules: Rules, names: Sequence[str] = ()) -> list[Shown]:
    """What each player shows, ready for `chinese.score`. Errors use any `names` given.

    >>> read_table([None, ("2C 3C", "", "")], Rules(surrender=2))
    Traceback (most recent call last):
    pusoy.errors.PusoyError: Player 2's front: Expected 3 cards, but found 2.
    """
    rules.check_players(len(hands))
    places: dict[Card, Text] = {}

    def cards_at(place: Text, text: CardsLike, count: int) -> Cards:
        with _error_context(place):
            cards = parse_cards(text, count=count)
        for card in cards:
            if card in places:
                raise PusoyError("card_shown_twice", card=card, first=places[card], second=place)
            places[card] = place
        return cards

    table: list[Shown] = []
    for seat, written in enumerate(hands):
        player = names[seat] if names else f"Player {seat + 1}"
        whole = Text("coach.place.hand", player=player)
        shown: Shown = SURRENDER
        if isinstance(written, str):
            shown = _natural(whole, cards_at(whole, LABEL.sub(" ", written), HAND_SIZE), rules)
        elif written is not None:
            rows = zip(ROWS, _rows(whole, written), SIZES, strict=True)
            shown = Setting(*(cards_at(_row_of(player, row), text, n) for row, text, n in rows))
            shown = shown.under(rules)
        with _error_context(whole):
            check_allowed(shown, rules)
        table.append(shown)
    return table


def _row_of(player: str, row: str) -> Text:
    return Text("coach.place.row", player=player, row=Text(f"chinese.row.{row}.name"))


def _rows(place: Text, written: Sequence[str]) -> Sequence[CardsLike]:
    with _error_context(place):
        filled = [text for text in written if text.strip()]
        if len(written) == 1 or (len(filled) == 1 and _is_whole(filled[0])):
            written = split_rows("".join(filled))
        elif len(written) == len(ROWS) and any(map(LABEL.search, written)):
            # A label that was typed outranks the name of the field that it was typed in.
            fields = zip(ROWS, written, strict=True)
            lines = (text if LABEL.search(text) else f"{row}: {text}" for row, text in fields)
            written = split_rows("\n".join(lines))
        if len(written) == 1:
            cards = parse_cards(written[0], count=HAND_SIZE)
            return cards[:3], cards[3:8], cards[8:]
        if len(written) != len(ROWS):
            raise PusoyError("three_rows_needed", found=len(written))
        return written


def _is_whole(text: str) -> bool:
    """Whether a whole setting was pasted where one row belongs."""
    with suppress(CardError):
        return len(labelled_rows(text)) > 1 or len(parse_cards(text)) == HAND_SIZE
    return False


def _natural(place: Text, cards: Cards, rules: Rules) -> Natural:
    with _error_context(place):
        if not rules.naturals:
            raise PusoyError("naturals_off")
        held = natural(cards, rules) or natural(cards)
        if held is None:
            raise PusoyError("not_a_natural")
        return held


@contextmanager
def _error_context(place: Text) -> Iterator[None]:
    try:
        yield
    except PusoyError as error:
        raise PusoyError("bad_shown_hand", place=place, problem=error.text) from None
