"""Random tables and random play, for properties that must hold under every house rule."""

from pusoy.cards import DECK
from pusoy.dos import Deal, Rules
from pusoy.options import Paytable


def random_rules(rng, **fixed):
    """Rules with every option but those `fixed` drawn from all its values."""
    options = {}
    for name, option in Rules.OPTIONS.items():
        if isinstance(option, Paytable):
            figures = range(option.figure.lowest, option.figure.highest + 1)
            options[name] = {figure: rng.choice(figures) for figure in getattr(Rules(), name)}
        else:
            options[name] = rng.choice(option.values)
    return Rules(**options | fixed)


def random_deal(rng, rules=None):
    """A fresh deal for as many players as the rules allow; some begin with a free lead."""
    rules = rules or random_rules(rng)
    players = rng.randint(2, 3 if rules.hand_size == 17 else 4)
    leader = rng.choice([None, *range(players)]) if rules.opener == "winner" else None
    return Deal.shuffled(rules, players, seed=rng.getrandbits(32), leader=leader)


def lumpy_deal(rng, rules=None):
    """Short hands made of whole ranks, pairs and suited runs, so that bombs meet."""
    left, hands = list(DECK), []
    for _ in range(rng.randint(2, 4)):
        hand = []
        for _ in range(rng.randint(1, 3)):
            first = rng.choice(left)
            of_rank = [card for card in left if card.rank == first.rank]
            run = [card for card in left if card.suit == first.suit and card >= first][:5]
            hand += rng.choice([of_rank, of_rank, of_rank[-2:], run, run, left[-1:], [first]])
            left = [card for card in left if card not in hand]
            if len(left) < 16:
                break
        hands.append(hand)
    return Deal.start(hands, rules or random_rules(rng, hand_size=13))


def random_positions(rng, rules=None):
    """Every position of one deal played at random, the finished one last."""
    deal = random_deal(rng, rules)
    yield deal
    while not deal.is_over:
        deal = deal.apply(rng.choice(deal.legal_moves()))
        yield deal
