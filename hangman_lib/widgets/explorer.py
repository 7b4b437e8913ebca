"""Shows a learner's function at work: controls for its arguments, and its answer beside the expected one."""

import ast
import inspect
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from string import ascii_lowercase
from typing import Any, NamedTuple

import ipywidgets as widgets

from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.diagnosis import PRINTS, only_prints
from hangman_lib.judging.comparing.trials import ARGUMENTS, FILES, PRINTED, RETURNED, seen, written_call
from hangman_lib.language import N_, tr
from hangman_lib.reporting import rich_text
from hangman_lib.reporting.results import Finding
from hangman_lib.reporting.stepper import stepper_html
from hangman_lib.running.cases import Case
from hangman_lib.running.tracing import trace_of
from hangman_lib.values import shown
from hangman_lib.wording import shortened

RESULTS = {
    RETURNED: N_("`{call}` returned `{value}`."),
    PRINTED: N_("`{call}` printed `{value}`."),
    # Translators: the value is the call's arguments, as it left them.
    ARGUMENTS: N_("`{call}` left `{value}`."),
    # Translators: the value is the files that the call wrote.
    FILES: N_("`{call}` wrote `{value}`."),
}


class Control(NamedTuple):
    view: widgets.Widget
    inputs: list[widgets.Widget]
    read: Callable[[], Any]


def explorer(caller: Caller, is_recorded: bool) -> widgets.Widget:
    """Return an explorer that starts on the task's first case. A model that `is_recorded` answers only its cases."""
    example = next(iter(caller.cases.values()))[0]
    controls = list(map(_control, inspect.signature(caller.spec.model).parameters.values(), example))
    verdict = widgets.HTML()

    def refresh(change: object = None) -> None:
        html = _verdict(caller, tuple(control.read() for control in controls), is_recorded)
        verdict.value = html.replace("<div ", '<div role="status" ', 1)

    for control in controls:
        for each in control.inputs:
            each.observe(refresh, "value")
    refresh()
    return widgets.VBox([*(control.view for control in controls), verdict], layout={"max_width": "46em"})


def _verdict(caller: Caller, arguments: tuple[Any, ...], is_recorded: bool) -> str:
    try:
        is_promised = caller.spec.promises(arguments)
    except Exception:  # `valid` was written for arguments of the right types
        is_promised = False
    if is_recorded and not is_promised:
        return _without_expectation(caller, arguments)
    if not is_promised:
        advice = rich_text.text(caller.spec.valid_when)
        return _panel(rich_text.GREY, tr("This task never gets such arguments."), advice)
    trial = caller.attempt(arguments)
    if caller.accepts(trial):
        return _panel(rich_text.GREEN, "✓ " + tr("As expected"), rich_text.call_html(caller.example(trial)))
    finding = caller.finding(trial, tr(PRINTS) if only_prints(trial.got) and caller.spec.aspects[0] == RETURNED else "")
    stepper = stepper_html(written_call(caller.spec.name, arguments), trace_of(caller.subject, arguments, ()))
    return _panel(rich_text.RED, "✗ " + tr("Not as expected"), rich_text.finding_html(finding)) + stepper


def _without_expectation(caller: Caller, arguments: tuple[Any, ...]) -> str:
    outcome, aspect = caller.subject.run(Case.call(arguments)), caller.spec.aspects[0]
    call = written_call(caller.spec.name, arguments)
    if outcome.problem:
        result = tr("`{call}` did not finish.", call=call)
    else:
        result = tr(RESULTS[aspect], call=call, value=shortened(shown(seen(outcome, aspect)), 300))
    title = tr("Is this right? Only the check's own cases have a known answer.")
    return _panel(rich_text.GREY, title, rich_text.finding_html(Finding(result, problem=outcome.problem)))


def _panel(colour: str, title: str, body: str) -> str:
    return rich_text.panel(colour, rich_text.text(title), body)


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
        row = widgets.HBox(keys, layout={"flex_flow": "wrap"})
        view = widgets.VBox([widgets.Label(tr("{name}: click to toggle", name=name)), row])
        return Control(view, keys, lambda: [key.description for key in keys if key.value])
    if isinstance(value, date):
        picker = widgets.DatePicker(value=value, description=name, style=style)
        return Control(picker, [picker], lambda: picker.value or value)
    is_text = type(value) is str and value.isprintable()
    text = " ".join(value) if are_words else value if is_text else shown(value)
    field = widgets.Text(text, description=name, style=style, layout={"width": "min(100%, 32em)"})
    if are_words:
        return Control(field, [field], lambda: field.value.replace(",", " ").split())
    takes_text = is_text and kind is not object
    return Control(field, [field], lambda: field.value if takes_text else _literal(field.value, value))


def _literal(text: str, first: Any) -> Any:
    """The first value need not be a literal: it may be a Fraction, say."""
    if text == shown(first):
        return first
    with suppress(ValueError, SyntaxError, TypeError):
        return ast.literal_eval(text)
    return text
