"""The boards in a real JupyterLab. The tests share one page and one kernel, and each opens its own boards."""

import itertools
import json
import time

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.helpers import changed, model

ARCADE = "os.environ['HANGMAN_LIB_HOME'] = tempfile.mkdtemp(dir='.'); hangman_lib.play(words='words.txt')"
SIX_MISSES = "green\npearl\nsnake\nrobin\nlemon\nspeed\n"
OWN_GAME = changed(
    model("hangman"),
    ".strip().lower()\n",
    """.strip().lower()
        if guess == "<b>crash":
            guess = 1 / 0
        while guess == "7":
            pass
""",
)
HELPERS = "from hangman_lib import is_word_guessed, get_guessed_word, get_available_letters"
SCENES = [
    ("Hangman", "ez?", "Try"),
    ("Challenge", "eabcdfghijkl", "The word was"),
    ("Herdle", "green\nen\n", "five letters"),
    ("Herdle", "ter\n", "You won"),
]
RUNS = itertools.count()
CELLS = "jupyterapp.shell.currentWidget.content.widgets.map(cell => cell.model.id + cell.model.type)"
# The tab comes to the front, and for that moment the date is another.
YEARS_LATER = """() => {
    const year = Date.prototype.getFullYear
    Date.prototype.getFullYear = function () { return year.call(this) + 4 }
    document.dispatchEvent(new Event('visibilitychange'))
    Date.prototype.getFullYear = year
}"""
# As Linux and Windows report it. Playwright's own keyboard has no AltGr.
ALT_GR = """(node, key) => [false, true].map(isWindows => node.dispatchEvent(new KeyboardEvent('keydown', {
    ...key, ctrlKey: isWindows, altKey: isWindows, modifierAltGraph: true, bubbles: true, cancelable: true
})))"""


@pytest.fixture(scope="module")
def lab(browser, lab_server):
    (lab_server[0] / "words.txt").write_text("enter\n")
    # Without motion, so that axe measures colours that have settled.
    options = {"viewport": {"width": 1280, "height": 2000}, "reduced_motion": "reduce"}
    with browser.new_context(**options, permissions=["clipboard-read", "clipboard-write"]) as context:
        lab = Lab(context.new_page(), *lab_server)
        lab.open("play.ipynb")
        yield lab


@pytest.fixture
def let_pass(lab):
    """Stop the page's clock, and give a function that moves it on by some seconds."""
    lab.page.evaluate("() => { window.clock = Math.ceil(performance.now()); performance.now = () => clock }")
    yield lambda seconds: lab.page.evaluate("seconds => clock += 1000 * seconds", seconds)
    lab.page.evaluate("delete performance.now")


def show(lab, code):
    """Run `code` in the notebook's one code cell, and return its output once that is fresh."""
    mark = f"run {next(RUNS)}."
    output = lab.run("hangman_lib", f"import os, tempfile, hangman_lib\n{code}\nprint({mark!r})")
    expect(output).to_contain_text(mark)
    return output


def choose(arcade, name):
    arcade.get_by_role("button", name=name, exact=True).click()
    board = arcade.locator(".hl-board").nth(["Hangman", "Challenge", "Herdle"].index(name))
    expect(board).to_be_focused()
    return board


def by_mouse(board, keys):
    for key in keys:
        board.locator(f"[data-key={'Enter' if key.isspace() else key}]").click()


def by_keyboard(board, keys):
    board.page.keyboard.type(keys)


def hold_enter(page):
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")


def press_twice(button, pointer, between, lands_on):
    """Double-click or double-tap. The events carry their own times, so `between` may take as long as it needs."""
    box, start = button.bounding_box(), time.time()
    place = {"x": box["x"] + box["width"] / 3, "y": box["y"] + box["height"] / 2}
    device = button.page.context.new_cdp_session(button.page)
    for count in (1, 2):
        when = {"timestamp": start + 0.45 * count}  # too slow for Chromium to count the taps
        if pointer == "mouse":
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "button": "left", "clickCount": count}
                device.send("Input.dispatchMouseEvent", click | place | when)
        else:
            for kind, points in (("touchStart", [place]), ("touchEnd", [])):
                device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | when)
        if count == 1:
            between()
            under = button.page.evaluate_handle("({x, y}) => document.elementFromPoint(x, y)", place)
            assert under.evaluate("(node, selector) => node.matches(selector)", lands_on)
    device.detach()


