import pytest

from pusoy.server.http import client_files, pages
from tests.refusals import refused
from tests.server.clients import http, seated

FILES = {
    "index.html": '<script src="/assets/app-ABCD2345.js"></script>',
    "app-ABCD2345.js": "let tara = 1;" * 100,
    "icon-192-ABCD2345.png": "png",
    "app.webmanifest": "{}",
}


@pytest.fixture(autouse=True)
def static(tmp_path, monkeypatch):
    for name, content in FILES.items():
        (tmp_path / name).write_text(content)
    monkeypatch.setattr(client_files, "STATIC", tmp_path)
    caches = pages._files, pages._content
    for cache in caches:
        cache.cache_clear()
    yield tmp_path
    for cache in caches:
        cache.cache_clear()


@pytest.mark.parametrize(
    ("path", "kind", "for_ever"),
    [
        ("/", "text/html", False),
        ("/r/BABABABA", "text/html", False),
        ("/assets/app-ABCD2345.js", "text/javascript", True),
        ("/assets/icon-192-ABCD2345.png", "image/png", True),
        ("/assets/app.webmanifest", "application/manifest+json", False),
    ],
)
def test_only_files_named_by_their_hash_are_cached(server, path, kind, for_ever):
    headers = http.get(server + path).headers
    assert headers["content-type"].startswith(kind)
    assert ("immutable" in headers["cache-control"]) == for_ever


def test_files_are_compressed_for_those_who_ask(server):
    for encoding, used in (("gzip, br", "gzip"), ("identity", None)):
        answer = http.get(f"{server}/assets/app-ABCD2345.js", headers={"Accept-Encoding": encoding})
        assert (answer.headers.get("content-encoding"), answer.text) == (
            used,
            FILES["app-ABCD2345.js"],
        )


@pytest.mark.parametrize("name", ["missing.js", "..%2Fpages.py", "%00"])
def test_nothing_else_is_served(server, name):
    assert http.get(f"{server}/assets/{name}").status_code == 404


def test_the_welcome_names_the_clients_version(serve):
    (ana,) = seated(serve(), 1, start=False)
    assert ana.latest["welcome"]["version"] == "ABCD2345"


def test_a_missing_client_is_explained(static):
    (static / "index.html").unlink()
    with refused("client_missing", "./run"):
        client_files.check_client_is_built()


def test_an_asset_goes_to_any_origin_and_answers_head(server):
    answer = http.head(f"{server}/assets/app-ABCD2345.js", headers={"Origin": "http://a.example"})
    assert (answer.status_code, answer.content) == (200, b"")
    assert answer.headers["cross-origin-resource-policy"] == "same-origin"


@pytest.mark.parametrize(
    ("path", "accept", "kind"),
    [
        ("/nope", "text/html,*/*", "text/html"),
        ("/r/BABABABA/", "text/html,*/*", "text/html"),
        ("/nope", "*/*", "application/json"),
        ("/api/nope", "text/html,*/*", "application/json"),
    ],
)
def test_a_wrong_address_gives_a_person_a_page_and_a_program_a_reason(server, path, accept, kind):
    answer = http.get(server + path, headers={"Accept": accept})
    assert (answer.status_code, answer.headers["content-type"].partition(";")[0]) == (404, kind)
