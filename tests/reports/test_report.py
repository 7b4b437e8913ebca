"""The class report says what happened, finds disguised copies, and keeps students' text as text."""

import re
from dataclasses import replace
from html.parser import HTMLParser
from random import Random

import pytest

from autograder.grading.records import Fault, Record, Standing, TaskRecord
from autograder.reports.class_report import report_page
from autograder.reports.code_shapes import marked_lines
from autograder.reports.similarity import compare
from hangman_lib.catalogue import ASSIGNMENTS
from hangman_lib.course.hangman.demo import answers
from tests.helpers import ROOT, model, models, stub

HANGMAN = ASSIGNMENTS["hangman"]
GAME = HANGMAN.tasks[-1]
STYLES = {path.stem: path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("tests/learners/styles/*.py"))}
ORIGINAL = answers(Random(1), right=True, serial=1)["hangman_answer"]
HOSTILE = '"></pre><script>alert(1)</script><img src=x>`<iframe>`{{ 7 * 191 }}\x1b[31m\ud800'


def fault(number=0, diagnosis="", details="An example."):
    rule = GAME.criteria[number]
    return Fault(criterion=rule.id, title=rule.title, diagnosis=diagnosis, details=details)


def student(key, code="pass", faults=(), points=20, name="", status="graded", penalty=0, unreadable=()):
    states = {rule.id: "passed" for rule in GAME.criteria} | {each.criterion: "failed" for each in faults}
    task = TaskRecord(points=points, max_points=14, attempted=True, code=code, states=states, faults=list(faults))
    return (
        Standing(student=key, name=name, status=status, max_points=20, points=points, penalty=penalty),
        Record(student=key, status=status, fingerprint="", tasks={"hangman": task}, unreadable=list(unreadable)),
    )


def page_of(*students):
    records = {standing.student: record for standing, record in students if standing.status != "missing"}
    return report_page(HANGMAN, [standing for standing, _ in students], records)


def hostile_page():
    """Return a page with every section filled, and markup wherever a student can put some."""
    code, faults = f"{ORIGINAL}\n    # {HOSTILE}", [fault(0, HOSTILE, HOSTILE + "!")]
    return page_of(
        *[student(HOSTILE + key, code, faults, 3, name=HOSTILE + "x" * 500) for key in "ab"],
        student("c", points=None, name=HOSTILE, status="unreadable", unreadable=[HOSTILE]),
        student(HOSTILE, points=None, status="missing"),
    )


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(page)
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def groups(codes):
    return [(group.left.student is None, group.students) for group in compare(HANGMAN, GAME, codes).groups]


@pytest.mark.parametrize("assignment", ASSIGNMENTS.values(), ids=list(ASSIGNMENTS))
def test_an_empty_class_is_told_what_to_run(assignment):
    assert f"hangman-course grade {assignment.name}" in report_page(assignment, [], {})


def test_a_class_that_handed_in_nothing_is_listed():
    assert "Nothing handed in (1) Ada" in Parsed(page_of(student("a", name="Ada", points=None, status="missing"))).text


def test_scores_fall_into_bands_and_full_marks_stand_alone():
    page = page_of(*[student(f"s{points}", points=points) for points in (-1, 1.5, 19.5, 20, 22)])
    assert re.search(r"Students by score\. 0: 2, 2: 0, .* 18: 1, 20: 2", page)


def test_a_mistake_that_breaks_two_rules_counts_once_and_a_bare_fault_goes_by_its_rule():
    twice = [fault(0, "Use `lower`."), fault(1, "Use `lower`.")]
    page = page_of(student("a", faults=twice), student("b", faults=twice[1:]), student("c", faults=[fault(2)]))
    text = Parsed(page).text
    assert text.index("2 students Use lower.") < text.index("1 student Breaks the rule")
    assert "Code by b" in text
    assert "Who has it: a, b" in text
    assert "1 passed, 2 failed, 0 not judged" in page


