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
from hangman_lib.judging.scheme.dues import Due, Scheme
from hangman_lib.judging.scheme.forms import HOLE, Form, Source, source_of
from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.options import Options
from hangman_lib.judging.scheme.rows import Key, rows_of
from hangman_lib.judging.scheme.screens import Seen
from hangman_lib.judging.scripts.runner import Runner
from hangman_lib.judging.tokens import tokens_in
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
        is_unsure = self._scheme.verdicts and runner.comparison.reading.verdicts.is_unsure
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
        for name in task.options.answers or ():
            if not self._scheme_of(task.model, Options(answers=[name])).answers.keys:
                raise task.workshop.about(task.model, f"`answers` names `{name}`, which the model never prints.")
        for text in task.options.phrases or ():
            if not self._scheme_of(task.model, Options(answers=[], phrases=[text])).phrases:
                raise task.workshop.about(task.model, f"`phrases` has {text!r}, which the model never says.")

    def kept_words(self) -> list[str]:
        scheme = self._scheme
        verdicts = (part for text in scheme.verdicts.values() for part in text.split(" … "))
        return [*(phrase.text for phrase in scheme.phrases.values()), *verdicts]

    def summary(self) -> str:
        """Show the author what counts, so that they see at once if that is not what they meant."""
        scheme, answers, kept = self._scheme, self._scheme.answers, self.kept_words()
        rows = (row for rows in scheme.runs for row in rows if row.spelled and not answers.of(row))
        free = {row.wording: row.text for row in rows if not any(each in row.text for each in kept)}
        parts = {
            "Answers": self._lines_with(answers.keys - answers.unasked),
            "Values that may be left out, as the lesson does not seem to ask for them": self._lines_with(
                answers.unasked
            ),
            "Phrases": [phrase.text for phrase in scheme.phrases.values()],
            "Verdicts, in any words": list(scheme.verdicts.values()),
            "Free wording": list(free.values()),
        }
        texts = {
            name: [repr(shortened(each.strip(), 60)) for each in part[:MOST_LISTED]] for name, part in parts.items()
        }
        return " ".join(f"{name}: {listed(each)}." for name, each in texts.items() if each)

    def told(self) -> Iterator[str]:
        scheme, lesson, answers = self._scheme, self._scheme.lesson, self._scheme.answers
        if phrases := [as_code(each.text) for each in (scheme.phrases | scheme.names).values()]:
            yield tr("Say {phrases}, each when it applies and at no other time.", phrases=all_of(phrases))
        if verdicts := [as_code(text) for values, text in scheme.verdicts.items() if values not in scheme.names]:
            yield tr("Say in your own words when these apply: {verdicts}.", verdicts=", ".join(verdicts))
        if any(due.must_speak for due in self._dues):
            yield tr("Show a message where the lesson asks for one.")
        if lines := self._lines_with(answers.keys - answers.unasked):
            lead = tr("Show an answer for each {blank}, in this order:", blank=as_code(BLANK))
            yield f"{lead} {', '.join(map(as_code, lines))}."
        if lines := self._lines_with(answers.unasked):
            lead = tr("These may be left out, but have to be right if you show them:")
            yield f"{lead} {', '.join(map(as_code, lines))}."
        yield from self._about_numbers()
        yield from self._about_layout()
        if any(self._task.oracle.outcome(self._task.model, case).prompts for case in self._task.visible_cases):
            yield tr("Ask for input only as the lesson says, and in its order.")
        if lesson.has_status and not self._task.is_a_function:
            yield tr("End with an error status where the lesson says so, and at no other time.")
        if answers.keys or phrases or verdicts or scheme.layout.signs:
            yield tr("All other wording is up to you.")

    def _about_numbers(self) -> Iterator[str]:
        lesson, answers = self._scheme.lesson, self._scheme.answers
        if lesson.options.tolerance is not None:
            yield tr("A number may be off by {tolerance}.", tolerance=lesson.options.tolerance)
        for places in sorted(lesson.places):
            numbers = (key for key in answers.keys - answers.unasked if answers.uses[key][0][1].tokens[:1])
            keys = {key for key in numbers if answers.uses[key][0][1].tokens[0].is_number}
            if lines := self._lines_with({key for key in keys if answers.places[key] == places}):
                lead = ntr("Give {count} decimal place in:", "Give {count} decimal places in:", places)
                yield f"{lead} {', '.join(map(as_code, lines))}."

    def _about_layout(self) -> Iterator[str]:
        lesson, places = self._scheme.lesson, [answer.place for due in self._dues for answer in due.answers]
        if any(due.whole_lines for due in self._dues) and lesson.options.layout is not False:
            yield tr("The layout counts, line for line and space for space.")
        elif any(place.column for place in places):
            yield tr("Give each row a line of its own, and line up the columns.")
        elif any(place.starts_a_line for place in places):
            yield tr("Give each row a line of its own. The spacing is up to you.")
        elif any(place.stays_on_the_line for place in places):
            yield tr("Keep on one line what the lesson puts on one line.")
        if pieces := [piece for due in self._dues for piece in due.written]:
            has_case = lesson.has_case and any(each.lower() != each.upper() for each in pieces)
            yield tr("Capital letters and signs count in an answer.") if has_case else tr("Signs count in an answer.")

    def _lines_with(self, keys: set[Key]) -> list[str]:
        """Return one of the model's lines for each of these answers, which are blanked. The longest run comes first."""
        lines, left = [], set(keys)
        for row in (row for rows in sorted(self._scheme.runs, key=len, reverse=True) for row in rows):
            if any(hole.key in left and hole.tokens for hole in row.holes):
                text = row.text
                for hole in reversed(row.holes):
                    if hole.filling != "constant" or hole.key in keys:
                        text = text[: hole.start] + (BLANK if hole.key in keys else "…") + text[hole.end :]
                lines.append(re.sub(rf"(\S*{re.escape(BLANK)}\S* ){{5,}}", f"{BLANK} … ", " ".join(text.split())))
                left -= {hole.key for hole in row.holes}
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

    def _scheme_of(self, program: Function, options: Options | None = None) -> Scheme:
        task = self._task
        outcomes = (task.oracle.outcome(program, case) for case in task.visible_cases)
        gives_values = any(step.value is not None for each in outcomes for step in (*each.earlier, each))
        has_other_marks = gives_values or (task.is_a_function and list(self._aspects) != [PRINTED])
        lesson = self._lesson_for(program) if options is None else Lesson(self._lesson_text, options)
        return Scheme(self._source_of(program, lesson), lesson, self._runs(program), has_other_marks)

    def _lesson_for(self, program: Function) -> Lesson:
        """The answers that an author lists are the model's variables, and not a mistake's."""
        options = self._task.options
        return Lesson(self._lesson_text, options if program is self._task.model else options._replace(answers=None))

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
