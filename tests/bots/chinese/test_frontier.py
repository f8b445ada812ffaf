import numpy as np
import pytest

from pusoy.bots.chinese.frontier import BACKS, NO_CEILINGS, scan_with_numpy
from pusoy.bots.chinese.grades import FIVES, GRADES, STRENGTHS, THREES, encode, grade_rows
from pusoy.bots.chinese.kernel import scan
from pusoy.chinese import classify
from pusoy.chinese.rows import high_first
from tests.bots.chinese.brute import ODD_HANDS, RANDOM_HANDS, all_settings, legal_strengths


def graded(hand):
    return grade_rows(np.sort(encode(hand)))


def test_a_hand_can_be_set_in_72072_ways():
    assert len(all_settings(RANDOM_HANDS[0])) == BACKS.size == 72_072


def test_grades_are_the_rules_own_strengths():
    for hand in RANDOM_HANDS[:20] + ODD_HANDS:
        rising = high_first(hand)[::-1]
        for rows, grades in zip((THREES, FIVES), grade_rows(encode(rising)), strict=True):
            strengths = [classify([rising[at] for at in row]).strength for row in rows]
            assert [STRENGTHS[grade] for grade in grades] == strengths


@pytest.mark.parametrize("hand", RANDOM_HANDS[:2] + ODD_HANDS)
def test_the_frontier_is_exactly_the_unmatched_legal_settings(hand):
    unmatched = []
    for rows in sorted(legal_strengths(hand), reverse=True):
        if not any(middle >= rows[1] and back >= rows[2] for _, middle, back in unmatched):
            unmatched.append(rows)
    found = scan_with_numpy(*graded(hand), *NO_CEILINGS)
    assert found[:3].T.tolist() == [[GRADES[row] for row in rows] for rows in unmatched]


@pytest.mark.parametrize("ceilings", [NO_CEILINGS, (4000, 6500), (1, 1)])
def test_the_kernel_and_numpy_give_the_same_answers(ceilings):
    for hand in RANDOM_HANDS[:100] + ODD_HANDS:
        arguments = *graded(hand), *ceilings
        assert scan(*arguments).tolist() == scan_with_numpy(*arguments).tolist()
