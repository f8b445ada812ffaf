"""The public surface, which every later release must keep."""

import importlib
import subprocess
import sys
from importlib.resources import files

import pytest

PUBLIC = {
    "pusoy": "DECK Card CardError IllegalMoveError Match PusoyError Result RulesError chinese dos"
    " format_cards parse_cards Bot CardsLike Goal Text",
    "pusoy.dos": "PASS Deal Move Pass Play Rules Turn View beats classify plays_in",
    "pusoy.chinese": "DECLARE ROWS SURRENDER Action Comparison Deal Declare Natural Row RowResult"
    " Rules Setting Shown Surrender View classify itemise natural score",
    "pusoy.record": "MAX_BYTES VERSION Record RecordError Step dump dumps load loads",
    "pusoy.bots": "Advice Arrangement arrange chinese_bot dos_bot evaluate",
    "pusoy.coach": "Decision Review SettingReview Suggestion Tracker hint plans position review"
    " review_setting",
    "pusoy.envs": "Batch ChineseEnv DosBatch DosEnv",
}


@pytest.mark.parametrize("name", PUBLIC)
def test_every_promised_name_is_exported(name):
    module = importlib.import_module(name)
    assert set(PUBLIC[name].split()) <= set(module.__all__)
    assert all(hasattr(module, exported) for exported in module.__all__)


def test_the_package_is_marked_as_typed():
    assert files("pusoy").joinpath("py.typed").is_file()


def test_the_rules_and_records_load_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import pusoy, pusoy.record;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(loaded) - sys.stdlib_module_names == {"pusoy"}
