"""Every example on the form is true: its sentence is read, and its cards are played or scored."""

import random
import re
from itertools import pairwise

import pytest

from pusoy import DECK, IllegalMoveError, PusoyError, chinese, dos, games, parse_cards
from pusoy.chinese import Setting
from pusoy.games.forms import game_form, rules_sheet
from pusoy.options import Choice, Number
from tests.games.test_forms import needed_by

CLAIMS = {"dos": {}, "chinese": {}}


def claim(game, pattern):
    """Checks the sentences that match, given the rules, the pattern's groups and the cards (#)."""
    return lambda check: CLAIMS[game].setdefault(pattern, check)


def allowed(deal, cards):
    try:
        deal.play(cards)
    except IllegalMoveError:
        return False
    return True


def led(rules, *hands):
    return dos.Deal.start(hands, rules, leader=0)


def others(*used):
    taken = set(parse_cards(" ".join(used)))
    return [str(card) for card in DECK if card not in taken and card.rank != "2"]


@claim("dos", "# (beats|does not beat) #")
def _versus(rules, verb, mine, theirs):
    one, two = others(mine, theirs)[:2]
    deal = led(rules, f"{theirs} {one}", f"{mine} {two}").play(theirs)
    return allowed(deal, mine) == (verb == "beats")


@claim("dos", "# beats # which beats #")
def _three(rules, *plays):
    return all(_versus(rules, "beats", *pair) for pair in pairwise(plays))


@claim("dos", "Low to high: #")
def _rising(rules, cards):
    return all(dos.beats(high, low, rules) for low, high in pairwise(cards.split()))


@claim("dos", r"# is (a|not a) play\.")
def _play(rules, verb, cards):
    return allowed(led(rules, cards, others(cards)[0]), cards) == (verb == "a")


@claim("dos", "From # up to #")
def _straights(rules, lowest, highest):
    ends = [{card[0] for card in run.split()} for run in (lowest, highest)]
    runs = ["A23456789TJQKA2"[start : start + 5] for start in range(11)]
    written = [" ".join(map("".join, zip(run, "SDCHS", strict=True))) for run in runs]
    return all(dos.classify(run, rules).kind == "straight" for run in (lowest, highest)) and all(
        (set(ranks) == ends[0] or dos.beats(run, lowest, rules))
        and (set(ranks) == ends[1] or dos.beats(highest, run, rules))
        for ranks, run in zip(runs, written, strict=True)
        if dos.classify(run, rules)
    )


@claim("dos", "A whole hand: #")
def _hand(rules, cards):
    return len(cards.split()) == len(dos.Deal.shuffled(rules, 2).hands[0])


@claim("dos", r"The winner goes out on # so with # left you pay (\d+)\.")
def _finish(rules, points, last, cards):
    fits = len(cards.split()) <= rules.hand_size
    return fits and led(rules, last, cards).play(last).points()[1] == -int(points)


@claim("dos", r"Left with # you pay (\d+)\.")
def _pays(rules, points, cards):
    return _finish(rules, points, others(cards)[0], cards)


@claim(
    "dos",
    r"You pass on # and someone plays # on it\. (You may now play your #|Your # has to wait\.)",
)
def _passing(rules, verb, first, second, mine):
    deal = led(rules, f"{first} 3C 3S", f"{mine} 4C", f"{second} 5C 5S")
    deal = deal.play(first).pass_turn().play(second).pass_turn()
    return (deal.turn == 1 and allowed(deal, mine)) == ("now" in verb)


@claim("dos", r"If # is left over, (nobody gets it\.|it goes to whoever holds #)")
def _spare(rules, verb, spare, lowest=None):
    rest = [card for card in DECK if str(card) != spare]
    hands = dos.Deal.start([rest[0::3], rest[1::3], rest[2::3]], rules).hands
    holders = [{*map(str, hand)} for hand in hands if spare in map(str, hand)]
    return lowest in holders[0] if lowest else not holders


@claim("dos", r"Your # is answered by # from your (left|right)\.")
def _direction(rules, side, mine, theirs):
    return dos.beats(theirs, mine, rules) and (side == "left") == (rules.direction == "clockwise")


@claim("dos", "You go out on # and (it is over|the next player (?:may still beat|leads)).*#")
def _ending(rules, verb, mine, theirs):
    deal = led(rules, mine, f"{theirs} 3S", "6C 6S").play(mine)
    if verb == "it is over":
        return deal.is_over
    return deal.turn == 1 and allowed(deal, theirs) and (deal.table is None) == ("leads" in verb)


