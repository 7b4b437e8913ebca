"""Tasks whose function draws with matplotlib, or with pandas or seaborn, which draw through it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from hangman_lib.judging.criteria import Function
from hangman_lib.judging.drawn.chart_data import BARS
from hangman_lib.judging.drawn.chart_marks import LEGEND, TITLE, XLABEL, YLABEL, ChartMarks
from hangman_lib.judging.drawn.charts import TRAITS, ChartEye, drawn, grid_of, kinds_of
from hangman_lib.judging.tokens import values_in
from hangman_lib.kinds.drawn import DrawnTask
from hangman_lib.language import N_, all_of, tr
from hangman_lib.running.world.libraries.charts import Chart
from hangman_lib.text import decode
from hangman_lib.values import shown
from hangman_lib.wording import as_code

# What is said of a text that the lesson gives, and of one that it only asks for.
TEXTS = {
    TITLE: (N_("The title is {texts}."), N_("There is a title.")),
    XLABEL: (N_("The x axis is labelled {texts}."), N_("The x axis has a label.")),
    YLABEL: (N_("The y axis is labelled {texts}."), N_("The y axis has a label.")),
    LEGEND: (N_("The legend has {texts}."), N_("A legend names each series.")),
}


class PlotTask(DrawnTask):
    """It takes cases as a FunctionTask does. `order` says whether that of the bars counts, if the lesson is misread."""

    own_libraries = frozenset({"matplotlib"})

    def __init__(
        self, model: Function, title: str = "", hints: Sequence[str] = (), *, order: bool | None = None, **options: Any
    ) -> None:
        super().__init__(model, title, hints, **options)
        self._order = order
        self.lent_as = ()  # or every later answer would seem to need matplotlib

    @cached_property
    def eye(self) -> ChartEye:
        headings = [decode(content[:2000])[0].partition("\n")[0] for content in self.workshop.data.values()]
        given = {value for text in (*headings, *map(shown, self.visible_cases)) for value in values_in(text[:5000])}
        every = [[Chart.of(chart) for chart in each.figures if isinstance(chart[1], str)] for each in self.outcomes]
        marks = ChartMarks(self.brief, every, given, self._order)
        return ChartEye(marks, knows_the_grid=self.key is None or "brief" in self.key)

    def _marked(self) -> Iterator[str]:
        eye, marks = self.eye, self.eye.marks
        every = [chart for each in self.outcomes for chart in drawn(eye.figures_in(each))]
        panels = [panel for chart in every for panel in chart.panels]
        series = [each for panel in panels for each in eye.marked_in(panel)]
        yield tr("The data, and the kind of plot: {kinds}.", kinds=kinds_of(series))
        if len(grids := {grid_of(each) for each in every if each.panels[1:]}) == 1:
            yield tr("The grid of plots: {grid}.", grid=grids.pop())
        if any(each.kind in BARS and isinstance(each.points[0][0], str) for each in series):
            yield tr("Each bar's name, and their order.") if marks.has_order else tr("Each bar's name, in any order.")
        for topic, (given, asked) in TEXTS.items():
            texts = [each.label for each in series] if topic == LEGEND else [getattr(each, topic) for each in panels]
            texts += [each.title for each in every if topic == TITLE]
            wordings = {text: wording for text in texts if (wording := marks.wording_of(text, topic))}
            if wordings and all(is_exact for _, is_exact in wordings.values()) and len(wordings) <= 4:
                yield tr(given, texts=all_of(list(map(as_code, wordings))))
            elif wordings:
                yield tr(asked)
        if colours := dict.fromkeys(filter(None, map(marks.colour_of, series))):
            yield tr("The colours: {colours}.", colours=all_of(list(map(as_code, colours))))
        yield from (tr(TRAITS[e]) for e in TRAITS if marks.counts(e) and any(e in each.traits for each in series))
        if any("log" in each.scales or any(map(marks.has_limits, each.limits)) for each in panels):
            yield tr("The scales of the axes, and any limits that the lesson gives.")
        if marks.counts("files") and any(each.files for each in every):
            yield tr("The plot has to be saved, under the name that the lesson gives.")
        if marks.counts("grid") and any(each.has_a_grid for each in panels):
            yield tr("The plot should have grid lines.")
        if marks.counts("notes") and any(each.notes for each in panels):
            yield tr("Some numbers should be written on the plot.")
        yield tr("All else about its looks is up to you.")
