"""Tasks whose function is called on cases, and whose answers are compared with the model's."""

import inspect
import pickle
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Self

from hangman_lib.judging.answer import VISIBLE_CASES, Way
from hangman_lib.judging.comparing.caller import COPY_THE_TABLE, Caller, Spec
from hangman_lib.judging.comparing.diagnosis import PRINTS, Symptom
from hangman_lib.judging.comparing.edges import nudged
from hangman_lib.judging.comparing.errors import as_asked
from hangman_lib.judging.comparing.oracle import CaseSet, Imitation, Oracle, files_written
from hangman_lib.judging.comparing.sessions import LONGEST_CUT, shorter_than, statements_of
from hangman_lib.judging.comparing.trials import (
    ARGUMENTS,
    DRAWN,
    FILES,
    PRINTED,
    RETURNED,
    VERBS,
    Same,
    seen,
    with_real_tables,
)
from hangman_lib.judging.criteria import Criterion, Function, require_parameters, require_points
from hangman_lib.judging.scheme.options import Options
from hangman_lib.kinds.mistakes import Decorated, TaskWithMistakes
from hangman_lib.language import N_, Language, all_of, sentences, spoken, tr
from hangman_lib.reporting.results import Finding, Report
from hangman_lib.running.cases import Arguments, Subject
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.problems import EXITED
from hangman_lib.source.program import Helper
from hangman_lib.source.statements import Kind, Statements, statements_in
from hangman_lib.tables import tables_in
from hangman_lib.values import KNOWN_TYPES, copied, equal, is_known, is_unchanged, read, shown, written
from hangman_lib.wording import as_code, listed, shortened

if TYPE_CHECKING:
    from hangman_lib.judging.brief import Brief
    from hangman_lib.judging.comparing.tables import TableRules
    from hangman_lib.kinds.printing import Printing

JUDGED_BY = {
    DRAWN: "what it draws",
    RETURNED: "what it returns",
    PRINTED: "what it prints",
    ARGUMENTS: "how it leaves its arguments",
    FILES: "the files that it writes",
}
MOST_CUTS = 200  # shorter forms of its sessions that a key holds, to show in place of a long one


