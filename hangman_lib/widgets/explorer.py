"""Shows a learner's function at work: controls for its arguments, and its answer beside the expected one."""

import ast
import inspect
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from string import ascii_lowercase
from typing import Any, NamedTuple

import ipywidgets as widgets

from hangman_lib.judging.comparing.caller import Caller, written_call
from hangman_lib.judging.comparing.diagnosis import PRINTS, only_prints
from hangman_lib.judging.comparing.trials import RETURNED, VERBS, seen
from hangman_lib.kinds.function import FunctionTask
from hangman_lib.reporting import rich_text
from hangman_lib.reporting.results import Finding
from hangman_lib.reporting.stepper import stepper_html
from hangman_lib.running.cases import Subject
from hangman_lib.running.subject import trace_of


class Control(NamedTuple):
    view: widgets.Widget
    inputs: list[widgets.Widget]
    read: Callable[[], Any]


def explorer(task: FunctionTask, subject: Subject) -> widgets.Widget:
    """Return an explorer that starts on the task's first case."""
    caller = Caller(task, subject)
    controls = list(map(_control, inspect.signature(task.model).parameters.values(), task.example))
    verdict = widgets.HTML()

    def refresh(change: object = None) -> None:
        verdict.value = _verdict(caller, tuple(control.read() for control in controls)).replace(
            "<div ", '<div role="status" ', 1
        )

    for control in controls:
        for each in control.inputs:
            each.observe(refresh, "value")
    refresh()
    return widgets.VBox([*(control.view for control in controls), verdict], layout={"max_width": "46em"})


def _verdict(caller: Caller, arguments: tuple[Any, ...]) -> str:
    task = caller.task
    try:
        is_promised = task.promises(arguments)
    except Exception:  # `valid` was written for arguments of the right types
        is_promised = False
    if task.key and not is_promised:
        return _without_expectation(caller, arguments)
    if not is_promised:
        advice = rich_text.text(caller.task.valid_when)
        return rich_text.panel(rich_text.GREY, "This task never gets such arguments.", advice)
    trial = caller.attempt(arguments)
    if caller.task.accepts(trial):
        return rich_text.panel(rich_text.GREEN, "✓ As expected", rich_text.call_html(caller.example(trial)))
    finding = caller.finding(trial, PRINTS if only_prints(trial.got) and task.aspects[0] == RETURNED else "")
    return rich_text.panel(rich_text.RED, "✗ Not as expected", rich_text.finding_html(finding)) + stepper_html(
        written_call(task.name, arguments), trace_of(caller.subject, arguments, ())
    )


def _without_expectation(caller: Caller, arguments: tuple[Any, ...]) -> str:
    outcome, aspect = caller.subject.call(arguments), caller.task.aspects[0]
    result = "did not finish." if outcome.problem else f"{VERBS[aspect]} `{seen(outcome, aspect)!r:.300}`."
    finding = Finding(f"`{written_call(caller.task.name, arguments)}` {result}", problem=outcome.problem)
    return rich_text.panel(
        rich_text.GREY,
        "Is this right? Only the check's own cases have a known answer.",
        rich_text.finding_html(finding),
    )


def _control(parameter: inspect.Parameter, value: Any) -> Control:
    name, kind = parameter.name, parameter.annotation
    style = {"description_width": "9em"}
    are_words = type(value) is list and bool(value) and all(type(each) is str and each.isalpha() for each in value)
    if name.startswith("letters") and type(value) is list and all(each in list(ascii_lowercase) for each in value):
        size = widgets.Layout(width="2.6em", padding="0")
        keys = [widgets.ToggleButton(value=each in value, description=each, layout=size) for each in ascii_lowercase]
        for key in keys:
            # The stock shade of a pressed button is hard to tell from the others, above all in a dark theme.
            widgets.dlink((key, "value"), (key, "button_style"), lambda pressed: "primary" if pressed else "")
        view = widgets.VBox(
            [widgets.Label(f"{name}: click to toggle"), widgets.HBox(keys, layout={"flex_flow": "wrap"})]
        )
        return Control(view, keys, lambda: [key.description for key in keys if key.value])
    if isinstance(value, date):
        picker = widgets.DatePicker(value=value, description=name, style=style)
        return Control(picker, [picker], lambda: picker.value or value)
    is_text = type(value) is str and value.isprintable()
    field = widgets.Text(
        " ".join(value) if are_words else value if is_text else repr(value), description=name, style=style
    )
    field.layout.width = "min(100%, 32em)"
    if are_words:
        return Control(field, [field], lambda: field.value.replace(",", " ").split())
    return Control(field, [field], lambda: field.value if is_text and kind is not object else _literal(field.value))


def _literal(text: str) -> Any:
    with suppress(ValueError, SyntaxError, TypeError):
        return ast.literal_eval(text)
    return text