def serious_violations(page):
    found = Axe().run(page, context=".hl-arcade, .hl-board").response["violations"]
    return [(v["id"], node["html"]) for v in found if v["impact"] in ("serious", "critical") for node in v["nodes"]]


@pytest.mark.parametrize("play", [by_mouse, by_keyboard])
def test_each_game_is_won_and_lost(lab, let_pass, play):
    arcade = show(lab, ARCADE)
    games = [("Hangman", "zentr", "aiou"), ("Challenge", "zentr", "abcdfghijkl"), ("Herdle", "enter\n", SIX_MISSES)]
    for name, winning, losing in games:
        board = choose(arcade, name)
        play(board, winning)
        expect(board.locator(".hl-message")).to_contain_text("You won")
        if play is by_mouse:
            board.get_by_role("button", name="New game").click()
        else:
            let_pass(2)
            play(board, "\n")
        play(board, losing)
        expect(board.locator(".hl-message")).to_contain_text("The word was ENTER")
    expect(board.locator(".hl-counts")).to_have_text("2Played1Won0Streak1Best streak")
    board.get_by_role("button", name="Copy result").click()
    expect(board).to_contain_text("Copied")
    assert lab.page.evaluate("navigator.clipboard.readText()").startswith("Herdle practice X/6\n⬜🟨🟨🟩🟨")


def test_fast_typing_loses_no_key_and_reaches_neither_the_notebook_nor_another_board(lab):
    boards = show(lab, "from hangman_lib.widgets.herdle import PracticeBoard as p\ndisplay(p(), p())")
    first, second = boards.locator(".hl-board").first, boards.locator(".hl-board").nth(1)
    before = lab.page.evaluate(CELLS)
    second.locator(".hl-grid").click()
    by_keyboard(second, "ddxab\nmrzii\n00123ABCDx")
    for key in ("Backspace", "e", "Shift+Enter"):
        lab.page.keyboard.press(key)
    expect(second.locator(".hl-grid")).to_have_text("ddxabmrziiabcde")
    expect(second.get_by_role("status").first).to_contain_text("Attempt 3: A ")
    by_mouse(first, "q")
    expect(first.locator(".hl-grid")).to_have_text("q")
    expect(second.locator(".hl-grid")).to_have_text("ddxabmrziiabcde")
    assert lab.page.evaluate(CELLS) == before
    expect(lab.page.locator(".jp-Dialog")).to_have_count(0)


def test_guesses_reach_a_lessons_board_from_all_around_it(lab):
    code = "def custom_hangman(secret_word, game_difficulty='easy'):\n    while True: input(game_difficulty)\n"
    output = show(lab, f"{code}hangman_lib.play(custom_hangman)")
    board, level, cells = output.locator(".hl-board"), output.get_by_label("Level"), lab.page.evaluate(CELLS)
    expect(output.locator(".hl-expecting")).to_be_visible()
    by_keyboard(board, "R")
    for place, key in [(level, "a"), (output.locator("label"), "b"), (output.locator(".widget-vbox"), "1")]:
        place.click(position={"x": 3, "y": place.bounding_box()["height"] - 3})
        if place is level:
            lab.page.keyboard.press("ArrowDown")
            lab.page.keyboard.press("Enter")
            expect(board).to_contain_text("This game goes on")
        by_keyboard(board, key)
    expect(board.locator(".hl-screen")).to_have_text("easyr easya easyb easy1 easy")
    assert lab.page.evaluate(CELLS) == cells


def test_a_lessons_board_leaves_other_keys_to_the_notebook(lab):
    output = show(lab, "from hangman_lib.widgets.herdle import PracticeBoard\ndisplay(PracticeBoard())")
    expect(output.locator(".hl-expecting")).to_be_visible()
    cells = lab.page.evaluate(CELLS)
    lab.page.keyboard.press("Shift+Enter")
    expect(output.locator(".hl-expecting")).to_have_count(0)
    lab.page.wait_for_function(f"{CELLS}.length > {len(cells)}")  # it ran the last cell, and made another
    lab.command("notebook:delete-cell")


