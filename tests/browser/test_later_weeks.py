"""The boards of weeks two and three, run by the learner's own functions."""

from playwright.sync_api import expect

# Both are wrong on purpose: nothing but the learner's code would behave like this.
FIXED_MARKS = "def mark_arrows(guess, word):\n    return 'Y<>-Y'"
FROM_THE_END = "def next_guess(candidates, guessed):\n    return 'zyx'[len(guessed)]"


def test_the_learners_functions_mark_a_board_fill_an_explorer_and_make_moves(lab):
    lab.open("herdle/3_arrows.ipynb")
    lab.run("def mark_arrows", f"import hangman_lib\n{FIXED_MARKS}")
    explorer = lab.run("hangman_lib.explore")
    expect(explorer).to_contain_text("Not as expected")
    explorer.get_by_label("guess").fill("abcde")
    explorer.get_by_label("word").fill("axbce")
    expect(explorer).to_contain_text("expected  'Y>>-Y'")
    explorer.get_by_label("guess").fill("aacde")
    expect(explorer).to_contain_text("✓ As expected")

    board = lab.run("hangman_lib.play").locator(".hl-board")
    board.locator(".hl-grid").click()
    lab.page.keyboard.type("abcde\n")
    marked = "Attempt 1: A here, B earlier, C later, D nowhere, E here"
    expect(board.locator(".hl-row").first).to_have_attribute("aria-label", marked)

    # In the same notebook, since opening another would double the time.
    board = lab.run("hangman_lib.hint", f"{FROM_THE_END}\nhangman_lib.play('next_guess')").locator(".hl-board")
    for letter in "zy":
        key = board.locator(f"[data-key={letter}]")
        expect(key).to_have_attribute("data-state", "")
        board.get_by_role("button", name="Next move").click()
        expect(key).not_to_have_attribute("data-state", "")
