import ast
import copy
import pickle
from pathlib import Path

import pytest

import pusoy
from pusoy import CardError, IllegalMoveError, PusoyError, RulesError, dos
from pusoy.text import catalogue


@pytest.mark.parametrize("kind", [CardError, IllegalMoveError, RulesError])
def test_every_error_is_a_value_error(kind):
    assert issubclass(kind, PusoyError)
    assert issubclass(kind, ValueError)


def test_an_error_survives_pickling_and_copying():
    with pytest.raises(IllegalMoveError) as caught:
        dos.Deal.start(["9C 9S", "3C 3S"], leader=0).play("9C").play("3C")
    for twin in (pickle.loads(pickle.dumps(caught.value)), copy.deepcopy(caught.value)):
        assert (type(twin), twin.code) == (IllegalMoveError, "too_low")
        assert twin.text.render() == "That doesn't beat the table: Single 9♣."


def test_every_code_raised_in_the_source_has_a_sentence():
    names = {kind.__name__ for kind in (PusoyError, CardError, IllegalMoveError, RulesError)}
    codes = {
        node.args[0].value
        for file in Path(pusoy.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in names
        and isinstance(node.args[0], ast.Constant)
    }
    assert "must_lead" in codes
    assert codes <= {key.split(".")[1] for key in catalogue("en") if key.startswith("error.")}