def test_blank_space_among_the_options_keeps_the_keys_and_today_comes_back_overnight(lab):
    arcade = show(lab, ARCADE)
    board, cells = choose(arcade, "Herdle"), lab.page.evaluate(CELLS)
    arcade.locator(".hl-options:visible").click(position={"x": 3, "y": 3})
    by_keyboard(board, "rab")
    expect(board.locator(".hl-grid")).to_have_text("rab")
    assert lab.page.evaluate(CELLS) == cells
    expect(board.get_by_role("button", name="Today")).to_be_disabled()
    lab.page.evaluate(YEARS_LATER)
    expect(board.get_by_role("button", name="Today")).to_be_enabled()
    expect(board.locator(".hl-grid")).to_have_text("rab")


def test_keys_with_ctrl_belong_to_the_page_and_those_with_altgr_to_the_board(lab):
    arcade = show(lab, ARCADE)
    board, cells = choose(arcade, "Herdle"), lab.page.evaluate(CELLS)
    lab.page.evaluate(
        "() => { window.fired = []; jupyterapp.commands.commandExecuted.connect((_, {id}) => fired.push(id)) }"
    )
    board.evaluate(ALT_GR, {"key": "ą", "keyCode": 65})  # on the keys of "insert a cell" and "go to tab 1"
    board.evaluate(ALT_GR, {"key": "~", "keyCode": 49})
    for place in (board, arcade.get_by_label("Marking")):
        place.press("ControlOrMeta+s")
        lab.page.wait_for_function("fired.includes('docmanager:save')")
        assert "application:activate-tab-index" not in lab.page.evaluate("fired.splice(0)")
        by_keyboard(board, "ab")
    expect(board.locator(".hl-grid")).to_have_text("abab")
    board.evaluate(ALT_GR, {"key": "q", "keyCode": 81})
    board.evaluate(ALT_GR, {"key": "Backspace", "keyCode": 8})
    expect(board.locator(".hl-grid")).to_have_text("aba")
    assert lab.page.evaluate(CELLS) == cells


@pytest.mark.parametrize("pointer", ["mouse", "finger"])
def test_a_double_tap_presses_nothing_that_has_taken_the_buttons_place(lab, pointer):
    arcade = show(lab, ARCADE).locator(".hl-arcade")
    arcade.evaluate("node => node.style.width = '340px'")  # as on a phone
    board = choose(arcade, "Challenge")
    friend, cancel, start = (board.get_by_role("button", name=name) for name in ("Friend’s word", "Cancel", "Start"))
    press_twice(friend, pointer, expect(cancel).to_be_visible, lands_on="[data-action=Cancel]")
    by_keyboard(board, "zoo")
    press_twice(start, pointer, expect(start).to_be_hidden, lands_on=".hl-key")
    by_keyboard(board, "z")
    expect(board.locator(".hl-word")).to_have_text("z")
    expect(board.locator(".hl-key:not([data-state=''])")).to_have_text(["z"])

    board = choose(arcade, "Herdle")
    press_twice(board.locator("[data-key=e]"), pointer, lambda: None, lands_on="[data-key=e]")
    expect(board.locator(".hl-grid")).to_have_text("ee")
    for key in ("Backspace", "n", "t", "e", "r", "Enter"):
        lab.page.keyboard.press(key)
    expect(board).to_contain_text("You won")
    shrunk = expect(board.locator(".hl-results")).to_be_hidden
    press_twice(board.get_by_text("New game"), pointer, shrunk, lands_on=":not(.hl-board, .hl-board *)")
    by_keyboard(board, "x")
    expect(board.locator(".hl-grid")).to_have_text("x")
    expect(board).to_be_focused()


