"""`check` and `hint`."""

import sys
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from hangman_lib.judging.judge import VISIBLE_CASES
from hangman_lib.judging.workshop import TaskError
from hangman_lib.notebook.course import note_settings
from hangman_lib.notebook.output import Points, say, show
from hangman_lib.notebook.session import live_answer
from hangman_lib.reporting import rich_text
from hangman_lib.reporting.plain_text import finding_text, report_text


def check(
    function: Callable[..., Any] | str, *, cases: str = VISIBLE_CASES, settings: Mapping[str, Any] | None = None
) -> float:
    """Judge your function, show what is right and what to mend, and return its points.

    Give the function or its name: `check(is_word_guessed)`. `cases` seeds the random cases, and `settings` are
    your course's own rules and points, which the check cell fills in for you.
    """
    try:
        if settings and isinstance(function, str):
            note_settings(function, settings)
        answer = live_answer(function, sys._getframe(1).f_globals)
        report = answer.report(cases)
    except TaskError as error:
        say("The task itself has a fault, which is not yours. Please tell your teacher.", str(error))
        return Points(0)
    except LookupError as error:
        say("Nothing was checked.", str(error))
        return Points(0)
    if slip := answer.slip():
        title = "Mend your answer's cell first"
        show(f"{title}\n{finding_text(slip)}", rich_text.panel(rich_text.RED, title, rich_text.finding_html(slip)))
    show(report_text(report), rich_text.report_html(report))
    return Points(report.points)


def hint(function: Callable[..., Any] | str) -> None:
    """Show the next hint for a task. Give the function or its name: `hint(is_word_guessed)`."""
    try:
        task = live_answer(function, sys._getframe(1).f_globals).task
    except LookupError as error:
        say("There is no hint for that.", str(error))
        return
    if not task.hints:
        say(f"`{task.name}` has no hints.", "Run the check, and follow its example through your code on paper.")
        return
    number = _hints_given()[task.name] % len(task.hints) + 1
    _hints_given()[task.name] += 1
    more = "Run this again for the next one." if number < len(task.hints) else "That was the last one."
    say(f"Hint {number} of {len(task.hints)} for `{task.name}`. {more}", task.hints[number - 1])


@cache
def _hints_given() -> Counter[str]:
    return Counter()
