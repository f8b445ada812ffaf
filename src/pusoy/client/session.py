"""A bot's stay in one room, from its link to the end of its last match."""

from __future__ import annotations

import math
import secrets
import time
from contextlib import closing
from numbers import Real

from pusoy import games
from pusoy.client import http, manners
from pusoy.client.connection import Connection, Json
from pusoy.client.links import read_link
from pusoy.client.moves import Moves
from pusoy.client.player import Question
from pusoy.client.runners import runner_for
from pusoy.client.standings import Standings
from pusoy.client.tokens import token_for
from pusoy.client.words import printable, refusal, tell, warn
from pusoy.errors import PusoyError, RulesError
from pusoy.games.entrants import Entrant, name_of
from pusoy.match import GOALS, Match
from pusoy.options import Number
from pusoy.room.inputs import NAME_LENGTH, clean_name
from pusoy.text import Text, quoted, signed

_MATCHES = Number(1, 10_000)
_SECONDS_TO_SEND = 1.5
"""What is left on the table's clock when the bot's time is up."""
_LEAST_SECONDS = 0.5
_POLL_SECONDS = 0.05
_RETRY_SECONDS = 0.5
_MOST_REFUSALS = 5
_WORTH_RETRYING = {"too_fast", "storage_unavailable", "server_fault"}
_OVERTAKEN = {"stale", "not_pending", "no_deal", "only_watching", "nothing_to_wait_for"}


def join(
    link: str,
    bot: Entrant = "normal",
    *,
    server: str | None = None,
    name: str | None = None,
    matches: int = 1,
    time_limit: float = 30,
    wait: bool = True,
) -> list[Standings]:
    """Seat a bot in a room, play that many matches, leave, and give the standings of each.

    `bot` is a level, ``"module:Class"`` or a class, as in the arena. `link` may be a bare code
    if `server` is given. Without `wait`, a table with no seat to take now is an error.
    """
    room, matches = read_link(link, server), _MATCHES.check("matches", matches)
    if (
        isinstance(time_limit, bool)
        or not isinstance(time_limit, Real)
        or not float(time_limit) > 0
    ):
        raise RulesError("bad_time_limit", value=quoted(time_limit))
    name = clean_name(_default_name(bot) if name is None else name)
    room, game = http.look_up(room)
    if game not in games.GAMES:
        raise PusoyError("client_too_old")
    with (
        closing(runner_for(bot, game)) as runner,
        token_for(room, name, lambda: http.new_token(room)) as token,
        closing(Connection(room, token, name)) as connection,
    ):
        return Session(connection, Moves(runner, time_limit), wait).play(matches)


def _default_name(bot: Entrant) -> str:
    name = name_of(bot).rpartition(":")[2].rpartition(".")[2][:NAME_LENGTH] or "bot"
    return name[0].upper() + name[1:]


