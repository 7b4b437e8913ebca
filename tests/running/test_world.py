"""Files, chance, time and missing modules, as a learner's game meets them."""

import textwrap

import pytest

from hangman_lib.judging.judge import best_answer
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.running.cases import Case
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.code import Code, codes_of
from hangman_lib.source.code_file import CodeFile, read_code
from hangman_lib.source.needs import Supplies, program_for
from hangman_lib.source.program import STAND_INS
from tests.helpers import changed, find_task, judged, model, told, unmet

GAME = model("hangman")
SO_FAR = "get_guessed_word(secret_word, letters_guessed))"
HANDED_IN = {"data/words.txt": "café\r\nnoir\r\n".encode("cp1252"), "data/list.txt": b"one\ntwo"}
FILES = {
    "open('a', 'w').write('1'); open('a', 'a').write('2'); print(open('a').read())": "12",
    "open('a', 'w').write('1'); open('a', 'w').write('2'); print(open('a').read())": "2",
    "f = open('a', 'w+'); f.write('123'); f.seek(0); f.write('x'); f.truncate(); print(open('a').read())": "x",
    "import os; print(os.path.exists('wins.txt'), os.path.isfile('data/words.txt'), os.path.isdir('data'))": "False True True",
    "print(open('data/words.txt').read().split())": "['café', 'noir']",
    r"print(len(open('C:\\Users\\me\\Words.txt', 'rb').read()))": "12",
    "import os; print(len(open(os.path.join(os.path.dirname(os.path.abspath(__file__)), 'data', 'words.txt')).readlines()))": "2",
    "from pathlib import Path as P; P('x/y').mkdir(parents=True); P('x/y/a').touch(); print(*P('x').rglob('a'))": "x/y/a",
    "import glob, os; open('b.txt', 'w'); os.rename('b.txt', 'c.txt'); print(glob.glob('*.txt'), os.listdir('data'))": "['c.txt'] ['list.txt', 'words.txt']",
    "import shutil, os; os.mkdir('d'); shutil.copy2('data/words.txt', 'd'); shutil.rmtree('d'); print(os.path.exists('d'))": "False",
    "import os, shutil; shutil.copy('data/list.txt', 'a'); shutil.move('a', 'data'); print([len(f) for _, _, f in os.walk('data')])": "[3]",
    "from pathlib import Path; print(sorted(p.name for p in Path('data').glob('*.txt')), Path('data/list.txt').is_file())": "['list.txt', 'words.txt'] True",
    "import io, pickle; pickle.dump([1], io.open('p', 'wb')); print(pickle.load(open('p', 'rb')))": "[1]",
    "import codecs; codecs.open('a', 'w', 'utf-16').write('é'); print(open('a', encoding='utf-16').read())": "é",
    "import os; d = os.open('a', os.O_CREAT | os.O_WRONLY); os.write(d, b'1'); os.close(d); print(open('a').read())": "1",
    "import tempfile; f = tempfile.NamedTemporaryFile('w'); f.write('1'); f.flush(); print(open(f.name).read()); f.close()": "1",
    "import logging; h = logging.FileHandler('log'); h.emit(logging.makeLogRecord({'msg': 'hi'})); print(open('log').read())": "hi",
    "import linecache; print(linecache.getline('data/list.txt', 2))": "two",
    "import shelve; s = shelve.open('s'); s['n'] = s.get('n', 0) + 1; s.close(); print(shelve.open('s')['n'])": "1",
    "import sqlite3; c = sqlite3.connect('d.db'); c.execute('create table t (n)'); c.close(); print(sqlite3.connect('d.db').execute('select count(*) from t').fetchone())": "(0,)",
    "import os, subprocess; os.system('echo > a'); os.popen('echo > b'); subprocess.Popen('echo > c', shell=True).wait(); print(1)": "1",
}
CHANCE_AND_TIME = [
    "import random; print(random.random(), random.Random().random(), random.SystemRandom().random())",
    "import os, secrets, uuid; print(os.urandom(4), secrets.randbelow(10**9), uuid.uuid4())",
    "import random, time; random.seed(time.time()); print(random.random(), time.time(), time.strftime('%S'))",
    "from datetime import date, datetime; print(datetime.now(), date.today())",
]


def program_with(body):
    code = Code(CodeFile("a.py", ("def game():\n" + textwrap.indent(body, "    "),)), HANDED_IN)
    return program_for("game", code.statements, code, Supplies(stand_ins=frozenset(STAND_INS)))


def subject_for(body):
    return LocalSubject(program_with(body))