def test_enter_leaves_a_result_until_there_has_been_time_to_read_it(lab, let_pass):
    arcade = show(lab, ARCADE)
    for name, keys, result, option, sign in [
        ("Herdle", "enter\n", "You won", "Arrows", "[data-state=earlier]"),
        ("Hangman", "aiou", "The word was", "A flower", "[data-name=flower]"),
    ]:
        board = choose(arcade, name)
        board.get_by_role("button", name="New game").focus()  # as Tab leaves it
        by_keyboard(board, f"{keys}\n")
        expect(board.locator(".hl-message")).to_contain_text(result)
        let_pass(1.5)
        lab.page.keyboard.down("Enter")
        let_pass(9)
        hold_enter(lab.page)
        arcade.get_by_label(option).first.check()  # Python has had the keys by the time that this shows
        expect(board.locator(sign)).to_be_visible()
        expect(board.locator(".hl-message")).to_contain_text(result)


def test_a_friends_word_is_typed_hidden(lab):
    board = choose(show(lab, ARCADE), "Challenge")
    board.get_by_role("button", name="Friend’s word").click()
    expect(board.locator("input[type=password]")).to_be_focused()
    by_keyboard(board, "Quokka\n")
    expect(board.locator(".hl-slot")).to_have_count(6)
    expect(board.locator("input")).to_have_value("")
    assert "quokka" not in lab.page.content().lower()
    by_keyboard(board, "quoka")
    expect(board).to_contain_text("You won! QUOKKA")


def test_a_learners_own_game_plays_crashes_and_loops_and_the_kernel_lives(lab):
    board = show(lab, f"{HELPERS}\n{OWN_GAME}\nhangman_lib.play(hangman, words='words.txt')").locator(".hl-board")
    expect(board).to_contain_text("The word has 5 letters.")
    by_mouse(board, "e")
    by_keyboard(board, "7")
    expect(board.locator(".hl-problem")).to_contain_text("never finishes")
    expect(board.locator(".hl-problem code")).to_contain_text('while guess == "7":')
    board.get_by_role("button", name="New game").click()
    board.get_by_label("Type any input").fill("<b>crash")
    board.get_by_role("button", name="Send").click()
    expect(board.locator(".hl-problem")).to_contain_text("guess = 1 / 0")
    expect(board.locator("kbd")).to_have_text("<b>crash")
    assert serious_violations(lab.page) == []
    board.get_by_role("button", name="New game").click()
    by_keyboard(board, "entr")
    expect(board).to_contain_text("Your game has ended")


def test_without_letter_keys_typing_goes_to_the_field(lab):
    run = "lambda word, inputs: Outcome(('? ',) * (len(inputs) + 1), True)"
    code = f"from hangman_lib.widgets.replay import *\ndisplay(ReplayBoard({run}, ['enter'], letter_keys=False))"
    board = show(lab, code).locator(".hl-board")
    expect(board).to_contain_class("hl-expecting")
    by_keyboard(board, "50")
    expect(board.locator("input")).to_have_value("50")
    board.locator(".hl-screen").click()
    by_keyboard(board, "wrong")
    for key in ("ControlOrMeta+z", "ControlOrMeta+a"):
        lab.page.keyboard.press(key)
    by_keyboard(board, "added")
    hold_enter(lab.page)
    by_keyboard(board, "q\n")
    expect(board.locator("kbd")).to_have_text(["added", "q"])
    expect(lab.cell("hangman_lib")).to_contain_text("letter_keys=False")  # Ctrl+Z undid nothing there


@pytest.mark.parametrize(("theme", "width"), [("Dark", 1280), ("Light", 375)])
def test_the_boards_fit_and_axe_finds_nothing_serious(lab, theme, width):
    lab.command("apputils:change-theme", theme=f"JupyterLab {theme}")
    expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-light", json.dumps(theme == "Light"))
    expect(lab.page.locator("#jupyterlab-splash")).to_have_count(0)
    lab.page.evaluate("jupyterapp.shell.collapseLeft()")
    lab.page.set_viewport_size({"width": width, "height": 2000})
    arcade = show(lab, ARCADE).locator(".hl-arcade")
    for name, keys, text in SCENES:
        board = choose(arcade, name)
        by_keyboard(board, keys)
        expect(board.locator(".hl-message")).to_contain_text(text)
        assert serious_violations(lab.page) == []
        assert arcade.evaluate("node => node.getBoundingClientRect().right <= innerWidth")
        assert board.evaluate("node => node.scrollWidth <= node.clientWidth")
