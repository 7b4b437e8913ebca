"""Functions that draw with matplotlib, pandas or seaborn."""

import json
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

from hangman_lib.catalogue import Catalogue
from hangman_lib.judging.judge import best_answer
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.reporting.rich_text import report_html
from hangman_lib.settings import Settings
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.judging.authored import answer_to, own_assignment

STORED = Path(__file__).parent / "stored"  # by the release ad44272
IMPORTS = "import datetime as dt\nimport matplotlib.pyplot as plt\nimport numpy as np\nimport pandas as pd\n"
CASES = "[(['cat', 'dog', 'rat'], [5, 2, 9]), (['elk', 'bat'], [3, 30])]"
DAYS = "days = [dt.date(2026, 3, n) for n in (1, 2, 9)[: len(n)]]; "
TWO = "x = np.arange(len(n)); twice = [2 * each for each in n]; "
# Each is a lesson, the model's body, right bodies, and wrong ones with what they are told.
KINDS = {
    "bars": (
        "Draw a bar for each name, under the title `Pets`.",
        "plt.bar(names, n); plt.title('Pets'); plt.xlabel('Pet')",
        [
            "fig, ax = plt.subplots(); ax.bar_label(ax.bar(names, n, color='c')); ax.spines['top'].set_visible(False); fig.suptitle('pets')",
            "plt.bar(range(len(n)), n); plt.xticks(range(len(n)), names); lo, hi = plt.ylim(); plt.axhline(hi / 2); plt.title('Pets')",
            "[plt.bar(*each) for each in sorted(zip(names, n))]; plt.title('Pets'); plt.savefig('a.png'); plt.close()",
            "fig = plt.figure(); plt.bar(names, n); plt.title('Pets'); plt.show(fig); return fig",
            "fig = plt.figure(); plt.bar(names, n); plt.title('Pets'); plt.close(); return fig",
            "fig = plt.figure(); plt.bar(names, n); plt.title('Pets'); display(fig); plt.close()",
            "import pylab; pylab.bar(names, n); pylab.title('Pets'); pylab.show()",
            "plt.figure(); pd.DataFrame({'n': n}, index=names).plot.bar(title='Pets')",
            "import seaborn as sns; sns.barplot(x=names, y=n, hue=names).set_title('Pets')",
        ],
        {
            "plt.bar(names, n); plt.show(); plt.title('Pets')": "`show()` ends a figure",
            "plt.bar(names, n, colour='red'); plt.title('Pets')": "unexpected keyword argument 'colour'",
            "plt.bar(names, n); plt.title = 'Pets'": "Look at the title",
            "plt.bar(names, n); plt.title('<Pets!> & $\\\\nonsense$')": "ValueError",
            "plt.bar(names, sorted(n)); plt.title('Pets')": "cat: 2, dog: 5",
            "plt.bar(range(len(n)), n); plt.title('Pets')": "not their names",
            "plt.bar(names, list(map(str, n))); plt.title('Pets')": "still text",
            "plt.barh(names, n); plt.title('Pets')": "wrong kind of plot",
            "plt.bar(names, n); plt.title('Pets'); plt.close()": "draws nothing",
        },
    ),
    "sorted bars": (
        "Draw a bar for each name, the largest first. Give the chart a title.",
        "pd.Series(n, names).sort_values(ascending=False).plot.bar(title='Pets')",
        ["n, names = zip(*sorted(zip(n, names), reverse=True)); plt.bar(names, n); plt.title('Our animals')"],
        {"plt.bar(names, n); plt.title('Pets')": "not their order", "pd.Series(n, names).sort_values()[::-1].plot.bar()": "the title"},
    ),
    "dates": (
        "Plot the numbers against the days, as a red line.",
        DAYS + "plt.plot(days, n, 'r')",
        [DAYS + "pd.Series(n, pd.to_datetime(days)).plot(color='tab:red')", DAYS + "plt.plot(days[::-1], n[::-1], 'r'); plt.scatter(days, n)"],
        {DAYS + "plt.plot(list(map(str, days)), n, 'r')": "dates are still text", DAYS + "plt.plot(days, n, 'orange')": "`red`"},
    ),
    "groups": (
        "Draw the numbers and their doubles side by side, with the legend `once` and `twice`.",
        TWO + "plt.bar(x - 0.2, n, 0.4, label='once'); plt.bar(x + 0.2, twice, 0.4, label='twice'); plt.xticks(x, names); plt.legend()",
        [TWO + "pd.DataFrame({'twice': twice, 'once': n}, index=names).plot.bar()"],
        {
            TWO + "plt.bar(names, n); plt.bar(names, twice); plt.legend(['once', 'twice'])": "side by side",
            TWO + "pd.DataFrame({'a': n, 'b': twice}, index=names).plot.bar().legend(['twice', 'once'])": "changed places",
            TWO + "pd.DataFrame({'once': n, 'twice': twice}, index=names).plot.bar(legend=False)": "`legend()`",
        },
    ),
    "grid": (
        "Draw a histogram with three bins, and a pie beside it.",
        "_, (a, b) = plt.subplots(1, 2); a.hist(n, 3); b.pie(n, labels=names)",
        ["plt.subplot(121); plt.hist(n, 3, histtype='step'); plt.subplot(122); plt.pie(n[::-1], autopct='%d'); plt.legend(names[::-1])"],
        {
            "_, (a, b) = plt.subplots(2, 1); a.hist(n, 3); b.pie(n, labels=names)": "wrong grid",
            "_, (a, b) = plt.subplots(1, 2); a.hist(n); b.pie(n, labels=names)": "wrong data",
        },
    ),
}  # fmt: skip


