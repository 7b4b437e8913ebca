"""For a task whose model prints: makes its mark scheme, and tells it to the students and the author."""

import inspect
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from hangman_lib.judging.comparing.caller import Caller, Spec
from hangman_lib.judging.comparing.oracle import CaseSet
from hangman_lib.judging.comparing.trials import PRINTED
from hangman_lib.judging.criteria import Function
from hangman_lib.judging.scripts.forms import COMPUTED, HOLE, Form, Source, source_of
from hangman_lib.judging.scripts.lesson import Lesson
from hangman_lib.judging.scripts.model import rows_of
from hangman_lib.judging.scripts.output import Seen
from hangman_lib.judging.scripts.runner import Runner
from hangman_lib.judging.scripts.scheme import Due, Scheme
from hangman_lib.judging.tokens import tokens_in, values_in
from hangman_lib.language import N_, all_of, ntr, tr
from hangman_lib.reporting.results import Report
from hangman_lib.running.cases import Arguments, Subject
from hangman_lib.wording import as_code, listed, shortened

if TYPE_CHECKING:
    from hangman_lib.kinds.function import FunctionTask

BLANK = "[…]"
MOST_LISTED = 12
OWN_WORDS = N_(
    "The results are in words of the student's own. They tell the cases apart, but a person should read them."
)