class Session:
    """Sends one command at a time, whichever the latest state calls for."""

    def __init__(self, connection: Connection, moves: Moves, wait: bool) -> None:
        self._connection = connection
        self._moves = moves
        self._may_wait = wait
        self._finished: list[Standings] = []
        self._me = 0
        self._settings: Json = {}
        self._state: Json | None = None
        """The latest on this socket."""
        self._is_current = False
        """False from sending a command until its outcome is in a state."""
        self._unanswered: Json | None = None
        self._refusals = 0
        self._due = math.inf
        self._playing: Json | None = None
        """The latest state of the match that the bot is seated in."""
        self._told: dict[str, object] = {}

    def play(self, matches: int) -> list[Standings]:
        while len(self._finished) < matches:
            is_thinking = self._moves.wait(_POLL_SECONDS) and self._is_current
            seconds = 0 if is_thinking and self._connection.is_up else 1
            # Catch up first: an old state may ask for a move that has been made.
            while len(self._finished) < matches and (message := self._connection.receive(seconds)):
                self._hear(message)
                seconds = 0
            if len(self._finished) < matches and self._is_current and self._connection.is_up:
                self._send_next()
        self._leave()
        return self._finished

    def _hear(self, message: Json) -> None:
        is_reply = self._unanswered is not None and message.get("id") == self._unanswered["id"]
        match message["type"]:
            case "welcome":
                self._me, self._state, self._is_current = message["member"], None, False
                if self._unanswered:  # with the same id, so that it is applied once
                    self._connection.send(self._unanswered)
            case "table":
                self._take_settings(message["settings"])
            case "state":
                self._take_state(message)
            case "ack" if is_reply:
                self._unanswered, self._refusals = None, 0
            case "refused" if is_reply:
                self._take_refusal(message["reason"])

    def _take_settings(self, settings: Json) -> None:
        try:
            rules_type = games.entry(settings["game"]).game.rules_type
            rules_type(**settings["rules"])
        except (PusoyError, TypeError) as error:
            self._leave()
            raise PusoyError("client_too_old") from error
        self._settings = settings

    def _take_state(self, state: Json) -> None:
        before, self._state = self._state, state
        self._is_current = self._unanswered is None
        now, clock = time.monotonic(), state["clock"]
        seconds = clock["remaining"] - _SECONDS_TO_SEND if clock else math.inf
        self._due = now + max(seconds, _LEAST_SECONDS)
        if not (state["deal"] and state["deal"]["decision"]):
            self._moves.drop()
        self._follow_match(state)
        if state["seat"] is None and not self._may_wait and not self._told:
            self._leave()
            raise PusoyError("no_free_seat")
        if (
            before
            and manners.has_place(before, self._me)
            and not manners.has_place(state, self._me)
        ):
            self._leave()
            raise PusoyError("seat_taken_away")
        self._report(state)

    def _follow_match(self, state: Json) -> None:
        playing, self._playing = self._playing, None
        if state["phase"] in ("playing", "between"):
            self._playing = None if state["seat"] is None else state
        elif playing:
            # After a lost connection, the room may be back in its lobby already.
            ended = state if state["phase"] == "over" else state["last_match"] or playing
            match, seats = ended["match"], playing["seats"]
            self._finished.append(
                Standings(
                    seat=playing["seat"],
                    names=tuple(seat["name"] for seat in seats),
                    points=tuple(match["points"]),
                    wins=tuple(match["wins"]),
                    winners=tuple(match["winners"]),
                    deals=match["played"],
                    fallbacks=self._moves.faults - sum(one.fallbacks for one in self._finished),
                    lives=tuple(match["lives"]) if match["lives"] else None,
                )
            )

    def _take_refusal(self, reason: Json) -> None:
        command, code = self._unanswered, reason["code"]
        assert command is not None
        if code in _WORTH_RETRYING:
            if code != "too_fast" and self._is_news("refusal", (code, command["id"])):
                warn("retrying", cause=printable(reason["message"]))
            time.sleep(_RETRY_SECONDS)
            self._connection.send(command)
            return
        self._unanswered, self._refusals = None, self._refusals + 1
        is_move = command["type"] == "act"
        self._is_current = not is_move and self._state is not None  # a move's state is to come
        if code in _OVERTAKEN and self._refusals < _MOST_REFUSALS:
            time.sleep(_POLL_SECONDS * self._refusals)
        elif not (is_move and self._moves.refused(printable(reason["message"]))):
            if command["type"] == "ask_seat":
                self._leave()
            raise refusal(reason)

    def _send_next(self) -> None:
        state = self._state
        assert state is not None
        deal = state["deal"]
        command: Json | None = None
        if kind := manners.next_command(state, self._me):
            command = {"type": kind}
        elif deal and deal["decision"]:
            question = Question(
                game=self._settings["game"],
                goal=GOALS.get(self._settings["format"], "points"),
                deal=(deal["id"], state["seat"]),
                rules=self._settings["rules"],
                view=deal["view"],
                match=self._match(state["match"]),
            )
            if action := self._moves.action(deal["decision"], question, self._due):
                command = {"type": "act", "decision": deal["decision"], "action": action}
        if command:
            self._unanswered, self._is_current = {**command, "id": _new_id()}, False
            self._connection.send(self._unanswered)

    def _match(self, shown: Json) -> Match | None:
        settings = self._settings
        if settings["format"] not in GOALS:
            return None
        points, wins, lives = (tuple(shown[name] or ()) for name in ("points", "wins", "lives"))
        return Match(
            settings["format"], settings["deals"], points, wins, lives or None, shown["played"],
            target=settings.get("target"),
        )  # fmt: skip

    def _report(self, state: Json) -> None:
        seat, deal, match = state["seat"], state["deal"], state["match"]
        if self._is_news("seat", seat):
            name = quoted(manners.member(state, self._me)["name"])
            if seat is None:
                tell("table_full" if state["phase"] == "lobby" else "match_on", name=name)
            else:
                game = Text(f"{self._settings['game']}.label")
                tell("seated", name=name, seat=seat + 1, game=game)
        if seat is None:
            return
        if self._is_news("phase", state["phase"]) and state["phase"] == "lobby":
            tell("lobby")
        if deal and self._is_news("stand_in", deal["stand_in"]) and deal["stand_in"]:
            warn("stood_in")
        is_deal_over = deal and state["phase"] != "playing"
        if is_deal_over and self._is_news("deal", deal["id"]):
            tell("deal_over", deal=match["played"], points=signed(match["points"][seat]))

    def _is_news(self, topic: str, value: object) -> bool:
        is_news = topic not in self._told or self._told[topic] != value
        self._told[topic] = value
        return is_news

    def _leave(self) -> None:
        self._connection.leave(_new_id())


def _new_id() -> str:
    return secrets.token_hex(8)
