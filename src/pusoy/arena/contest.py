"""One bot against a table of another, with every deal replayed in every seat."""

from __future__ import annotations

import pickle
import random
from collections.abc import Generator, Iterable, Sized
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from functools import partial
from numbers import Real
from statistics import fmean
from time import process_time
from typing import Any, get_args

from pusoy import games
from pusoy.arena.entrants import BOT_FAULTS, AnyBot, BotError, Entrant, bot_maker, cause_of, name_of
from pusoy.arena.pool import map_in_order, usable_cores
from pusoy.arena.report import Report, Sample
from pusoy.cards import Cards, deal_hands
from pusoy.errors import PusoyError, RulesError
from pusoy.game import Goal, Result
from pusoy.games.parts import Entry
from pusoy.options import Choice, HouseRules, Number, as_rules
from pusoy.text import quoted

DEALS = Number(1, 10**9)
DEAL_NUMBERS = SEEDS = Number(0, 2**63 - 1)
WORKERS = Number(1, 256)

_warmed_up: set[tuple[str, str]] = set()


@dataclass(frozen=True)
class Contest:
    """Who plays whom, and at what. `seed` and a deal's number fix its cards and every choice.

    A bot is a level's name, ``"module:Class"``, or a class. It is made afresh for each replay,
    and given whichever of `seed`, `goal` and `effort` its constructor names.
    """

    bot: Entrant
    against: Entrant = "easy"
    _: KW_ONLY
    game: str = games.DEFAULT_GAME
    rules: HouseRules | str | None = None
    """The game's rules or a preset's name; None is ``standard``."""
    players: int = 4
    seed: int = 0
    goal: Goal = "points"
    effort: float = 1.0
    """The share of their usual search, up to 1, that the levels on both sides may use."""

    def __post_init__(self) -> None:
        rules = as_rules(games.entry(self.game).game.rules_type, self.rules)
        rules.check_players(self.players)
        seed = SEEDS.check("seed", self.seed)
        vars(self).update(rules=rules, players=int(self.players), seed=seed)
        Choice(get_args(Goal)).check("goal", self.goal)
        if not isinstance(self.effort, Real) or not 0 < float(self.effort) <= 1:
            raise RulesError("bad_arena_effort", value=quoted(self.effort))
        for entrant in (self.bot, self.against):
            bot_maker(entrant, self.game, self.goal, self.effort)

    def run(self, deals: int = 1000, *, workers: int | None = None) -> Report:
        """Play that many deals, numbered from 0, and summarise them."""
        return Report.of(self.samples(range(DEALS.check("deals", deals)), workers=workers))

    def samples(
        self, numbers: Iterable[int], *, workers: int | None = None
    ) -> Generator[Sample, None, None]:
        """The samples of these deals, in order, each as soon as it is known.

        `workers` is one for each core unless given. With one, the bots play in this process.
        """
        workers = usable_cores() if workers is None else WORKERS.check("workers", workers)
        if isinstance(numbers, Sized):
            workers = min(workers, len(numbers))
        if workers <= 1:
            yield from map(self.sample, numbers)
            return
        try:
            pickle.dumps(self)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise BotError("bot_not_portable", cause=cause_of(error)) from error
        task, done = partial(_sample_in_worker, type(games.entry(self.game)), self), 0
        try:
            for sample in map_in_order(task, numbers, workers):
                yield sample
                done += 1
        except BrokenExecutor as error:
            raise BotError("worker_died", count=done) from error

    def hands(self, number: int) -> tuple[Cards, ...]:
        """The cards of one deal, by seat."""
        DEAL_NUMBERS.check("deal", number)
        hand_size = games.entry(self.game).game.hand_size(self.rules)
        return deal_hands(self.players, hand_size, _derived_seed(self.seed, number, "cards"))

    def sample(self, number: int) -> Sample:
        """Play one deal with the bot in each seat in turn, in this process."""
        number = DEAL_NUMBERS.check("deal", number)
        callers_randomness = random.getstate()
        try:
            replays = _Replays(self, number)
            results = [replays.play(seat) for seat in range(self.players)]
        finally:
            random.setstate(callers_randomness)
        ours, theirs = replays.sides
        by_seat = list(enumerate(results))
        return Sample(
            number=number,
            points=fmean(result.points[seat] for seat, result in by_seat),
            wins=fmean(
                1 / len(result.winners) if seat in result.winners else 0 for seat, result in by_seat
            ),
            losses=fmean(result.loser == seat for seat, result in by_seat),
            moves=ours.moves,
            seconds=ours.seconds,
            opponent_moves=theirs.moves,
            opponent_seconds=theirs.seconds,
        )


