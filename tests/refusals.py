"""A check that something is refused with the right code and words."""

from contextlib import contextmanager

import pytest

from pusoy import PusoyError


@contextmanager
def refused(code, *mentions, kind=PusoyError):
    with pytest.raises(kind) as caught:
        yield
    assert caught.value.code == code
    sentence = str(caught.value)
    for mention in mentions:
        assert mention in sentence