def function(body):
    return f"{IMPORTS}def chart(names, n):\n    {body}\n"


def assignment_for(kind, withheld=False):
    lesson, model, *_ = KINDS[kind]
    task = f"{function(model)}task = PlotTask(chart)\n@task.cases()\ndef any_(random): yield from {CASES}"
    return own_assignment(task, lesson=lesson, withheld=withheld)


@pytest.mark.parametrize("withheld", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_a_plot_is_judged_as_a_reader_sees_it(kind, withheld):
    assignment, (_, model, right, wrong) = assignment_for(kind, withheld), KINDS[kind]
    for body in (model, *right):
        assert "all correct" in report_text(answer_to(assignment, function(body)).report), body
    for body, said in wrong.items():
        assert said in report_text(answer_to(assignment, function(body)).report), body


@pytest.mark.parametrize("kind", KINDS)
def test_the_students_own_chart_stands_beside_the_expected_one(kind):
    html = report_html(answer_to(assignment_for(kind, withheld=True), function("plt.plot(n); plt.title('<b>')")).report)
    assert html.count('src="data:image/png') == 2
    assert "<b>'" not in html and "[[" not in html


def test_the_lesson_says_what_is_marked():
    assert assignment_for("bars").tasks[0].told()[:3] == [
        "The data, and the kind of plot: bar chart.",
        "Each bar's name, in any order.",
        "The title is `Pets`.",
    ]


def test_a_check_leaves_the_sessions_figures_and_style_as_they_were():
    figure, title = plt.figure(), plt.title
    with plt.rc_context({"lines.linewidth": 7}):
        answer_to(assignment_for("bars"), function("plt.style.use('ggplot'); plt.title = 1; plt.close('all')"))
        assert (plt.gcf(), plt.title, plt.rcParams["lines.linewidth"]) == (figure, title, 7)
    plt.close(figure)


def test_a_key_that_was_released_with_the_imitation_still_checks():
    stored = json.loads((STORED / "plot.json").read_text(encoding="utf-8"))
    assignment = Catalogue({"own": Settings.of(stored, STORED)})["own"]
    body = "_, (a, b) = plt.subplots(2); a.bar(names, n); a.set_title('Pets'); b.hist(n, bins={})"
    assert [answer_to(assignment, function(body.format(bins))).report.passed for bins in (3, 4)] == [True, False]


def test_a_question_after_a_plot_gets_no_doubt_about_matplotlib():
    plot = "import matplotlib.pyplot as plt\ndef draw(a): plt.plot(a)\ntask = PlotTask(draw)\n@task.cases()\ndef c(random): yield ([1],)"
    both = own_assignment(plot, "task = ChoiceQuestion('keys', ['x', 'y', 'z'], answer='ac')")
    wrong, right = (
        best_answer(both, both.tasks[1], codes_of([CodeFile("a.py", (f"keys = {each!r}",))])).report
        for each in ("ab", "a and c")
    )
    assert (wrong.points, wrong.doubt, right.points) == (0, "", 1)
