"""A position of Pusoy Dos from what a player at a real table can see, checked for sense."""

from __future__ import annotations

from collections.abc import Iterable

from pusoy.cards import DECK, Cards, CardsLike, parse_cards
from pusoy.coach.dos.plans import read_hand
from pusoy.dos import Play, Rules, View, classify
from pusoy.dos.ranking import ranking
from pusoy.dos.rules import for_places, spare_cards
from pusoy.dos.view import Turn
from pusoy.errors import PusoyError
from pusoy.options import as_int, as_rules
from pusoy.text import quoted


def position(
    hand: CardsLike,
    rules: Rules | str | None = None,
    *,
    table: CardsLike | None = None,
    left: Iterable[int] | None = None,
    played: CardsLike = (),
) -> View:
    """The view of seat 0, whose turn it is. A contradiction raises a `PusoyError` that names it.

    `left` is the other seats' counts, next seat first; under places, 0 for one who is out. Without
    it the table is full, and they hold as many cards as they can. `played` may be incomplete, and
    may repeat the table.

    >>> position("3C 9H", table="9H")
    Traceback (most recent call last):
    pusoy.errors.PusoyError: The 9H cannot be both in your hand and on the table.
    """
    rules = as_rules(Rules, rules)
    order = ranking(rules)
    held = order.sort(read_hand(hand, rules.hand_size + spare_cards(rules)))
    shown, earlier = parse_cards(() if table is None else table), parse_cards(played)
    for card in held:
        if card in shown:
            raise PusoyError("held_and_on_table", card=card)
        if card in earlier:
            raise PusoyError("held_and_played", card=card)
    to_beat = classify(shown, rules)
    if shown and to_beat is None:
        raise PusoyError("table_is_no_play", cards=shown)
    gone = tuple(dict.fromkeys(earlier + shown))
    rivals = _guess(held, gone, shown, rules) if left is None else _read_counts(left, rules)
    counts = (len(held), *rivals)
    read_hand(held, _most_cards(rules, len(counts)))
    dealt = len(counts) * rules.hand_size + spare_cards(rules, len(counts))
    _check_total(held, gone, rivals, dealt)
    owner = _table_seat(to_beat, counts, rules) if to_beat else None
    # A short hand may be only the part that matters, so only a whole one can contradict this.
    must_open = rules.opener == "lowest-card" and order.value(held[0]) == 0
    if must_open and len(held) >= rules.hand_size and (gone or min(rivals) < rules.hand_size):
        raise PusoyError("opening_card_held", card=held[0])
    opens = rules.opener == "lowest-card" and sum(counts) == dealt
    # With the whole deck dealt, a hand without its lowest card is asking what to lead later.
    opens &= sum(counts) < len(DECK) or order.value(held[0]) == 0
    return View(
        rules=rules,
        seat=0,
        hand=held,
        counts=counts,
        turn=0,
        table=to_beat,
        table_seat=owner,
        passed=frozenset(
            seat for seat, count in enumerate(counts) if owner and seat > owner and count
        ),
        # Nobody knows who played what. As this seat's own plays, they say nothing of the others.
        history=tuple(Turn(0, play) for card in gone if (play := classify(card, rules))),
        opening_card=held[0] if opens else None,
        first_lead_is_free=not opens,
        winner=None,
        revealed=None,
        places=tuple(seat for seat, count in enumerate(counts) if not count),
    )


def _guess(held: Cards, gone: Cards, table: Cards, rules: Rules) -> tuple[int, ...]:
    size = rules.hand_size
    rivals = min(4, len(DECK) // size) - 1
    mine = max(size, len(held))
    theirs = max(len(table), len(gone) - (mine - len(held)))
    counts = [size] * (rivals - 1) + [size + spare_cards(rules) - (mine - size) - len(table)]
    for _ in range(theirs - len(table)):
        counts[counts.index(max(counts))] -= 1
    least = 0 if for_places(rules) and max(counts) > 0 else 1
    return tuple(max(least, count) for count in counts)


def _read_counts(left: Iterable[int], rules: Rules) -> tuple[int, ...]:
    rivals = tuple(left) if isinstance(left, Iterable) and not isinstance(left, str) else (left,)
    if not 1 <= len(rivals) <= 3:
        raise PusoyError("bad_opponent_count", found=len(rivals))
    rules.check_players(len(rivals) + 1)
    counts, most = [], _most_cards(rules, len(rivals) + 1)
    least = 0 if for_places(rules) and any(as_int(count) != 0 for count in rivals) else 1
    for count in map(as_int, rivals):
        if type(count) is not int or not least <= count <= most:
            raise PusoyError("bad_cards_left", value=quoted(count), most=most)
        counts.append(count)
    return tuple(counts)


def _most_cards(rules: Rules, players: int) -> int:
    return rules.hand_size + spare_cards(rules, players)


def _check_total(held: Cards, gone: Cards, rivals: tuple[int, ...], dealt: int) -> None:
    if len(held) + len(gone) + sum(rivals) > dealt:
        raise PusoyError(
            "too_many_cards", held=len(held), gone=len(gone), left=sum(rivals), dealt=dealt
        )


def _table_seat(table: Play, counts: tuple[int, ...], rules: Rules) -> int:
    """The latest seat that is short of enough cards to have played the table.

    One that is still in is taken before one that is out.
    """
    for seat in sorted(range(len(counts) - 1, 0, -1), key=lambda seat: not counts[seat]):
        if counts[seat] + len(table.cards) <= _most_cards(rules, len(counts)):
            return seat
    raise PusoyError("nobody_played_table", cards=table.cards, size=rules.hand_size)
