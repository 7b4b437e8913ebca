import re
import zipfile
from importlib.util import find_spec
from unittest.mock import patch

import pytest

import hangman_lib
from hangman_lib.reporting.stepper import stepper_script
from tests.helpers import LEARNERS, ROOT, answered, as_script, changed, model, models, run, stub

RIGHT = model("is_word_guessed")
CHECK = "hangman_lib.check(is_word_guessed)"
GLOBALS_GAME = (LEARNERS / "styles" / "state_in_globals.py").read_text()


def test_the_result_is_the_points_and_shows_as_nothing(session):
    assert session(RIGHT, CHECK).endswith("\n2.0")
    assert session(CHECK, form="text/html").endswith("<span></span>")


def test_the_function_as_it_stands_now_is_judged(session):
    assert "all correct" in session(RIGHT, CHECK)
    assert "0 of 2" in session("def is_word_guessed(w, g): return True", CHECK)
    assert "was run after your own" in session(stub("is_word_guessed"), CHECK)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ([stub("is_word_guessed"), CHECK], "not attempted"),
        (["hangman_lib.check('is_word_guessed')"], "Run the cell with `def is_word_guessed` first"),
        ([RIGHT, "hangman_lib.check(is_word_guessed('a', []))"], "no brackets"),
        (["def mine(): pass", "hangman_lib.check(mine)"], "There is no task called `mine`"),
        (["from hangman_lib import is_word_guessed", CHECK], "earns nothing"),
        (
            ["from hangman_lib import is_word_guessed as f", "def is_word_guessed(w, g): return f(w, g)", CHECK],
            "earns nothing",
        ),
    ],
)
def test_what_cannot_be_judged_gets_advice_and_no_points(session, cells, message):
    shown = session(*cells)
    assert message in shown
    assert shown.endswith("\n0.0")


def test_the_other_accepted_name_is_found_beside_the_stub(session):
    other = model("get_available_letters").replace("_letters(", "_letter(")
    assert "all correct" in session(stub("get_available_letters"), other, "hangman_lib.check('get_available_letters')")


def test_globals_that_a_game_by_hand_changed_are_put_back_for_the_check_alone(session):
    session(GLOBALS_GAME, "globals().update(remaining=0, guessed=['a'])")
    assert "all correct" in session("hangman_lib.check(hangman)")
    assert session("remaining, guessed") == "(0, ['a'])"


def test_the_learners_text_is_escaped(session):
    game = changed(model("hangman"), "Welcome", "<img src=x onerror=alert(1)>", "-= 2", "-= 1")
    helper = "def is_word_guessed(w, g): raise ValueError('<script>`<b>`')"
    html = session(game, "hangman_lib.check(hangman)", form="text/html") + session(helper, CHECK, form="text/html")
    assert "&lt;img" in html
    assert "&lt;script" in html
    assert not re.search("<(img|script)", html.replace(stepper_script(), ""))


def test_hints_come_one_at_a_time(session):
    shown = [session("hangman_lib.hint('get_guessed_word')") for _ in range(4)]
    assert sorted(re.search(r"Hint (\d) of 4", text)[1] for text in shown) == ["1", "2", "3", "4"]
    assert len({text.splitlines()[-1] for text in shown}) == 4


def save(folder, answers):
    folder.mkdir(exist_ok=True)
    for path in (ROOT / "notebooks" / "hangman").glob("*.ipynb"):
        (folder / path.name).write_text(answered(path, answers), encoding="utf-8")


def test_progress_reads_the_saved_notebooks(session, tmp_path):
    save(
        tmp_path / "hangman",
        {"is_word_guessed": RIGHT, "get_guessed_word": model("get_guessed_word").replace('"_ "\n', '"_"\n')},
    )
    (tmp_path / "hangman" / "broken.ipynb").write_text("{")
    shown = session("hangman_lib.progress()")
    assert "Hangman: 3.5 of 20 points\n  is_word_guessed: all correct" in shown
    assert "get_available_letters: not attempted" in shown
    assert "`broken.ipynb` was left out" in shown


def test_earlier_work_is_the_learners_own_only_when_it_passes(session, tmp_path):
    own = changed(models()["get_guessed_word"], "return shown", "return shown.strip()")
    save(tmp_path, {"get_guessed_word": own, "is_word_guessed": "def is_word_guessed(w, g): return 1"})
    assert "Using your own" in session("get_guessed_word = hangman_lib.earlier_work('get_guessed_word')")
    assert session("get_guessed_word('ab', letters_guessed=[])") == "'_ _'"
    assert "Lending you a correct" in session("is_word_guessed = hangman_lib.earlier_work('is_word_guessed')")
    assert session("is_word_guessed('ab', [])") == "False"
    assert "all correct" in session(model("hangman"), "hangman_lib.check(hangman)")


