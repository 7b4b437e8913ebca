import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.lab import Lab, serve
from tests.helpers import ROOT, changed, model

WRONG = """def is_word_guessed(secret_word, letters_guessed):
    for letter in secret_word:
        return letter in letters_guessed"""
ENDLESS = """def hangman(secret_word):
    while True:
        try:
            print('again')
        except:
            pass"""


def test_a_learner_reads_the_diagnosis_mends_the_answer_and_uses_it_later(lab):
    lab.open("hangman/1_is_word_guessed.ipynb")
    lab.command("notebook:run-all-cells")
    expect(lab.cell("hangman_lib.check")).to_contain_text("not attempted yet")
    expect(lab.page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)

    lab.run("def is_word_guessed", WRONG)
    expect(lab.run("hangman_lib.check")).to_contain_text("only the first letter is looked at")
    lab.run("def is_word_guessed", model("is_word_guessed"))
    expect(lab.run("hangman_lib.check")).to_contain_text("all correct, 2 of 2 points")
    lab.save()

    lab.open("hangman/4_hangman.ipynb")
    lent = lab.run("earlier_work")
    expect(lent).to_contain_text("Using your own is_word_guessed")
    expect(lent).to_contain_text("Lending you a correct get_guessed_word")
    lab.run("def hangman", ENDLESS)
    expect(lab.run("hangman_lib.check")).to_contain_text("Line 2: while True:")
    lab.run("def hangman", changed(model("hangman"), "-= 2", "-= 1"))
    expect(lab.run("hangman_lib.check")).to_contain_text("A wrong vowel costs 2.")


def test_the_first_cell_stops_a_flood_and_the_check_notices_an_edit_that_was_not_run(lab):
    lab.open("hangman/1_is_word_guessed.ipynb")
    lab.run('"milk" in')
    expect(lab.run("def is_word_guessed", "def is_word_guessed(a, b): pass\nwhile True: print(1)")).to_contain_text(
        "This cell prints without end"
    )
    lab.save()  # an earlier test may have saved a right answer here
    lab.run("def is_word_guessed", model("is_word_guessed"))
    expect(lab.run("hangman_lib.check")).to_contain_text("not saved yet")
    lab.cell("def is_word_guessed").locator(".cm-content").fill(WRONG)
    lab.save()
    expect(lab.run("hangman_lib.check")).to_contain_text("will give is_word_guessed 0 of 2 points")


def test_the_validate_button_tells_a_blank_from_a_right_answer(lab):
    lab.open("hangman/2_get_guessed_word.ipynb")
    dialog = lab.page.locator(".jp-Dialog")
    lab.page.get_by_text("Validate", exact=True).click()
    expect(dialog).to_contain_text("The following cell failed")
    dialog.get_by_role("button", name="Ok").click()
    lab.run("def get_guessed_word", "def get_guessed_word(word, letters):\n    return word")
    lab.page.get_by_text("Validate", exact=True).click()
    expect(dialog).to_contain_text("0 of 2 points")
    expect(dialog).not_to_contain_text("Partial credit")
    dialog.get_by_role("button", name="Ok").click()
    lab.run("def get_guessed_word", model("get_guessed_word"))
    lab.page.get_by_text("Validate", exact=True).click()
    expect(dialog).to_contain_text("Success!")


@pytest.mark.parametrize("theme", ["JupyterLab Light", "JupyterLab Dark"])
def test_a_learner_steps_through_the_failing_call_by_mouse_and_keyboard(lab, theme):
    lab.open("hangman/1_is_word_guessed.ipynb")
    lab.command("apputils:change-theme", theme=theme)
    expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
    lab.run("def is_word_guessed", WRONG)
    output = lab.run("hangman_lib.check")
    stepper = output.locator("hangman-stepper")
    stepper.get_by_role("button", name="Next").dblclick()
    expect(stepper.get_by_role("status")).to_contain_text("Step 3 of 5. letter is now")
    expect(stepper.locator("[aria-current]")).to_contain_text("return letter in")
    lab.page.keyboard.press("ArrowRight")
    expect(stepper.get_by_role("status")).to_contain_text("is_word_guessed returns")
    lab.page.keyboard.press("Home")
    expect(stepper.get_by_role("status")).to_contain_text("Step 1 of 5")
    assert Axe().run(lab.page, context="hangman-stepper").violations_count == 0
    expect(output.locator(".jp-OutputArea-child")).to_have_count(1)
    lab.run("def is_word_guessed", "def is_word_guessed(word, letters):\n    return False")
    expect(lab.run("hangman_lib.explore").locator("hangman-stepper").get_by_role("status")).to_contain_text("Step 1")


def test_a_cell_that_prints_for_ever_is_stopped_and_a_long_list_is_not(lab):
    lab.open("hangman/3_get_available_letters.ipynb")
    expect(lab.run("hangman_lib.check")).to_contain_text("not attempted")
    expect(lab.run("def get_available", "# mine\nfor n in range(6000):\n    print(n)")).to_contain_text("5999")
    endless = "# mine\ndef game():\n    while True:\n        print('Your word:')\ngame()"
    expect(lab.run("# mine", endless)).to_contain_text("Line 3: while True:")


def test_binder_and_make_lab_have_no_validate_button(page, lab_server, monkeypatch):
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(ROOT / "binder"))
    with serve(lab_server[0]) as url:
        Lab(page, lab_server[0], url).open("hangman/1_is_word_guessed.ipynb")
        expect(page.get_by_text("Validate", exact=True)).to_have_count(0)
