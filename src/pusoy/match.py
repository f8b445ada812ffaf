"""Match formats: how the results of deals add up, who is still in, and when it ends."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, Protocol

from pusoy.errors import IllegalMoveError, PusoyError, RulesError
from pusoy.game import Goal, Result
from pusoy.options import Choice, Number

FORMATS = ("points", "single", "best-of-3", "matira-matibay", "first-to", "most-wins")
COUNTED_FORMATS = ("points", "most-wins")
"""The formats that last a set number of deals."""
OPEN_ENDED_FORMATS = ("points",)
"""The counted formats that may instead run on until the players stop."""
DEALS = Number(1, 100)
TARGET_FORMATS = ("first-to",)
"""The formats that end once someone's total reaches a target."""
TARGET = Number(1, 10_000)
USUAL_TARGET = 50
LIVES = 3

GOALS: dict[str, Goal] = {
    "points": "points",
    "single": "win",
    "best-of-3": "win",
    "matira-matibay": "survive",
    "first-to": "points",
    "most-wins": "win",
}


class _Deal(Protocol):
    def result(self) -> Result: ...


@dataclass(frozen=True, slots=True)
class Match:
    """The standings of a match. Like a deal it never changes: `record` gives the next one.

    >>> match = Match.start("points", players=2, deals=2)
    >>> match = match.record(Result((5, -5), winners=(0,))).record(Result((-2, 2), winners=(1,)))
    >>> match.points, match.is_over, match.winners
    ((3, -3), True, (0,))
    """

    format: str
    deals: int | None
    points: tuple[int, ...]
    wins: tuple[int, ...]
    lives: tuple[int, ...] | None
    played: int = 0
    last_winner: int | None = None
    stopped: bool = False
    target: int | None = None

    @classmethod
    def start(
        cls,
        format: str = "points",
        players: int = 4,
        deals: int | None = None,
        *,
        target: int | None = None,
    ) -> Match:
        """A match with nothing played. Only ``points`` and ``most-wins`` take `deals`.

        `target` is for ``first-to``, where it is 50 unless given. It has no effect on the others.
        """
        Choice(FORMATS).check("format", format)
        players = Number(2, 4).check("players", players)
        if format not in COUNTED_FORMATS:
            if deals is not None:
                raise RulesError("deals_not_used", format=format)
        elif deals is not None:
            deals = DEALS.check("deals", deals)
        elif format not in OPEN_ENDED_FORMATS:
            raise RulesError("deals_needed", format=format)
        lives = (LIVES,) * players if format == "matira-matibay" else None
        target = USUAL_TARGET if target is None else TARGET.check("target", target)
        target = target if format in TARGET_FORMATS else None
        return cls(format, deals, (0,) * players, (0,) * players, lives, target=target)

    @property
    def goal(self) -> Goal:
        """What a player should aim for in each deal."""
        return GOALS[self.format]

    @property
    def active(self) -> tuple[int, ...]:
        """The seats dealt into the next deal. That deal numbers them from 0, in this order."""
        seats = range(len(self.points))
        return tuple(seat for seat in seats if self.lives is None or self.lives[seat])

    @property
    def is_over(self) -> bool:
        if self.stopped:
            return True
        if self.format == "single":
            return self.played == 1
        if self.format == "best-of-3":
            return max(self.wins) == 2
        if self.lives is not None:
            return len(self.active) == 1
        if self.target is not None:
            return max(self.points) >= self.target
        return self.played == self.deals

    @property
    def ranked_by(self) -> Literal["points", "wins", "lives"]:
        if self.lives is not None:
            return "lives"
        return "wins" if self.format in ("best-of-3", "most-wins") else "points"

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's figure in whatever the format is `ranked_by`."""
        return self.lives or (self.wins if self.ranked_by == "wins" else self.points)

    @property
    def winners(self) -> tuple[int, ...]:
        """The leaders once the match is over; equal leaders share the win."""
        if not self.is_over or not self.played:
            return ()
        best = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    def record(self, result: Result | _Deal) -> Match:
        """Add a finished deal of the `active` seats, or its `Result`."""
        if self.is_over:
            raise IllegalMoveError("match_over")
        seats, result = self.active, self._checked(result)
        points, wins = list(self.points), list(self.wins)
        for seat, gained in zip(seats, result.points, strict=True):
            points[seat] += gained
        for winner in result.winners:
            wins[seats[winner]] += 1
        lives = self.lives
        if lives is not None and result.loser is not None:
            loser = seats[result.loser]
            lives = tuple(left - (seat == loser) for seat, left in enumerate(lives))
        return replace(
            self,
            points=tuple(points),
            wins=tuple(wins),
            lives=lives,
            played=self.played + 1,
            last_winner=seats[result.winners[0]] if len(result.winners) == 1 else None,
        )

    def stop(self) -> Match:
        """End the match as it stands."""
        return replace(self, stopped=True)

    def _checked(self, result: Result | _Deal) -> Result:
        if not isinstance(result, Result):
            if not callable(getattr(result, "result", None)):
                raise PusoyError("result_needed", found=type(result).__name__)
            result = result.result()
        players = len(self.active)
        if len(result.points) != players:
            raise RulesError("result_size", found=len(result.points), players=players)
        for winner in result.winners:
            Number(0, players - 1).check("winner", winner)
        if result.loser is not None:
            Number(0, players - 1).check("loser", result.loser)
        elif self.lives is not None:
            raise RulesError("result_needs_loser", format=self.format)
        return result
