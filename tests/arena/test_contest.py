import multiprocessing
import random
from itertools import count

import pytest

from pusoy import chinese, dos, games
from pusoy.arena import BotError, Contest
from pusoy.bots.dos.easy import EasyBot
from pusoy.bots.dos.normal import NormalBot
from tests.arena import bots
from tests.refusals import refused


def outcomes(contest, numbers, workers=1):
    samples = contest.samples(numbers, workers=workers)
    return [sample._replace(seconds=0, opponent_seconds=0) for sample in samples]


def test_a_sample_is_the_mean_of_one_deal_played_in_every_seat():
    rules = dos.Rules.preset("hong-kong")
    contest = Contest("normal", "easy", rules=rules, players=3, seed=5)
    points, moves = [], 0
    for seat in range(3):
        deal = dos.Deal.start(contest.hands(7), rules)
        while not deal.is_over:
            moves += deal.turn == seat
            bot = NormalBot() if deal.turn == seat else EasyBot()
            deal = deal.apply(bot.choose(deal.view(deal.turn)))
        points.append(deal.points()[seat])
    sample = contest.sample(7)
    assert sample.points == pytest.approx(sum(points) / 3)
    assert sample.wins == pytest.approx(sum(gain > 0 for gain in points) / 3)
    assert sample.moves == moves


@pytest.mark.parametrize("game", games.GAMES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_luck_cancels_when_a_bot_plays_itself(game, players):
    report = Contest("easy", "easy", game=game, players=players).run(3, workers=1)
    assert (report.deals, report.points, report.margin) == (3, 0, 0)


def test_a_seed_gives_one_result_with_any_workers_and_in_any_pieces():
    contest = Contest("tests.arena.bots:Seeded", bots.Unseeded, seed=3)
    whole = outcomes(contest, range(12))
    assert outcomes(contest, range(12), workers=3) == whole
    assert outcomes(contest, range(5)) + outcomes(contest, range(5, 12)) == whole
    assert outcomes(Contest(bots.Seeded, bots.Unseeded, seed=4), range(12)) != whole


def test_neighbouring_seeds_share_no_deal():
    deals = [Contest("easy", seed=seed).hands(number) for seed in range(5) for number in range(5)]
    assert len(set(deals)) == 25


def test_the_callers_randomness_is_left_alone():
    before = random.getstate()
    Contest(bots.Unseeded).sample(0)
    assert random.getstate() == before


def test_a_bot_is_given_the_settings_it_names_and_only_its_view():
    seen = set()

    class Spy(EasyBot):
        def __init__(self, goal, effort, other="default"):
            seen.add((goal, effort, other))

        def choose(self, view):
            seen.add((type(view), view.seat == view.turn, view.revealed))
            return super().choose(view)

    Contest(Spy, goal="win", effort=0.5).sample(0)
    assert seen == {("win", 0.5, "default"), (dos.View, True, None)}
    with refused("bot_not_portable", "one worker"):
        Contest(Spy).run(2, workers=2)


@pytest.mark.parametrize(
    ("bot", "code", "cause"),
    [
        (bots.Crashes, "bot_crashed", "KeyError: 'no plan'\" (bots.py:"),
        (bots.Exits, "bot_crashed", "SystemExit"),
        (bots.NeedsArguments, "bot_crashed", "weights"),
        (bots.AlwaysPasses, "bot_broke_rules", "you can't pass"),
        (bots.ReturnsNothing, "bot_gave_no_move", "None"),
    ],
)
def test_a_faulty_bot_is_reported_with_the_deal_and_the_cause(bot, code, cause):
    for contest in (Contest(bot, seed=9), Contest("easy", bot, seed=9)):
        with refused(code, bot.__name__, "deal 4 (seed 9)", cause, kind=BotError):
            contest.sample(4)


@pytest.mark.parametrize(
    ("bot", "code"), [(bots.Crashes, "bot_crashed"), (bots.Dies, "worker_died")]
)
def test_a_fault_in_a_worker_ends_the_run_and_its_workers(bot, code):
    before = set(multiprocessing.active_children())
    with refused(code):
        Contest(bot).run(100, workers=2)
    assert set(multiprocessing.active_children()) <= before


def test_an_endless_run_can_be_read_and_left():
    before = set(multiprocessing.active_children())
    samples = Contest("easy").samples(count(10), workers=2)
    assert [next(samples).number for _ in range(3)] == [10, 11, 12]
    samples.close()
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"bot": "expert"}, "unknown_entrant"),
        ({"against": EasyBot()}, "unknown_entrant"),
        ({"bot": "no_such_module:Bot"}, "bot_not_loaded"),
        ({"bot": "tests.arena.bots:Missing"}, "bot_not_loaded"),
        ({"bot": ":"}, "bot_not_loaded"),
        ({"rules": chinese.Rules()}, "rules_of_other_game"),
        ({"rules": dos.Rules(hand_size=17)}, "deck_too_small"),
        ({"players": 5}, "bad_player_count"),
        ({"seed": -1}, "bad_option_number"),
        ({"goal": "fun"}, "bad_option_value"),
        ({"effort": 0}, "bad_arena_effort"),
        ({"effort": 2}, "bad_arena_effort"),
        ({"effort": float("nan")}, "bad_arena_effort"),
    ],
)
def test_a_contest_that_cannot_be_played_is_refused_at_once(options, code):
    with refused(code):
        Contest(**{"bot": "easy", **options})


@pytest.mark.parametrize(
    ("game", "spell"),
    [("dos", str), ("dos", list), ("dos", tuple), ("chinese", str)],
)
def test_a_bot_may_answer_in_cards_or_text(game, spell):
    class Speller:
        def choose(self, view):
            return spell(games.entry(game).bots.bot("easy").choose(view))

    assert Contest(Speller, game=game, rules="standard").sample(0).points == 0
