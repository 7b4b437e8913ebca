"""The term's percentage, against a calculation that tries every way."""

from datetime import datetime, timedelta
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder.course.settings_file import Outline, Resit
from autograder.grading.records import Standing
from autograder.scores.term import Part, Term
from hangman_lib.judging.assignment import Assignment

NOW = datetime(2027, 3, 1)
WORK = st.fixed_dictionaries(
    {
        "out_of": st.sampled_from([5, 10, 20, 37.5]),
        "share": st.sampled_from([None, "excused", 0, 0.2, 0.35, 0.5, 0.8, 1, 1.1]),
        "weight": st.sampled_from([0.5, 1, 2, 10]),
        "due_in": st.sampled_from([None, -30, -2, 3]),
        "extension": st.sampled_from([0, 0, 5]),
        "others_are_graded": st.booleans(),
    }
)


def part(name, out_of=10, share=None, due_in=None, extension=0, others_are_graded=True, weight=None):
    status = {None: "missing", "excused": "excused"}.get(share, "graded")
    standings = {"ann": Standing("ann", "", status, out_of, share * out_of if status == "graded" else None)}
    standings |= {"bo": Standing("bo", "", "graded", out_of, 1)} if others_are_graded else {}
    due = None if due_in is None else NOW + timedelta(due_in)
    return Part(Assignment(name, name, (), {}), out_of, standings, due, {"ann": timedelta(extension)})


def by_hand(works, dropped, has_weights, resit, cap):
    counted = []
    for number, work in enumerate(works):
        is_in = work["share"] not in (None, "excused")
        if work["due_in"] is None:
            is_due = is_in or work["others_are_graded"]
        else:
            is_due = work["due_in"] + (0 if is_in else work["extension"]) <= 0
        if is_due and work["share"] != "excused":
            percent = 100 * (work["share"] or 0)
            if number == 0 and resit is not None:
                percent = max(percent, min(100 * resit, cap))
            counted.append((percent, work["weight"] if has_weights else work["out_of"]))
    ways = combinations(counted, max(1, len(counted) - dropped))
    return max((sum(p * w for p, w in way) / sum(w for _, w in way) for way in ways), default=None)


@given(
    st.lists(WORK, min_size=3, max_size=7),
    st.integers(0, 2),
    st.booleans(),
    st.sampled_from([None, 0.3, 0.9]),
    st.sampled_from([40, 100]),
)
def test_it_agrees_with_a_plain_calculation(works, dropped, has_weights, resit, cap):
    parts = [part(f"ps{number}", **work) for number, work in enumerate(works)] + [part("again", share=resit)]
    weights = {f"ps{number}": work["weight"] for number, work in enumerate(works) if has_weights}
    term = Term(parts, Outline("", [], weights, dropped, {"again": Resit("ps0", cap)}), {}, NOW)
    assert term.percent("ann") == pytest.approx(by_hand(works, dropped, has_weights, resit, cap), abs=0.00501)


def test_what_is_dropped_need_not_be_the_lowest():
    parts = [part("light", 1, 0.4), part("heavy", 100, 0.5), part("good", 10, 1)]
    term = Term(parts, Outline("", [], {}, 1), {}, NOW)
    assert [line.part.assignment.name for line in term.lines("ann") if line.state == "dropped"] == ["heavy"]
    assert term.percent("ann") == 94.55


@pytest.mark.parametrize(
    ("due_in", "listed", "order"),
    [
        ({}, [], "hangman challenge ps1 ps9 ps10 week2"),
        ({"week2": -9, "ps1": -5, "ps10": -1}, [], "hangman challenge week2 ps1 ps9 ps10"),
        ({}, ["week2", "ps10", "ps9", "ps1", "challenge", "hangman"], "week2 ps10 ps9 ps1 challenge hangman"),
    ],
)
def test_assignments_go_by_date_and_then_in_natural_order(due_in, listed, order):
    parts = [part(name, due_in=due_in.get(name)) for name in "week2 challenge hangman ps1 ps10 ps9".split()]
    assert [each.assignment.name for each in Term(parts, Outline("", listed, {}, 0), {}, NOW).parts] == order.split()
