"""A small course with one task and one written question, graded, and ways to mark it by hand."""

from tests.helpers import exported, submit
from tests.publishing.editing import gradebook_of, told

LESSON = """\
# %% [markdown]
# # double
# Write `double(n)`, which returns twice `n`.

# %%
from hangman_lib.authoring import FunctionTask, WrittenQuestion


def double(n):
    return 2 * n


task = FunctionTask(double)


@task.cases(points=1)
def numbers(random):
    yield from [(1,), (5,), (random.randint(-99, -1),)]


# %% [markdown]
# Why does it work?

# %%
task = WrittenQuestion('why', points=4)
"""
RIGHT, ENDLESS = "def double(n):\n    return n + n", "def double(n):\n    while True:\n        pass"


def make_graded_week(course):
    """ann is right, and bob's answer gets a doubt."""
    (course / "assignments/week4").mkdir(parents=True)
    (course / "assignments/week4/1_double.py").write_text(LESSON)
    (course / "course.toml").write_text('assignments = ["week4"]\n')
    told(course, "build", "week4")
    submit(course, "ann", {"double": RIGHT}, "week4")
    submit(course, "bob", {"double": ENDLESS}, "week4")
    told(course, "grade", "week4")
    return course


def mark(course, score, comment="", student="ann", assignment="week4"):
    """Save a mark as Formgrader does."""
    with gradebook_of(course) as gradebook:
        grade = gradebook.find_grade("why", "1_double", assignment, student)
        grade.manual_score, grade.needs_manual_grade = score, score is None
        gradebook.find_comment("why", "1_double", assignment, student).manual_comment = comment


def marks(course, assignment="week4"):
    return {student: row["why"] for student, row in exported(course, assignment).items()}
