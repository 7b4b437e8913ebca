"""START.html's route: unpack the release, start JupyterLab in it, work, play and hand in."""

import json
import shutil

from playwright.sync_api import expect

from tests.browser.lab import LAB, QUIET, Lab, serve
from tests.helpers import changed, models, run
from tests.windows.wine import PYTHON, SETTINGS, on_windows


def test_a_student_works_in_the_release(new_course, page, tmp_path):
    run("hangman-course", "release", "hangman", "--course", new_course, "--out", tmp_path / "release.zip")
    shutil.unpack_archive(tmp_path / "release.zip", tmp_path)
    root = tmp_path / "hangman-course"
    start = ["wine", PYTHON, "-m", "jupyterlab", *LAB[1:], *QUIET, "--no-browser", "--ip=127.0.0.1", "--port={port}"]
    in_pipes = ["bash", "-c", 'exec "$@" < <(:) > >(cat) 2>&1', "-"]  # Python under Wine cannot write to a file
    with serve(root, [*in_pipes, "env", *(f"{name}={value}" for name, value in SETTINGS.items()), *start]) as url:
        lab = Lab(page, root, url)
        try:
            lab.open("hangman/4_hangman.ipynb")
            expect(lab.run("earlier_work")).to_contain_text("get_guessed_word is not saved here yet")
            lab.run("def hangman", changed("".join(models().values()), "-= 2", "-= 1"))
            expect(lab.run("hangman_lib.check")).to_contain_text("A wrong vowel costs 2.")
            expect(lab.run("hangman_lib.play").locator("[data-key=e]")).to_be_visible()
            lab.save()
            expect(lab.run("hand_in", "hangman_lib.hand_in()")).to_contain_text("19 of 20 points")
        finally:
            lab.shut_down()
    checked = run("hangman-course", "check", "--json", root / "hangman/hangman-hand-in.zip").stdout
    assert json.loads(checked)["points"] == 19


def test_the_terminal_game_starts(tmp_path):
    assert b"Guesses remaining" in on_windows("hangman", cwd=tmp_path, typed="e\na\n")
