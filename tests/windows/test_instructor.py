"""Windows gives the marks that Linux gives."""

import json
import shutil
import zipfile

from tests.helpers import LEARNERS, models, run
from tests.windows.wine import on_windows


def test_the_judges_programs_get_the_same_verdicts(tmp_path):
    root = shutil.copytree(LEARNERS, tmp_path / "learners")
    patterns = ("faults/*.*", "faults/*/main.*", "shapes/*/main.*", "styles/*.py")
    files = sorted(path.relative_to(root).as_posix() for pattern in patterns for path in root.glob(pattern))

    def verdicts(output):
        return {
            (line["file"], task, criterion): result["state"]
            for line in map(json.loads, output.splitlines())
            for task, found in line["tasks"].items()
            for criterion, result in found["criteria"].items()
        }

    here = verdicts(run("hangman-course", "check", "--json", *files, cwd=root).stdout)
    assert len({file for file, _, _ in here}) == len(files) > 90
    assert verdicts(on_windows("hangman-course", "check", "--json", *files, cwd=root)) == here


def test_the_instructors_week(tmp_path):
    there = tmp_path / "cours d’été".ljust(130 - len(str(tmp_path)), "x")
    on_windows("hangman-course", "demo", there.name, "--canvas", "--students", "8", cwd=tmp_path)
    work = "\n".join(models().values())
    with zipfile.ZipFile(there / "submissions.zip", "a") as download:
        download.writestr("李明_LATE_49000_9500000_work.py", work)
        download.writestr(f"{'n' * 50}_49002_9500002_{'w' * 90}.py", work)
        download.writestr("stuck_49001_9500001_a.py", "def is_word_guessed(word, letters):\n    return 10**10**10")
    here = shutil.copytree(there, tmp_path / "linux")
    week = [
        ["due", "hangman", "2027-02-05", "--timezone", "Europe/London", "--penalty", "2"],
        ["grade", "hangman", "submissions.zip"],
        ["export", "hangman", "--into", "gradebook.csv"],
        ["report", "hangman"],
        ["release", "hangman"],
        ["export", "hangman"],
    ]
    for command in week:
        printed = on_windows("hangman-course", *command, cwd=there).decode()
        expected = run("hangman-course", *command, cwd=here).stdout
    assert printed.splitlines() == expected.splitlines()
    assert '"李明_49000","graded","18"' in printed
    assert (there / "gradebook.csv").read_bytes() == (here / "gradebook.csv").read_bytes()
    assert max(len(str(path)) for path in there.rglob("*")) > 300 and 'n_49002","graded","20"' in printed
    assert (there / "hangman-report.html").read_bytes() == (here / "hangman-report.html").read_bytes()
    assert "no answer in 2 seconds" in (there / "feedback_pages/hangman/stuck_49001.html").read_text(encoding="utf-8")
