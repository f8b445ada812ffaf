import pytest

from pusoy.dos import Rules
from tests.dos import house
from training.dos.runs import _VARIED


@pytest.fixture(autouse=True)
def rules_that_the_reasons_know(request, monkeypatch):
    """The reasons are not yet held to places, bombs and four-card plays."""

    def random_rules(rng):
        return Rules(**{name: rng.choice(values) for name, values in _VARIED.items()})

    if request.module.__name__.endswith("test_reasons"):
        monkeypatch.setattr(house, "random_rules", random_rules)
