"""Compares a learner's charts with the model's: the grid, each panel's kind and data, and then its words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from hangman_lib.judging.drawn.chart_data import BARS, Pairs, difference_in
from hangman_lib.judging.drawn.chart_marks import LEGEND, TITLE, XLABEL, YLABEL, ChartMarks
from hangman_lib.judging.drawn.colours import is_a_shade_of
from hangman_lib.judging.drawn.viewer import Difference, Eye
from hangman_lib.judging.tokens import values_in
from hangman_lib.language import N_, all_of, sentences, tr
from hangman_lib.running.cases import Outcome
from hangman_lib.running.world.libraries import charts
from hangman_lib.running.world.libraries.charts import Chart, Panel, Series
from hangman_lib.values import read, written

HISTOGRAM = "histogram"
KINDS = {
    charts.LINE: N_("line plot"),
    charts.DOTS: N_("scatter plot"),
    charts.BARS: N_("bar chart"),
    charts.LYING_BARS: N_("horizontal bar chart"),
    charts.PIE: N_("pie chart"),
    HISTOGRAM: N_("histogram"),
    charts.BOXES: N_("box plot"),
    charts.IMAGE: N_("image"),
    charts.LEVEL: N_("horizontal line"),
    charts.UPRIGHT: N_("vertical line"),
    charts.AREA: N_("shaded area"),
    charts.ERRORS: N_("error bars"),
}
EXTRAS = (charts.LEVEL, charts.UPRIGHT, charts.AREA, charts.ERRORS)  # a learner may always add these
LABELS = {
    TITLE: N_("Look at the title."),
    XLABEL: N_("Look at the label of the x axis."),
    YLABEL: N_("Look at the label of the y axis."),
}
TRAITS = {
    charts.DASHED: N_("The line should be dashed."),
    charts.MARKED: N_("The line should have a marker at each point."),
    charts.KEYED: N_("The image should have a colour bar."),
}


class ChartEye(Eye[Chart]):
    """An old answer key does not know its grid."""

    kind = Chart

    def __init__(self, marks: ChartMarks, knows_the_grid: bool) -> None:
        self.marks, self._knows_the_grid = marks, knows_the_grid

    def heading(self) -> str:
        return tr("Your plot")

    def picture_of(self, expected: Chart) -> bytes:
        return b"".join(_picture_of(written(tuple(each))) for each in drawn([expected]))

    def difference(self, got: Outcome, expected: Outcome) -> Difference | None:
        own, right = self.figures_in(got), self.figures_in(expected)
        found = next(self._in_charts(drawn(own if self._knows_the_grid else _in_a_row(own)), drawn(right)), None)
        strays = {text for chart in own if not drawn([chart]) for text in _words_on(chart)}
        if strays and found and found.message in map(tr, LABELS.values()) and not found.got.strip("'"):
            late = tr("`show()` ends a figure, so what comes after it goes onto a new, empty one. Call it last.")
            return found._replace(message=sentences(found.message, late))
        saved = {name for each in drawn(own) for name in each.files}
        for name in (name for each in right for name in each.files if name not in saved and self.marks.counts("files")):
            advice = tr("Save it before `show()`, or the file is blank.") * (name in dict(got.files))
            found = found or Difference(sentences(tr("The plot should be saved as `{name}`.", name=name), advice))
        return found

    def marked_in(self, panel: Panel) -> list[Series]:
        """Return its data, with the extras that the lesson asks for. A line that is all it has is no extra."""
        main = [each for each in panel.series if each.kind not in EXTRAS]
        return [each for each in panel.series if each in main or not main or self.marks.counts(each.kind)]

    def _in_charts(self, own: Sequence[Chart], right: Sequence[Chart]) -> Iterator[Difference]:
        if not own and right:
            yield Difference(tr("This draws nothing."))
        if len(own) != len(right):
            yield Difference(tr("This draws the wrong number of figures."), str(len(own)), str(len(right)))
        for one, other in zip(own, right, strict=False):
            if [tuple(each.place) for each in one.panels] != [tuple(each.place) for each in other.panels]:
                yield Difference(tr("The figure has the wrong grid of plots."), grid_of(one), grid_of(other))
            is_single = len({tuple(each.place) for each in other.panels}) == 1
            titles = [
                " ".join([each.title, *(panel.title for panel in each.panels if is_single)]) for each in (one, other)
            ]
            for panel, due in zip(one.panels, other.panels, strict=False):
                yield from self._in_panel(*(e._replace(title="") if is_single else e for e in (panel, due)))
            if not any(self._says(each, titles[1], TITLE) for each in (titles[0], one.title, one.panels[0].title)):
                yield _about_text(tr(LABELS[TITLE]), *titles)

    def _in_panel(self, own: Panel, right: Panel) -> Iterator[Difference]:
        due, pairs = self.marked_in(right), Pairs()
        got, due = _comparable(own.series, due), _comparable(due, own.series)
        kinds, own_kinds = ({each.kind for each in side} for side in (due, got))
        if kinds - own_kinds or own_kinds - kinds - {*EXTRAS}:
            is_lacking = own_kinds - {*EXTRAS} == kinds - {*EXTRAS}
            message = tr("Part of the plot is missing.") if is_lacking else tr("This draws the wrong kind of plot.")
            yield Difference(message, kinds_of(got), kinds_of(due))
        for kind in (each for each in KINDS if each in kinds):
            ours, theirs = ([each for each in side if each.kind == kind] for side in (got, due))
            is_spare = kind in (charts.LEVEL, charts.UPRIGHT) and len(ours) > len(theirs)
            ours = [
                e for e in ours if not is_spare or any(not difference_in([e], [t], self.marks, []) for t in theirs)
            ] or ours
            yield from filter(None, [difference_in(ours, theirs, self.marks, pairs)])
        if own.scales != right.scales and "log" in (*own.scales, *right.scales):
            yield Difference(tr("Look at the scales of the two axes."), ", ".join(own.scales), ", ".join(right.scales))
        yield from self._in_labels(own, right)
        yield from self._in_legend(pairs)
        yield from self._in_looks(own, right, pairs)

    def _in_labels(self, own: Panel, right: Panel) -> Iterator[Difference]:
        if _are_swapped(own.xlabel, own.ylabel, right.xlabel, right.ylabel) and self.marks.wording_of(
            right.xlabel, XLABEL
        ):
            yield _about_text(tr("The labels of the two axes have changed places."), own.xlabel, right.xlabel)
        for topic, message in LABELS.items():
            if not self._says(getattr(own, topic), getattr(right, topic), topic):
                yield _about_text(tr(message), getattr(own, topic), getattr(right, topic))

    def _in_legend(self, pairs: Pairs) -> Iterator[Difference]:
        for own, right in (pair for pair in pairs if self.marks.wording_of(pair[1].label, LEGEND)):
            others = (each for each in pairs if each[1].label != right.label)
            if any(_are_swapped(own.label, its.label, right.label, other.label) for its, other in others):
                yield _about_text(tr("Two labels of the legend have changed places."), own.label, right.label)
            if own.label and any(
                its.label == own.label for its, other in pairs if other.label not in ("", right.label)
            ):
                yield Difference(tr("Two series look alike, so the legend cannot tell them apart."))
            if not self._says(own.label, right.label, LEGEND):
                advice = tr("Give each series a `label=`, and then call `legend()`.") * (not own.label)
                message = sentences(tr("Look at the legend."), advice)
                message = tr("Look at the label of the colour bar.") if right.kind == charts.IMAGE else message
                yield _about_text(message, own.label, right.label)

    def _in_looks(self, own: Panel, right: Panel, pairs: Pairs) -> Iterator[Difference]:
        marks = self.marks
        for got, due in pairs:
            if (name := marks.colour_of(due)) and not is_a_shade_of(name, got.colour):
                yield Difference(tr("Look at the colours. The lesson asks for `{colour}`.", colour=name))
            lacking = (each for each in TRAITS if each in due.traits and each not in got.traits and marks.counts(each))
            yield from (Difference(tr(TRAITS[each])) for each in lacking if due.kind != charts.DOTS)
        for got_limits, limits in zip(own.limits, right.limits, strict=True):
            if marks.has_limits(limits) and tuple(got_limits) != tuple(limits):
                ends = dict(zip(("start", "end"), map(charts.written, limits), strict=True))
                yield Difference(tr("One axis should run from {start} to {end}.", **ends))
        if right.has_a_grid and not own.has_a_grid and marks.counts("grid"):
            yield Difference(tr("The plot should have grid lines."))
        if marks.counts("notes") and _count_of_numbers(own.notes) < _count_of_numbers(right.notes):
            yield Difference(
                tr("Some numbers should be written on the plot."), *(", ".join(e.notes) for e in (own, right))
            )

    def _says(self, got: str, expected: str, topic: str) -> bool:
        if not (wording := self.marks.wording_of(expected.strip(), topic)):
            return True
        words, is_exact = wording
        return values_in(got) == words if is_exact else bool(got.strip()) and set(words) <= set(values_in(got))


def drawn(every: Sequence[Chart]) -> list[Chart]:
    """Leave out the empty panels and figures, which pandas and seaborn often leave behind."""
    kept = (each._replace(panels=[panel for panel in each.panels if panel.series]) for each in every)
    return [each for each in kept if each.panels]


def _in_a_row(every: Sequence[Chart]) -> list[Chart]:
    panels = (panel for chart in drawn(every) for panel in chart.panels)
    return [Chart([panel._replace(place=(0, at)) for at, panel in enumerate(panels)], "".join(e.title for e in every))]


def grid_of(chart: Chart) -> str:
    rows, columns = (len({each.place[part] for each in chart.panels}) for part in (0, 1))
    return tr("{plots} in all, {rows} down and {columns} across", plots=len(chart.panels), rows=rows, columns=columns)


def kinds_of(every: Sequence[Series]) -> str:
    kinds = (HISTOGRAM if each.kind == charts.BARS and charts.TOUCHING in each.traits else each.kind for each in every)
    return all_of([tr(KINDS[each]) for each in dict.fromkeys(kinds) if each in KINDS])


def _comparable(every: Sequence[Series], others: Sequence[Series]) -> list[Series]:
    """Dots on a line are its markers, and a short straight line that the other side lacks is a rule or an error bar."""
    kinds, kept = {each.kind for each in others}, []
    on_lines = {point for each in every if each.kind == charts.LINE for point in each.points}
    on_dots = {point for each in every if each.kind == charts.DOTS for point in each.points}
    lines = [each for each in others if each.kind == charts.LINE]
    for series in every:
        xs, ys = (set(each) for each in zip(*series.points, strict=True))
        has_its_like = any(
            len(each.points) == len(series.points) and len({y for _, y in each.points}) == 1 for each in lines
        )
        is_beside_more = any(each.kind in (*BARS, charts.DOTS) for each in every) or len(every) > len(lines) > 0
        if series.kind == charts.LINE and is_beside_more and len(ys) == 1 and not has_its_like:
            series = series._replace(kind=charts.LEVEL, points=[("", ys.pop())], places=())
        elif series.kind == charts.LINE and is_beside_more and len(xs) == 1:
            series = series._replace(kind=charts.UPRIGHT, points=[("", xs.pop())], places=())
        elif series.kind == charts.LINE and on_dots.issuperset(series.points):
            series = series._replace(traits=[*series.traits, charts.MARKED])
        is_on_a_line = series.kind == charts.DOTS and on_lines.issuperset(series.points)
        if not (is_on_a_line and (charts.DOTS not in kinds or len(set(series.points)) == len(on_lines))):
            kept.append(series)
    return kept


def _are_swapped(got: str, its_other: str, expected: str, other: str) -> bool:
    """True if each text has a word that is only in the one that the other should be, and none that is only its own."""
    one, two = set(values_in(expected)) - set(values_in(other)), set(values_in(other)) - set(values_in(expected))
    first, second = set(values_in(got)), set(values_in(its_other))
    return bool(first & two and second & one) and not (first & one or second & two)


def _about_text(message: str, got: str, expected: str) -> Difference:
    return Difference(message, repr(got.strip()), repr(expected.strip()))


def _words_on(chart: Chart) -> list[str]:
    texts = [chart.title, *(text for each in chart.panels for text in (each.title, each.xlabel, each.ylabel))]
    return list(filter(None, texts))


def _count_of_numbers(notes: Sequence[str]) -> int:
    return sum(any(map(str.isdigit, each)) for each in notes)


@lru_cache(maxsize=32)  # a class is shown the same few
def _picture_of(chart: str) -> bytes:
    from hangman_lib.running.world.libraries.redrawing import redrawn

    return redrawn(Chart.of(read(chart)))
