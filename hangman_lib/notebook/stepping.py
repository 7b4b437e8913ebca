"""`step_through` and `predict`, which let a learner watch their code run."""

import ast
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import FunctionType
from typing import Any

from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.comparing.slowness import is_long
from hangman_lib.judging.comparing.trials import written_call
from hangman_lib.judging.task import Task
from hangman_lib.language import ntr, tr
from hangman_lib.notebook.output import say, show
from hangman_lib.notebook.session import LiveAnswer, live_answer
from hangman_lib.reporting import rich_text
from hangman_lib.reporting.abridging import abridged
from hangman_lib.reporting.results import CallExample, Finding, GameExample
from hangman_lib.reporting.stepper import stepper_html, stepper_script
from hangman_lib.running.cases import Arguments
from hangman_lib.running.subject import Namespace
from hangman_lib.running.tracing import trace_of
from hangman_lib.settings import speak_as_the_course
from hangman_lib.source.problems import SLOW
from hangman_lib.source.program import MODULES, WORD_FILE
from hangman_lib.values import equal, shown


def step_through(function: Callable[..., Any] | str, *arguments: Any, inputs: Sequence[object] = ()) -> None:
    """Watch a call line by line: `step_through(count, "banana", "a")`. A game is typed its `inputs`."""
    try:
        answer = _any_answer(function, sys._getframe(1).f_globals)
    except LookupError:
        say(
            tr("Give your function's name, and then its arguments."),
            tr('For example: `step_through(count, "banana", "a")`.'),
        )
        return
    if not (subject := answer.subject()):
        say(tr("Write `{name}` and run its cell. Then run this one again.", name=answer.task.name))
        return
    call = abridged(written_call(answer.task.name, arguments))
    trace = trace_of(subject, arguments, list(map(str, inputs)))
    if trace.moments:
        plain = ntr(
            "{call} takes {count} step. A notebook can show it.",
            "{call} takes {count} steps. A notebook can show them.",
            len(trace.moments),
            call=call,
        )
        show(plain, stepper_script() + stepper_html(call, trace))
    else:
        finding = Finding(tr("`{call}` ran no line of yours.", call=call), problem=trace.outcome.problem)
        title = tr("There is nothing to step through")
        show(finding.message, rich_text.panel(rich_text.BLUE, rich_text.text(title), rich_text.finding_html(finding)))


def predict(call: str, answer: object = ...) -> None:
    """Say what you think a call returns, and see whether it does: `predict("double(4)", 8)`."""
    speak_as_the_course()
    if answer is ...:
        say(
            tr("What does `{call}` return?", call=call),
            tr("Put your answer in place of the three dots, and run the cell again."),
        )
        return
    scope = sys._getframe(1).f_globals
    if equal(answer, real := eval(call, scope)):
        yes = tr("Yes: `{call}` returns `{value}`.", call=call, value=abridged(shown(real)))
        show(yes.replace("`", ""), rich_text.panel(rich_text.GREEN, rich_text.text(f"✓ {yes}"), ""))
        return
    advice = tr("Follow it line by line with Next, and see where it surprises you. Then change your answer.")
    say(tr("Not quite: `{call}` does not return `{value}`.", call=call, value=abridged(shown(answer))), advice)
    with suppress(AttributeError, LookupError):
        parts: Any = ast.parse(call, mode="eval").body
        arguments: Arguments = tuple(eval(ast.unparse(each), scope) for each in parts.args)
        if subject := _any_answer(scope[parts.func.id], scope).subject():
            show("", stepper_script() + stepper_html(call, trace_of(subject, arguments, ())))


def stepper_for(answer: LiveAnswer, finding: Finding | None) -> str:
    """Return the run that went wrong, as HTML. Nobody could step through a large one."""
    if finding and finding.problem and finding.problem.kind == SLOW:
        return ""
    match finding and finding.example, answer.subject():
        case CallExample(call=call, arguments=tuple(arguments)), subject if subject and not is_long(arguments):
            return stepper_script() + stepper_html(call, trace_of(subject, arguments, ()))
        case GameExample(call=call, arguments=arguments, inputs=inputs, case=case), subject if subject and not is_long(
            inputs
        ):
            return stepper_script() + stepper_html(call, trace_of(subject, arguments, inputs, case))
    return ""


def _any_answer(function: object, scope: Namespace) -> LiveAnswer:
    """A function that is no task's answer, such as a lesson's example, is treated as its own task."""
    with suppress(LookupError):
        return live_answer(function, scope)
    function = scope.get(function) if isinstance(function, str) else function
    if not isinstance(function, FunctionType) or function.__name__ == "<lambda>":
        raise LookupError
    task = Task(function, stand_ins=[MODULES, WORD_FILE])
    return LiveAnswer(Assignment("", "", [lambda earlier: task], {}), task, function)
