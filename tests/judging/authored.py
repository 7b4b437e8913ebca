"""Makes and judges an instructor's own tasks."""

import textwrap

from autograder.publishing.withholding import for_students
from hangman_lib.catalogue import Catalogue
from hangman_lib.judging.judge import best_answer
from hangman_lib.settings import Settings
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile

API = "from hangman_lib.authoring import *\n"


def own_assignment(*cells, withheld=False, lesson=""):
    files = tuple((f"assignments/own/{n}.py", API + textwrap.dedent(cell)) for n, cell in enumerate(cells, 1))
    settings = Settings(files=files, lessons=(lesson,) * len(files))
    assignment = Catalogue({"own": settings})["own"]
    return Catalogue({"own": for_students(assignment, settings)})["own"] if withheld else assignment


def answer_to(assignment, *cells, seed="visible"):
    file = CodeFile("work.ipynb", tuple(map(textwrap.dedent, cells)))
    return best_answer(assignment, assignment.tasks[-1], codes_of([file]), seed)


def function_task(model, cases, options="", more=""):
    name = model.partition("(")[0].removeprefix("def ")
    return f"{model}\ntask = FunctionTask({name}, {options})\n@task.cases(points=1)\ndef any_call(random):\n    yield from {cases}\n{more}"
