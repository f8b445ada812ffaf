"""The coach's routes, as a browser calls them."""

import json

from pusoy.record import dumps
from tests.server.clients import http


def upload(url, content):
    return http.post(f"{url}/api/replays", content=content)


def replay_of(url, record):
    """The path of a record's replay."""
    return f"/api/replays/{upload(url, dumps(record).encode()).json()['deals'][0]['id']}"


def review_lines(url, path, seat):
    answer = http.get(f"{url}{path}/review?seat={seat}")
    assert answer.headers["content-type"] == "application/x-ndjson"
    return [json.loads(line) for line in answer.text.splitlines()]
