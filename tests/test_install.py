"""The project as a newcomer gets it: built into a wheel, and run from somewhere else."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[1]


def test_the_wheel_serves_the_game_from_outside_the_checkout(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    leave_out = shutil.ignore_patterns("node_modules", "static", "generated", "__pycache__")
    for folder in ("src", "web", "scripts"):
        shutil.copytree(ROOT / folder, source / folder, ignore=leave_out)
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, source)
    # With the engine that the checkout's own build has packed, which takes long to do again.
    cached = {**os.environ, "PUSOY_BUILD_CACHE": str(ROOT / "web/node_modules/.cache/pusoy")}
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
    subprocess.run(build, cwd=source, env=cached, check=True)
    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    assert (installed / "pusoy/py.typed").exists()

    environment = {**os.environ, "PYTHONPATH": str(installed)}
    run = {"cwd": tmp_path, "env": environment, "text": True}
    where = subprocess.check_output(
        [sys.executable, "-c", "import pusoy; print(pusoy.__file__)"], **run
    )
    assert where.startswith(str(installed))
    no_tools = {**run, "env": {**environment, "PATH": ""}}
    subprocess.run([sys.executable, "-m", "pusoy", "site", "public"], check=True, **no_tools)
    assert {"wasm", "numpy", "pusoy", "opponents"} <= {
        piece.name.partition("-")[0] for piece in (tmp_path / "public/assets").glob("*.bin")
    }

    command = [
        sys.executable,
        "-m",
        "pusoy",
        "--port",
        "0",
        "--database",
        "games.db",
        "--no-browser",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **run) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, timeout=60) as client:
                assert client.get("/healthz").status_code == 200
                assets = re.findall(r'"(/assets/[^"]+)"', client.get("/").text)
                assert any(asset.endswith(".js") for asset in assets)
                assert {client.get(asset).status_code for asset in assets} == {200}
                token = client.post("/api/guests").json()["token"]
                for game in ("dos", "chinese"):
                    room = client.post(
                        "/api/rooms",
                        headers={"Authorization": f"Bearer {token}"},
                        json={"name": "Ana", "start": True, "settings": {"game": game}},
                    )
                    assert room.json()["phase"] == "playing"
        finally:
            server.terminate()