@pytest.mark.parametrize("body", FILES)
def test_every_run_is_a_first_run_in_a_folder_of_its_own(body, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    subject = subject_for(body)
    for _ in range(2):
        transcript = subject.run(Case.game((), []))
        assert (transcript.screens[0].strip(), transcript.problem) == (FILES[body], None)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("body", CHANCE_AND_TIME)
def test_chance_and_time_repeat_themselves(body):
    subject = subject_for(body)
    first = subject.run(Case.game((), []))
    assert first.screens[0] and not first.problem
    assert first == subject.run(Case.game((), [])) == subject_for(body).run(Case.game((), []))


@pytest.mark.parametrize(
    "lines",
    [
        "for i in range(10**8): pass",
        "for i in range(5000):\n    for j in range(5000):\n        x = i * j",
        "n = 0\nwhile n < 50_000_000:\n    n += 1",
        "import time\nend = time.time() + 3\nwhile time.time() < end: pass",
        "from datetime import datetime\nstart = datetime.now()\nwhile (datetime.now() - start).seconds < 2: pass",
        "import ctypes, msvcrt, winsound\nwinsound.Beep(440, 500)\nctypes.windll.kernel32.SetConsoleTitleW('a')\nwhile msvcrt.kbhit(): msvcrt.getch()",
        "import msvcrt\nprint('Press a key')\nwhile not msvcrt.kbhit(): pass\nmsvcrt.getch().decode()",
        "import locale, os\nos.startfile('miss.wav')\nos.getlogin()\nlocale.setlocale(locale.LC_ALL, 'German')",
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
        "import math\nn = 10**7\nwhile n:\n    n -= 1\n    math.sqrt(n)",
    ],
)
def test_a_pause_or_a_noise_does_no_harm(lines):
    miss = '            print("Incorrect guess.")\n'
    assert unmet(judged("hangman", changed(GAME, miss, miss + textwrap.indent(lines + "\n", " " * 12)))) == set()


def test_a_function_that_counts_far_is_not_cut_short():
    source = "def is_word_guessed(w, g):\n    n = 0\n    for i in range(2000): n += 1\n    return n == 2000 and set(w) <= set(g)"
    assert judged("is_word_guessed", source).passed


def test_a_long_word_list_may_be_gone_through():
    source = "WORDS = [line.strip() for line in open('all.txt')]\n" + changed(GAME, "= 6", "= 6 if WORDS else 0")
    code = Code(CodeFile("a.py", (source,)), {"all.txt": b"word\n" * 450_000})
    assignment, task = find_task("hangman")
    program = program_for("hangman", code.statements, code, assignment.setup_for(task).supplies)
    played = LocalSubject(program).run(Case.game(("cat",), []))
    assert (played.waiting, played.problem) == (True, None)


@pytest.mark.parametrize(
    "replacements",
    [
        ("from tabulate import tabulate", SO_FAR, f"tabulate([list({SO_FAR}], tablefmt='grid'))"),
        ("from colorama import Fore", '"Good guess!"', "Fore.GREEN + guess", '"Incorrect guess."', "Fore.RED + guess"),
        (
            "from termcolor import cprint",
            'print("Good guess!"',
            "cprint(guess, 'green'",
            'print("Incorrect guess."',
            "cprint(guess, 'red'",
        ),
    ],
)
def test_a_missing_package_passes_text_and_colour_through(replacements):
    assert judged("hangman", replacements[0], changed(GAME, *replacements[1:])).passed


def test_marks_lost_to_a_missing_package_or_file_are_doubted_and_the_cause_is_told():
    boxed = changed(GAME, f'print("Word:", {SO_FAR}', f"box = Box(); box.add({SO_FAR}; print(box)")
    assert "uses `boxes`, which the judge does not have" in told("hangman", "from boxes import Box", boxed)
    assert not judged("hangman", "import boxes, colorama", changed(GAME, "-= 2", "-= 1")).doubt
    said = changed(GAME, '"Good guess!"', "SAY['hit']")
    assert "messages.json" in judged("hangman", "import json\nSAY = json.load(open('messages.json'))", said).doubt


@pytest.mark.parametrize(("encoding", "text"), [("cp932", "不能"), ("gbk", "乗"), ("cp950", "功"), ("cp1251", "Дшщ")])
def test_a_legacy_encoding_is_read_so_that_the_code_parses(encoding, text):
    file = read_code("a.py", changed(GAME, 'Good guess!"', f'{text}"').encode(encoding))
    assert best_answer(*find_task("hangman"), codes_of([file])).report.passed


def test_a_syntax_error_under_a_guessed_encoding_names_it():
    file = read_code("a.py", changed(GAME, "Good", "Trés", "else:", "else").encode("cp1252"))
    assert "was read as cp1252" in report_text(best_answer(*find_task("hangman"), codes_of([file])).report)
