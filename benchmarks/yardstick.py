"""`master` as the first release had it: taken from git, and run in a process of its own."""

from __future__ import annotations

import atexit
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from benchmarks.commits import unpack
from pusoy.dos import Move, View

COMMIT = "338ca50"
_CHILD = Path(__file__).with_name("yardstick_child.py")


@dataclass(frozen=True)
class Yardstick:
    seed: int

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        return moves[0] if len(moves) == 1 else view.check(ask("choose", view, self.seed))


def ask(question: str, *arguments: View | int) -> Any:
    """What the function of that name in `yardstick_child.py` gives."""
    return _answer(json.dumps([question, *arguments], default=_described))


def _described(view: View) -> dict[str, Any]:
    usual = type(view.rules)().to_dict()
    return {
        "rules": {name: one for name, one in view.rules.to_dict().items() if one != usual[name]},
        "seat": view.seat,
        "hand": [*map(str, view.hand)],
        "counts": view.counts,
        "history": [(turn.seat, [*map(str, turn.move.cards)]) for turn in view.history],
        "table": [*map(str, view.table.cards)] if view.table else [],
        "table_seat": view.table_seat,
        "passed": sorted(view.passed),
        "opening": [str(view.opening_card)] if view.opening_card else [],
        "first_lead_is_free": view.first_lead_is_free,
    }


@lru_cache(maxsize=1000)  # the replays of one deal often start alike
def _answer(line: str) -> Any:
    child = _child()
    print(line, file=child.stdin, flush=True)
    assert child.stdout is not None
    if not (answer := child.stdout.readline()):
        sys.exit("The yardstick stopped; the reason is above.")
    return json.loads(answer)


@cache
def _child() -> subprocess.Popen[str]:
    """It ends when its input does."""
    folder = tempfile.TemporaryDirectory(prefix="pusoy-yardstick-")
    atexit.register(folder.cleanup)
    environment = {**os.environ, "PYTHONPATH": str(unpack(COMMIT, Path(folder.name)))}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-P", _CHILD], env=environment, text=True, **pipes)
