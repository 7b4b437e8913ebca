"""Functions that take and give pandas's tables."""

import datetime as dt
import json

import numpy as np
import pandas as pd
import pytest

from hangman_lib.catalogue import Catalogue
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.reporting.rich_text import report_html
from hangman_lib.settings import Settings
from hangman_lib.values import plain, read, written
from tests.judging.authored import API, answer_to, function_task, own_assignment
from tests.kinds.authored import says

CASES = "[(pd.DataFrame({'name': list('<bcde'), 'n': each}),) for each in ([4, 9, 4, 1, 7], [8, 2, 5, 6, 0])]"
BIG = "t[t.n > 3]"
SORTED = f"{BIG}.sort_values('n')"


def function(body):
    return f"def pick(t): return {body}"


def assignment_for(body, lesson, options="", more="", withheld=False):
    task = "import pandas as pd\n" + function_task(function(body), CASES, options, more)
    return own_assignment(task, lesson=lesson, withheld=withheld)


@pytest.mark.parametrize("withheld", [False, True])
@pytest.mark.parametrize(
    ("body", "said"),
    [
        (f"{SORTED}.reset_index(drop=True)[['n', 'name']].astype({{'n': float}})", "all correct"),
        (f"{BIG}.sort_values(['n', 'name'], ascending=[True, False])", "all correct"),
        (BIG, "not their order"),
        (f"{SORTED}[::-1]", "`ascending=`"),
        (f"{SORTED}[['name']]", "The column `n` is missing"),
        (f"{SORTED}.set_index('name')", "It is in the index"),
        (f"{SORTED}.reset_index()", "The column `index` is one too many"),
        (f"{SORTED}['n']", "You return a Series"),
        ("t[t.n > 4].sort_values('n')", "It should have 4"),
        (f"{SORTED}.replace(9, 8)", "is `8`, and should be `9`"),
        (f"print({SORTED})", "You print the answer"),
    ],
)
def test_the_common_slips_are_named(body, said, withheld):
    assignment = assignment_for(SORTED, "Return the rows with `n` over 3, sorted by `n`.", withheld=withheld)
    assert said in says(assignment, function(body))


@pytest.mark.parametrize(
    ("lesson", "options", "passes"),
    [
        ("Return the orders with `n` over 3.", "", [True, True]),
        ("Return the rows with `n` over 3, the smallest first.", "", [False, True]),
        ("Return the rows with `n` over 3, in any order. Keep their index.", "", [True, False]),
        ("Return the rows with `n` over 3.", "row_order=True, index=True", [False, False]),
        ("Sort the rows with `n` over 3, and keep their index.", "row_order=False, index=False", [True, True]),
    ],
)
def test_the_lesson_or_the_author_says_whether_row_order_and_the_index_count(lesson, options, passes):
    assignment = assignment_for(SORTED, lesson, options)
    bodies = (BIG, f"{SORTED}.reset_index(drop=True)")
    assert [answer_to(assignment, function(each)).report.passed for each in bodies] == passes


def test_rows_that_tie_may_come_in_any_order_and_a_huge_number_is_only_wrong():
    assignment = assignment_for("t.assign(n=t.n > 3).sort_values('n')[['n']]", "Sort by `n`, and keep the index.")
    bodies = ("t.assign(n=t.n > 3)[::-1].sort_values('n')[['n']]", "pd.DataFrame({'n': [10**400] * 5}, dtype=object)")
    assert [answer_to(assignment, function(each)).report.passed for each in bodies] == [True, False]


def test_the_first_wrong_cell_is_marked_and_cells_stay_text():
    report = answer_to(assignment_for(BIG, "Return the rows with `n` over 3."), function(f"{BIG}.replace(9, 8)")).report
    assert ">8<" in report_text(report) and ">9<" in report_text(report)
    assert report_html(report).count("outline:1px solid") == 2
    assert ">&lt;</td>" in report_html(report)


def test_a_changed_argument_is_told_and_costs_only_where_the_author_says():
    answer = "def pick(t):\n    t.drop(t.index[t.n <= 3], inplace=True)\n    return t"
    free, strict = (
        answer_to(assignment_for(BIG, "Return the rows with `n` over 3.", more=more), answer).report
        for more in ("", "task.forbid_side_effects()")
    )
    assert (free.passed, strict.passed) == (True, False)
    assert all("changed the table that it was given" in report_text(each) for each in (free, strict))


def test_an_authors_comparison_is_given_real_tables():
    assignment = assignment_for(BIG, "", "same=lambda got, expected: got['n'].sum() == expected['n'].sum()")
    assert [answer_to(assignment, function(each)).report.passed for each in (f"{BIG}[['n']]", "t")] == [True, False]


@pytest.mark.parametrize(
    "table",
    [
        pd.DataFrame({"a": [1.5, np.nan], "b": ["x", None], "c": [True, False], "d": pd.array([1, None], "Int64")}),
        pd.DataFrame({"when": pd.to_datetime(["2026-03-01", None]), "for": [dt.timedelta(1), dt.timedelta(2)]}),
        pd.Series(pd.Categorical(["low", "high"], ["low", "high"], ordered=True), index=["a", "b"], name="level"),
        pd.DataFrame({"a": [1, 1], "b": [2, 3], "n": [4, 5]}).groupby(["a", "b"]).agg(["min", "max"]),
        pd.DataFrame({"a": pd.Series([], dtype=float)}),
        pd.Series([1, 2], pd.period_range("2026-01", periods=2, freq="M")),
        pd.Series([1, 2], pd.date_range("2026-01-05", periods=2, freq="W-MON")),
    ],
)
def test_a_table_comes_out_of_a_key_as_it_went_in(table):
    again = read(written(table))
    assert again.equals(table) and written(again) == written(table)
    assert read(written(plain(table)), is_ours=False) == plain(table)


@pytest.mark.parametrize("parts", [[False, ["a"], [[1, 2]], [0], [None], []], [True, [], [], [], [None], []], [1]])
def test_a_made_up_table_is_refused(parts):
    with pytest.raises(ValueError, match="not a"):
        read(json.dumps({"table": parts}), is_ours=False)


@pytest.mark.parametrize("reading", ["np.loadtxt({!r})[:n]", "pd.read_csv({!r}, sep=' ', header=None)[:n]"])
def test_a_model_reads_its_data_and_an_answer_finds_it_by_its_own_path(reading, tmp_path):
    (tmp_path / "r.txt").write_text("1 2\n3 4\n5 6\n")
    load = "import numpy as np, pandas as pd\ndef load(n): return "
    task = f"{API}{load}{reading.format('r.txt')}\ntask = FunctionTask(load)\n@task.cases()\ndef c(random): yield from [(1,), (3,)]"
    assignment = Catalogue({"own": Settings(files=(("1.py", task),), data=("r.txt",), folder=tmp_path)})["own"]
    for path in ("r.txt", "C:\\Users\\me\\R.txt", "/Users/me/week 4/r.txt"):
        assert answer_to(assignment, load + reading.format(path)).report.passed, path
