import json

from autograder.course.storage import zipped
from tests.helpers import changed, model, models, notebook, run


def checked(*arguments, **options):
    return [
        json.loads(line) for line in run("hangman-course", "check", "--json", *arguments, **options).stdout.splitlines()
    ]


def test_each_file_gets_a_line_whatever_the_others_do(tmp_path):
    files = {
        "cut.ipynb": notebook(model("hangman"))[:200],
        "stuck.py": "def is_word_guessed(w, g): return 10**10**10\n" + model("get_guessed_word"),
        "greedy.py": "def is_word_guessed(w, g): return [0] * 10**9\n" + model("get_guessed_word"),
        "partly.ipynb": notebook(*models().values(), changed(model("hangman"), "-= 2", "-= 1")),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    missing, cut, stuck, greedy, partly = checked("missing.py", *files, cwd=tmp_path)
    assert (missing["status"], missing["points"]) == ("unreadable", None)
    assert "No such file" in missing["message"]
    assert "cut short" in cut["message"]
    assert (stuck["points"], greedy["points"]) == (2, 2)
    assert "no answer in 2 seconds" in stuck["tasks"]["is_word_guessed"]["criteria"]["only_hits"]["message"]
    assert "more memory" in greedy["tasks"]["is_word_guessed"]["criteria"]["only_hits"]["message"]
    assert (partly["file"], partly["status"], partly["points"], partly["max_points"]) == (
        "partly.ipynb",
        "graded",
        19,
        20,
    )
    assert partly["tasks"]["hangman"]["criteria"]["vowel_costs_two"]["state"] == "failed"


def test_without_json_it_prints_the_learners_report(tmp_path):
    (tmp_path / "a.py").write_text(model("hangman"))
    assert "a.py: 14 of 20 points" in run("hangman-course", "check", tmp_path / "a.py").stdout


def test_an_unknown_assignment_is_an_error_that_names_the_known():
    assert "hangman" in run("hangman-course", "check", "a.py", "--assignment", "x", ok=False).stderr.split(": ")[-1]


def test_a_file_sees_what_lies_beside_it_and_a_zip_is_judged_whole(tmp_path):
    files = {
        "main.py": "from game import hangman",
        "game.py": "SAY = open('data/say.txt').read()\n" + changed(model("hangman"), '"Incorrect guess."', "SAY[8]"),
        "data/say.txt": "........No",
        "classmate.py": model("is_word_guessed"),
    }
    (tmp_path / "data").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "in.zip").write_bytes(zipped({name: text.encode() for name, text in files.items()}))
    assert [line["points"] for line in checked(tmp_path / "main.py", tmp_path / "in.zip")] == [14, 16]
