"""What a learner is told about a game that is not simply the task's function."""

from dataclasses import replace
from typing import Any

from hangman_lib.judging.doubts import with_doubt
from hangman_lib.judging.task import Probe, Task, result_of
from hangman_lib.reporting.results import Finding, Report
from hangman_lib.running.cases import Sighting
from hangman_lib.source.problems import OWN_SECRET, Problem
from hangman_lib.source.shapes import Shape


def with_own_secret(report: Report, task: Task[Any], probe: Probe, shape: Shape, where: Sighting) -> Report:
    """Return `report` with its first rule failed, and the line on which the game gets its secret."""
    message = (
        f"Your game {'asks for' if where.typed else 'picks'} its own {probe.secret} on the line below. "
        f"The judge put in a {probe.secret} there, and so could check the other rules."
    )
    first_step = "" if shape.name in task.names and shape.takes_secret else f"Put the game in `{_heading(task)}`. "
    advice = (
        f"{first_step}Play with the argument `{task.parameters[0]}`, and take the choice of a {probe.secret} out of "
        f"the function. Whoever calls it then passes one in, as in `{task.name}({probe.arguments[0]!r})`."
    )
    finding = Finding(message, None, Problem(OWN_SECRET, "", where.line, where.code), advice)
    return replace(report, results=(result_of(task.criteria[0], "failed", finding), *report.results[1:]))


def with_the_name(report: Report, task: Task[Any], name: str) -> Report:
    differs, mend = (
        (f"is called `{name}`", "that name") if name not in task.names else ("has another heading", "that one")
    )
    why = f"other code will look for `{_heading(task)}`"
    remark = f"Your game {differs}. That costs no points, but {why}, so give it {mend}."
    return replace(report, remarks=(remark, *report.remarks))


def unplayable(task: Task[Any], probe: Probe) -> Finding:
    return Finding(
        f"Your game could not be played. Put it in `{_heading(task)}`, play with the {probe.secret} that is passed "
        "in, ask with `input`, and answer with `print`."
    )


def unsteered(report: Report, probe: Probe) -> Report:
    cause = f"The judge found no way to give this game its {probe.secret} and play it."
    return report if report.doubt else with_doubt(report, cause)


def _heading(task: Task[Any]) -> str:
    return f"def {task.name}({', '.join(task.parameters)}):"
