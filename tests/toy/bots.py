from pusoy.games.parts import Bots
from pusoy.options import Choice


class Lowest:
    def choose(self, view):
        return view.hand[0]


class Highest:
    def choose(self, view):
        return view.hand[-1]


class ToyBots(Bots):
    levels = ("easy", "normal")

    def bot(self, level, seed=None, *, goal="points", effort=1.0):
        return Lowest() if Choice(self.levels).check("level", level) == "easy" else Highest()
