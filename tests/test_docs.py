"""Runs the examples in README.md and docs/, each page in a scratch folder of its own.

- ``python`` and ``pycon`` blocks run in order, in one process. With ``>>>``, output is compared.
- In ``sh`` and ``console`` blocks, each ``pusoy`` command is run, and scripts named must exist.
- ``pusoy`` blocks must be game records.
- A block after the words "Save this as `name`" is first written to that file. Any other
  ``.pusoy`` file that an example reads is a copy of the kept record.

What would reach a server or a database is only parsed. So is a block that comes directly after
``<!-- not run -->``.
"""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from markdown_it import MarkdownIt
from typer.main import get_command

from pusoy import record
from pusoy.cli import app
from tests.cli.command import pusoy
from tests.record.samples import VERSION_1

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NEEDS_A_SERVER = re.compile(r"://|\b(websockets|httpx|urllib|socket|pusoy\.server)\b")
SCRIPT = re.compile(r"(\./)?(benchmarks|examples|scripts|training)/[\w/]+\.\w+|\./(run|check)")
BRIEFLY = {"arena": ["--deals", "1", "--workers", "1", "--effort", "0.05"]}
BRIEFLY["league"] = BRIEFLY["arena"]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


class Block(NamedTuple):
    language: str
    text: str
    line: int
    runs: bool
    saved_as: str | None


def blocks(page, *languages):
    before = ""
    for token in MarkdownIt().parse(page.read_text(encoding="utf-8")):
        if token.type == "fence":
            language = token.info.partition(" ")[0]
            name = re.search(r"[Ss]ave (?:this|it)\s+as\s+`([\w.-]+)`", before)
            if not languages or language in languages:
                runs = not before.startswith("<!-- not run")
                yield Block(language, token.content, token.map[0] + 1, runs, name and name[1])
            before = ""
        elif token.content:
            before = token.content


def commands(block):
    """The words of each simple command, without its variables, redirections or comment."""
    for line in block.text.replace("\\\n", " ").splitlines():
        if block.language == "console" and not line.startswith("$ "):
            continue
        if not re.search(r"pusoy|\./|\w/\w+\.\w", line):
            continue
        lexer = shlex.shlex(line.removeprefix("$ "), posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        words = []
        for word in [*lexer, ";"]:
            if not set(word) <= set("();<>|&") or not word:
                if words or not re.match(r"[A-Z_]+=", word):
                    words.append(word)
            elif words:
                yield words
                words = []


@pytest.fixture
def folder(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for block in blocks(page, "python", "py", "pycon"):
        for name in re.findall(r'"([\w-]+\.pusoy)"', block.text):
            shutil.copy(VERSION_1, tmp_path / name)
    for block in blocks(page):
        if block.saved_as:
            (tmp_path / block.saved_as).write_text(block.text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))  # the arena adds the current folder
    return tmp_path


def python_script(page):
    """One program that runs a page's Python, and names the page's own lines if it fails."""
    steps = []
    for block in blocks(page, "python", "py", "pycon"):
        is_session = block.text.startswith(">>>")
        examples = doctest.DocTestParser().get_examples(block.text)
        for source in [example.source for example in examples] if is_session else [block.text]:
            compile(source, page.name, "exec")
        if not block.runs or NEEDS_A_SERVER.search(block.text):
            continue
        if is_session:
            steps.append(f"_session({block.text!r}, {block.line})")
        else:
            steps.append(f"exec(compile({chr(10) * block.line + block.text!r}, _PAGE, 'exec'))")
    return steps and "\n".join([f"_PAGE = {str(page)!r}", _SESSION, *steps])


_SESSION = """
def _session(text, line):
    import doctest
    test = doctest.DocTestParser().get_doctest(text, globals(), _PAGE, _PAGE, line)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    assert not runner.run(test, clear_globs=False).failed
    globals().update(test.globs)
"""


def pages_with(*languages):
    pages = [page for page in PAGES if any(blocks(page, *languages))]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("python", "py", "pycon")
def test_the_python_runs(page, folder):
    if script := python_script(page):
        (folder / "page.py").write_text(script, encoding="utf-8")
        done = subprocess.run(
            [sys.executable, "-X", "utf8", "page.py"], capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr


@pages_with("sh", "bash", "shell", "console")
def test_the_commands_run(page, folder):
    for block in blocks(page, "sh", "bash", "shell", "console"):
        for words in commands(block):
            for script in filter(SCRIPT.fullmatch, words):
                assert (ROOT / script).exists(), f"{page.name}:{block.line}"
            if words[0] == "./run":
                check_command(["serve", *words[1:]], runs=False)
            elif Path(words[0]).name == "pusoy":
                check_command(words[1:], runs=block.runs)


def check_command(arguments, runs):
    known = get_command(app).commands
    if not arguments or arguments[0].startswith("-"):
        if arguments in (["--help"], ["--version"]):
            assert pusoy(*arguments).status == 0
            return
        arguments = ["serve", *arguments]
    name, *rest = arguments
    command = known[name]
    reaches_out = {option.name for option in command.params} & {"database", "host", "port", "url"}
    if not runs or reaches_out or any("://" in word for word in rest):
        if "--help" not in rest:
            command.make_context(name, rest)  # raises for an unknown or malformed option
        return
    for before, word in zip(arguments, rest, strict=False):
        if word.endswith(".pusoy") and before != "--save" and not Path(word).exists():
            shutil.copy(VERSION_1, word)
    done = pusoy(*arguments, *BRIEFLY.get(name, ()))
    assert done.status == 0, f"pusoy {shlex.join(arguments)}\n{done.err}"


@pytest.mark.parametrize("name", get_command(app).commands)
def test_the_examples_in_help_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = re.split("Examples?:", get_command(app).commands[name].help)[1]
    examples = [it for it in commands(Block("sh", text, 0, True, None)) if it[0] == "pusoy"]
    assert examples
    for words in examples:
        # A class that the reader is to write cannot be run.
        check_command(words[1:], runs=not any(re.fullmatch(r"\w+:\w+", word) for word in words))


@pages_with("pusoy")
def test_the_records_are_legal(page):
    for block in blocks(page, "pusoy"):
        assert record.loads(block.text)


@each_page
def test_the_links_lead_somewhere(page):
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    links = [it.attrs.get("href") or it.attrs.get("src") for t in tokens for it in t.children or ()]
    files = {link.partition("#")[0] for link in links if link and ":" not in link}
    assert {file for file in files if not (page.parent / file).exists()} == set()


@each_page
def test_no_row_has_come_loose_from_its_table(page):
    tokens = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    assert [it.content for it in tokens if it.type == "inline" and it.content[:2] == "| "] == []
