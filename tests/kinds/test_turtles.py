"""Drawings with `turtle`."""

import base64
import re
import sys

import pytest

from hangman_lib.reporting.rich_text import report_html
from tests.judging.authored import answer_to, own_assignment
from tests.kinds.authored import says
from tests.publishing.editing import told

FLAG = "t.left(90); t.forward(2 * n); t.right(120); t.forward(n); t.right(120); t.forward(n)"
MIRRORED = FLAG.replace("right", "left")
MOVED = f"t.up(); t.goto(30, 5); t.down(); {FLAG}"
TURNED = f"t.left(40); {FLAG}"


def function(body):
    return f"import turtle\ndef flag(n):\n    t = turtle.Turtle()\n    {body}\n"


def assignment_for(lesson, body=FLAG, options=""):
    task = (
        f"{function(body)}task = TurtleTask(flag, {options})\n@task.cases()\ndef c(random): yield from [(40,), (65,)]"
    )
    return own_assignment(task, lesson=lesson, withheld=True)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("t.up(); t.goto(0, n); t.down(); t.goto(n * 0.866, n * 1.5); t.goto(0, 2 * n); t.goto(0, 0); turtle.done()", "all correct"),
        (f"turtle.Screen().setup(500, 500); t.speed(1); t.shape('turtle'); t.width(4); {FLAG}; t.write('hi'); turtle.exitonclick()", "all correct"),
        (f"{FLAG}; t.forward(9); t.undo(); t.color('white'); t.goto(-50, 50)", "all correct"),
        (FLAG.rpartition(";")[0], "Part of the drawing is missing"),
        (f"{FLAG}; t.goto(-50, 0)", "a line too many"),
        (f"n *= 1.2; {FLAG}", "not its size"),
        (MIRRORED, "faces the wrong way"),
        (f"t.up(); {FLAG}", "draws nothing"),
        (f"t.color('purpel'); {FLAG}", "bad color string: purpel"),
        ("while True: t.forward(1); t.left(1)", "never finishes"),
    ],
)  # fmt: skip
def test_a_drawing_is_judged_by_its_lines_in_any_order_and_direction(body, said):
    assert said in says(assignment_for(""), function(body))


@pytest.mark.parametrize(
    ("lesson", "options", "passes"),
    [
        ("Draw a flag on a pole.", "", [True, True, True]),
        ("Draw a flag at the top of a pole.", "", [True, True, False]),
        ("Draw a flag that points right.", "", [False, True, False]),
        ("Draw a flag, starting at the origin.", "", [True, False, True]),
        ("Draw a flag with its foot at (0, 0).", "", [False, False, False]),
        ("Draw a flag on a pole.", "placed=True", [False, False, False]),
        ("Draw a flag with its foot at (0, 0).", "placed=False", [True, True, True]),
    ],
)
def test_its_place_and_direction_count_as_far_as_the_lesson_gives_them(lesson, options, passes):
    assignment = assignment_for(lesson, options=options)
    assert [answer_to(assignment, function(each)).report.passed for each in (MIRRORED, MOVED, TURNED)] == passes


def test_a_circle_may_have_other_chords_and_a_colour_another_name():
    assignment = assignment_for("Draw a blue circle of radius `n`.", "t.color('blue'); t.circle(n)")
    bodies = ("t.color('#0000ff'); t.circle(-n, steps=90)", "t.color('blue'); t.circle(n, steps=8)", "t.circle(n)")
    assert [answer_to(assignment, function(each)).report.passed for each in bodies] == [True, False, False]


def test_a_whole_program_is_held_to_what_it_prints_too():
    body = "import turtle\nn = int(input())\nif n > 99: print('Too long')\nelse: turtle.forward(n)"
    model = "def line():\n    " + body.replace("\n", "\n    ")
    task = f"{model}\ntask = TurtleScriptTask(line)\n@task.cases()\ndef c(random): yield from [(20,), (70,), (100,)]"
    assignment = own_assignment(task, lesson="Draw a line that long. Over 99, print `Too long`.")
    answers = (
        body.replace("import turtle", "from turtle import *").replace("turtle.f", "f"),
        body.replace("print", "str"),
    )
    assert [answer_to(assignment, each).report.passed for each in answers] == [True, False]


def test_what_other_cells_drew_with_the_same_turtle_does_not_count():
    cells = ("import turtle\nt = turtle.Turtle()\nt.circle(9, 90)", f"def flag(n): {FLAG}", "flag(20)\nturtle.done()")
    assert answer_to(assignment_for(""), *cells).report.passed


def test_both_drawings_are_shown_and_written_text_stays_text():
    html = report_html(answer_to(assignment_for(""), function("t.forward(n); t.write('<b>')")).report)
    own, expected = (base64.b64decode(each).decode() for each in re.findall(r'svg\+xml;base64,([^"]+)', html))
    assert "&lt;b&gt;" in own and expected.count("<polyline") == 3


def test_each_cell_of_a_notebook_shows_what_it_drew(course, session, monkeypatch):
    told(course, "new", "stairs", "--example", "turtle")
    told(course, "build", "stairs")
    monkeypatch.chdir(course / "release/stairs")
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    monkeypatch.delitem(sys.modules, "turtle", raising=False)
    offer = "from hangman_lib.notebook.turtles import offer_turtle; offer_turtle(get_ipython())"
    assert "<img" not in session(offer, "import turtle; t = turtle.Turtle()", form="text/html")
    assert "<img" in session("t.forward(50); turtle.done()", form="text/html")
    assert session("t.position()") == "(0.00,0.00)"
    del sys.modules["turtle"]
