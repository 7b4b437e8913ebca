"""For a task whose model prints: makes its mark scheme, from the author's files or from an answer key."""

import inspect
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from hangman_lib.judging.comparing.caller import Caller, Spec
from hangman_lib.judging.comparing.oracle import CaseSet
from hangman_lib.judging.comparing.trials import PRINTED
from hangman_lib.judging.criteria import Function
from hangman_lib.judging.scheme.dues import Scheme
from hangman_lib.judging.scheme.forms import HOLE, Form, Source, source_of
from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.options import Options
from hangman_lib.judging.scheme.rows import rows_of
from hangman_lib.judging.scheme.screens import Seen
from hangman_lib.judging.scripts.runner import Runner
from hangman_lib.judging.task import Task
from hangman_lib.judging.tokens import tokens_in
from hangman_lib.kinds.telling import blanked_lines, for_students, for_the_author, kept_words
from hangman_lib.language import N_, tr
from hangman_lib.reporting.results import Report
from hangman_lib.running.cases import Arguments, Subject

OWN_WORDS = N_(
    "The results are in words of the student's own. They tell the cases apart, but a person should read them."
)
LEFT_OUT = N_("The answer omits or moves a value that the lesson may ask for, so a person should look: {lines}.")


class Printing:
    """`cases` are the visible ones, and `programs` the model with its known mistakes."""

    def __init__(
        self, task: Task, options: Options, spec: Spec, cases: Sequence[Any], programs: Sequence[Function]
    ) -> None:
        self._task, self._options, self._spec, self._cases, self._programs = task, options, spec, cases, programs
        self.scheme_of = cache(self._scheme_of)

    def runner(self, spec: Spec, cases: Mapping[CaseSet, list[Arguments]], subject: Subject) -> Runner:
        runner = Runner(spec, cases, subject)
        runner.scheme_of = self.scheme_of
        return runner

    def with_any_doubt(self, report: Report, runner: Caller) -> Report:
        """Words that the lesson does not fix keep their marks. The judge cannot know that they mean the right thing."""
        assert isinstance(runner, Runner)
        if report.passed and self.scheme.answers.doubtful and (forgiven := runner.comparison.reading.forgiven):
            return report._replace(doubt=tr(LEFT_OUT, lines=blanked_lines(forgiven, self.scheme)))
        is_unsure = self.scheme.verdicts and runner.comparison.reading.verdicts.is_unsure
        return report._replace(doubt=tr(OWN_WORDS)) if is_unsure else report

    def recorded(self) -> dict[str, Any]:
        """Return what a key needs. It holds no form that the visible cases do not show."""
        sources = []
        for program in self._programs:
            source = self._source_of(program, self._lesson_for(program))
            rows = (row for run in self._runs(program) for row in rows_of(run, source))
            used = {part for row in rows for field in (*row.spelled, *row.holes) for part in field.key}
            sources.append(source._replace(forms=[form for form in source.forms if form.text in used]))
        return {"lesson": self._lesson_text, "sources": sources}

    def require_options_to_fit(self) -> None:
        task = self._task
        for name in self._options.answers or ():
            if not self._scheme_of(task.model, Options(answers=[name])).answers.keys:
                raise task.workshop.about(task.model, f"`answers` names `{name}`, which the model never prints.")
        for text in self._options.phrases or ():
            if not self._scheme_of(task.model, Options(answers=[], phrases=[text])).phrases:
                raise task.workshop.about(task.model, f"`phrases` has {text!r}, which the model never says.")

    @property
    def kept_words(self) -> list[str]:
        return kept_words(self.scheme)

    @property
    def summary(self) -> str:
        return for_the_author(self.scheme)

    def told(self) -> list[str]:
        runs = [(case, self._spec.oracle.outcome(self._task.model, case)) for case in self._cases]
        dues = [due for case, run in runs for due in self.scheme.due(case, run)]
        asks = any(run.prompts for _, run in runs)
        return list(for_students(self.scheme, dues, asks, is_a_program=isinstance(self._cases[0], dict)))

    @property
    def scheme(self) -> Scheme:
        return self.scheme_of(self._task.model)

    def _scheme_of(self, program: Function, options: Options | None = None) -> Scheme:
        task = self._task
        outcomes = (self._spec.oracle.outcome(program, case) for case in self._cases)
        gives_values = any(step.value is not None for each in outcomes for step in (*each.earlier, each))
        has_other_marks = (
            gives_values or task.is_watched or (task.is_a_function and list(self._spec.aspects) != [PRINTED])
        )
        lesson = self._lesson_for(program) if options is None else Lesson(self._lesson_text, options)
        data = list(task.workshop.data.values())
        return Scheme(self._source_of(program, lesson), lesson, self._runs(program), has_other_marks, data)

    def _lesson_for(self, program: Function) -> Lesson:
        """The answers that an author lists are the model's variables, and not a mistake's."""
        options = self._options
        return Lesson(self._lesson_text, options if program is self._task.model else options._replace(answers=None))

    def _runs(self, program: Function) -> list[Seen]:
        return [Seen.of(case, self._spec.oracle.outcome(program, case)) for case in self._cases]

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
        return "\n".join([*task.workshop.modules.values(), *earlier, own])

    def _source_of(self, program: Function, lesson: Lesson) -> Source:
        key = self._task.key
        if key is None:
            return source_of(self._text_of(program), lesson)
        if "sources" not in key:
            return _from_an_older_key(self._runs(program), key.get("spelled"))
        forms, *rest = key["sources"][self._programs.index(program)]
        return Source([Form(*each) for each in forms], *rest)


def _from_an_older_key(runs: Sequence[Seen], spelled: Sequence[str] | None) -> Source:
    """Before format 3, a key had no forms. A script's listed the words that its model spells out."""
    texts = set()
    lines = [(run, line.text) for run in runs for screen in run.screens for line in screen.lines]
    for run, text in lines:
        for token in reversed(tokens_in(text)):
            if token.is_number or (token.value in run.given if spelled is None else token.value not in spelled):
                text = text[: token.start] + HOLE + text[token.end :]
        texts.add(re.sub(rf"{HOLE}([\s,]*{HOLE})+", HOLE, text.strip()))
    return Source(
        [Form(text, ["computed"] * text.count(HOLE)) for text in sorted(texts, key=lambda each: (-len(each), each))]
    )
