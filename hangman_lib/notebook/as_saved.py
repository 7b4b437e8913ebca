"""The check judges what was run, and the grader what was saved. This says when the two differ."""

from hangman_lib.cell_runs import cell_runs
from hangman_lib.judging.judge import attempt_in, best_answer
from hangman_lib.judging.task import Task
from hangman_lib.language import N_, sentences, tr
from hangman_lib.notebook.output import say, shell, show
from hangman_lib.notebook.saved_files import saved_folder, saved_work
from hangman_lib.notebook.session import LiveAnswer, cells_run
from hangman_lib.reporting import rich_text
from hangman_lib.reporting.display import score
from hangman_lib.reporting.plain_text import finding_text
from hangman_lib.reporting.results import Report
from hangman_lib.source.answer_cells import labels_in
from hangman_lib.source.code import Code
from hangman_lib.source.code_file import CodeFile

CLOCK_SLACK = 2  # seconds: some disks round a file's time
RUN_IT = N_("The check below is of the code that you ran before. Run your answer's cell, and then this one.")
RESTART = N_(
    "The check below is of the code that you ran. Save the notebook, restart the kernel, "
    "and run its cells from the top: then the check and the grader see the same code."
)


def warn_if_saved_differs(live: LiveAnswer, report: Report) -> None:
    """`report` is the verdict on what was run."""
    task = live.task
    if task.required_files:  # the check has read the saved files too
        return
    if not report.attempted or not (codes := saved_work(live.assignment, say=lambda *unreadable: None)):
        return
    run, *files = ({*attempt_in(task, code).split("\n\n")} for code in (Code(CodeFile("", (*cells_run(),))), *codes))
    if any(run) and run in files:  # only for speed
        return
    answer = best_answer(live.assignment, task, codes)
    saved, ran = answer.report, live.versions_run()
    kept = [cell for code in codes if code.file.name == answer.file for cell in _versions_in(code, task)]
    is_other = bool(kept and ran and kept[-1] != ran[-1])
    is_behind = not saved.attempted or (is_other and _is_older(live, answer.file, ran[-1], was_run=kept[-1] in ran))
    if saved.points == report.points and (report.passed or is_behind or not is_other):
        return
    verdict = tr(
        "The grader reads what is saved, and will give `{name}` {score}.",
        name=task.name,
        score=score(saved.points, saved.max_points),
    )
    if is_behind:
        remedy = tr("If you have not saved since your last change, press Ctrl+S, or Cmd+S on a Mac.")
        if saved.points < report.points or (kept and kept[-1] not in ran):
            say(
                tr("The saved notebook differs from what you ran: this answer is not saved yet"),
                sentences(verdict, remedy),
            )
        return
    remedy = tr(RUN_IT if is_other and len(kept) == 1 else RESTART)
    title, lead = (
        tr("The saved notebook differs from what you ran"),
        sentences(verdict, tr("It finds your answer in `{file}`.", file=answer.file)),
    )
    findings = [finding for _, finding in filter(None, [saved.first_to_mend])]
    plain = "\n".join([title, lead, *map(finding_text, findings), remedy])
    html = rich_text.prose(lead) + "".join(map(rich_text.finding_html, findings)) + rich_text.prose(remedy)
    show(plain, rich_text.panel(rich_text.RED, rich_text.text(title), html))


def _is_older(live: LiveAnswer, file: str, cell: str, was_run: bool) -> bool:
    """True if the file was saved before the cell was last run. With no times, a version that `was_run` is the older."""
    folder, (ran_at, _) = saved_folder(live.assignment), cell_runs(shell()).get(cell, (0, None))
    if not (ran_at and folder and (folder / file).is_file()):
        return was_run
    return (folder / file).stat().st_mtime < ran_at - (0 if was_run else CLOCK_SLACK)


def _versions_in(code: Code, task: Task) -> list[str]:
    """Return the cells that hold the answer."""
    cells = zip(code.file.cells, code.cells, labels_in(code), strict=True)
    return [
        cell.strip()
        for cell, statements, label in cells
        if any(each.binds & set(task.names) for each in statements) or (label == task.name and not task.is_imported)
    ]
