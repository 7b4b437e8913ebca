"""Shows a learner's function at work: controls for its arguments, and its answer beside the expected one."""

import ast
import inspect
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from string import ascii_lowercase
from typing import Any, NamedTuple

import ipywidgets as widgets

from hangman_lib.judging.diagnosis import PRINTS, only_prints
from hangman_lib.judging.function_task import Caller, FunctionTask
from hangman_lib.reporting import rich_text
from hangman_lib.running.evidence import Subject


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
        verdict.value = f'<div role="status">{_verdict(caller, tuple(control.read() for control in controls))}</div>'

    for control in controls:
        for each in control.inputs:
            each.observe(refresh, "value")
    refresh()
    return widgets.VBox([*(control.view for control in controls), verdict], layout={"max_width": "46em"})


def _verdict(caller: Caller, arguments: tuple[Any, ...]) -> str:
    if not caller.task.valid(*arguments):
        advice = rich_text.text(caller.task.valid_when)
        return rich_text.panel(rich_text.GREY, "This task never gets such arguments.", advice)
    trial = caller.attempt(arguments)
    if caller.task.accepts(trial):
        return rich_text.panel(rich_text.GREEN, "✓ As expected", rich_text.call_html(caller.example(trial)))
    finding = caller.finding(trial, PRINTS if only_prints(trial.got) else "")
    return rich_text.panel(rich_text.RED, "✗ Not as expected", rich_text.finding_html(finding))


def _control(parameter: inspect.Parameter, value: Any) -> Control:
    name, kind = parameter.name, parameter.annotation
    style = {"description_width": "9em"}
    if name.startswith("letters"):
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
    field = widgets.Text(" ".join(value) if isinstance(value, list) else str(value), description=name, style=style)
    field.layout.width = "min(100%, 32em)"
    if isinstance(value, list):
        return Control(field, [field], lambda: field.value.replace(",", " ").split())
    return Control(field, [field], lambda: field.value if kind is str else _literal(field.value))


def _literal(text: str) -> Any:
    with suppress(ValueError, SyntaxError, TypeError):
        return ast.literal_eval(text)
    return text
