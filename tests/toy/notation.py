from pusoy.cards import Card, parse_cards
from pusoy.games.parts import DealSoFar, Notation
from tests.toy.rules import GAME, Deal


class ToyNotation(Notation):
    def read(self, text):
        return parse_cards(text, count=1)[0]

    def write(self, action):
        return str(action)

    def coerce(self, action):
        if isinstance(action, str | Card | list | tuple):
            return self.read(action)
        return GAME.parse_action(action)

    def retrace(self, deal):
        if not isinstance(deal, Deal):
            return None
        players = len(deal.hands)
        hands = [hand + deal.played[seat::players] for seat, hand in enumerate(deal.hands)]
        actions = [(turn % players, card) for turn, card in enumerate(deal.played)]
        return DealSoFar(hands, deal.rules, actions)
