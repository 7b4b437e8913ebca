"""Functions that draw with matplotlib."""

import pytest

from hangman_lib.judging.judge import best_answer
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.reporting.rich_text import report_html
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.judging.authored import answer_to, own_assignment
from tests.kinds.authored import example


@pytest.mark.parametrize(
    ("drawing", "said"),
    [
        (
            "fig, ax = plt.subplots(figsize=(4, 3)); ax.bar(rain.keys(), rain.values(), color='c'); ax.set(title='rainfall', ylabel='mm')",
            "all correct",
        ),
        (
            "plt.bar(range(len(rain)), rain.values()); plt.xticks(range(len(rain)), list(rain)); plt.title('Rainfall'); plt.ylabel('mm')",
            "all correct",
        ),
        (
            "[plt.bar(month, rain[month]) for month in rain]; plt.title('Rainfall'); plt.ylabel('mm'); plt.xlabel('Month')",
            "all correct",
        ),
        ("plt.bar(list(rain), sorted(rain.values())); plt.title('Rainfall'); plt.ylabel('mm')", "the wrong data"),
        ("plt.bar(list(rain), rain.values()); plt.title('<Rain>')", "Look at the title"),
        ("print(rain)", "draws nothing"),
    ],
)
def test_a_plot_is_judged_by_its_data_kind_and_labels(drawing, said):
    report = answer_to(
        example("rain_chart"), f"from matplotlib import pyplot as plt\ndef rain_chart(rain):\n    {drawing}"
    ).report
    assert said in report_text(report)
    assert ("<svg" in report_html(report)) != report.passed
    assert "<Rain>" not in report_html(report)


def test_a_question_after_a_plot_gets_no_doubt_about_matplotlib():
    plot = "import matplotlib.pyplot as plt\ndef draw(a): plt.plot(a)\ntask = PlotTask(draw)\n@task.cases()\ndef c(random): yield ([1],)"
    both = own_assignment(plot, "task = ChoiceQuestion('keys', ['x', 'y', 'z'], answer='ac')")
    wrong, right = (
        best_answer(both, both.tasks[1], codes_of([CodeFile("a.py", (f"keys = {each!r}",))])).report
        for each in ("ab", "a and c")
    )
    assert (wrong.points, wrong.doubt, right.points) == (0, "", 1)
