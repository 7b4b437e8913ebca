"""`check` and `hint`."""

import sys
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any

from hangman_lib.checking.judge import VISIBLE_CASES
from hangman_lib.checking.plain_text import report_text
from hangman_lib.checking.rich_text import report_html
from hangman_lib.notebook.output import Points, say, show
from hangman_lib.notebook.session import live_answer


def check(function: Callable[..., Any] | str, *, cases: str = VISIBLE_CASES) -> float:
    """Judge your function, show what is right and what to mend, and return its points.

    Give the function or its name: `check(is_word_guessed)`. `cases` seeds the random cases.
    """
    try:
        answer = live_answer(function, sys._getframe(1).f_globals)
    except LookupError as error:
        say("Nothing was checked.", str(error))
        return Points(0)
    report = answer.report(cases)
    show(report_text(report), report_html(report))
    return Points(report.points)


def hint(function: Callable[..., Any] | str) -> None:
    """Show the next hint for a task. Give the function or its name: `hint(is_word_guessed)`."""
    try:
        task = live_answer(function, sys._getframe(1).f_globals).task
    except LookupError as error:
        say("There is no hint for that.", str(error))
        return
    number = _hints_given()[task.name] % len(task.hints) + 1
    _hints_given()[task.name] += 1
    more = "Run this again for the next one." if number < len(task.hints) else "That was the last one."
    say(f"Hint {number} of {len(task.hints)} for `{task.name}`. {more}", task.hints[number - 1])


@cache
def _hints_given() -> Counter[str]:
    return Counter()
