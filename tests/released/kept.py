"""The files that each release left in tests/fixtures/released. They are never remade."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

from tests.released.schemas import received_types

FOLDER = Path(__file__).parents[1] / "fixtures" / "released"
SCHEMAS = sorted(FOLDER.glob("*/schema.json.gz"))
TRANSCRIPTS = sorted(FOLDER.glob("*/transcripts/*.json.gz"))


def read(file):
    return json.loads(gzip.decompress(file.read_bytes()))


def write(file, data):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(gzip.compress(json.dumps(data).encode(), mtime=0))


def name_of(file):
    return file.relative_to(FOLDER).as_posix().removesuffix(".json.gz")


def message_types(release):
    """Those that the server of the release in that folder could send."""
    return received_types(read(release / "schema.json.gz"))


def current_schema():
    return json.loads(subprocess.check_output([sys.executable, "-m", "pusoy.server.schema"]))
