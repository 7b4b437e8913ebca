"""`progress` and `earlier_work`, which read the saved notebooks just as the grader will."""

import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, cast

from hangman_lib.judging.answer import VISIBLE_CASES, Answer
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.judge import best_answer
from hangman_lib.judging.task import Task
from hangman_lib.language import N_, in_points, sentences, tr
from hangman_lib.notebook.output import say, show
from hangman_lib.notebook.saved_files import saved_work
from hangman_lib.notebook.session import live_answer
from hangman_lib.notebook.this_course import this_course
from hangman_lib.reporting import rich_text
from hangman_lib.reporting.display import headline, score
from hangman_lib.reporting.results import Report
from hangman_lib.running.cases import Case
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.code import Code
from hangman_lib.source.instruments import IDLE, LOOP, TICK
from hangman_lib.source.program import Helper
from hangman_lib.source.replies import parsed_notebook, saved_replies

WRITTEN = {True: N_("answered, and waits for your teacher"), False: N_("this written question is not answered yet")}
USING_OWN = N_("Using your own `{name}` from `{file}`.")
NOTHING_SAVED = N_(
    "No saved work was found in this folder. On Colab a notebook cannot see the files of the others, or its own: "
    "check each one there, and hand them in with File > Download > Download .ipynb."
)


def saved_reports(assignment: Assignment, codes: Sequence[Code]) -> list[Report]:
    return [best_answer(assignment, task, codes).report for task in assignment.tasks]


def questions_in(codes: Sequence[Code]) -> dict[str, bool]:
    """Return whether each written question has an answer."""
    answered: dict[str, bool] = {}
    for notebook in filter(None, (parsed_notebook(code.file.data) for code in codes)):
        for name, reply in saved_replies(notebook).items():
            answered[name] = answered.get(name) or bool(reply)
    return answered


def score_text(assignment: Assignment, reports: Sequence[Report], questions: Mapping[str, bool]) -> str:
    lines = [f"  {report.task}: {headline(report)}" for report in reports]
    lines += [f"  {name}: {tr(WRITTEN[is_answered])}" for name, is_answered in questions.items()]
    return "\n".join([_total(assignment, reports, questions), *lines])


def score_html(assignment: Assignment, reports: Sequence[Report], questions: Mapping[str, bool]) -> str:
    rows = [_row("✓" if each.passed else "…" if each.attempted else "–", each.task, _bar(each)) for each in reports]
    rows += [_row("✎" if done else "–", name, rich_text.text(tr(WRITTEN[done]))) for name, done in questions.items()]
    return rich_text.paragraph(f"<b>{rich_text.text(_total(assignment, reports, questions))}</b>") + "".join(rows)


def progress() -> None:
    """Show how far each task has come, going by the saved notebooks."""
    try:
        course = this_course()
    except LookupError as error:
        say(tr("There is no progress to show."), str(error))
        return
    handed_out = [assignment for name, assignment in course.items() if name in course.settings or not course.settings]
    found = [(assignment, saved_work(assignment)) for assignment in handed_out]
    if not any(files for _, files in found):
        say(tr("There is no progress to show."), tr(NOTHING_SAVED))
        return
    scores = [(assignment, saved_reports(assignment, files), questions_in(files)) for assignment, files in found]
    title = tr("Your progress, from the saved notebooks")
    html = rich_text.panel(rich_text.BLUE, rich_text.text(title), "".join(score_html(*score) for score in scores))
    show("\n".join([title, *(score_text(*score) for score in scores)]), html)


