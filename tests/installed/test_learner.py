"""The learner's side, installed without the `course` extra."""

import zipfile

from tests.helpers import TASKS, changed, model, models, notebook

# IPython picks its own modules by platform, so it is loaded before Unix is taken away.
WITHOUT_UNIX = """
import anywidget, ipywidgets, json, os, signal, sys, warnings
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance()
shell.display_pub.publish = lambda data, **_: print(json.dumps(data))  # as a kernel sends it
for name in "curses fcntl grp posix pty pwd readline resource syslog termios tty".split():
    sys.modules[name] = None
for name in "fork getuid geteuid getpgid killpg setsid uname sched_getaffinity".split():
    vars(os).pop(name, None)
for name in "alarm setitimer SIGALRM SIGHUP SIGKILL SIGPIPE".split():
    delattr(signal, name)
warnings.filterwarnings("error", category=EncodingWarning, module="hangman_lib")
"""


def in_a_notebook(learner, *cells):
    script = f"{WITHOUT_UNIX}\nfor cell in {cells!a}: shell.run_cell(cell, store_history=True).raise_error()"
    learner.write("session.py", script)
    return learner.run("python", "-X", "warn_default_encoding", "session.py")


def test_the_instructors_command_says_what_to_install(learner):
    assert not any((learner.packages / name).exists() for name in ("nbgrader", "nbformat", "typer"))
    assert 'pip install ".[course]"' in learner.run("hangman-course", "init", "course", ok=False)
    assert not (learner.home / "course").exists()


def test_every_module_loads_without_unix(learner):
    cell = """
import hangman_lib, importlib, pkgutil
for module in pkgutil.walk_packages(hangman_lib.__path__, "hangman_lib."):
    if not module.name.endswith("__main__"):
        try:
            print(importlib.import_module(module.name).__name__)
        except ModuleNotFoundError as error:  # an adapter is loaded only for a task that uses its library
            assert ".world.libraries." in module.name and error.name in ("matplotlib", "numpy", "pytest"), module.name
"""
    assert "hangman_lib.widgets.arcade" in in_a_notebook(learner, cell)


def test_every_task_is_checked_and_has_its_widgets_without_unix(learner):
    cells = ["import hangman_lib", "hangman_lib.play()"]
    for task in TASKS:
        cells += [model(task.name), f"assert hangman_lib.check({task.name}) == {task.max_points}"]
        cells += [f"hangman_lib.{verb}({task.name})" for verb in ("hint", "play")]
    in_a_notebook(learner, *cells)


def test_an_endless_loop_is_stopped_without_unix(learner):
    endless = changed(model("get_available_letters"), "return available", "while True: pass")
    assert "never finishes" in in_a_notebook(
        learner, endless, "import hangman_lib as h; h.check(get_available_letters)"
    )


def test_work_in_any_language_is_checked_and_handed_in(learner):
    answers = models() | {"hangman": changed(model("hangman"), "Good guess", "Très bien ✓")}
    learner.write("hangman/4_hangman.ipynb", notebook(*answers.values()).replace("\\u2713", "✓"))
    learner.write("hangman/mine.py", "\n".join([*answers.values(), "import hangman_lib", "hangman_lib.check(hangman)"]))
    assert "14 of 14" in learner.run("python", "mine.py", cwd="hangman")
    script = "import hangman_lib; hangman_lib.progress(); hangman_lib.hand_in()"
    assert "Hangman: 20 of 20 points" in learner.run("python", "-c", script, cwd="hangman")
    assert "4_hangman.ipynb" in zipfile.ZipFile(learner.home / "hangman/hangman-hand-in.zip").namelist()