def test_attention_goes_to_low_scores_and_not_to_late_ones():
    text = Parsed(page_of(student("stuck", points=4), student("tardy", points=4, penalty=16))).text
    assert "Under half marks (1)" in text
    assert "tardy" not in text


def test_two_students_of_one_name_are_told_apart():
    assert "Kim (b)" in page_of(student("a", name="Kim", points=1), student("b", name="Kim", points=1))


def test_hostile_names_code_and_output_stay_text():
    page = hostile_page()
    parsed = Parsed(page)
    assert not parsed.tags & {"script", "img", "iframe"}
    assert "<script>alert(1)</script>" in parsed.text
    assert "1337" not in page
    assert b"\x1b" not in page.encode()


def test_a_large_class_of_copies_makes_one_group_and_a_small_page():
    page = page_of(*[student(f"s{number}", ORIGINAL, [fault()], points=2) for number in range(300)])
    assert len(page) < 40_000
    assert "A group of 300 students" in page
    assert "and 240 more" in page
    assert "a lead and no proof" in page


def test_independent_games_are_not_listed():
    assert groups(STYLES) == []


@pytest.mark.parametrize(
    "disguise",
    [
        lambda code: code.replace("secret_word", "w").replace('print("', 'print("Well: '),
        lambda code: code.replace(":\n", ':\n    """Mine."""\n', 1).replace("\n", "  # mine\n\n"),
        lambda code: code.replace("):\n", ")\n", 1),
        lambda code: code + "\n    print('Bye' * 2)",
        lambda code: model("get_guessed_word") + model("is_word_guessed") + code,
    ],
    ids=["renamed", "commented", "broken", "edited", "with helpers"],
)
@pytest.mark.parametrize("others", [STYLES, {}], ids=["in a class", "alone"])
def test_a_disguised_copy_is_found(disguise, others):
    assert groups(others | {"a": ORIGINAL, "b": disguise(ORIGINAL)}) == [(False, ["a", "b"])]


def test_a_copy_of_the_model_is_found_even_when_most_of_the_class_has_one():
    copies = {f"copy{number:02}": model("hangman").replace("secret_word", f"w{number}") for number in range(30)}
    assert groups(STYLES | copies) == [(True, list(copies))]
    assert "The model answer and a " in Parsed(page_of(student("a", model("hangman")))).text


def test_stubs_and_short_functions_are_not_compared():
    assert compare(HANGMAN, GAME, dict.fromkeys("ab", stub("hangman"))).compared == 0
    for task in HANGMAN.tasks[:-1]:
        assert compare(HANGMAN, task, dict.fromkeys("ab", models()[task.name])).compared == 0


def test_where_all_are_alike_only_the_same_wording_stands_out():
    codes = {f"s{n}": answers(Random(n), right=True, serial=n)["hangman_answer"] for n in range(150)}
    assert groups(codes | {"copy": codes["s7"].replace("secret_word", "w")}) == [(False, ["copy", "s7"])]


@pytest.mark.parametrize(
    "code",
    ["", '"""open', "\0", "(" * 5000, "x = " + "1+" * 5000 + "1", "é\ud800 = '\\d'\r\f" * 50, "x = 1\n" * 50_000],
    ids=["empty", "open string", "null", "brackets", "deep", "odd characters", "huge"],
)
def test_any_code_is_survived(code):
    assert len(page_of(student("a", code, [fault()]), student("b", code))) < 40_000


def test_lines_of_one_shape_are_marked():
    assert marked_lines("a = b + 1\nprint(a)", "x = y + 1  # z") == [("a = b + 1", True), ("print(a)", False)]


def test_a_task_nobody_attempted_has_no_pass_rate():
    standing, record = student("a", points=0)
    page = page_of((standing, replace(record, tasks={"hangman": TaskRecord(points=0, max_points=14)})))
    assert "hangman was not attempted." in Parsed(page).text
    assert 'not judged"' not in page