class Printing:
    """`programs` are the model and its known mistakes, and `aspects` all that a call is judged by."""

    def __init__(self, task: "FunctionTask", programs: Sequence[Function], aspects: Sequence[str]) -> None:
        self._task, self._programs, self._aspects = task, programs, aspects
        self.scheme_of = cache(self._scheme_of)

    def runner(self, spec: Spec, cases: Mapping[CaseSet, list[Arguments]], subject: Subject) -> Runner:
        runner = Runner(spec, cases, subject)
        runner.scheme_of = self.scheme_of
        return runner

    def with_any_doubt(self, report: Report, runner: Caller) -> Report:
        """Words that the lesson does not fix keep their marks. The judge cannot know that they mean the right thing."""
        assert isinstance(runner, Runner)
        is_unsure = self._scheme.verdicts and runner.comparison.reading.phrases.is_unsure
        return report._replace(doubt=tr(OWN_WORDS)) if is_unsure else report

    def recorded(self) -> dict[str, Any]:
        """Return what a key needs. It holds no form that the visible cases do not show."""
        sources = []
        for program in self._programs:
            source = self._source_of(program)
            rows = (row for run in self._runs(program) for row in rows_of(run, source))
            used = {part for row in rows for field in (*row.spelled, *row.holes) for part in field.piece.key}
            sources.append(source._replace(forms=[form for form in source.forms if form.text in used]))
        return {"lesson": self._lesson_text, "sources": sources}

    def require_options_to_fit(self) -> None:
        task, scheme = self._task, self._scheme
        for name in task.options.answers or ():
            alone = Scheme(source_of(self._text_of(task.model), [name]), scheme.lesson, self._runs(task.model), True)
            if not alone.keys:
                raise task.workshop.about(task.model, f"`answers` names `{name}`, which the model never prints.")
        for text in task.options.phrases or ():
            if not Scheme(
                self._source_of(task.model), Lesson("", task.options._replace(phrases=[text])), [], True
            ).phrases:
                raise task.workshop.about(task.model, f"`phrases` has {text!r}, which the model never says.")

    def kept_words(self) -> list[str]:
        return [each.text for each in (self._scheme.phrases | self._scheme.verdicts).values()]

    def summary(self) -> str:
        """Show the author what counts, so that they see at once if that is not what they meant."""
        scheme, kept = self._scheme, [values_in(each) for each in self.kept_words()]
        rows = (row for rows in scheme.runs for row in rows if not scheme.has_answers(row) and row.spelled)
        free = {
            row.spelled[0].values: row.text for row in rows if not any(set(k) <= set(values_in(row.text)) for k in kept)
        }
        parts = {"Answers": self._answer_lines, "Phrases": self.kept_words(), "Free wording": list(free.values())}
        texts = {
            name: [repr(shortened(each.strip(), 50)) for each in part[:MOST_LISTED]] for name, part in parts.items()
        }
        return " ".join(f"{name}: {listed(each)}." for name, each in texts.items() if each)

    def told(self) -> Iterator[str]:
        scheme, lesson, layout = self._scheme, self._scheme.lesson, self._scheme.layout
        due = {phrase for each in self._dues for phrase in each.phrases}
        if phrases := [
            as_code(each.text) for values, each in (scheme.phrases | scheme.verdicts).items() if values in due
        ]:
            yield tr("Say {phrases}, each when it applies and at no other time.", phrases=all_of(phrases))
        if self._answer_lines:
            yield tr(
                "Show a value for each {blank}, in this order, and no more often than the task needs: {lines}.",
                blank=as_code(BLANK),
                lines=", ".join(map(as_code, self._answer_lines)),
            )
        if any(each.must_speak for each in self._dues):
            yield tr("Show a message where the lesson asks for one.")
        yield from self._about_numbers()
        if any(each.whole_lines for each in self._dues) and lesson.options.layout is not False:
            yield tr("The layout counts, line for line and space for space.")
        elif any(answer.place.column for each in self._dues for answer in each.answers):
            yield tr("Give each row a line of its own, and line up the columns.")
        elif any(any(answer.place) for each in self._dues for answer in each.answers):
            yield tr("Break the lines as the lesson does. The spacing is up to you.")
        if pieces := [piece for each in self._dues for piece in each.written]:
            is_cased = lesson.has_case and any(each.lower() != each.upper() for each in pieces)
            yield tr("Capital letters and signs count in an answer.") if is_cased else tr("Signs count in an answer.")
        runs = [self._task.oracle.outcome(self._task.model, case) for case in self._task.visible_cases]
        if any(run.prompts for run in runs):
            yield tr("Ask for input only as the lesson says, and in its order.")
        if lesson.has_status and not self._task.is_a_function:
            yield tr("End with an error status where the lesson says so, and at no other time.")
        if scheme.keys or due or layout.signs:
            yield tr("All other wording is up to you.")

    def _about_numbers(self) -> Iterator[str]:
        lesson = self._scheme.lesson
        if lesson.options.tolerance is not None:
            yield tr("A number may be off by {tolerance}.", tolerance=lesson.options.tolerance)
        for places in sorted(lesson.places & set(self._scheme.places.values())):
            lines = self._lines_with(lambda key: self._scheme.places[key] == places)  # noqa: B023
            lead = ntr("Give {count} decimal place", "Give {count} decimal places", places)
            yield f"{lead}." if lines == self._answer_lines else f"{lead}: {', '.join(map(as_code, lines))}."

    @cached_property
    def _answer_lines(self) -> list[str]:
        return self._lines_with(lambda key: True)

    def _lines_with(self, is_wanted: Any) -> list[str]:
        """Return one of the model's lines for each answer, with blanks for values. The longest run gives their order."""
        scheme, lines, done = self._scheme, list[str](), set[object]()
        for row in (row for rows in sorted(scheme.runs, key=len, reverse=True) for row in rows):
            keys = {field.piece.key for field in row.holes if field.piece.key in scheme.keys and field.tokens}
            if any(map(is_wanted, keys - done)):
                text = row.text
                for start, end, key, _ in sorted((field.piece for field in row.holes), key=lambda each: -each.start):
                    text = text[:start] + BLANK + text[end:] if key in keys else text
                lines.append(
                    re.sub(
                        rf"{re.escape(BLANK)}(\W*{re.escape(BLANK)}){{4,}}",
                        f"{BLANK} {BLANK} ...",
                        " ".join(text.split()),
                    )
                )
                done |= keys
        return list(dict.fromkeys(lines))[:MOST_LISTED]

    @property
    def _scheme(self) -> Scheme:
        return self.scheme_of(self._task.model)

    @cached_property
    def _dues(self) -> list[Due]:
        task = self._task
        return [
            due for case in task.visible_cases for due in self._scheme.due(case, task.oracle.outcome(task.model, case))
        ]

    def _scheme_of(self, program: Function) -> Scheme:
        task = self._task
        outcomes = (task.oracle.outcome(program, case) for case in task.visible_cases)
        gives_values = any(step.value is not None for each in outcomes for step in (*each.earlier, each))
        has_other_marks = gives_values or (task.is_a_function and list(self._aspects) != [PRINTED])
        return Scheme(
            self._source_of(program), Lesson(self._lesson_text, task.options), self._runs(program), has_other_marks
        )

    def _runs(self, program: Function) -> list[Seen]:
        return [Seen.of(case, self._task.oracle.outcome(program, case)) for case in self._task.visible_cases]

    @property
    def _lesson_text(self) -> str:
        task = self._task
        if task.key and "lesson" in task.key:
            return str(task.key["lesson"])
        methods = inspect.getmembers(task.model, inspect.isfunction) if inspect.isclass(task.model) else ()
        docstrings = (inspect.cleandoc(each.__doc__ or "") for each in (task.model, *(each for _, each in methods)))
        return "\n\n".join([task.lesson, *docstrings])

    def _text_of(self, program: Function) -> str:
        """Return its source, with that of the modules and earlier tasks that it may print through."""
        task = self._task
        own = task.model_source if program is task.model else task.workshop.source_of(program)
        earlier = (each.model_source for each in task.earlier if each.lent_as and each.name in own)
        return "\n".join([*task.modules.values(), *earlier, own])

    def _source_of(self, program: Function) -> Source:
        key = self._task.key
        if key is None:
            return source_of(
                self._text_of(program), self._task.options.answers if program is self._task.model else None
            )
        if "sources" not in key:
            return _from_an_older_key(self._runs(program), key.get("spelled"))
        forms, *rest = key["sources"][self._programs.index(program)]
        return Source([Form(*each) for each in forms], *rest)


def _from_an_older_key(runs: Sequence[Seen], spelled: Sequence[str] | None) -> Source:
    """Before format 3, a key had no forms. A script's listed the words that its model spells out."""
    texts = set()
    for run, text in ((run, line.text) for run in runs for screen in run.screens for line in screen.lines):
        for token in reversed(tokens_in(text)):
            if token.is_number or (token.value in run.given if spelled is None else token.value not in spelled):
                text = text[: token.start] + HOLE + text[token.end :]
        texts.add(re.sub(rf"{HOLE}([\s,]*{HOLE})+", HOLE, text.strip()))
    return Source(
        [Form(text, [COMPUTED] * text.count(HOLE)) for text in sorted(texts, key=lambda each: (-len(each), each))]
    )
