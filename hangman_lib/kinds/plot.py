"""Tasks whose function draws with matplotlib. A plot is judged by its data, its kind and its labels."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from hangman_lib.judging.comparing.caller import Caller, Spec
from hangman_lib.judging.comparing.oracle import CaseSet
from hangman_lib.judging.comparing.trials import Same, Trial, written_call
from hangman_lib.judging.task import Task
from hangman_lib.kinds.function import FunctionTask
from hangman_lib.language import N_, tr
from hangman_lib.reporting.plots import Panel, side_by_side
from hangman_lib.reporting.results import CallExample, Finding
from hangman_lib.running.cases import Arguments, Outcome, Subject
from hangman_lib.values import equal, shown

LABELS = {
    "title": N_("Look at the title."),
    "xlabel": N_("Look at the label of the x axis."),
    "ylabel": N_("Look at the label of the y axis."),
}
KINDS = {
    "line": N_("line plot"),
    "scatter": N_("scatter plot"),
    "bar": N_("bar chart"),
    "horizontal bar": N_("horizontal bar chart"),
    "pie": N_("pie chart"),
    "histogram": N_("histogram"),
}
# Translators: stands between a call and what it plotted.
DREW = N_("drew")
IN_ANY_ORDER = ("scatter", "pie")
PACKAGE = "from matplotlib.pyplot import Anything\nuse = rcParams = style = rc = Anything()"


class Plotter(Caller):
    def _judge_of(self, case: object) -> Callable[[Trial, Same], Finding | None] | None:
        return self._fault if type(case) is tuple else super()._judge_of(case)

    def _fault(self, trial: Trial, same: Same) -> Finding | None:
        call = written_call(self.spec.name, trial.arguments)
        if trial.errors[0] != trial.errors[1]:
            return Caller.finding(self, trial._replace(judge=None), "")
        got, expected = _panels(trial.got), _panels(trial.expected)
        for message, one, other in _differences(got, expected):
            doubt = tr("The plot may be drawn in a way that the judge cannot follow.") * bool(trial.got.lacked)
            example = CallExample(call, shown(one), shown(other), DREW)
            return Finding(message, example, doubt=doubt, picture=side_by_side(got, expected))
        return None


class PlotTask(FunctionTask):
    """matplotlib is not needed to judge it, as `given/pyplot.py` takes its place."""

    try_out = None
    calls_directly = False
    printing = None

    @property
    def modules(self) -> Mapping[str, str]:
        pyplot = (Path(__file__).with_name("given") / "pyplot.py").read_text("utf-8")
        return {"matplotlib": PACKAGE, "matplotlib.pyplot": pyplot, **super().modules}

    def prove(self, twin: "PlotTask", seed: str) -> None:
        super().prove(twin, seed)
        if not any(_panels(trial.expected) for trial in self._imitating(self.model, seed).all_trials):
            raise self.workshop.about(self.model, "The model draws nothing with plot, scatter, bar, barh, hist or pie.")

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.lent_as = ()  # or every later answer would seem to need matplotlib

    def _caller(self, spec: Spec, cases: Mapping[CaseSet, list[Arguments]], subject: Subject) -> Caller:
        return Plotter(spec, cases, subject)

    def _judged_by(self) -> str:
        return "the data, the kind and the labels of its plot"

    def told(self) -> list[str]:
        return Task.told(self)


def _panels(outcome: Outcome) -> list[Panel]:
    """The file comes from the learner's code, so one that is not as we write it holds no plot."""
    with suppress(LookupError, ValueError, TypeError, RecursionError):
        panels = json.loads(dict(outcome.files)["figure.json"])
        return [
            {**{name: str(each[name]) for name in LABELS}, "series": [_series(one, each) for one in each["series"]]}
            for each in panels
        ]
    return []


def _series(series: Mapping[str, Any], panel: Mapping[str, Any]) -> dict[str, Any]:
    points = [[x, y] for x, y in zip(series["x"], series["y"], strict=True)]
    points = sorted(points, key=repr) if series["kind"] in IN_ANY_ORDER else points
    return {"kind": str(series["kind"]), "points": points, "label": str(series["label"]) * bool(panel["legend"])}


def _differences(got: list[Panel], expected: list[Panel]) -> Iterator[tuple[str, Any, Any]]:
    if len(got) != len(expected):
        yield (
            tr("This call draws the wrong number of plots.") if got else tr("This call draws nothing."),
            len(got),
            len(expected),
        )
    for own, right in zip(got, expected, strict=False):
        ours, theirs = (_merged(panel["series"], len(right["series"])) for panel in (own, right))
        own_kinds, kinds = ([each["kind"] for each in side] for side in (ours, theirs))
        if own_kinds != kinds:
            yield tr("This call draws the wrong kind of plot."), _named(own_kinds), _named(kinds)
        for one, other in zip(ours, theirs, strict=False):
            if not equal(one["points"], other["points"]):
                yield (
                    tr("This call plots the wrong data. Each point is shown as [x, y]."),
                    one["points"],
                    other["points"],
                )
            if other["label"] and _folded(one["label"]) != _folded(other["label"]):
                yield tr("The legend is missing, or has the wrong label."), one["label"], other["label"]
        for name, message in LABELS.items():
            if right[name] and _folded(own[name]) != _folded(right[name]):
                yield tr(message), own[name], right[name]


def _named(kinds: list[str]) -> list[str]:
    return [tr(KINDS[kind]) if kind in KINDS else kind for kind in kinds]


def _merged(series: list[dict[str, Any]], wanted: int) -> list[dict[str, Any]]:
    """Bars or dots that are drawn one call at a time make one series. Several series may come in any order."""
    if wanted == 1 < len(series) and len({each["kind"] for each in series}) == 1 and series[0]["kind"] != "line":
        points = [point for each in series for point in each["points"]]
        return [series[0] | {"points": sorted(points, key=repr) if series[0]["kind"] in IN_ANY_ORDER else points}]
    return sorted(series, key=lambda each: (each["kind"], _folded(each["label"]), repr(each["points"])[:12]))


def _folded(label: str) -> str:
    return "".join(filter(str.isalnum, label.casefold()))
