"""Says what counts in a chart beyond its data: whatever of the model's the lesson asks for."""

import re
from collections.abc import Collection, Sequence
from functools import cache

from hangman_lib.judging.brief import ORDER, Brief
from hangman_lib.judging.drawn.colours import names_of
from hangman_lib.judging.tokens import Value, Values, find, values_in
from hangman_lib.running.world.libraries import charts
from hangman_lib.running.world.libraries.charts import Chart, Series

TITLE, XLABEL, YLABEL, LEGEND = "title", "xlabel", "ylabel", "legend"
QUOTE = re.compile(r"""`+"?([^`]+?)"?`+|"([^"]+)"|[“«]([^”»]+)[”»]|\*+([^*]+)\*|(?<!\w)'([^']+)'(?!\w)""")
BOTH_AXES = (
    r"label\w* (on |for |to )?(both|each|the|its|your|all)( two| of the)? ax[ei]s\b|axis (label|title|name)s"
    r"|label+ed axes|axes[^.]{0,20} label|\blabels\b(?! (on|under|of|for) (the |each )?(bar|slice|wedge|tick))|ejes"
)
ONE_AXIS = r"label\w*[^.]{{0,25}}\b({0})\b|\b({0})[- ]?(axis )?((is |should be |must be )?label|title)|eje ({0})"
ASKS = {
    TITLE: r"title|heading|títul",
    XLABEL: f"{BOTH_AXES}|{ONE_AXIS.format('x|horizontal')}",
    YLABEL: f"{BOTH_AXES}|{ONE_AXIS.format('y|vertical')}",
    LEGEND: r"legend|\ba key\b|leyenda",
    "order": ORDER,
    "grid": r"\bgrid(?! of| with|,? \d)|cuadrícula",
    "notes": r"annotat|percentage|autopct|bar_label"
    r"|(write|show|print|put)[^.]{0,40}(above|top of|end of|inside|on) (each|its)",
    charts.LEVEL: r"(horizontal|dashed|dotted|reference|straight|flat) (\w+ ){0,2}line|hline|line (at|across)"
    r"|línea horiz",
    charts.UPRIGHT: r"(vertical|dashed|dotted|reference) (\w+ ){0,2}line|vline|line at|línea vert",
    charts.AREA: r"shad|fill|\barea|stackplot|sombre|área",
    "files": r"\bsave|guard[ae]",
    "top": r"\b(top|bottom|arriba|abajo)\b",
    charts.KEYED: r"colou?r ?(bar|scale)|barra de color",
    charts.ERRORS: r"error ?bar|barras de error",
    charts.DASHED: r"dash|dotted|discontinu",
    charts.MARKED: r"marker|(dot|circle|cross|square)s? (at|on|for) (each|every)|marcador",
}
# What stands before the very words that a text has to have.
LEADS = {
    TITLE: r"title|heading|called|headed|títul",
    XLABEL: r"label|axis|axes|etiquet|\beje",
    YLABEL: r"label|axis|axes|etiquet|\beje",
    LEGEND: r"legend|label|called|named|leyenda",
}
HOLDS_A_VALUE = (
    r"includ|mention|contain|\bnames?\b|\bnaming|with the|followed|gives|shows|where|[{<]|such as|example|e\.g"
)


class ChartMarks:
    """`every` has the model's charts on each visible case, and `given` the words and numbers of their data."""

    def __init__(
        self, brief: Brief, every: Sequence[Sequence[Chart]], given: Collection[Value], order: bool | None
    ) -> None:
        self._brief, self._given = brief, given
        words = [{value for text in _texts_in(each) for value in values_in(text)} for each in every if each]
        self._steady = set.intersection(*words) if words else set()
        self.has_order = self._asks("order") if order is None else order
        self.counts = cache(self._asks)
        self.wording_of = cache(self._wording_of)

    def _asks(self, topic: str) -> bool:
        is_assumed = self._brief.is_bare and topic not in (
            "grid",
            "notes",
            "files",
            "top",
            charts.DASHED,
            charts.MARKED,
            charts.KEYED,
        )
        return is_assumed or self._brief.asks(ASKS[topic])

    def _wording_of(self, text: str, topic: str) -> tuple[Values, bool] | None:
        """Return the words that the learner's text must have, and whether those are all. None leaves the text out."""
        words = values_in(text)
        if not words:
            return None
        if self._brief.is_bare or self._is_spelled_out(words, topic):
            return words, True
        if not self.counts(topic):
            return None
        varying = tuple(each for each in words if each not in self._steady)
        if topic == LEGEND:
            return varying or tuple(each for each in words if set(words) <= set(self._given)), False
        about = [each for each in self._brief.sentences if re.search(LEADS[topic], each.lower())]
        quotes = [set(values_in(found[0])) for each in about for found in QUOTE.finditer(each)]
        steady = {each for each in words if each not in varying}
        if varying and steady and any(map(steady.issubset, quotes)):  # it gives a pattern, or an example
            return words, False
        return varying * any(re.search(HOLDS_A_VALUE, each.lower()) for each in about), False

    def _is_spelled_out(self, words: Values, topic: str) -> bool:
        """A column's name is quoted too, and pandas makes a label of it unasked."""
        is_data = set(words) <= set(self._given) and not self.counts(topic)
        for sentence in () if is_data else self._brief.sentences:
            if not (lead := re.search(LEADS[topic], sentence.lower())):
                continue
            for quote in (each for each in QUOTE.finditer(sentence) if values_in(each[0]) == words):
                is_named_after = re.match(rf" (as|for|on) \w+ (\w+[- ])?({LEADS[topic]})", sentence[quote.end() :])
                is_an_example = re.search(r"(such as|example|e\.g\.|like)\W*$", sentence[: quote.start()])
                if (quote.start() > lead.start() or is_named_after) and not is_an_example:
                    return True
            leads = re.finditer(rf"(?i)(?:{LEADS[topic]})\w*:? (?:is |it |as )?(?=(?-i:[A-Z]))", sentence)
            if any(find(words, values_in(sentence[each.end() :]))[:1] == [0] for each in leads):
                return True
        return False

    def colour_of(self, series: Series) -> str:
        """Return the name of its colour, if the lesson asks for that."""
        return next((name for name in names_of(series.colour) if self._brief.asks(rf"\b{name}\b")), "")

    def has_limits(self, limits: Sequence[float]) -> bool:
        ends = r"\b.*\b".join(re.escape(f"{abs(each):g}") for each in limits if each == round(each, 3))
        return bool(limits) and self._brief.asks(rf"^(?=.*(axis|limit|lim\b|\beje)).*\b{ends}\b")


def _texts_in(every: Sequence[Chart]) -> list[str]:
    panels = [panel for chart in every for panel in chart.panels]
    texts = [text for each in panels for text in (each.title, each.xlabel, each.ylabel)]
    return [*texts, *(each.title for each in every), *(series.label for each in panels for series in each.series)]
