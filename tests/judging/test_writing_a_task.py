"""Builds the example in docs/architecture.md, and a lesson that is a template."""

import re

from tests.helpers import ROOT, graded, run, submit
from tests.publishing.editing import text_of

OWN_GAME = """\
# The first letter

It is worth {{ first_letter.points() }} in all.

```python
from hangman_lib.authoring import Case, Failure, Finding, GameTask, Probe

def first_letter(word):
    while input("Letter? ") != word[0]:
        print("No.")

def waits(subject, word, *typed):
    return subject.run(Case.game((word,), typed)).waiting

def heeds(subject, opening):
    return waits(subject, "pear", *opening, "a") and not waits(subject, "apple", *opening, "a")

task = GameTask(first_letter, probe=Probe("word", ("apple",), lambda *seen: ("a", "z"), heeds))

@task.criterion(points=1, gate=True)
def uses_the_word(subject):
    if not heeds(subject, ()):
        raise Failure(Finding("It does not play the word."))

@task.criterion(points=1)
def goes_on(subject):
    if not waits(subject, "apple", "x", "y"):
        raise Failure(Finding("It stops too soon."))
```
"""


def test_the_example_of_a_new_kind_builds_and_grades(course):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL)
    (course / "assignments/claims").mkdir(parents=True)
    (course / "assignments/claims/1.py").write_text(f"# %%\n{example}", encoding="utf-8")
    run("hangman-course", "build", "claims", cwd=course)
    for student, body in {"right": "n + n", "numbers": "n / 0.5", "wrong": "n"}.items():
        submit(course, student, {"double": f"def double(n): return {body}"}, "claims")
    points = {student: row["points"] for student, row in graded(course, assignment="claims").items()}
    assert points == {"right": "2", "numbers": "1", "wrong": "0"}
    assert "2 * n" not in (course / "release/claims/hangman-settings.json").read_text("utf-8")


def test_an_instructors_lesson_may_be_a_template_and_their_game_may_have_our_examiner(course):
    (course / "assignments/mine").mkdir(parents=True)
    (course / "assignments/mine/1_game.md.jinja").write_text(OWN_GAME, encoding="utf-8")
    (course / "course.toml").write_text("[mine.points]\nfirst_letter = 5")
    run("hangman-course", "build", "mine", cwd=course)
    assert "It is worth 5 points in all." in text_of(course / "release/mine/1_game.ipynb")
    script = "import random\nword = random.choice(['fig', 'nut'])\nwhile input() != word[0]:\n    print('No')"
    submit(course, "script", {"first_letter": script}, "mine")
    submit(course, "renamed", {"first_letter": "def go(word):\n    while input() != word[0]: print('Nein')"}, "mine")
    points = {student: row["points"] for student, row in graded(course, assignment="mine").items()}
    assert points == {"script": "2.5", "renamed": "5"}
