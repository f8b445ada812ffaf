"""A third game, High Card. Nothing in src/ knows of it, and it has no coach."""

from contextlib import contextmanager
from pathlib import Path

from pusoy import games
from pusoy.games.parts import Entry
from tests.toy.bots import ToyBots
from tests.toy.notation import ToyNotation
from tests.toy.rules import GAME
from tests.toy.table import ToyPreview, ToyScreen, ToyTable
from tests.toy.terminal import ToyTerminal


class ToyEntry(Entry):
    game = GAME
    notation = ToyNotation()
    aliases = ("high card",)
    locales = Path(__file__).with_name("locales")
    bots = ToyBots()
    table = ToyTable()
    terminal = ToyTerminal

    @property
    def schema(self):
        return {"screen": (ToyScreen,), "preview": (ToyPreview,)}


@contextmanager
def registered():
    """The game is in the registry inside this block, and no other test sees it."""
    games.register(entry := ToyEntry())
    try:
        yield entry
    finally:
        games.unregister(GAME.name)
