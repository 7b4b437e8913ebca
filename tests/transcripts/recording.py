"""All that the judge says of the programs in tests/learners/. `make transcripts` stores it anew."""

import sys
import zlib
from pathlib import Path

from hangman_lib.catalogue import ASSIGNMENTS
from hangman_lib.judging.judge import best_answer
from hangman_lib.mending.search import mend_for
from hangman_lib.reporting.display import headline
from hangman_lib.reporting.plain_text import difference_text, finding_text
from hangman_lib.reporting.results import GameExample
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile, read_code
from hangman_lib.source.saved_folder import Folder
from tests.helpers import LEARNERS, find_task
from tests.judging.authored import own_assignment
from tests.judging.test_own_programs import GUESS_NUMBER
from tests.mending.samples import EXERCISES, samples

HERE = Path(__file__).parent
GROUPS = ("shapes", "wrong_lists", "single_slips", "guess_number", "submissions", "faults", "styles")


def programs(group):
    """Yield each program's name, its assignment, the tasks to judge and its code."""
    if (LEARNERS / group).is_dir():
        assignment = own_assignment(GUESS_NUMBER) if group == "guess_number" else ASSIGNMENTS["hangman"]
        for path in sorted((LEARNERS / group).iterdir()):
            main = path if path.is_file() else next(path.glob("main.*"))
            codes = codes_of([read_code(main.name, main.read_bytes())], Folder(path) if path.is_dir() else None)
            yield path.name, assignment, assignment.tasks, codes
        return
    own = {name: own_assignment(task) for name, task in EXERCISES.items()}
    for number, ((name, *_), source) in enumerate(samples(f"{group}.txt"), 1):
        assignment, task = (own[name], own[name].tasks[0]) if name in own else find_task(name)
        yield number, assignment, [task], codes_of([CodeFile("work.py", (source,))])


def finding_lines(finding):
    """A game stands as its inputs and a checksum of its screens, which would fill megabytes."""
    if not isinstance(finding.example, GameExample):
        return finding_text(finding).split("\n")
    games = [
        f"{game.call} typed {' '.join(map(repr, game.inputs))}; screens {zlib.crc32(ascii(game.screens).encode()):x}"
        for game in (finding.example, *finding.other_games)
    ]
    return [*finding_text(finding._replace(example=None)).split("\n"), *games]


def lines_on(assignment, task, codes):
    answer = best_answer(assignment, task, codes)
    report = answer.report
    yield f"{task.name}: {headline(report)}"
    yield from (f"  remark: {remark}" for remark in report.remarks)
    yield from [f"  doubt: {report.doubt}"] if report.doubt else []
    for result in report.results[: 1 if report.notice else None]:
        if result.state != "passed":
            yield f"  {result.state} {result.id}"
            yield from (f"    {line}" for line in finding_lines(result.finding))
    code = next((code for code in codes if code.file.name == answer.file), None)
    if mend := code and mend_for(assignment, task, code, answer, LocalSubject):
        yield f"  mend to {mend.points:g}"
        yield from (f"    line {change.line}: {change.advice}" for change in mend.changes)
        yield from (f"    {line}" for line in difference_text(mend).split("\n") if line[0] in "+-")


def transcript(group):
    lines = []
    for name, assignment, tasks, codes in programs(group):
        lines += [f"#### {name}", *(line for task in tasks for line in lines_on(assignment, task, codes))]
    return "".join(f"{line.rstrip()}\n" for line in lines)


if __name__ == "__main__":
    folder, *groups = sys.argv[1:]
    for group in groups or GROUPS:
        (Path(folder) / f"{group}.txt").write_text(transcript(group), encoding="utf-8")