@claim("dos", r"You won the last deal, (but whoever holds # opens\.|so you may open with #)")
def _opener(rules, verb, cards):
    hands = ["KS KH 9C", "3C 3S 3H 3D"]
    deal = games.entry("dos").game.start(hands, rules, number=1, last_winner=0)
    return deal.turn == ("but" in verb) and allowed(deal, cards)


@claim("dos", r"You hold # and the next player has one card\. You may (still|not) lead #")
def _last_card(rules, verb, high, low):
    return allowed(led(rules, f"{high} {low}", "9D"), low) == (verb == "still")


def rows_against(mine, theirs, rules, banker=1):
    """What the first of two settings collects from the second."""
    banker = None if rules.banker == "off" else banker
    return chinese.itemise([Setting(mine), Setting(theirs)], rules, banker=banker)[0]


def front_against(mine, theirs, rules):
    mine, theirs = f"{mine} / 2C 2S 2H 3C 5S / 9C 9S 9H 6C 6S", f"{theirs} / 8C 8S 8H 3D 5D"
    return rows_against(mine, f"{theirs} / TC TS TH 7C 7S", rules).rows[0]


@claim("chinese", "# (beats|is equal to) #")
def _rows(rules, verb, mine, theirs):
    if len(mine.split()) == 5:
        mine, theirs = (
            f"2C 3C 4C / 6C 6S 8C 9C QC / {mine}",
            f"2S 3S 5S / 6H 6D 8H 9H KH / {theirs}",
        )
        return verb == "beats" and rows_against(mine, theirs, rules).rows[2].winner == 0
    row = front_against(mine, theirs, rules)
    return row.winner == 0 if verb == "beats" else row.winner is None or row.banker_tie


@claim("chinese", "Low to high: #")
def _suits(rules, cards):
    return all(
        front_against(f"{high} JC 4C", f"{low} JS 4S", rules).winner == 0
        for low, high in pairwise(cards.split())
    )


@claim("chinese", r"Winning the (\w+) with # pays (\d+)\.")
def _wins(rules, row, points, cards):
    mine = {"front": "JC JS 4H", "middle": "9C 9S 9H 3C 3S", "back": "9D TD JD QD KD", row: cards}
    weak = "2C 3H 4C / 2S 3D 4S 7C 8C / 2H 2D 7S 8S TC"
    found = rows_against(" / ".join(mine.values()), weak, rules).rows[chinese.ROWS.index(row)]
    return (found.winner, found.units) == (0, int(points))


@claim("chinese", r"# / # / # wins every row, for (\d+) in all\.")
def _sweep(rules, points, *rows):
    found = rows_against("/".join(rows), "2C 3C 4C / 2S 3S 4S 5D 7C / 2H 3D 4H 7S JC", rules)
    return [row.winner for row in found.rows] == [0, 0, 0] and found.units == int(points)


@claim("chinese", r"# and # win and the back loses, for (-?\d+) in all\.")
def _two_rows(rules, points, front, middle):
    theirs = "2C 3C 4C / 2S 3S 4S 5D 7C / QC QS QH JC JS"
    found = rows_against(f"{front} / {middle} / 5C 6C 7D 8D 9D", theirs, rules)
    return [row.winner for row in found.rows] == [0, 0, 1] and found.units == int(points)


def first_of_the_rest(cards):
    return Setting([card for card in DECK if card not in parse_cards(cards)][:13])


@claim("chinese", r"# wins outright, for (\d+)\.")
def _natural(rules, points, cards):
    other = first_of_the_rest(cards)
    return chinese.score([chinese.natural(cards, rules), other], rules)[0] == int(points) > 0


@claim("chinese", r"Even # must be set in rows\.")
def _no_natural(rules, cards):
    return chinese.natural(cards) is not None and chinese.natural(cards, rules) is None


@claim("chinese", r"(?:With # you may pay (\d+) rather than play|Even # must be played)\.")
def _surrender(rules, points, cards):
    shown = [chinese.SURRENDER, first_of_the_rest(cards)]
    return chinese.score(shown, rules)[0] == -int(points) if points else not rules.surrender


@claim("chinese", r"# in front of # (loses all three rows|costs you (\d+)|can't be put down)\.")
def _mis_set(rules, verb, points, front, middle):
    try:
        mine = f"{front} / {middle} / AC AS AH 3C 3S"
        found = rows_against(mine, "2S 3H 4C / 2H 3D 4S 6C 7C / 6S 6H 7S 8C JC", rules)
    except IllegalMoveError:
        return verb == "can't be put down"
    if points:
        return found.units == -int(points)
    return verb.startswith("loses") and [row.winner for row in found.rows] == [1, 1, 1]


