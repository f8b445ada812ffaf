"""The server answers as each release did, also from that release's database."""

import copy
from dataclasses import replace

import pytest

from pusoy.games.dos.coach import DosCoach
from pusoy.room import fair_play
from tests.released import compare, kept
from tests.released.hosts import server_host
from tests.released.steps import Run


@pytest.mark.parametrize("file", kept.TRANSCRIPTS, ids=kept.name_of)
def test_everyone_hears_what_the_release_said(file, tmp_path, monkeypatch):
    if hands := compare.DOS_LESSON_HANDS.get(file.parents[1].name):
        monkeypatch.setattr(DosCoach, "lesson", replace(DosCoach.lesson, hands=hands))
    if file.parents[1].name in compare.HINTS_WERE_UNSEEN:
        monkeypatch.setattr(fair_play, "on_hint", lambda *_: [])
    transcript = kept.read(file)
    stored = file.parents[1] / transcript["database"] if "database" in transcript else None
    with server_host(tmp_path / "pusoy.db", transcript["deals"], stored) as host:
        run = Run(host, transcript.get("stored", ()))
        comparison = compare.Comparison(kept.message_types(file.parents[1]))
        for number, step in enumerate(transcript["steps"]):
            asked = {key: step[key] for key in step if key not in ("heard", "answer")}
            found = comparison.of(step, run.take(asked))
            assert not found, "\n".join([f"step {number}: {asked}", *found])


def complaints(change, name="dos"):
    """About a server that is the release, but for a change to what a person hears in a step."""
    release = kept.FOLDER / "338ca50"
    steps = kept.read(release / "transcripts" / f"{name}.json.gz")["steps"]
    comparison, found = compare.Comparison(kept.message_types(release)), []
    for step in steps:
        heard = copy.deepcopy(step["heard"])
        changed = {who: change(step, who, messages) for who, messages in heard.items()}
        found += comparison.of(step, {**step, "heard": changed})
    return "\n".join(found)


def each(kind, edit):
    def change(step, who, messages):
        for message in messages:
            if message["type"] == kind:
                edit(message)
        return messages

    return change


def no_state_after(kind, reply="ack", *, for_sender):
    def change(step, who, messages):
        sent, replies = step.get("send"), step["heard"].get(step["who"])
        is_it = isinstance(sent, dict) and sent["type"] == kind and replies[0]["type"] == reply
        if is_it and (who == step["who"]) == for_sender:
            return [message for message in messages if message["type"] != "state"]
        return messages

    return change


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (each("state", lambda state: state.pop("host")), "state.host is gone"),
        (each("state", lambda state: state.update(seq=state["seq"] + 1)), "state.seq was"),
        (each("state", lambda state: state["members"].pop()), "state.members was"),
        (each("table", lambda table: table.update(practice=0)), "practice was false, and is 0"),
        (each("table", lambda table: table["sheet"][0].update(help="?")), "fil:table.sheet.help"),
        (each("table", lambda table: table["sheet"].pop(0)), "table.sheet was"),
        (each("refused", lambda one: one["reason"].update(code="no")), "reason.code was"),
        (each("refused", lambda one: one["reason"].update(message="")), "reason.message was"),
        (lambda step, who, messages: messages[::-1], "no ack came"),
        (lambda step, who, messages: [*messages, messages[-1]], "an extra state came"),
        (no_state_after("act", for_sender=False), "no state came"),
        (no_state_after("act", "refused", for_sender=True), "no state came"),
    ],
)
def test_a_loss_or_a_change_is_named(change, complaint):
    assert complaint in complaints(change)


@pytest.mark.parametrize(
    "change",
    [
        each("state", lambda state: state["seats"][0].update(rating=1500)),
        each("refused", lambda one: one["reason"].update(message="No.")),
        lambda step, who, messages: [{"type": "news"}, *messages],
        no_state_after("say", for_sender=False),
    ],
)
def test_an_addition_or_a_state_that_tells_nothing_is_no_break(change):
    assert complaints(change) == ""


def test_only_the_drafter_needs_a_state_after_a_draft():
    assert complaints(no_state_after("draft", for_sender=False), "chinese") == ""
    assert "no state came" in complaints(no_state_after("draft", for_sender=True), "chinese")


def test_a_leniency_covers_only_its_own_place(monkeypatch):
    monkeypatch.setattr(compare, "REWORDED", ("fil:*.sheet.help",))
    monkeypatch.setattr(compare, "MAY_GROW", ("*.sheet",))
    reworded = complaints(each("table", lambda table: table["sheet"][0].update(help="?")))
    assert ("en:table" in reworded, "fil:table" in reworded) == (True, False)
    assert complaints(each("table", lambda table: table["sheet"].insert(1, {}))) == ""
    assert "table.sheet was" in complaints(each("table", lambda table: table["sheet"].pop(1)))
