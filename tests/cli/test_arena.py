import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from pusoy import dos
from pusoy.arena import Contest
from tests.arena import bots

# -P keeps the current folder off the path, as it is for an installed command.
COMMAND = [sys.executable, "-P", "-m", "pusoy", "arena"]


@pytest.fixture
def folder(tmp_path):
    shutil.copy(bots.__file__, tmp_path / "mine.py")
    return tmp_path


def arena(arguments, folder):
    return subprocess.run(
        [*COMMAND, *arguments.split()], cwd=folder, capture_output=True, text=True
    )


def test_the_table_shows_the_report_and_a_pipe_gets_no_progress(folder):
    done = arena("normal --deals 6 --seed 2 --workers 1", folder)
    report = Contest("normal", seed=2).run(6, workers=1)
    assert (done.returncode, done.stderr) == (0, "")
    assert "{:+.2f} to {:+.2f}".format(*report.interval) in done.stdout
    assert f"{report.win_rate:.1%}" in done.stdout


@pytest.mark.parametrize("workers", [1, 2])
def test_json_stays_clean_when_a_bot_from_the_current_folder_prints(folder, workers):
    options = "--preset classic --rule hand_size=9 --players 3 --first-deal 5 --deals 2 --json"
    done = arena(f"mine:Chatty normal {options} --workers {workers}", folder)
    result, rules = json.loads(done.stdout), dos.Rules.preset("quick")
    contest = Contest(bots.Unseeded, "normal", rules=rules, players=3)
    assert result["points"] == pytest.approx(sum(contest.sample(n).points for n in (5, 6)) / 2)
    assert dos.Rules(**result["rules"]) == rules
    assert "thinking" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "mention"),
    [("mine:Crashes --workers 2", "deal 0"), ("easy --deals 0", "--deals"), ("expert", "normal")],
)
def test_a_failure_is_one_line(folder, arguments, mention):
    done = arena(arguments, folder)
    assert done.returncode != 0
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert mention in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_no_worker_outlives_the_command(folder, how):
    with subprocess.Popen(
        [*COMMAND, "mine:Stuck", "--workers", "2"],
        cwd=folder,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background job would otherwise pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        while len(list(folder.glob("*.pid"))) < 2:
            assert command.poll() is None
            time.sleep(0.02)
        if how == "kill":
            command.kill()
        else:
            os.killpg(command.pid, signal.SIGINT)
        # The workers share this pipe, so it closes only once they are all gone.
        _, errors = command.communicate(timeout=30)
    assert command.returncode != 0
    assert "Traceback" not in errors
