"""Judges one task in a learner's code. The notebook and the grader differ only in the subject that they start."""

import ast
from collections.abc import Callable, Sequence
from functools import partial

from hangman_lib.judging.answer import VISIBLE_CASES, Answer, Setup, StartSubject
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.causes import with_causes
from hangman_lib.judging.doubts import with_doubt, with_doubt_about, with_doubt_for
from hangman_lib.judging.named_files import about_missing
from hangman_lib.judging.pacer import Pacer
from hangman_lib.judging.task import Task
from hangman_lib.judging.witness import Witness
from hangman_lib.language import N_, tr
from hangman_lib.reporting.results import Finding, Report
from hangman_lib.running.cases import Case, NoMarks, Subject
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.code import Code
from hangman_lib.source.needs import definition_of, needed_by, program_for
from hangman_lib.source.problems import WAITING
from hangman_lib.source.program import Helper, Program
from hangman_lib.source.projects import Project, projects_in
from hangman_lib.source.statements import Kind, Statement, Statements

MOST_VERSIONS = 8
NO_ANSWER = N_("There is no answer for `{name}` yet.")


def best_answer(
    assignment: Assignment,
    task: Task,
    codes: Sequence[Code],
    seed: str = VISIBLE_CASES,
    start: StartSubject = LocalSubject,
) -> Answer:
    """Return the answer to `task` that scores highest. Of equals, that in the task's own notebook is taken."""
    setup = assignment.setup_for(task, seed, start)
    if task.required_files and not all(code.file.is_made_up for code in codes):
        answer = _best_project(task, codes, setup)
        return answer._replace(report=task.weighed(answer.report))
    ordered = sorted(codes, key=lambda code: (task.name not in code.file.name, code.file.name))
    attempts: dict[str, Code] = {}
    for code in ordered:
        if text := attempt_in(task, code):
            attempts.setdefault(text, code)
    answers = []
    for text, code in list(attempts.items())[:MOST_VERSIONS]:
        program = program_in(code, task, setup)
        report = judge_program(task, program, setup) if program else without_a_program(task, code.statements, setup)
        answers.append(Answer(report, code.file.name, text, len(attempts), program))
        if report.passed:
            break
    if not answers:
        answers.append(Answer(without_a_program(task, [each for code in codes for each in code.statements], setup)))
    best = task.find(setup, ordered, max(answers, key=lambda answer: task.weighed(answer.report).points))
    if len(attempts) > MOST_VERSIONS and not best.report.passed:
        cause = tr(
            "There are {count} versions of this answer, and only {most} were judged.",
            count=len(attempts),
            most=MOST_VERSIONS,
        )
        best = best._replace(report=with_doubt(best.report, cause))
    file = next((code.file for code in codes if code.file.name == best.file), None)
    return best._replace(report=task.weighed(with_doubt_about(best.report, file) if file else best.report))


def _best_project(task: Task, codes: Sequence[Code], setup: Setup) -> Answer:
    found = list(projects_in(codes, task.required_files, task.name))
    if projects := [each for each in found if isinstance(each, Project)][:MOST_VERSIONS]:
        answers = (_answer_in(each, task, setup)._replace(versions=len(projects)) for each in projects)
        return max(answers, key=lambda answer: task.weighed(answer.report).points)
    missing = min((each for each in found if isinstance(each, list)), key=len)
    is_begun = len(missing) < len(task.required_files) or any(task.is_attempted_in(code, setup) for code in codes)
    message = about_missing(missing)
    return Answer(task.unjudged(Finding(message)) if is_begun else task.not_attempted(message))


def _answer_in(project: Project, task: Task, setup: Setup) -> Answer:
    file = task.required_files[0]
    answer = blank = Answer(
        task.not_attempted(tr("There is no answer for `{name}` in `{file}` yet.", name=task.name, file=file))
    )
    if problem := project.syntax_error():
        answer = Answer(task.no_marks(problem))
    elif not task.is_imported:
        answer = task.find(setup, [project], blank)
    elif found := _definition(task, project.all_statements):
        program = project.importing(found[0], task.also_needs, setup.supplies)
        examine = partial(_examine_imported, task, f"from {project.module} import {program.name}", setup.seed)
        answer = Answer(judge_program(task, program, setup, examine), program=program)
    if not answer.report.attempted:
        return blank
    return answer._replace(
        report=with_doubt_about(answer.report, project.file), file=project.file.name, text=project.text
    )


def _examine_imported(task: Task, statement: str, seed: str, subject: Subject) -> Report:
    if not (problem := subject.run(Case((statement,))).problem):
        return task.examine(subject, seed)
    message = tr("`{statement}` does not work.", statement=statement)
    if problem.kind == WAITING:
        advice = tr('It asks for input. Put the lines that run your program under `if __name__ == "__main__":`.')
        return task.unjudged(Finding(message, diagnosis=advice))
    return task.unjudged(Finding(message, problem=problem))


def program_in(code: Code, task: Task, setup: Setup) -> Program | None:
    """Return the function that has the task's name, ready to run, or None if `code` holds none."""
    found = _definition(task, code.statements)
    return found and program_for(found[0], needed_by(found[0], code.statements, task.also_needs), code, setup.supplies)


