from playwright.sync_api import expect

from tests.helpers import changed, model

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


def test_the_validate_button_tells_a_blank_from_a_right_answer(lab):
    lab.open("hangman/2_get_guessed_word.ipynb")
    dialog = lab.page.locator(".jp-Dialog")
    lab.page.get_by_text("Validate", exact=True).click()
    expect(dialog).to_contain_text("The following cell failed")
    dialog.get_by_role("button", name="Ok").click()
    lab.run("def get_guessed_word", model("get_guessed_word"))
    lab.page.get_by_text("Validate", exact=True).click()
    expect(dialog).to_contain_text("Success!")
