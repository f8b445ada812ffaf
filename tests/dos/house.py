"""Random tables and random play, for properties that must hold under every house rule."""

from pusoy.dos import Deal, Rules


def random_rules(rng):
    """Rules with every option drawn from all its values."""
    return Rules(**{name: rng.choice(option.values) for name, option in Rules.OPTIONS.items()})


def random_deal(rng, rules=None):
    """A fresh deal for as many players as the rules allow; some begin with a free lead."""
    rules = rules or random_rules(rng)
    players = rng.randint(2, 3 if rules.hand_size == 17 else 4)
    leader = rng.choice([None, *range(players)]) if rules.opener == "winner" else None
    return Deal.shuffled(rules, players, seed=rng.getrandbits(32), leader=leader)


def random_positions(rng, rules=None):
    """Every position of one deal played at random, the finished one last."""
    deal = random_deal(rng, rules)
    yield deal
    while not deal.is_over:
        deal = deal.apply(rng.choice(deal.legal_moves()))
        yield deal
