"""Writes a release's fixtures: ``python -m tests.released.make NAME``, on the release's code."""

import gzip
import json
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest import mock

from tests.released import kept, stored_rooms
from tests.released.hosts import server_host
from tests.released.scenes import DEALS, SCENES
from tests.released.script import Script

DATABASE = "rooms.db.gz"
_TWO_YEARS = 2 * 365 * 24 * 3600


def make_database(folder, scratch):
    file, now = scratch / "filled.db", time.time
    # Written in the past, so that it is older than any server that opens it, whatever the clock.
    in_the_past = mock.patch("time.time", side_effect=lambda: now() - _TWO_YEARS)
    with in_the_past, server_host(file, DEALS) as host:
        rooms, sent = stored_rooms.fill(Script(host, prefix="before"))
    with closing(sqlite3.connect(file)) as database:
        codes = [code for (code,) in database.execute("SELECT code FROM rooms ORDER BY created_at")]
        events = [json.loads(body) for (body,) in database.execute("SELECT body FROM events")]
        times = [at for (at,) in database.execute("SELECT at FROM deals")]
        database.execute("VACUUM INTO ?", [str(scratch / "whole.db")])
    (folder / DATABASE).write_bytes(gzip.compress((scratch / "whole.db").read_bytes(), mtime=0))
    stored = [*codes, *times, *(event["replay"] for event in events if event["type"] == "dealt")]
    with server_host(scratch / "opened.db", DEALS, folder / DATABASE) as host:
        script = Script(host, stored)
        stored_rooms.come_back(script, dict(zip(rooms, codes, strict=True)), sent)
    return {"database": DATABASE, "stored": stored, "deals": DEALS, "steps": script.steps}


def main(folder, scratch):
    folder.mkdir(parents=True)  # refuses a release that has its fixtures
    kept.write(folder / "schema.json.gz", kept.current_schema())
    for name, (scene, deals) in SCENES.items():
        with server_host(scratch / f"{name}.db", deals) as host:
            scene(script := Script(host))
        transcript = {"deals": deals, "steps": script.steps}
        kept.write(folder / "transcripts" / f"{name}.json.gz", transcript)
    kept.write(folder / "transcripts" / "stored-rooms.json.gz", make_database(folder, scratch))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(kept.FOLDER / sys.argv[1], Path(temporary))
