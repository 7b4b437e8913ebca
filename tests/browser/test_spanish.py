import json
import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.browser.lab import LAB, LINE_NUMBERS, LOCAL, QUIET, Lab, serve
from tests.helpers import BIN, changed, models, run

VOILA = (BIN / "voila", "play.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", "--port={port}")


@pytest.fixture(scope="module")
def unpacked(new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("spanish") / "course")
    (course / "course.toml").write_text('language = "es"')
    run("hangman-course", "release", "hangman", cwd=course)
    shutil.unpack_archive(course / "hangman-course.zip", course.parent)
    return course.parent / "hangman-course"


def test_a_lesson_and_its_check(page, unpacked, tmp_path):
    options = re.findall(r"--LabApp[^<\s]+", (unpacked / "START.html").read_text("utf-8"))
    with serve(unpacked, (*LAB, *QUIET, *LOCAL, *options)) as url:
        lab = Lab(page, unpacked, url)
        lab.open("hangman/4_hangman.ipynb")
        expect(lab.cell("earlier_work").locator(LINE_NUMBERS)).to_be_visible()
        page.screenshot(path=tmp_path / "lesson.png")
        expect(lab.run("earlier_work")).to_contain_text("is_word_guessed")
        lab.run("TU CÓDIGO AQUÍ", changed("".join(models().values()), "-= 2", "-= 1"))
        check = lab.run("hangman_lib.check")
        expect(check.locator(".hangman-panel[lang=es]").last).to_contain_text("13 de 14 puntos")
        expect(check.get_by_role("button", name="Siguiente")).to_be_visible()
        check.screenshot(path=tmp_path / "check.png")


def test_the_games_in_voila_whose_kernel_ends_with_the_visit(page, unpacked, tmp_path):
    with serve(unpacked, list(map(str, VOILA))) as url:
        page.goto(url)
        board = page.locator("[lang=es] .hl-hangman:visible, .hl-hangman[lang=es]:visible").first
        expect(board.get_by_role("button", name="Ñ").first).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "es")
        page.screenshot(path=tmp_path / "voila.png")
        kernel = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
        assert page.request.get(f"{url}/api/kernels/{kernel}").ok
        page.goto("about:blank")
        deadline = time.monotonic() + 30
        while page.request.get(f"{url}/api/kernels/{kernel}").status != 404:
            assert time.monotonic() < deadline
            time.sleep(0.1)
