"""Finished deals for the coach to look at."""

from pusoy import games
from pusoy.cards import deal_hands
from pusoy.record import Record


def played(game="dos", seed=1, players=4, level="easy", names=None, **rules):
    """The record of a deal between bots."""
    entry = games.entry(game)
    size = entry.game.hand_size(entry.game.rules_type(**rules))
    record = Record(game, deal_hands(players, size, seed), rules=rules, names=names)
    while waiting := entry.game.pending(record.final):
        seat = min(waiting)
        view = entry.game.view(record.final, seat)
        record = record.after(seat, entry.bots.bot(level, seed).choose(view))
    return record