class _Side:
    def __init__(self, entrant: Entrant, contest: Contest) -> None:
        self.name = name_of(entrant)
        self.make = bot_maker(entrant, contest.game, contest.goal, contest.effort)
        self.moves = 0
        self.seconds = 0.0

    def ask(self, bot: AnyBot, view: object) -> object:
        started = process_time()
        action = bot.choose(view)
        self.seconds += process_time() - started
        self.moves += 1
        return action


class _Replays:
    """One deal, ready to be played with the bot in any seat."""

    def __init__(self, contest: Contest, number: int) -> None:
        self.contest = contest
        self.number = number
        entry = games.entry(contest.game)
        self.game, self.notation = entry.game, entry.notation
        self.start = self.game.start(contest.hands(number), contest.rules, number)
        self.sides = _Side(contest.bot, contest), _Side(contest.against, contest)
        for side in self.sides:
            self._warm_up(side)

    def play(self, bot_seat: int) -> Result:
        game, seed, state = self.game, self.contest.seed, self.start
        random.seed(_derived_seed(seed, self.number, "global"))  # for bots that take no seed
        bots: dict[int, AnyBot] = {}
        while (result := game.result(state)) is None:
            seat = min(game.pending(state))
            side = self.sides[seat != bot_seat]
            try:
                if seat not in bots:
                    bots[seat] = side.make(_derived_seed(seed, self.number, seat))
                action = side.ask(bots[seat], game.view(state, seat))
            except BOT_FAULTS as error:
                raise self._fault("bot_crashed", side, seat, cause=cause_of(error)) from error
            state = self._apply(state, side, seat, action)
        return result

    def _apply(self, state: Any, side: _Side, seat: int, action: object) -> Any:
        try:
            taken = self.notation.coerce(action)
        except PusoyError as error:
            raise self._fault("bot_gave_no_move", side, seat, move=quoted(action, 80)) from error
        try:
            return self.game.apply(state, seat, taken)
        except PusoyError as error:
            move = quoted(action, 80)
            raise self._fault("bot_broke_rules", side, seat, move=move, cause=error.text) from error

    def _warm_up(self, side: _Side) -> None:
        """One decision off the clock, so that loading kernels or weights is not timed."""
        if (key := (self.contest.game, side.name)) not in _warmed_up:
            _warmed_up.add(key)
            view = self.game.view(self.start, min(self.game.pending(self.start)))
            with suppress(*BOT_FAULTS):  # a fault is reported when it happens in play
                side.make(0).choose(view)

    def _fault(self, code: str, side: _Side, seat: int, **values: object) -> BotError:
        where = {"deal": self.number, "seed": self.contest.seed, "seat": seat}
        return BotError(code, bot=quoted(side.name), **where, **values)


def _sample_in_worker(entry_type: type[Entry], contest: Contest, number: int) -> Sample:
    if contest.game not in games.GAMES:  # a new process knows only the built-in games
        games.register(entry_type())
    return contest.sample(number)


def _derived_seed(seed: int, number: int, purpose: object) -> int:
    """Text seeds are hashed, so neighbouring seeds and deals share nothing."""
    return random.Random(f"{seed}/{number}/{purpose}").getrandbits(63)
