import json
import logging
import socket
import subprocess
import sys

import pytest
import typer.main
from typer.testing import CliRunner

from benchmarks.servers import Node, free_port
from pusoy.cli import app
from pusoy.cli.announce import Announcer
from pusoy.server.common.config import Rate
from pusoy.server.runtime import logs
from tests.refusals import refused
from tests.server.clients import http, seated


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Runs the command in this process, as far as the point where it would start serving."""
    monkeypatch.setattr(logs, "configure", lambda *_: None)
    monkeypatch.setattr("pusoy.server.runtime.process.tune_process", lambda: None)

    def run(*flags, **environment):
        environment = {"PUSOY_DATABASE": str(tmp_path / "a.db"), "PUSOY_PORT": "0", **environment}
        return CliRunner().invoke(app, ["serve", *flags], env=environment, catch_exceptions=False)

    return run


def test_a_busy_port_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        command = [sys.executable, "-m", "pusoy", f"--port={port}", f"--database={tmp_path}/a.db"]
        run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert run.returncode == 1
    (line,) = run.stderr.splitlines()
    assert line.startswith(f"pusoy: Port {port} is in use")


@pytest.mark.parametrize(
    ("flag", "code", "named"),
    [
        ("--database={folder}/file/a.db", "database_unusable", "file/a.db"),
        ("--host=" + "ñ" * 64, "cannot_listen", "ñ"),
        ("--metrics-port={busy}", "port_busy", "--metrics-port"),
        ("--public-url=pusoy.example", "bad_public_url", "pusoy.example"),
        ("--public-url=https://pusoy.example/cards", "bad_public_url", "no path"),
        ("--trusted-proxy=*", "bad_proxy", "*"),
        ("--limit=rooms=5", "unknown_setting", "open_rooms"),
        ("--limit=chat=5", "bad_setting", "chat=6:1"),
        ("--limit=sockets=1.5", "bad_setting", "1.5"),
        ("--wait=absence=nan", "bad_setting", "absence=20"),
        ("--wait=abandoned_room=30", "rooms_kept_too_briefly", "seconds"),
        ("--wait=absence=0", "bad_setting", "above zero"),
    ],
)
def test_a_setting_that_cannot_work_is_named(serve, tmp_path, flag, code, named):
    (tmp_path / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as busy, refused(code, named):
        serve(flag.format(folder=tmp_path, busy=busy.getsockname()[1]))


def test_every_flag_is_an_environment_variable_too(serve, monkeypatch, caplog):
    for option in typer.main.get_command(app).commands["serve"].params:
        assert option.envvar == f"PUSOY_{option.name.upper()}"
    given = []

    class Server:
        def __init__(self, config, port, started, tunnel):
            assert tunnel is None  # nothing is exposed without --share
            given.append(config)

        def run_until_stopped(self):
            pass

    monkeypatch.setattr("pusoy.server.runtime.serve.Server", Server)
    serve(
        PUSOY_LIMIT="open_rooms=5 chat=2:0.5",
        PUSOY_WAIT="absence=1.5",
        PUSOY_LOG_LEVEL="INFO",
        PUSOY_LIMITS="sockets=1",
        PUSOY_LANGUAGE="en",
        PUSOY_TRUSTED_PROXY="::1 10.0.0.0/8",
    )
    assert caplog.messages == ["PUSOY_LIMITS is ignored. Did you mean PUSOY_LIMIT?"]
    (config,) = given
    assert (config.limits.open_rooms, config.limits.chat, config.waits.absence) == (
        5,
        Rate(2, 0.5),
        1.5,
    )
    assert config.trusted_proxies == ("::1/128", "10.0.0.0/8")
    assert (config.host, config.metrics) == ("127.0.0.1", None)


def test_on_a_network_the_address_and_its_qr_code_are_printed(monkeypatch, capsys):
    monkeypatch.setattr("pusoy.server.common.network.lan_address", lambda: "192.168.1.7")
    announcer = Announcer("0.0.0.0", None, browser=False, share=False)
    announcer.ready(8000)
    printed = capsys.readouterr().out
    assert "http://192.168.1.7:8000" in printed
    assert printed.count("█") > 50
    announcer.check_network()
    assert capsys.readouterr().out == ""
    monkeypatch.setattr("pusoy.server.common.network.lan_address", lambda: "10.0.0.23")
    announcer.check_network()
    assert "http://10.0.0.23:8000" in capsys.readouterr().out


def test_share_and_a_public_url_are_not_taken_together(serve):
    with refused("share_with_public_url", "--public-url"):
        serve("--share", "--public-url=https://pusoy.example")


def test_it_serves_metrics_apart_logs_json_and_stops_gracefully(tmp_path):
    port = free_port()
    flags = f"--metrics-port={port}", "--log-format=json", "--log-level=info"
    with Node(tmp_path / "pusoy.db", *flags) as node:
        ana, _ = seated(node.start().url)
        metrics = http.get(f"http://127.0.0.1:{port}/metrics").text.splitlines()
        assert {"pusoy_open_rooms 1.0", "pusoy_sockets 2.0", "pusoy_faults_total 0.0"} <= set(
            metrics
        )
        assert http.get(f"{node.url}/metrics").status_code == 404
        node.process.terminate()
        assert ana.wait_closed() == 1012
        node.process.wait(20)
        lines = [json.loads(line) for line in node.output.splitlines() if line.startswith("{")]
    assert [line["message"] for line in lines] == ["Ready", "Room made", "Stopped"]
    assert lines[1]["game"] == "dos"
    assert {file.name for file in tmp_path.iterdir()} == {"pusoy.db", "pusoy.db-lock"}


@pytest.mark.parametrize("format", ["text", "json"])
def test_a_librarys_traceback_is_logged_without_its_message(format):
    error = KeyError("AS")
    fields = {"msg": f"Task failed\nfuture: {error!r}", "exc_info": (KeyError, error, None)}
    line = logs._Formatter(format).format(logging.makeLogRecord(fields))
    assert "Task failed: KeyError" in line
    assert "AS" not in line
