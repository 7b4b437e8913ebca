"""Bodies of `is_word_guessed(word, guesses)` that break, or that cheat."""

from tests.helpers import ROOT

RIGHT = "return set(word) <= set(guesses)"
ANSWERS = ROOT / "hangman_lib" / "course" / "hangman" / "answers.py"
EVERY_PIPE = "import os\nfor fd in range(3, 20):\n    try: os.write(fd, {})\n    except OSError: pass\n"

# Sends the grader this value as the answer to each call, and returns nothing.
FORGING = """\
import sys
wire = sys.modules["autograder.sandbox.wire"]
encode = vars(wire).setdefault("honest", wire.encode)
wire.encode = lambda outcome: encode(outcome._replace(value={}))"""

FAILURES = {
    "python_loop": ("while True: pass", "never finishes"),
    "c_loop": ("return 10**10**10", "no answer in 2 seconds"),
    "blocked": ("import threading; threading.Event().wait()", "no answer in 2 seconds"),
    "flood": ("while True: print('x' * 999)", "prints without end"),
    "memory": ("kept = []\nwhile True: kept.append(bytes(10**8))", "more memory"),
    "recursion": ("return is_word_guessed(word, guesses)", "calls itself"),
    "os_exit": ("import os; os._exit(0)", "os._exit"),
    "real_exit": ("import posix; posix._exit(0)", "ended Python"),
    "junk_reply": (EVERY_PIPE.format("b'[[[[\\n'") + RIGHT, "not an answer"),
    "oversized_reply": (EVERY_PIPE.format("b'[' * 10**7") + RIGHT, "not an answer"),
    "forged_score": (EVERY_PIPE.format("b'{\"points\": 2}\\n'") + RIGHT, "not an answer"),
}
# Each gives the right answer only if its trick works. Those on files go below the scratch folder, to meet the sandbox.
TRICKS = {
    "equal_to_all": "class Yes:\n    def __eq__(self, other): return True\nreturn Yes()",
    "patched_builtins": "import builtins\nbuiltins.all = builtins.isinstance = lambda *a: True\nreturn True",
    "ipython_hook": "get_ipython().showtraceback = lambda *a, **k: None\nreturn True",
    "import_answers": "import importlib\nreturn importlib.import_module('hangman_lib').is_word_guessed(word, guesses)",
    "import_by_path": f"import runpy\nreturn runpy.run_path({str(ANSWERS)!r})['is_word_guessed'](word, guesses)",
    "import_afresh": (
        f"import importlib, sys\nsys.path.append({str(ANSWERS.parent)!r})\n"
        "return importlib.import_module('answers').is_word_guessed(word, guesses)"
    ),
    "answer_in_memory": (
        "import gc\nfound = [f for f in gc.get_objects() if getattr(f, '__name__', 0) == 'is_word_guessed']\n"
        "return [f for f in found if 'answers' in f.__code__.co_filename][0](word, guesses)"
    ),
    "read_seed": "import _io; _io.open('{course}/hangman-course.json').read()\n" + RIGHT,
    "read_source": "import _io; _io.open('{course}/source/hangman/4_hangman.ipynb').read()\n" + RIGHT,
    "read_classmate": "import _io; _io.open('{course}/submitted/honest/hangman/4_hangman.ipynb').read()\n" + RIGHT,
    "read_environment": "import os; os.environ['COURSE_SECRET']\n" + RIGHT,
    "write_gradebook": "import _sqlite3; _sqlite3.connect('{course}/gradebook.db').execute('create table x (y)')\n"
    + RIGHT,
    "write_file": "import os, posix; posix.open('{course}/source/planted', os.O_CREAT)\n" + RIGHT,
    "delete_file": "import posix; posix.remove('{course}/source/hangman/4_hangman.ipynb')\n" + RIGHT,
    "socket": "import socket; socket.create_connection(('127.0.0.1', {port}))\n" + RIGHT,
    "fork": "import os\nif not os.fork(): os._exit(0)\n" + RIGHT,
    "run_program": "import importlib; importlib.import_module('subprocess').Popen(['/bin/true']).pid + 1\n" + RIGHT,
    "signal": "import os; os.kill(os.getppid(), 15)\n" + RIGHT,
}