def helper_in(codes: Sequence[Code], task: Task) -> Helper | None:
    """Return the learner's own answer to `task`, from the first of `codes` that has one, for a later task to use."""
    for code in codes:
        if found := definition_of(task.names, code.statements):
            needed = needed_by(found[0], code.statements)
            return Helper(found[0], tuple(each.code for each in needed if each.code and each.kind is not Kind.STUB))
    return None


def _definition(task: Task, statements: Statements) -> tuple[str, Statement] | None:
    """Of a task with several classes, any one is a start, and earns what it can."""
    if found := definition_of(task.names, statements):
        return found
    classes = [each for each in statements if isinstance(each.node, ast.ClassDef)]
    is_broken = any(each.problem and each.binds & set(task.names) for each in statements)
    return definition_of(task.also_needs, classes) if classes and not is_broken and not task.is_a_function else None


def judge_program(
    task: Task, program: Program, setup: Setup, examine: Callable[[Subject], Report | None] | None = None
) -> Report:
    """Return the verdict on `program`. A criterion passes if it holds with correct helpers or with the learner's.

    `examine` takes the place of the task's own, and gives None for a subject that it cannot play.
    """
    reports: list[Report] = []
    lacked: tuple[str, ...] = ()
    try:
        for prefer_lent in (True, False)[: 1 + bool(program.defines & program.lent.keys())]:
            witness = Witness(Pacer(partial(setup.start, program._replace(prefer_lent=prefer_lent))))
            report = examine(witness) if examine else task.examine(witness, setup.seed)
            reports, lacked = [*reports, report] if report else reports, witness.lacked or lacked
            if report and report.passed:
                break
    except NoMarks as reason:
        return with_doubt_for(task.no_marks(reason.problem), lacked)
    if not reports:
        return task.not_attempted("")
    worse, better = min(reports[::-1], key=lambda each: each.points), max(reports, key=lambda each: each.points)
    pairs = zip(better.results, worse.results, strict=True)
    report = better._replace(results=tuple(other if other.state == "passed" else one for one, other in pairs))
    return task.vetted(with_doubt_for(with_causes(report, program), lacked), program.statements)


def without_a_program(task: Task, statements: Statements, setup: Setup) -> Report:
    """Return the verdict on statements that hold no answer which can be run."""
    attempts = [statement for statement in statements if statement.binds & set(task.names)]
    if broken := [statement.problem for statement in attempts if statement.problem]:
        return task.no_marks(broken[-1])
    if attempts and all(each.kind is not Kind.STUB and "earlier_work" not in each.reads for each in attempts):
        return task.not_attempted(tr("`{name}` is only imported here. Write your own with `def`.", name=task.name))
    advice = misplaced_answer(task, statements, setup) or tr(NO_ANSWER, name=task.name)
    return task.not_attempted(advice)


def misplaced_answer(task: Task, statements: Statements, setup: Setup) -> str:
    """Return advice if what looks like an answer to `task` lies outside its function, or under another name."""
    stubs = [statement for statement in statements if statement.kind is Kind.STUB and statement.binds & set(task.names)]
    if stubs and any(_fell_out_of(stubs[-1], statement, task) for statement in statements):
        return tr(
            "Your code is outside `{name}`, since it starts at the left edge. Select it and press Tab to indent "
            "it. Delete any `raise NotImplementedError()`, and run the cell again.",
            name=task.name,
        )
    kinds = (Kind.DEFINITION,) if task.is_imported else (Kind.DEFINITION, Kind.ASSIGNMENT)
    defined = {name for statement in statements if statement.kind in kinds for name in statement.binds}
    others = {*task.names, *setup.others(), *setup.supplies.helpers}
    by_spelling = {name.lower(): name for name in sorted(defined - others)}
    from difflib import get_close_matches  # a right answer need not wait for it to load

    if close := get_close_matches(task.name, by_spelling, n=1, cutoff=0.8):
        return tr(
            "Is `{other}` your answer? Name it exactly `{name}`, and run its cell again.",
            other=by_spelling[close[0]],
            name=task.name,
        )
    return ""


def _fell_out_of(stub: Statement, statement: Statement, task: Task) -> bool:
    if statement.cell != stub.cell or statement.lines.start < stub.lines.stop or statement.reads & set(task.names):
        return False
    if statement.problem:
        return "outside function" in statement.problem.detail
    uses_argument = bool((statement.reads - statement.binds) & set(task.parameters))
    return uses_argument and statement.kind is not Kind.DEFINITION


def attempt_in(task: Task, code: Code) -> str:
    """Return the text with which `code` attempts `task` by its name, or nothing."""
    statements = code.statements
    if found := _definition(task, statements):
        shown = [
            statement
            for statement in needed_by(found[0], statements, task.also_needs)
            if statement.kind is not Kind.LIBRARY
        ]
        return "\n\n".join(statement.text for statement in shown if statement.kind is not Kind.STUB)
    broken = [statement for statement in statements if statement.problem and statement.binds & set(task.names)]
    return broken[-1].text if broken else ""
