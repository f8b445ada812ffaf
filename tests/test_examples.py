import re
import runpy
import sys
from pathlib import Path

from pusoy.arena import Contest

EXAMPLES = Path(__file__).parents[1] / "examples"


def test_the_twenty_line_bot_beats_easy_in_the_arena():
    file = EXAMPLES / "shedder.py"
    assert len(file.read_text(encoding="utf-8").splitlines()) <= 20
    report = Contest(runpy.run_path(file)["Shedder"], "easy").run(150, workers=1)
    assert report.interval[0] > 0


def test_the_agent_learns(capsys, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["learner.py", "8"])
    runpy.run_path(EXAMPLES / "learner.py", run_name="__main__")
    points = [float(found) for found in re.findall(r"(\S+) points", capsys.readouterr().out)]
    assert len(points) == 8
    assert abs(points[0]) < 1
    assert points[-1] > 2
