"""The Filipino keeps no English word but those that docs/translating.md lists.

A word counts as English if an English catalogue has it.
"""

import re
from pathlib import Path

from pusoy.text import catalogue

ROOT = Path(__file__).parents[1]
TECHNICAL = ("error.", "terminal.", "coach.terminal.", "arena.", "envs.")
STRING = re.compile(r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\b\w+)(:?)""")
TYPED = re.compile(
    r'\([^)]*\d[^)]*\)|\{\{.*\}\}|\{\w+\}|"[^"]*"|`[^`]*`|--[a-z-]+|\S*[_=/]\S*|\w+(?:\.\w+)+'
)
"""Blanks, and what is typed rather than read: cards, JSON, flags, options and addresses."""


def client_catalogue(language):
    entries = {}
    for file in (ROOT / "web/src").glob(f"**/{language}/*.ts"):
        source, key = re.sub(r"(?m)^(import|export|\s*//).*", "", file.read_text("utf-8")), None
        for written, is_key in STRING.findall(source):
            if is_key:
                key = f"{file.parents[2].name}/" + written.strip('"')
            elif written[0] in "\"'":
                entries[key] = f"{entries.get(key, '')} {written[1:-1]}".replace("\\n", " ")
    return entries


def words(text):
    return set(re.findall(r"[^\W\d_]{2,}", TYPED.sub(" ", text).lower()))


def english_in(entries):
    both = [*catalogue("en").values(), *client_catalogue("en").values()]
    english = set().union(*map(words, both))
    return {key: words(text) & english for key, text in entries.items() if ".typed" not in key}


def listed():
    """The words that may stay anywhere, and those for hosts and programmers."""
    table = (ROOT / "docs/translating.md").read_text("utf-8").partition("| Why | Words |")[2]
    *rows, technical = (words(line.split("|")[2]) for line in table.strip().splitlines()[1:])
    return set().union(*rows), technical


def unlisted(entries):
    anywhere, technical = listed()
    found = {
        key: kept - anywhere - (technical if key.startswith(TECHNICAL) else set())
        for key, kept in english_in(entries).items()
    }
    return {key: kept for key, kept in found.items() if kept}


def test_the_servers_filipino_keeps_only_the_listed_words():
    assert unlisted(catalogue("fil")) == {}


def test_the_clients_filipino_keeps_only_the_listed_words():
    entries = client_catalogue("fil")
    assert entries.keys() == client_catalogue("en").keys() > {"src/home", "dos/dos.keys"}
    assert unlisted(entries) == {}


def test_an_english_word_is_noticed():
    left = [
        "Review",
        "Player 2",
        "Best",
        "Total",
        "3 pts",
        "Lowest card",
        "History",
        "Win rate",
        "Home",
    ]
    assert len(unlisted({f"error.{text}": text for text in left})) == len(left)
    assert unlisted({"home": "Ang {player} sa database"}) == {"home": {"database"}}
