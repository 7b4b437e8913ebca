"""`check` and `hint`."""

import os
import sys
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NoReturn

from hangman_lib.judging.answer import VISIBLE_CASES
from hangman_lib.judging.workshop import MissingLibrary, TaskError
from hangman_lib.language import all_of, sentences, tr
from hangman_lib.notebook.as_saved import warn_if_saved_differs
from hangman_lib.notebook.hidden_cases import hidden_for
from hangman_lib.notebook.output import Points, say, shell, show
from hangman_lib.notebook.session import LiveAnswer, live_answer
from hangman_lib.notebook.this_course import note_settings, this_course
from hangman_lib.reporting import rich_text
from hangman_lib.reporting.plain_text import difference_text, finding_text, report_text
from hangman_lib.settings import Settings

NO_KEY = "{name} is marked by a key in source/, which the kernel cannot see. Use `hangman-course grade`."


class NotRightYet(Exception):
    """Fails a check cell under nbgrader's Validate button, which would call any points at all partial credit."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def check(
    function: Callable[..., Any] | str, *, cases: str = VISIBLE_CASES, settings: Mapping[str, Any] | None = None
) -> float:
    """Judge your function, show what is right and what to mend, and return its points.

    Give the function or its name: `check(your_function)`. `cases` seeds the random cases, and `settings` are
    your course's own rules and points, which the check cell fills in for you.
    """
    try:
        if settings and isinstance(function, str):
            note_settings(function, settings)
        answer = live_answer(function, sys._getframe(1).f_globals)
        hidden = hidden_for(cases, answer.assignment.name)
        answer.task.key = hidden.keys.get(answer.task.name, answer.task.key)
        report = answer.report(hidden.seed)
    except MissingLibrary as error:
        if os.environ.get("NBGRADER_EXECUTION") == "autograde":
            _leave_ungraded(str(error))
        say(tr("Nothing was checked."), str(error))
        return Points(0)
    except TaskError as error:
        say(tr("The task itself has a fault, which is not yours. Please tell your teacher."), str(error))
        return Points(0)
    except LookupError as error:
        say(tr("Nothing was checked."), str(error))
        return Points(0)
    if (nbgrader := os.environ.get("NBGRADER_EXECUTION")) == "validate" and not (report.passed or report.is_kept_back):
        raise NotRightYet(report_text(report))
    if nbgrader == "autograde" and report.is_kept_back and cases != VISIBLE_CASES:
        _leave_ungraded(NO_KEY.format(name=report.task))
    if slip := answer.slip():
        title = tr("Mend your answer's cell first")
        show(
            f"{title}\n{finding_text(slip)}",
            rich_text.panel(rich_text.RED, rich_text.text(title), rich_text.finding_html(slip)),
        )
    if shell() and not nbgrader:
        warn_if_saved_differs(answer, report)
        if lacking := answer.only_lent():
            say(
                tr("This notebook does not have {names} yet", names=all_of([f"`{each}`" for each in lacking])),
                tr("The check borrows what is missing. To run your code yourself, first run the cells above it."),
            )
    stepper = ""
    if report.first_to_mend and not (nbgrader or report.is_kept_back):
        from hangman_lib.notebook.stepping import stepper_for  # a right answer need not wait for it to load

        mend = answer.mend()
        if mend and not (mend.is_intricate and _shows_mends(answer)):  # a simple one is the learner's to find
            mend = mend._replace(difference=())
        report = report._replace(mend=mend)
        stepper = stepper_for(answer, first[1]) if shell() and (first := report.first_to_mend) else ""
    show(report_text(report), rich_text.report_html(report) + stepper)
    is_valid = nbgrader == "validate" and report.is_kept_back  # Validate calls a cell with less than all a failure
    return Points(report.max_points if is_valid else report.points)


def hint(function: Callable[..., Any] | str) -> None:
    """Show the next hint for a task. Give the function or its name: `hint(your_function)`."""
    try:
        answer = live_answer(function, sys._getframe(1).f_globals)
        mend = answer.mend() if _shows_mends(answer) else None
    except LookupError as error:
        say(tr("There is no hint for that."), str(error))
        return
    task, given = answer.task, _hints_given()
    if not (total := len(task.hints) + bool(mend)):
        say(tr("`{name}` has no hints.", name=task.name), tr("Run the check, and step through its example."))
        return
    number = given[task.name] = given[task.name] % total + 1 if given[task.name] <= total else 1
    more = tr("Run this again for the next one.") if number < total else tr("That was the last one.")
    if mend and number == total - 1:
        more = tr("The next one shows a change that mends your own code.")
    title = sentences(tr("Hint {number} of {total} for `{name}`.", number=number, total=total, name=task.name), more)
    if mend and number == total:
        lead = (
            tr("With this change, your code passes the check. Can you see why?")
            if mend.is_whole
            else tr("With this change, your code earns more points. Can you see why?")
        )
        html = rich_text.prose(lead) + rich_text.difference_html(mend)
        show(f"{title}\n{lead}\n{difference_text(mend)}", rich_text.panel(rich_text.BLUE, rich_text.text(title), html))
    else:
        say(title, tr(task.hints[number - 1]))


def _leave_ungraded(cause: str) -> NoReturn:
    """Stock nbgrader takes any error in a cell for a 0. When the kernel ends, it stores no score and reports that."""
    print(cause, file=sys.__stderr__, flush=True)
    os._exit(1)


def _shows_mends(answer: LiveAnswer) -> bool:
    return this_course().settings.get(answer.assignment.name, Settings()).show_mends


@cache
def _hints_given() -> Counter[str]:
    return Counter()