@claim("chinese", r"(?:Your front of # is .* everyone's|In the second deal, .* the (\w+) seat)\.")
def _banker(rules, seat, _):
    hands = [DECK[:13], DECK[13:26], DECK[26:39]]
    deal = games.entry("chinese").game.start(hands, rules, number=1, last_winner=None)
    return deal.banker == {None: None, "first": 0, "second": 1}[seat]


@claim(
    "chinese", r"# (is not compared with|beats) # (?:unless one|even if neither) is the banker's\."
)
def _banker_only(rules, verb, mine, theirs):
    hands = [Setting(DECK[start : start + 13]) for start in (0, 13, 26)]
    pairs = {(one.seat, one.opponent) for one in chinese.itemise(hands, rules, banker=0)}
    return ((1, 2) in pairs) == (verb == "beats") and _rows(rules, "beats", mine, theirs)


@claim("chinese", r"Your # (loses to|ties with) the banker's (?:#|dragon\.)")
def _banker_ties(rules, verb, mine, theirs=None):
    if theirs:
        return front_against(mine, theirs, rules).winner == (1 if verb == "loses to" else None)
    twin = mine.translate(str.maketrans("CDHS", "DHSC"))
    units = chinese.score([chinese.natural(mine), chinese.natural(twin)], rules, banker=1)[0]
    return units < 0 if verb == "loses to" else units == 0


def some_values(option, default, chance):
    if isinstance(option, Choice):
        return option.values
    if isinstance(option, Number):
        return option.lowest, 2, 7
    return [dict.fromkeys(default, 0), *({key: chance.randrange(14) for key in default},) * 2]


def tables(rules_type):
    """Each value of each option by itself, then random mixes of them all."""
    chance, defaults = random.Random(1), rules_type()

    def values(name):
        return some_values(rules_type.OPTIONS[name], getattr(defaults, name), chance)

    for name in rules_type.OPTIONS:
        for value in values(name):
            yield rules_type(**needed_by(rules_type, name), **{name: value})
    for _ in range(30):
        yield rules_type(**{name: chance.choice(values(name)) for name in rules_type.OPTIONS})


def examples(game, rules, language="en"):
    return {line.name: line.example for line in rules_sheet(game, rules, language) if line.example}


def cards_in(example):
    return [" ".join(piece) for piece in example if not isinstance(piece, str)]


def is_true(game, example, rules):
    sentence = "".join(piece if isinstance(piece, str) else "#" for piece in example)
    if getattr(rules, "mis_set", "") == "refuse" and "in front of" not in sentence:
        rules = type(rules)(**{**rules.to_dict(), "mis_set": "lose-all"})  # fillers may be mis-set
    [(found, check)] = [
        (found, check)
        for pattern, check in CLAIMS[game].items()
        if (found := re.fullmatch(pattern, sentence))
    ]
    return check(rules, *found.groups(), *cards_in(example))


@pytest.mark.parametrize("game", CLAIMS)
def test_every_example_is_true_at_its_table_and_has_the_same_cards_in_filipino(game):
    for rules in tables(games.entry(game).game.rules_type):
        filipino = examples(game, rules, "fil")
        for name, example in examples(game, rules).items():
            assert is_true(game, example, rules), (example, rules)
            assert sorted(cards_in(example)) == sorted(cards_in(filipino[name])) != []


@pytest.mark.parametrize("game", CLAIMS)
def test_each_value_has_an_example_that_some_other_value_would_make_false(game):
    rules_type = games.entry(game).game.rules_type

    def holds(example, rules):
        try:
            return is_true(game, example, rules)
        except (PusoyError, AttributeError, IndexError):  # such as cards that are no play
            return False

    for name, option in rules_type.OPTIONS.items():
        needed = needed_by(rules_type, name)
        assert name in examples(game, rules_type(**needed))
        each = [rules_type(**needed, **{name: value}) for value in getattr(option, "values", ())]
        for rules in each:
            assert not all(holds(examples(game, rules)[name], other) for other in each), rules


@pytest.mark.parametrize("game", CLAIMS)
def test_each_option_is_under_one_question_and_few_are_open(game):
    form = game_form(games.entry(game), "en")
    asked = [name for question in form.questions for name in question.options]
    assert sorted(asked) == sorted(option.name for option in form.options)
    common = [question.is_common for question in form.questions]
    assert common == sorted(common, reverse=True)
    assert 0 < sum(common) <= 3


def test_a_new_option_is_on_the_form_before_it_has_a_question(monkeypatch):
    entry = games.entry("dos")
    monkeypatch.delitem(entry.form.others, "dealing")
    last = game_form(entry, "en").questions[-1]
    assert (last.label, last.options) == ("Anything else?", ["hand_size", "spare_card"])
