"""Why a move of Pusoy Dos makes sense. A reason is given only where it is true of the position."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from pusoy.cards import DECK, Cards
from pusoy.coach.plans import plans, without
from pusoy.coach.tracker import Tracker
from pusoy.dos import Move, Play, View, classify
from pusoy.dos.ranking import ranking
from pusoy.text import Text

LOW_RANKS = "3456789"
NEARLY_OUT = 3
FEW_HIGHER = 3
_MOST_ANSWERS_WEIGHED = 12
"""A long suit holds hundreds of flushes: too many to plan the rest of the hand after each."""


class Reasons:
    """The reasons for the moves of one decision.

    Without `counts_known`, the view's counts are a guess, so no reason rests on them.
    """

    def __init__(self, view: View, *, counts_known: bool = True) -> None:
        seat = view.seat
        assert seat is not None
        if not counts_known:
            view = replace(view, counts=(view.rules.hand_size,) * len(view.counts))
        self._view = view
        self._counts_known = counts_known
        self._rivals = view.counts[seat + 1 :] + view.counts[:seat]
        self._tracker = Tracker(view)

    def of(self, move: Move) -> Text | None:
        """The most telling thing that can be said for a legal move, if anything can."""
        return next(self._for_play(move) if isinstance(move, Play) else self._for_pass(), None)

    def of_best(self, move: Move, *, searched: bool, wins_by_force: bool = False) -> Text:
        """The reason for the move that is recommended. There always is one."""
        rest = without(self._view.hand, move)
        if wins_by_force and self._counts_known and rest and not self._is_one_play(rest):
            return _say("runs_out")
        if reason := self.of(move):
            return reason
        if searched:
            return _say("tested")
        return _say("leaves" if move.cards else "pass_keeps", count=self._plays_needed(rest))

    def _for_play(self, play: Play) -> Iterator[Text]:
        view, rest = self._view, without(self._view.hand, play)
        if not rest:
            yield _say("goes_out")
        holds = not self._tracker.can_be_beaten(play)
        if holds and self._is_one_play(rest):
            yield _say("then_out")
        if view.opening_card:
            yield _say("opens", card=view.opening_card, count=len(play.cards))
        if len(view.legal_moves()) == 1:
            yield _say("only_move")
        yield from self._against_short_hands(play)
        if holds:
            yield self._why_it_holds(play)
        if view.table is None and len(play.cards) > 1 and self._all_passed_on_less(play):
            yield _say("passed_before", play=_kind(play))
        if self._fits(play):
            yield from self._as_part_of_the_plan(play, rest)
        else:
            yield from self._high_card(play)
        if view.table and min(self._rivals) <= NEARLY_OUT:
            yield _say("shed_now", count=min(self._rivals))

    def _against_short_hands(self, play: Play) -> Iterator[Text]:
        view, size = self._view, len(play.cards)
        if self._rivals[0] == 1 and play.cards == view.hand[-1:]:
            yield _say("block_high")
        if view.table is None and size > min(self._rivals):
            if self._rivals[0] == 1:
                yield _say("block_long", play=_kind(play))
            if size > max(self._rivals):
                yield _say("none_can_follow", play=_kind(play))
            yield _say("cannot_follow", count=min(self._rivals), play=_kind(play))

    def _why_it_holds(self, play: Play) -> Text:
        if play.kind != "single":
            return _say("unbeatable", play=_kind(play))
        card, order = play.cards[0], ranking(self._view.rules)
        higher = order.sort(DECK)[order.value(card) + 1 :]
        gone = tuple(other for other in higher if other in self._tracker.gone)
        if not higher:
            return _say("top_card", card=card)
        if gone == higher and len(gone) <= 3:
            return _say("higher_gone", count=len(gone), gone=gone, card=card)
        return _say("higher_seen", card=card)

    def _as_part_of_the_plan(self, play: Play, rest: Cards) -> Iterator[Text]:
        view = self._view
        if len(play.cards) < 5 and play.cards[0].rank in LOW_RANKS and rest[-1].rank == "2":
            yield _say("keeps_way_in", card=rest[-1])
        if play.cards[0] == view.hand[0] and play.cards[0].rank in LOW_RANKS:
            yield _say("sheds_lowest", card=play.cards[0])
        yield from self._high_card(play)
        if view.table and self._harmless_answers and self._harmless_answers[0] == play:
            yield _say("cheapest")
        yield _say("fits_plan", count=self._plays_needed(rest))

    def _high_card(self, play: Play) -> Iterator[Text]:
        """A bid for the lead, where a bomb cannot spoil the count."""
        card, rules = play.cards[0], self._view.rules
        if play.kind == "single" and self._view.table and not rules.bomb_twos:
            value = ranking(rules).value
            higher = tuple(other for other in self._tracker.unseen if value(other) > value(card))
            if 0 < len(higher) <= FEW_HIGHER:
                yield _say("few_higher", higher=higher, card=card)

    def _for_pass(self) -> Iterator[Text]:
        answers, harmless = self._answers, self._harmless_answers
        if not answers:
            yield _say("cannot_beat")
        if harmless == []:
            for planned in plans(self._view.hand, self._view.rules)[0]:
                if all(_breaks(answer, planned) for answer in answers):
                    yield _say("would_break", play=_kind(planned))
            yield _say("would_spoil")
        if all(answer.cards[-1].rank == "2" for answer in answers):
            yield _say("save_two")
        if harmless and all(answer.cards[-1].rank in "A2" for answer in harmless):
            yield _say("save_high")
        if self._counts_known and min(self._rivals) > NEARLY_OUT + 1:
            yield _say("no_hurry", count=min(self._rivals))

    @cached_property
    def _answers(self) -> list[Play]:
        return [move for move in self._view.legal_moves() if isinstance(move, Play)]

    @cached_property
    def _harmless_answers(self) -> list[Play] | None:
        """Those that fit a shortest plan, weakest first. None if there are too many to tell."""
        if len(self._answers) > _MOST_ANSWERS_WEIGHED:
            return None
        return [answer for answer in self._answers if self._fits(answer)]

    def _fits(self, play: Play) -> bool:
        hand = self._view.hand
        return self._plays_needed(without(hand, play)) < self._plays_needed(hand)

    def _plays_needed(self, cards: Cards) -> int:
        return len(plans(cards, self._view.rules)[0]) if cards else 0

    def _is_one_play(self, cards: Cards) -> bool:
        return classify(cards, self._view.rules) is not None

    def _all_passed_on_less(self, play: Play) -> bool:
        passed, table = set(), None
        for seat, move in self._view.history:
            if isinstance(move, Play):
                table = move
            elif table and table.kind == play.kind and table.strength < play.strength:
                passed.add(seat)
        return len(passed - {self._view.seat}) == len(self._rivals)


def _breaks(answer: Play, planned: Play) -> bool:
    return 0 < len({*answer.cards} & {*planned.cards}) < len(planned.cards)


def _kind(play: Play) -> Text:
    return Text(f"coach.kind.{play.kind}")


def _say(name: str, **values: object) -> Text:
    return Text(f"coach.reason.{name}", **values)
