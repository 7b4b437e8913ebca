"""A case is data, and a subject has one verb for it, in this process and in a child."""

from contextlib import ExitStack, closing

import pytest

from autograder.sandbox.proof import proven_launcher
from autograder.sandbox.remote import confined
from hangman_lib.judging.witness import Witness
from hangman_lib.running.cases import Case
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.code import Code
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.needs import Supplies, program_for
from tests.helpers import model
from tests.judging.authored import answer_to, function_task, own_assignment

COUNTER = """
import sys
total = 0
def add(n):
    global total
    total += n
    return total
def copy():
    open(sys.argv[2], "w").write(open(sys.argv[1]).read() + input("More? "))
"""


def program(source, name):
    code = Code(CodeFile("work.py", (source,)))
    return program_for(name, code.statements, code, Supplies())


@pytest.fixture(params=["here", "in a child"])
def subject(request):
    with ExitStack() as stack:
        is_here = request.param == "here"
        start = (
            LocalSubject if is_here else stack.enter_context(confined(stack.enter_context(closing(proven_launcher()))))
        )
        yield start(program(COUNTER, "add"))


def test_statements_run_in_order_and_go_on_after_an_error_and_each_case_starts_afresh(subject):
    last = subject.run(Case(("x = add(2)", "print(x)", "add('a')", (3,), "total")))
    seen = [(each.value, each.printed, each.problem and each.problem.kind) for each in (*last.earlier, last)]
    assert seen == [(None, "", None), (None, "2\n", None), (None, "", "TypeError"), (5, "", None), (5, "", None)]
    assert subject.run(Case.call((1,))).value == 1


def test_a_case_has_typed_lines_arguments_and_files(subject):
    case = Case(("copy()",), typed=("b",), argv=("in.txt", "out.txt"), files=(("in.txt", b"a"),))
    outcome = subject.run(case)
    assert (outcome.screens, outcome.waiting, dict(outcome.files)["out.txt"]) == (("More? ", ""), False, b"ab")
    assert subject.run(case._replace(typed=())).waiting
    assert subject.run(case._replace(files=())).problem.kind == "FileNotFoundError"


def test_a_witness_tells_how_a_game_begins_without_playing_it():
    source = "\n".join(map(model, ("is_word_guessed", "get_guessed_word", "get_available_letters", "hangman")))
    subject = LocalSubject(program(source, "hangman"))
    games = [Case.game(("cat",), "cxatz"[:length]) for length in range(5)]
    expected, witness = list(map(subject.run, games)), Witness(subject)
    witness.run(Case.game(("cat",), "cxatz"))
    subject.run = None
    assert list(map(witness.run, games)) == expected


@pytest.mark.parametrize(("options", "passes"), [("", False), ("stand_ins=['modules']", True)])
def test_a_module_that_is_not_installed_is_a_blank_only_if_the_task_asks(options, passes):
    assignment = own_assignment(function_task("def double(n): return 2 * n", "[(1,), (2,)]", options))
    report = answer_to(assignment, "def double(n):\n    import maths\n    return 2 * n").report
    assert report.passed == passes
    assert passes or ("maths" in report.doubt and report.problems[0].kind == "ModuleNotFoundError")


@pytest.mark.parametrize(("options", "passes"), [("", False), ("stand_ins=['word file']", True)])
def test_a_missing_file_is_a_word_list_only_if_the_task_asks(options, passes):
    assignment = own_assignment(f"""
        def greet(): print(input())
        task = ProgramTask(greet, {options})
        @task.rule(points=1)
        def echoes(play): assert "hi" in play("hi").reply
    """)
    assert answer_to(assignment, "open('nmaes.txt').read()\nprint(input())").report.passed == passes