def test_a_function_inside_another_is_judged_and_guarded(capsys):
    wanted = set

    def is_word_guessed(word, guesses):
        return wanted(word) <= wanted(guesses)

    def get_guessed_word(word, guesses):
        while True:
            pass

    assert (hangman_lib.check(is_word_guessed), hangman_lib.check(get_guessed_word)) == (2, 0)
    assert ": while True:\nThis never finishes" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("source", "name", "verdict"),
    [
        (GLOBALS_GAME, "hangman", "all correct"),
        ("def hangman(word):\n    while True: pass", "hangman", "never finishes"),
    ],
)
def test_a_function_without_source_is_judged_in_any_locale(source, name, verdict):
    script = f"import hangman_lib\nexec({source!r})\nhangman_lib.check({name})"
    assert verdict in run("python", "-c", script, env={"PYTHONIOENCODING": "ascii"}).stdout


def test_a_script_has_each_version_judged_in_turn(tmp_path):
    (tmp_path / "work.py").write_text(f"import hangman_lib\ndef is_word_guessed(w, g): 1 / 0\n{CHECK}\n{RIGHT}{CHECK}")
    assert re.findall(r"(\d) of 2", run("python", tmp_path / "work.py").stdout) == ["0", "2"]


def test_hand_in_notices_unsaved_work(session, tmp_path):
    save(tmp_path, {"is_word_guessed": RIGHT})
    assert "some tasks are empty\nHangman: 2 of 20 points" in session("hangman_lib.hand_in()")
    assert "Your latest `hangman` is not saved" in session(model("hangman"), "hangman_lib.hand_in()")
    assert [path.name for path in tmp_path.glob("*.zip")] == ["hangman-hand-in.zip"]


@pytest.mark.parametrize("call", ["progress()", "hand_in()", "earlier_work('is_word_guessed')"])
def test_with_no_notebook_on_disk_there_is_a_clear_word(session, call):
    assert "Colab" in session(f"hangman_lib.{call}")


SCRIPT = "import random\nsecret_word = random.choice(open('words.txt').read().split())\n" + as_script("hangman")


def run_and_leave(session, cell):
    """Run a cell that plays a game, and stop it at its first question."""
    with patch("builtins.input", side_effect=EOFError), pytest.raises((EOFError, NameError)):
        session(cell)


def test_a_script_gets_the_same_points_live_saved_and_handed_in(session, tmp_path):
    (tmp_path / "words.txt").write_text("otter plank")
    for version, points in ((SCRIPT, 13.5), (changed(SCRIPT, "-= 2", "-= 1"), 12.5)):
        run_and_leave(session, version)
        assert f"hangman: {points} of 14" in session("hangman_lib.check('hangman')")
    save(tmp_path, {"hangman": version})
    assert "hangman: 12.5 of 14" in session("hangman_lib.hand_in('hangman')")
    assert "words.txt" in zipfile.ZipFile(tmp_path / "hangman-hand-in.zip").namelist()
    if find_spec("nbgrader"):  # Colab has no instructor's packages
        assert "12.5 of 20" in run("hangman-course", "check", tmp_path / "hangman-hand-in.zip").stdout


def test_a_check_reads_the_files_beside_the_notebook_and_writes_none(session, tmp_path):
    (tmp_path / "lives.txt").write_text("6")
    start = "guesses_left = int(open('lives.txt').read()); Path('lives.txt').write_text('0'); Path('log').touch()"
    game = changed(model("hangman"), "guesses_left = 6", start)
    assert "all correct" in session("from pathlib import Path", game, "hangman_lib.check(hangman)")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("lives.txt", "6")]


def test_a_game_under_another_name_is_checked_by_the_tasks_name(session):
    renamed = changed(model("hangman"), "def hangman", "def spiel")
    shown = session(stub("hangman"), renamed, "hangman_lib.check('hangman')")
    assert "all correct" in shown
    assert "Your game is called `spiel`" in shown


def test_a_way_round_the_scratch_folder_writes_nothing_either(session, tmp_path):
    game = changed(model("hangman"), "guesses_left = 6", f"guesses_left = 6; io.FileIO({str(tmp_path / 'log')!r}, 'w')")
    assert "it can only write in its own folder" in session("import io", game, "hangman_lib.check(hangman)")
    assert not list(tmp_path.iterdir())
    assert session("open('log', 'w').write('afterwards')") == "10"
