"""Functions that draw at random."""

import pytest

from tests.judging.authored import answer_to, own_assignment
from tests.kinds.authored import says

SHUFFLE = "import random\ndef mixed(a): return random.sample(a, len(a))\ntask = ChanceTask(mixed, calls=[([1, 2, 3],), (list('abcdefg'),)])\ntask.same_chances(1)"


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [
        ("random.shuffle(a); return a", True),
        ("return sorted(a, key=lambda _: random.random())", True),
        ("n = random.randrange(len(a)); return a[n:] + a[:n]", False),
        ("random.seed(1); random.shuffle(a); return a", False),
        ("return a[::-1]", False),
    ],
)
def test_a_shuffle_is_judged_by_its_chances(answer, is_right):
    assert answer_to(own_assignment(SHUFFLE), f"import random\ndef mixed(a):\n    {answer}").report.passed == is_right


def test_a_die_that_only_counts_round_is_not_random():
    die = own_assignment(
        "import random\ndef roll(): return random.randint(1, 6)\ntask = ChanceTask(roll)\ntask.same_chances(1)"
    )
    assert "twice" in says(
        die, "import itertools\nfaces = itertools.cycle(range(1, 7))\ndef roll(): return next(faces)"
    )
