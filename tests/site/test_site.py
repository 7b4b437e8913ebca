"""The built site in Chromium, from a plain file server, under a sub-path."""

import pytest
from playwright.sync_api import expect

from scripts.notebooks import usual_notebooks
from tests.browser.lab import LINE_NUMBERS, serve
from tests.browser.test_boards import by_keyboard, by_mouse, choose
from tests.browser.test_learner import ENDLESS, WRONG
from tests.helpers import TASKS, graded, model, run
from tests.site.conftest import FILE_SERVER, Site

pytestmark = pytest.mark.timeout(900)  # each page starts a Python of its own

ARCADE = "import hangman_lib\nopen('words.txt', 'w').write('enter')\nhangman_lib.play(words='words.txt')"
RUN_CELLS = """async cells => {
    const outputs = []
    for (const code of cells) {
        const running = jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code})
        running.onIOPub = message => void outputs.push(message.content)
        await running.done
    }
    return outputs
}"""
SLOW_DISK = """{
    const listen = Object.getOwnPropertyDescriptor(IDBRequest.prototype, 'onsuccess').set
    Object.defineProperty(IDBRequest.prototype, 'onsuccess', {set(told) {
        const late = event => setTimeout(() => told.call(this, event), 1500)
        listen.call(this, this.source?.name === 'files' ? late : told)
    }})
}"""


def test_a_learner_solves_tasks_and_hands_in_a_file_that_is_scored(site, course):
    site.open("hangman/1_is_word_guessed.ipynb")
    expect(site.cell("def is_word_guessed").locator(LINE_NUMBERS)).to_be_visible()
    site.run("def is_word_guessed", WRONG)
    expect(site.run("hangman_lib.check")).to_contain_text("only the first letter is looked at")
    site.page.get_by_role("button", name="Next ▶").dblclick()
    expect(site.page.locator("hangman-stepper").get_by_role("status")).to_contain_text("letter is now")
    site.run("def is_word_guessed", model("is_word_guessed"))
    expect(site.run("hangman_lib.check")).to_contain_text("all correct, 2 of 2 points")
    site.save()

    site.open("hangman/4_hangman.ipynb")
    lent = site.run("earlier_work")
    expect(lent).to_contain_text("Using your own is_word_guessed")
    expect(lent).to_contain_text("get_guessed_word is not saved here yet")
    site.run("def hangman", ENDLESS)
    expect(site.run("hangman_lib.check")).to_contain_text("Line 2: while True:")
    site.run("def hangman", "".join(map(model, ("get_guessed_word", "get_available_letters", "hangman"))))
    expect(site.run("hangman_lib.check")).to_contain_text("all correct, 14 of 14 points")
    board = site.run("hangman_lib.play").locator(".hl-board")
    by_mouse(board, "e")
    expect(board.locator("kbd")).to_have_text(["e"])
    site.save()

    offer = site.run("hand_in", "hangman_lib.hand_in()")
    expect(offer).to_contain_text("20 of 20 points")
    with site.page.expect_download() as download:
        offer.get_by_text("Download it").click()
    download.value.save_as(course / "submitted/mina/hangman" / download.value.suggested_filename)
    assert float(graded(course)["mina"]["points"]) == 20

    site.page.goto(site.url)
    site.showing("start_here.ipynb")
    site.ready()
    expect(site.run("progress")).to_contain_text("20 of 20 points")


def test_the_front_page_leads_to_its_notebook_though_a_slow_disk_brings_old_tabs_back_late(site):
    site.open("play.ipynb")
    site.page.add_init_script(SLOW_DISK)
    site.page.goto(site.url)
    site.showing("start_here.ipynb")
    expect(site.page.locator(".lm-DockPanel-tabBar .lm-TabBar-tab", has_text="play.ipynb")).to_be_visible()
    expect(site.page.get_by_role("heading", name="See your progress")).to_be_visible()


def test_the_boards_play_and_herdles_statistics_outlast_the_page(site):
    site.open("play.ipynb")
    arcade = site.run("hangman_lib", ARCADE)
    for name, play, keys in [("Hangman", by_mouse, "zentr"), ("Herdle", by_keyboard, "green\nenter\n")]:
        board = choose(arcade, name)
        play(board, keys)
        expect(board.locator(".hl-message")).to_contain_text("You won")
    site.save()

    site.open("play.ipynb")
    board = choose(site.run("hangman_lib"), "Herdle")
    expect(board.locator(".hl-counts")).to_have_text("1Played1Won1Streak1Best streak")


def test_input_waits_and_endless_recursion_spares_the_kernel(site):
    site.open("hangman/1_is_word_guessed.ipynb")
    site.run("def is_word_guessed", "def is_word_guessed(word, letters):\n    return is_word_guessed(word, letters)")
    expect(site.run("hangman_lib.check")).to_contain_text("0 of 2 points")
    output = site.run("milk", "print(input('Name? ').upper())")
    output.locator("input").fill("mina")
    site.page.keyboard.press("Enter")
    expect(output).to_contain_text("MINA")


def test_every_lesson_runs_and_its_model_answer_gets_full_marks(site):
    site.open("play.ipynb")  # one kernel for them all, since each new one takes seconds to start
    solved = usual_notebooks(hidden_cases="site").values()
    cells = [cell.source for notebook in solved for cell in notebook.cells if cell.cell_type == "code"]
    outputs = site.page.evaluate(RUN_CELLS, cells)
    assert [output["evalue"] for output in outputs if "evalue" in output] == []
    shown = [output["data"].get("text/plain", "") for output in outputs if "data" in output]
    assert sum("all correct" in text for text in shown) == 2 * len(TASKS), shown  # visible and hidden cases


def test_a_spanish_course(browser, course, tmp_path):
    (course / "course.toml").write_text('language = "es"')
    run("hangman-course", "site", "hangman", cwd=course)
    assert '<html lang="es">' in (course / "site/lab/index.html").read_text("utf-8")
    with serve(course / "site", FILE_SERVER) as url, browser.new_context() as context:
        site = Site(context.new_page(), course / "site", url)
        site.open("hangman/1_is_word_guessed.ipynb")
        site.run("TU CÓDIGO AQUÍ", model("is_word_guessed"))
        expect(site.run("hangman_lib.check")).to_contain_text("2 de 2 puntos")
        site.open("play.ipynb")
        expect(site.run("hangman_lib.play").get_by_role("button", name="Ñ").first).to_be_visible()
        site.page.screenshot(path=tmp_path / "site.png")


def test_pytest_and_the_turtle_run_there(browser, course, tmp_path):
    for kind in ("tests", "turtle"):
        run("hangman-course", "new", f"a_{kind}", "--example", kind, cwd=course)
    assert "cannot run" not in run("hangman-course", "site", "a_tests", "a_turtle", cwd=course).stdout
    with serve(course / "site", FILE_SERVER) as url, browser.new_context() as context:
        site = Site(context.new_page(), course / "site", url)
        site.open("a_turtle/1_draw_stairs.ipynb")
        expect(site.run("turtle.left(120)").get_by_alt_text("Your drawing")).to_be_visible(timeout=60_000)
        site.run("YOUR CODE HERE", "def draw_stairs(steps, size): open('a', 'w').write('b'); turtle.forward(size)")
        expect(site.run("hangman_lib.check(")).to_contain_text("The drawing differs", timeout=60_000)
        site.open("a_tests/1_test_is_leap.ipynb")
        site.run("YOUR CODE HERE", "def test_it(tmp_path): assert not is_leap(1900)")
        expect(site.run("hangman_lib.check(")).to_contain_text("Your tests pass a right is_leap", timeout=60_000)
