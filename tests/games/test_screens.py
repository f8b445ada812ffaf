import pytest
from msgspec import json

from pusoy import games
from tests.coach.deals import played


@pytest.mark.parametrize("stride", [1, 3])
@pytest.mark.parametrize("game", games.GAMES)
def test_screens_that_follow_a_deal_match_those_drawn_afresh(game, stride):
    entry = games.entry(game)
    screens, states = entry.table.screens("fil"), played(game).states()
    for state in [*states[::stride], states[-1]]:
        common = screens.common(state.view(None))
        for seat in (None, *range(len(state.hands))):
            own = screens.own(state.view(seat))
            assert not own.keys() & common.keys()
            drawn = json.decode(json.encode({**common, **own}))
            assert drawn == entry.table.screens("fil").whole(state.view(seat))
