"""Whose turn comes next, and when the table clears. It needs only what everyone can see."""

from __future__ import annotations

from collections.abc import Container, Sequence, Sized

from pusoy.dos.rules import Rules

NOBODY = frozenset[int]()


def next_in(seat: int, held: Sequence[Sized] | Sequence[int]) -> int:
    """The first seat after this one that has cards. `held` is each seat's cards, or their count."""
    for step in range(1, len(held)):
        if held[following := (seat + step) % len(held)]:
            return following
    return seat


def next_to_answer(
    seat: int, owner: int | None, passed: Container[int], held: Sequence[Sized] | Sequence[int]
) -> int | None:
    """Who is asked after `seat`, or None if the turn has come round to the table's `owner`."""
    for step in range(1, len(held)):
        following = (seat + step) % len(held)
        if following == owner:
            break
        if held[following] and following not in passed:
            return following
    return None


def after_move(
    rules: Rules,
    seat: int,
    owner: int | None,
    passed: frozenset[int],
    held: Sequence[Sized] | Sequence[int],
) -> tuple[int, frozenset[int] | None]:
    """The next turn and who has passed, or the next leader and None if the table clears.

    `seat` has just moved, and it played if it is the table's `owner`. `held` is what is left.
    """
    if seat != owner:
        passed |= {seat}
    elif rules.passing != "lockout":
        passed = NOBODY
    is_free_lead = not held[seat] and rules.ending == "places-free-lead"
    if not is_free_lead and (turn := next_to_answer(seat, owner, passed, held)) is not None:
        return turn, passed
    leader = seat if owner is None else owner
    return leader if held[leader] else next_in(leader, held), None
