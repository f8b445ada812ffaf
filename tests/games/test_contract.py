"""What rooms, records and the arena count on, for every registered game and for the toy."""

import json
import random
import re
from contextlib import suppress
from dataclasses import replace

import pytest

from pusoy import DECK, PusoyError, games
from pusoy.cards import deal_hands
from pusoy.games.forms import game_form, rules_sheet
from pusoy.options import Choice, Number
from pusoy.record import Record, dumps, loads
from pusoy.text import LANGUAGES
from tests import toy

DEALS = 30
MOST_ACTIONS = 1000


@pytest.fixture(scope="module", params=[*games.GAMES, "toy"])
def entry(request):
    if request.param != "toy":
        yield games.entry(request.param)
        return
    with toy.registered() as entry:
        yield entry


@pytest.fixture(scope="module")
def records(entry):
    return [random_deal(entry, random.Random(seed)) for seed in range(DEALS)]


def random_table(game, chance):
    """Any house rules, and a number of players that they allow."""
    while True:
        options = {}
        for name, option in game.rules_type.OPTIONS.items():
            if isinstance(option, Choice):
                options[name] = chance.choice(option.values)
            elif isinstance(option, Number):
                options[name] = chance.randint(option.lowest, option.highest)
        with suppress(PusoyError):
            rules, players = game.rules_type(**options), chance.randint(2, 4)
            rules.check_players(players)
            return rules, players


def random_deal(entry, chance):
    game = entry.game
    rules, players = random_table(game, chance)
    hands = deal_hands(players, game.hand_size(rules), chance.getrandbits(32))
    record = Record(game.name, hands, rules=rules, number=chance.randrange(8))
    while (pending := game.pending(record.final)) and len(record.actions) < MOST_ACTIONS:
        record = after_random_action(entry, record, chance.choice(sorted(pending)), chance)
    return record


def after_random_action(entry, record, seat, chance):
    """Offer random cards until some are legal. The weakest bot finds the plays that luck won't."""
    hand = record.final.hands[seat]
    for _ in range(chance.choice([0, 30, 30])):
        size = chance.choice([len(hand), chance.randint(0, min(len(hand), 5))])
        with suppress(PusoyError):
            return record.after(seat, chance.sample(hand, size))
    bot = entry.bots.bot(entry.bots.levels[0], chance.getrandbits(32))
    return record.after(seat, bot.choose(entry.game.view(record.final, seat)))


def test_random_play_ends(entry, records):
    for record in records:
        *earlier, last = record.states()
        assert all(entry.game.pending(one) and not entry.game.result(one) for one in earlier)
        assert not entry.game.pending(last)
        assert entry.game.result(last)


def test_points_add_up_to_zero(records):
    for record in records:
        assert len(record.result.points) == len(record.hands)
        assert sum(record.result.points) == 0
    assert any(any(record.result.points) for record in records)


def test_actions_survive_json(entry, records):
    game = entry.game
    for record in records:
        states = record.states()
        for step, (seat, action) in enumerate(record.actions):
            sent = json.loads(json.dumps(game.dump_action(action)))
            assert game.apply(states[step], seat, game.parse_action(sent)) == states[step + 1]


def test_deals_survive_records(records):
    read = loads(dumps(records))
    assert read == records
    assert [one.final for one in read] == [one.final for one in records]
    for record in records:
        for state in record.states()[::3]:
            assert Record.from_deal(state).final == state


def test_a_timeout_makes_a_legal_action(entry, records):
    game = entry.game
    for state in (one for record in records[:5] for one in record.states()[:-1]):
        seat = min(game.pending(state))
        assert (
            game.apply(state, seat, entry.table.on_timeout(game.view(state, seat), None)) != state
        )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_its_words(entry, language):
    rules_type = entry.game.rules_type
    assert [one.name for one in game_form(entry, language).options] == list(rules_type.OPTIONS)
    sheet = rules_sheet(entry.game.name, rules_type(), language)
    assert {line.name for line in sheet} > set(filter(rules_type().applies, rules_type.OPTIONS))


def swaps(game, record, chance):
    """A seat, a state, and that state had two cards that the seat has not seen changed places.

    What is seen is worked out without the view: one's own hand, and the cards of actions made in
    turn. Actions made while others are also deciding stay secret.
    """
    states = record.states()
    actions = [(seat, json.dumps(game.dump_action(action))) for seat, action in record.actions]
    for _ in range(20):
        step, viewer = (
            chance.randrange(len(actions)),
            chance.choice([None, *range(len(record.hands))]),
        )
        public = "".join(
            text
            for (_, text), state in zip(actions[:step], states, strict=False)
            if len(game.pending(state)) == 1
        )
        own = () if viewer is None else record.hands[viewer]
        unseen = [card for card in DECK if card not in own and f'"{card}"' not in public]
        held = [card for hand in record.hands for card in hand if card in unseen]
        if not held or len(unseen) < 2:
            continue
        first = chance.choice(held)
        second = chance.choice([card for card in unseen if card != first])
        with suppress(PusoyError):  # some swaps make an earlier action illegal
            other = replayed(
                record, actions[:step], {str(first): str(second), str(second): str(first)}
            )
            # Who opens is no secret, and a swap within one hand changes nothing.
            if game.pending(other) == game.pending(states[step]) and other != states[step]:
                yield viewer, states[step], other


def replayed(record, actions, swap):
    hands = [[swap.get(str(card), card) for card in hand] for hand in record.hands]
    swapped = [
        (seat, json.loads(re.sub(r"\w+", lambda word: swap.get(word[0], word[0]), text)))
        for seat, text in actions
    ]
    return Record(record.game, hands, swapped, rules=record.rules, number=record.number).final


def leaks(game, records):
    """For each swap tried, whether the view gave it away."""
    chance, found = random.Random(0), []
    for record in records:
        for viewer, state, other in swaps(game, record, chance):
            found.append(game.view(state, viewer) != game.view(other, viewer))
    return found


def test_swapping_unseen_cards_leaves_a_view_unchanged(entry, records):
    found = leaks(entry.game, records)
    assert len(found) > 10 * DEALS
    assert not any(found)


def test_the_swaps_catch_a_view_that_shows_another_hand(entry, records, monkeypatch):
    honest = entry.game.view
    monkeypatch.setattr(
        entry.game, "view", lambda state, seat: replace(honest(state, seat), hand=state.hands[0])
    )
    assert any(leaks(entry.game, records))