def earlier_work(name: str) -> Callable[..., Any]:
    """Return your own function from an earlier notebook if it passes its check, and a correct one if not."""
    scope = sys._getframe(1).f_globals
    live = live_answer(name, scope)
    if graded := live.task.own_answer_to:
        try:
            live = live_answer(graded, scope)
        except LookupError:  # it is a task of an assignment that is not here
            say(tr("Write your own `{name}` below this cell, to try your tests on.", name=graded), "")
            return scope.get(graded) or _missing(graded)
    assignment, task, name = live.assignment, live.task, live.task.name
    if given := task.handed_out():
        return given
    is_withheld = task.key is not None
    if live.function and live.program() and (is_withheld or live.report(VISIBLE_CASES).passed):
        say(tr("Using your own `{name}` from this notebook.", name=name))
        return live.function
    files = saved_work(assignment)
    answer = best_answer(assignment, task, files)
    if is_withheld:
        return _own_come_what_may(task, answer)
    if not answer.report.passed:
        why = _yours_has(answer.report) if answer.report.attempted else tr("Yours is not saved here yet.")
        advice = sentences(why, tr("Once it passes and is saved, run this cell again to use it."))
        unseen = tr(
            "Your other notebooks are not in this folder, as on Colab. To use your own, paste it above this cell."
        )
        say(tr("Lending you a correct `{name}`.", name=name), advice if files else unseen)
        return task.model
    say(tr(USING_OWN, name=name, file=answer.file))
    assert answer.program
    return _as_function(LocalSubject(answer.program._replace(prefer_lent=True)), task.model)


def _missing(name: str) -> Callable[..., Any]:
    def missing(*arguments: object) -> None:
        advice = tr("Write and save it, then run the cell with earlier_work again.")
        raise LookupError(sentences(tr("Your {name} was not found.", name=name), advice))

    return missing


def _own_come_what_may(task: Task, answer: Answer) -> Callable[..., Any]:
    """With no model answer to lend, the learner's own function is the only one."""
    missing = _missing(task.name)
    if not answer.program:
        advice = tr("Write it in its notebook and save that, or paste it above this cell. Then run this cell again.")
        say(tr("Your `{name}` is not saved here yet.", name=task.name), advice)
        return missing
    mend = sentences(_yours_has(answer.report), tr("What uses it may fail here. In grading, a correct one is lent."))
    say(tr(USING_OWN, name=task.name, file=answer.file), "" if answer.report.passed else mend)
    ticks = {TICK: lambda: True, LOOP: lambda: None, IDLE: lambda done: False}
    lent: dict[str, Any] = {}
    own = Helper(answer.program.name, tuple(step.code for step in answer.program.steps))
    for name, helper in (*answer.program.lent.items(), (task.name, own)):
        scope = {"__name__": "__main__", **ticks, **lent}
        for code in helper.steps:
            with suppress(Exception):
                if "earlier_work" not in code.co_names:  # what those lines ask for is in `lent`
                    exec(code, scope)
        lent[name] = scope.get(helper.name, missing)
    return cast(Callable[..., Any], lent[task.name])


def _as_function(subject: LocalSubject, model: Callable[..., Any]) -> Callable[..., Any]:
    def own(*arguments: Any, **named: Any) -> Any:
        bound = inspect.signature(model).bind(*arguments, **named)
        outcome = subject.run(Case.call(bound.args))
        # Arguments that the task never promised: the model raises the error, or shows more patience with them.
        return model(*bound.args) if outcome.problem else outcome.value

    own.__name__, own.__doc__ = model.__name__, model.__doc__
    return own


def _total(assignment: Assignment, reports: Sequence[Report], questions: Mapping[str, bool]) -> str:
    waiting = sum(report.max_points for report in reports if report.is_kept_back)
    total = f"{assignment.title}: {score(sum(report.points for report in reports), assignment.max_points)}"
    if waiting:
        total = tr("{total}, with {points} still to be marked in grading", total=total, points=in_points(waiting))
    return tr("{total}, and more from your teacher for the written questions", total=total) if questions else total


def _yours_has(report: Report) -> str:
    return tr("Yours has {score}.", score=score(report.points, report.max_points))


def _bar(report: Report) -> str:
    bar = f'<progress aria-hidden="true" value="{report.points}" max="{report.max_points}"></progress>'
    return bar + rich_text.text(headline(report))


def _row(mark: str, name: str, state: str) -> str:
    return (
        f'<div style="display:flex;flex-wrap:wrap;gap:0 .8em;align-items:center"><b style="width:1em">{mark}</b>'
        f'<span style="width:14em;font-family:monospace">{rich_text.text(name)}</span>{state}</div>'
    )
