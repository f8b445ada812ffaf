"""The compiled loops of `DosBatch`. Only its first use compiles them."""

from __future__ import annotations

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import DECK, LOW_SUIT, Array, Struct, count, lowest, ranks_of
from pusoy.bots.dos.kernel.moves import legal_moves
from pusoy.bots.dos.kernel.state import points, shuffle, step
from pusoy.envs.dos_spaces import (
    BARE_FOURS,
    CARDS,
    COUNTS,
    HAND,
    OPENING,
    PASSED,
    PLAYED,
    TABLE,
    TABLE_SEAT,
    TURN,
    TWO_PAIRS,
)


@kernel
def deal_all(tables: Struct, deals: Array, played: Array, players: int, random: Array) -> None:
    for index in range(len(deals)):
        _redeal(tables, deals[index], played[index], players, -1, random)


@kernel
def first_illegal(masks: Array, actions: Array) -> int:
    """The first table whose action its mask does not allow, or -1."""
    for index in range(len(actions)):
        if not 0 <= actions[index] < masks.shape[1] or not masks[index, actions[index]]:
            return index
    return -1


@kernel
def step_all(
    tables: Struct,
    deals: Array,
    played: Array,
    plays: Array,
    house_suits: Array,
    winner_leads: bool,
    random: Array,
    rewards: Array,
    done: Array,
) -> None:
    """Make each table's play, given as an action's key, and deal again where that ends a deal."""
    for index in range(len(deals)):
        deal, cards = deals[index], plays[index] & DECK
        played[index, deal.turn] |= cards
        step(tables, deal, _resuited(cards, house_suits))
        if deal.winner >= 0:
            done[index] = True
            for seat in range(deal.players):
                rewards[index, seat] = points(tables, deal, seat)
            leader = deal.winner if winner_leads else -1
            _redeal(tables, deal, played[index], deal.players, leader, random)


@kernel
def observe_all(deals: Array, played: Array, deck_suits: Array, observations: Array) -> None:
    """Write what each seat in turn sees, into zeroed rows."""
    for index in range(len(deals)):
        deal, seen = deals[index], observations[index]
        _mark(seen, HAND, _resuited(deal.hands[deal.turn], deck_suits))
        _mark(seen, TABLE, _resuited(deal.table, deck_suits))
        for place in range(deal.players):
            seat = (deal.turn + place) % deal.players
            _mark(seen, PLAYED + CARDS * place, played[index, seat])
            seen[COUNTS + place] = count(deal.hands[seat])
            seen[PASSED + place] = deal.passed >> seat & 1
            seen[TABLE_SEAT + place] = seat == deal.table_seat
        seen[TURN] = 1
        seen[OPENING] = deal.opening != 0


@kernel
def list_all(
    tables: Struct,
    deals: Array,
    deck_suits: Array,
    keys: Array,
    moves: Array,
    legal: Array,
    offsets: Array,
    masks: Array,
) -> None:
    """Replace the last step's legal actions, as a list and as masks, with this step's."""
    for index in range(len(deals)):
        for place in range(offsets[index], offsets[index + 1]):
            masks[index, legal[place]] = 0
    total = 0
    for index in range(len(deals)):
        for place in range(legal_moves(tables, deals[index], moves)):
            action = _number(keys, _resuited(moves[place], deck_suits))
            legal[total] = action
            masks[index, action] = 1
            total += 1
        offsets[index + 1] = total


@kernel(inline=True)
def _redeal(
    tables: Struct, deal: Struct, played: Array, players: int, leader: int, random: Array
) -> None:
    shuffle(tables, deal, players, leader, random)
    for seat in range(players):
        played[seat] = 0


@kernel(inline=True)
def _resuited(cards: int, places: Array) -> int:
    """The same cards, with each rank's four bits moved to those `places`."""
    moved = 0
    for suit in range(4):
        moved |= (cards >> suit & LOW_SUIT) << places[suit]
    return moved


@kernel(inline=True)
def _mark(seen: Array, start: int, cards: int) -> None:
    while cards:
        seen[start + lowest(cards)] = 1
        cards &= cards - 1


@kernel(inline=True)
def _number(keys: Array, cards: int) -> int:
    if count(cards) <= 1:
        return lowest(cards) + 1 if cards else 0
    size = count(cards)
    if size == 4:
        size = BARE_FOURS if count(ranks_of(cards)) == 1 else TWO_PAIRS
    key, low, span = size << CARDS | cards, 0, len(keys)
    while span > 1:
        half = span >> 1
        low += half if keys[low + half] <= key else 0
        span -= half
    return low
