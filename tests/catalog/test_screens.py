import pytest
from msgspec import json

from pusoy import catalog
from tests.coach.deals import played


@pytest.mark.parametrize("stride", [1, 3])
@pytest.mark.parametrize("game", catalog.GAMES)
def test_screens_that_follow_a_deal_match_those_drawn_afresh(game, stride):
    entry = catalog.entry(game)
    screens, states = entry.screens("fil"), played(game).states()
    for state in [*states[::stride], states[-1]]:
        common = screens.common(state.view(None))
        for seat in (None, *range(len(state.hands))):
            own = screens.own(state.view(seat))
            assert not own.keys() & common.keys()
            drawn = json.decode(json.encode({**common, **own}))
            assert drawn == entry.screens("fil").whole(state.view(seat))
