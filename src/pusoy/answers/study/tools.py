"""Help with cards that were dealt at a real table: reading, analysing and scoring them."""

from __future__ import annotations

from pusoy import chinese, games
from pusoy.answers.study import bodies
from pusoy.cards import names_of, parse_cards
from pusoy.chinese.labels import label
from pusoy.coach.chinese.scorekeeper import Written, read_table
from pusoy.errors import PusoyError
from pusoy.games.chinese.reveal import show_reveal
from pusoy.room.inputs import NAME_LENGTH
from pusoy.text import say


def read_cards(typed: bodies.TypedCards) -> bodies.ReadCards:
    return bodies.ReadCards(names_of(parse_cards(typed.text)))


def study_hand(hand: bodies.HandToStudy, language: str) -> bodies.StudiedHand:
    entry, cards = games.entry(hand.game), parse_cards(hand.cards)
    rules = entry.game.rules_type.preset(hand.preset, **hand.rules)
    advice = entry.require_coach().study(cards, rules, language, banker=hand.banker)
    return bodies.StudiedHand(names_of(cards), advice)


def score(table: bodies.TableToScore, language: str) -> bodies.ScoredTable:
    rules = chinese.Rules.preset(table.preset, **table.rules)
    names = [
        hand.name[:NAME_LENGTH] or say(language, "player", number=number)
        for number, hand in enumerate(table.hands, 1)
    ]
    hands = read_table([_written(*one) for one in enumerate(table.hands, 1)], rules, names)
    undeclared: list[bodies.UndeclaredNatural] = [
        {"seat": seat, "natural": label(held).render(language)}
        for seat, hand in enumerate(hands)
        if isinstance(hand, chinese.Setting) and (held := chinese.natural(hand.cards, rules))
    ]
    reveal = show_reveal(hands, chinese.itemise(hands, rules, banker=table.banker), language)
    return {**reveal, "undeclared": undeclared}


def _written(player: int, hand: bodies.HandToScore) -> Written:
    rows = (hand.front, hand.middle, hand.back)
    has_rows = any(row is not None for row in rows)
    if has_rows + (hand.natural is not None) + hand.surrender != 1:
        raise PusoyError("one_way_to_show", player=player)
    return [row or "" for row in rows] if has_rows else hand.natural
