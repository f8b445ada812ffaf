import os
import subprocess
import sys

from pusoy.text import Text


def test_the_terminal_speaks_filipino_when_asked():
    def pusoy(*arguments):
        environment = {**os.environ, "PUSOY_LANGUAGE": "fil", "PYTHONUTF8": "1", "COLUMNS": "300"}
        command = [sys.executable, "-m", "pusoy", *arguments]
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")

    assert Text("dos.option.passing.reenter.help").render("fil") in pusoy("rules").stdout
    repeated = Text("error.repeated_card", card="3C").render("fil")
    assert pusoy("plan", "3C 3C").stderr == f"pusoy: {repeated}\n"
