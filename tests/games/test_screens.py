import pytest

from pusoy import games
from tests.coach.deals import played


@pytest.mark.parametrize("stride", [1, 3])
@pytest.mark.parametrize("game", games.GAMES)
def test_screens_that_follow_a_deal_match_those_drawn_afresh(game, stride):
    entry = games.entry(game)
    screens, states = entry.table.screens("fil"), played(game).states()
    views = [
        state.view(seat)
        for state in [*states[::stride], states[-1]]
        for seat in (None, *range(len(state.hands)))
    ]
    drawn = [screens.draw(view) for view in views]  # all first: a later one must change no earlier
    assert drawn == [entry.table.screens("fil").draw(view) for view in views]