class FunctionTask(TaskWithMistakes):
    """`same(got, expected)` says whether an answer is right; `valid(*arguments)`, which calls the lesson promises.

    `valid_when` says that in words, to a learner who tries other arguments in the explorer. `compare` lists what is
    judged, of "returned", "printed" and "arguments". Without it, that is whatever the model gives.

    What is printed is marked as the model and the lesson say. These overrule them: `answers` lists the printed
    variables that count, `phrases` what has to be said, `tolerance` how far off a number may be, and `layout`, `exact`
    and `exit_status` say whether those count. So do `row_order` and `index`, for a table that is returned.
    """

    private_arguments = ("valid", "about", "answers")
    case_forms: ClassVar = "a tuple of plain values for each call, as in `yield (3,)`"
    calls_directly: ClassVar = True  # the model needs nothing of a subject but its files

    def __init__(
        self,
        model: Function,
        title: str = "",
        hints: Sequence[str] = (),
        *,
        same: Same = equal,
        valid: Callable[..., object] | None = None,
        valid_when: str = N_("Compare the examples above."),
        compare: Sequence[str] = (),
        answers: Sequence[str] | None = None,
        phrases: Sequence[str] | None = None,
        tolerance: float | None = None,
        layout: bool | None = None,
        exact: bool | None = None,
        exit_status: bool | None = None,
        row_order: bool | None = None,
        index: bool | None = None,
        **options: Any,
    ) -> None:
        super().__init__(model, title, hints, **options)
        self.same, self.valid, self.valid_when = same if same is equal else with_real_tables(same), valid, valid_when
        self._table_options = row_order, index
        require_parameters(same, 2, "`same`", "(got, expected)")
        require_parameters(valid, len(self.parameters), "`valid`", "the model's arguments")
        self._compare = [compare] if isinstance(compare, str) else list(compare)
        if not set(self._compare) <= set(VERBS):
            raise ValueError(f"`compare` may list {listed(list(VERBS))}")
        self.options = Options(answers, phrases, tolerance, layout, exact, exit_status).checked()
        self.case_sets: list[CaseSet] = []
        self.symptoms: list[Symptom] = []
        self._generators: list[Function] = []
        self.known_advice.add(PRINTS)

    def cases(
        self,
        points: float = 1,
        same: Same | None = None,
        about: Callable[..., object] | None = None,
        how: str = "",
        basic: bool = False,
    ) -> Callable[[Decorated], Decorated]:
        """Add a criterion: the answer is right on all the arguments that the decorated function yields.

        `how` says how to go about it, to a learner whose own mistake cannot be named. While a `basic` criterion
        fails, a later one may go wrong for that reason alone, so it is left unjudged and not crossed out.
        """

        def register(cases: Decorated) -> Decorated:
            require_parameters(cases, 1, "A set of cases", "(random)")
            require_parameters(same, 2, "`same`", "(got, expected)")
            case_set = CaseSet(
                partial(self._drawn, cases),
                cases.__code__.co_firstlineno,
                with_real_tables(same) if same else self.same,
                about,
                is_loose=same is not None,
                approach=how,
                is_basic=basic,
            )
            self.case_sets.append(case_set)
            self._generators.append(cases)
            self.add(Criterion.of(cases, points, partial(self._expect_right, case_set)))
            return cases

        require_points(points)
        return register

    def forbid_side_effects(self, points: float = 1) -> None:
        """Add the criterion that a call leaves nothing changed."""
        title = N_("A call changes neither its arguments nor the next call's answer.")
        test = Caller.expect_no_side_effects
        self.add(Criterion("no_side_effects", title, points, test, needs_a_pass=True, comes_last=True))

    def symptom(self, message: str) -> Callable[[Decorated], Decorated]:
        """Add a test of `(got, expected)`. A learner whose wrong answers all meet it is told `message`."""

        def register(shows: Decorated) -> Decorated:
            require_parameters(shows, 2, "A symptom", "(got, expected)")
            self.symptoms.append(Symptom(message, with_real_tables(shows)))
            return shows

        self._add_advice(message)
        return register

    def prove(self, twin: Self, seed: str) -> None:
        model, again = self._imitating(self.model, seed), twin._imitating(twin.model, seed)
        refusal, first_cases = self.workshop.about, self._generators[0]
        if written(list(model.cases.values())) != written(list(again.cases.values())):
            raise refusal(first_cases, "Two runs give different cases. Draw only from the `random` that is passed in.")
        for trial, other in zip(model.all_trials, again.all_trials, strict=True):
            case = shortened(shown(trial.arguments))
            if written(trial.answer) != written(other.answer):
                raise refusal(self.model, f"Two runs of the model differ on {case}.")
            if not trial.judge and not is_known((trial.arguments, trial.answer)):
                gives = f"{case} gives {shortened(shown(trial.answer[0]))}"
                raise refusal(self.model, f"Cases and answers must be made of {KNOWN_TYPES}. {gives}.")
            if self.valid and not trial.judge and not self.valid(*copied(trial.arguments)):
                raise refusal(self.valid, f"`valid` refuses the task's own case {case}.")
        trials = [(trial, case_set.same) for case_set, trials in model.trials.items() for trial in trials]
        for constant, _ in trials if not any(trial.judge for trial, _ in trials) else ():
            if all(trial._replace(got=constant.got).is_right(same) for trial, same in trials):
                trouble = f"A constant, {shortened(shown(constant.answer[0]))}, is right on every case."
                raise refusal(first_cases, f"{trouble} Add cases with other answers.")
        if self.printing:
            self.printing.require_options_to_fit()
        elif self.options != Options():
            raise refusal(self.model, "The task's options are about what is printed, and the model prints nothing.")
        for _, program in self.mistakes:
            if all(map(self._imitating(program, seed).passes, self.case_sets)):
                trouble = f"No case catches the mistake `{program.__name__}`."
                raise refusal(program, f"{trouble} Add a fixed one on which it goes wrong.")

    def proof_summary(self) -> str:
        printed = self.printing.summary if self.printing else ""
        tables = self._spec.tables.told() if self._spec.tables else ()
        return sentences(f"It is judged by {self._judged_by()}.", printed, *tables, self._errors_expected())

    def _judged_by(self) -> str:
        return listed([JUDGED_BY[each] for each in self._spec.aspects])

    def told(self) -> list[str]:
        if not self.workshop.file:  # our own lessons say it all
            return super().told()
        runs = [(case, self.oracle.outcome(self.model, case)) for case in self.visible_cases]
        # A file whose name is an argument or is typed has no name of its own.
        names = sorted(
            {name for case, run in runs for name in files_written(case, run) if name not in shown(_without_files(case))}
        )
        files = tr(
            "Write {files}. The text has to be exactly as described.", files=all_of(list(map(as_code, names[:5])))
        )
        is_written = any(seen(run, FILES) for _, run in runs) and FILES in self._spec.aspects
        files = files if names else tr("The text of the file that you write has to be exactly as described.")
        marks = [each for part in (self.printing, self._spec.tables) if part for each in part.told()]
        return [*marks, *[files] * is_written, *super().told()]

    def kept_words(self) -> Collection[str]:
        return self.printing.kept_words if self.printing else ()

    @property
    def visible_cases(self) -> list[Any]:
        return [case for each in self._cases(VISIBLE_CASES).values() for case in each]

    @cached_property
    def printing(self) -> "Printing | None":
        """How what it prints is marked, if that may count."""
        if PRINTED not in self._spec.aspects and all(type(case) is tuple for case in self.visible_cases):
            return None
        from hangman_lib.kinds.printing import Printing  # most checks need not wait for it to load

        return Printing(self, self.options, self._spec, self.visible_cases, self._programs)

    def _errors_expected(self) -> str:
        """A slip in the model or in a case would look just like an error that is meant, so the author is shown each."""
        runs = ((case, self.oracle.outcome(self.model, case)) for case in self.visible_cases if type(case) is not tuple)
        errors = {
            step.problem.kind: statements_of(case)[place]
            if isinstance(case, str)
            else " ".join(case["argv"] + case["typed"])
            for case, run in runs
            for place, step in enumerate((*run.earlier, run))
            if step.problem and step.problem.kind != EXITED
        }
        named = [f"{kind} on `{shortened(where, 40)}`" for kind, where in errors.items()]
        return f"Is this meant? Answers must fail where the model gives {listed(named)}." if named else ""

    def private_functions(self) -> list[Function]:
        return [*self._programs, *self._generators]

    def recorded_key(self) -> Mapping[str, Any]:
        """Record the visible cases, and the smallest call that shows each known mistake."""
        from hangman_lib.judging.comparing.answer_key import recorded

        model, *wrong = (self._imitating(program, VISIBLE_CASES) for program in self._programs)
        smallest = (each.smallest(each.all_trials, lambda trial: not model.accepts(trial)) for each in wrong)
        spares = [trial.arguments for trial in smallest if trial]
        sessions = sorted((each.arguments for each in model.all_trials if isinstance(each.arguments, str)), key=len)
        shapes = {
            re.sub(r"\d+|'.*?'", "", each): each for each in sessions[::-1] if len(statements_of(each)) <= LONGEST_CUT
        }
        cuts = (cut for each in reversed(shapes.values()) for cut in shorter_than(each, LONGEST_CUT))
        spares += islice(filter(self.oracle.knows, dict.fromkeys(cuts)), MOST_CUTS)
        return {
            "aspects": self._spec.aspects,
            "needs": self.also_needs,
            **({"brief": self._brief_texts} if self._spec.tables or self.is_watched else {}),
            **(self.printing.recorded() if self.printing else {}),
            **recorded(self.oracle, self._programs, model.cases, spares),
        }

    def examiner_for(self, subject: Subject, seed: str, way: Way) -> Caller:
        return self.caller_for(subject, seed)

    def caller_for(self, subject: Subject, seed: str = VISIBLE_CASES) -> Caller:
        with self.workshop.blamed():
            spec = self._spec._replace(valid_when=tr(self.valid_when))
            return self._caller(spec, self._cases(seed), subject)

    def _caller(self, spec: Spec, cases: Mapping[CaseSet, list[Arguments]], subject: Subject) -> Caller:
        return (self.printing.runner if self.printing else Caller)(spec, cases, subject)

    def examine(self, subject: Subject, seed: str) -> Report:
        report = self.verdict(caller := self.caller_for(subject, seed))
        is_partly_right = seed != VISIBLE_CASES and report.points and not report.passed and not self.key
        if is_partly_right and caller.is_a_table_of(cache(partial(self.caller_for, subject))):
            return self._forfeited(
                report, Finding(tr("Your code is right on the check's cases, and on few others.")), ""
            )
        if (
            self._spec.tables
            and report.passed
            and "no_side_effects" not in self.worth
            and RETURNED in self._spec.aspects
        ):
            report = self._with_any_changed_table(report, caller)
        return self.printing.with_any_doubt(report, caller) if self.printing and report.points else report

    def _with_any_changed_table(self, report: Report, caller: Caller) -> Report:
        """That costs nothing where the author has not forbidden it, but the learner should know."""
        calls = (each for each in caller.all_trials if not each.judge and tables_in(each.got.arguments))
        is_changed = any(each.got.arguments != each.expected.arguments for each in calls)
        remark = sentences(tr("Your function changed the table that it was given."), tr(COPY_THE_TABLE))
        return report._replace(remarks=(*report.remarks, remark)) if is_changed else report

    @cached_property
    def also_needs(self) -> Sequence[str]:
        """What the cases name of the author's other functions, classes and variables."""
        if self.key is not None:
            return self.key.get("needs", ())  # type: ignore[no-any-return]
        if not self.workshop.file:
            return ()
        with self.workshop.blamed():
            cases = [case for each in self.case_sets for case in each.cases(self.random_for(VISIBLE_CASES))]
        sessions = [statements_in(case) for case in cases if isinstance(case, str)]
        named = {name for each in sessions for name in _loaded(each) - _bound(each)}
        imported = named & _bound([each for each in self.workshop.statements if each.kind is Kind.IMPORT])
        if imported:
            raise self.workshop.about(
                self._generators[0], f"A case uses `{min(imported)}`. Import it in the case itself."
            )
        return sorted(named & _bound(self.workshop.statements) - {self.name})

    def _drawn(self, generator: Function, random: Random) -> list[Any]:
        with self.workshop.open():
            # Copied as they come, since a generator may go on to change what it yielded.
            cases = [self._as_a_case(case, generator) for case in generator(random) or ()]
        return cases or [self._as_a_case(None, generator)]

    def _as_a_case(self, case: Any, generator: Function) -> Any:
        with suppress(pickle.PicklingError, TypeError, AttributeError):
            if type(case) is tuple:
                return copied(case)
        with suppress(SyntaxError):
            if isinstance(case, str) and (lines := statements_of(case)) and _loaded(statements_in(case)):
                if private := re.search(r"\._+\w*[^\W_]\b(?!_)", case):
                    raise self.workshop.about(
                        generator, f"A case uses `{private[0]}`, but private names are the learner's own."
                    )
                return "\n".join(lines)
        trouble = f"`{generator.__name__}` must yield {self.case_forms}, or a string of statements."
        raise self.workshop.about(generator, trouble)

    def _subject_of(self, program: Function) -> Subject:
        stand_in = None if program is self.model else Helper.of(program.__name__, self.workshop.source_of(program))
        return self._running(self.model_source, stand_in)

    def _running(self, source: str, stand_in: Helper | None = None) -> Subject:
        return LocalSubject(self.program_of(source, stand_in))

    def _expect_right(self, case_set: CaseSet, caller: Caller) -> None:
        caller.expect_right(case_set)
        # Each case starts afresh, which would pass a function that is right only on its first call.
        if case_set is self.case_sets[-1] and "no_side_effects" not in self.worth:
            caller.expect_no_memory()

    def _imitating(self, program: Function, seed: str) -> Caller:
        return self.caller_for(Imitation(self.oracle, program), seed)

    @cached_property
    def oracle(self) -> Oracle:
        if not self.key:
            edges = list(map(self._running, nudged(self.model_source))) if self.workshop.file else []
            return Oracle(
                self.model,
                self.workshop,
                self._subject_of,
                edges,
                self.calls_directly,
                lambda error: as_asked(error, self.brief),
            )
        from hangman_lib.judging.comparing.answer_key import AnswerKey

        return AnswerKey(self.key, self._programs, self.case_sets)

    @cached_property
    def _cases(self) -> Callable[[str], dict[CaseSet, list[Arguments]]]:
        """Gives the cases for a seed. A whole class gets the same, so they are drawn once in each language."""

        @cache
        def draw(seed: str, language: Language) -> dict[CaseSet, list[Arguments]]:
            random = self.random_for(seed)
            drawn = {each: self.oracle.cases(each, random) for each in self.case_sets}
            for cases, generator in zip(drawn.values(), self._generators, strict=True):
                if pinned := self.pinned.get(generator.__name__):
                    known = set(map(written, cases))
                    cases += [read(each) for each in pinned if each not in known]
            return drawn

        return lambda seed: draw(seed, spoken())

    @cached_property
    def _spec(self) -> Spec:
        aspects = self._compare or (self.key or {}).get("aspects") or self._models_aspects()
        valid = None if self.key else self.valid  # a key cannot answer a call that has been cut down
        advice = self.mistakes, self.symptoms
        spec = Spec(self.name, self.model, self.oracle, self.same, aspects, *advice, valid, self.valid_when)
        return spec._replace(tables=self._table_rules()) if "pandas" in self.libraries or self._has_a_brief else spec

    def _table_rules(self) -> "TableRules | None":
        from hangman_lib.judging.comparing.tables import TableRules

        outcomes = (self.oracle.outcome(self.model, case) for case in self.visible_cases)
        steps = (step for each in outcomes for step in (*each.earlier, each))
        tables = [table for each in steps for table in tables_in(each.arguments if each.value is None else each.value)]
        return TableRules(self.brief, tables, *self._table_options) if tables and not self.is_watched else None

    @cached_property
    def brief(self) -> "Brief":
        from hangman_lib.judging.brief import Brief

        return Brief(*self._brief_texts)

    @property
    def _brief_texts(self) -> list[str]:
        return (self.key or {}).get("brief") or [self.lesson, inspect.cleandoc(self.model.__doc__ or "")]

    @property
    def _has_a_brief(self) -> bool:
        return "brief" in (self.key or {})

    def _models_aspects(self) -> list[str]:
        """A model that sorts its argument on the way to an answer does not ask the same of a learner."""
        cases = [case for case in self.visible_cases if type(case) is tuple]
        outcomes = [self.oracle.outcome(self.model, case) for case in cases]
        returns = any(outcome.value is not None for outcome in outcomes)
        prints = any(seen(outcome, PRINTED) for outcome in outcomes)
        changes = not returns and not all(map(is_unchanged, (each.arguments for each in outcomes), cases))
        writes = any(seen(each, FILES) for each in outcomes)
        found = {RETURNED: returns, PRINTED: prints, ARGUMENTS: changes, FILES: writes}
        return [aspect for aspect, has in found.items() if has] or [RETURNED]


def _without_files(case: Any) -> Any:
    return {**case, "files": {}} if isinstance(case, dict) else case


def _bound(statements: Statements) -> set[str]:
    return {name for each in statements for name in each.binds}


def _loaded(statements: Statements) -> set[str]:
    return {name for each in statements for name in each.loads}
