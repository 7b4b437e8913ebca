"""Other alphabets and another language, in a real JupyterLab as narrow as a phone."""

# ruff: noqa: RUF001

import re

import pytest
from playwright.sync_api import expect

from hangman_lib.language import Language
from hangman_lib.settings import FILE, Settings
from tests.browser.lab import Lab
from tests.browser.test_boards import CELLS, choose, serious_violations, show
from tests.games.languages import bracketed, outside_brackets

ARCADE = """os.environ['HANGMAN_LIB_HOME'] = tempfile.mkdtemp(dir='.')
from hangman_lib.language import Language, speak
from hangman_lib.widgets.arcade import arcade
speak({language!r})
display(arcade([{word!r}]))"""
# The language, the word, the guesses that win Hangman, and a wrong attempt at Herdle.
GAMES = [("es", "ñandú", "zñandu", "señor"), ("ru", "чайка", "ъчайк", "книга"), ("el", "λόγος", "ψλογσ", "αγαπη")]
FITS = """rows => rows.every(
    row => row.scrollWidth <= row.clientWidth && [...row.children].every(key => key.offsetWidth > 17)
)"""
ALL_TEXT = """function all(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data
    if (node.nodeName === 'STYLE' || node.matches?.('.code, .call, table th, table td, pre *')) return ''
    const named = ['aria-label', 'placeholder'].map(name => node.getAttribute?.(name) ?? '')
    return [...named, ...[...(node.shadowRoot ?? node).childNodes].map(all)].join(' ')
}"""


@pytest.fixture(scope="module")
def lab(browser, lab_server):
    with browser.new_context(
        viewport={"width": 390, "height": 1600}, has_touch=True, reduced_motion="reduce"
    ) as context:
        lab = Lab(context.new_page(), *lab_server)
        lab.open("play.ipynb")
        lab.page.evaluate("jupyterapp.shell.collapseLeft()")
        yield lab


def open_arcade(lab, language, word):
    return show(lab, ARCADE.format(language=language, word=word)).locator(".hl-arcade")


def game(arcade, number):
    arcade.locator(".hl-chooser button").nth(number).click()
    expect(board := arcade.locator(".hl-board").nth(number)).to_be_focused()
    return board


def key_down(page, key, modifiers=0):
    """Press the key in the place of A, which inserts a cell if it gets to JupyterLab. Playwright types only US keys."""
    device = page.context.new_cdp_session(page)
    event = {"key": key, "code": "KeyA", "windowsVirtualKeyCode": 65, "modifiers": modifiers}
    device.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": key if len(key) == 1 else ""} | event)
    device.send("Input.dispatchKeyEvent", {"type": "keyUp"} | event)
    device.detach()


def by_key(board, keys):
    for key in keys:
        board.page.keyboard.press("Enter") if key == "\n" else key_down(board.page, key)


def by_tap(board, keys):
    for key in keys:
        board.locator(f"[data-key={'Enter' if key.isspace() else key}]").tap()


@pytest.mark.parametrize("play", [by_key, by_tap])
@pytest.mark.parametrize(("code", "word", "letters", "wrong"), GAMES)
def test_both_games_are_won(lab, code, word, letters, wrong, play):
    arcade, cells = open_arcade(lab, Language(code), word), lab.page.evaluate(CELLS)
    spelled = word.translate(str.maketrans("úός", "uοσ")) if play is by_tap else word.upper()
    for number, keys, last, shown in [
        (0, letters[:-1], letters[-1], ".hl-word"),
        (2, f"{wrong}\n{spelled}", "\n", ".hl-winner"),
    ]:
        board = game(arcade, number)
        play(board, keys)
        expect(board).to_have_attribute("lang", code)
        assert (board.locator("[data-key=q]").count() == 1) == (code == "es")
        assert board.locator(".hl-keyboard > div").evaluate_all(FITS)
        play(board, last)
        expect(board).to_have_attribute("data-outcome", "won")
        expect(board.locator(shown)).to_have_text(re.compile(r"\s*".join(word.upper())), use_inner_text=True)
    assert lab.page.evaluate(CELLS) == cells
    assert serious_violations(lab.page) == []


def test_a_dead_key_waits_for_its_letter(lab):
    arcade, cells = open_arcade(lab, Language(), "árbol"), lab.page.evaluate(CELLS)
    board = choose(arcade, "Challenge")
    lab.page.evaluate(
        "() => { window.fired = []; jupyterapp.commands.commandExecuted.connect((_, {id}) => fired.push(id)) }"
    )
    arcade.get_by_label("A flower").last.focus()
    for key, modifiers in [("Dead", 0), ("Dead", 1), ("Process", 0), ("á", 0)]:  # 1 is Alt, as on a Mac
        key_down(lab.page, key, modifiers)
    expect(board.locator(".hl-word")).to_have_text("Á")
    assert (lab.page.evaluate(CELLS), lab.page.evaluate("fired")) == (cells, [])
    board.get_by_role("button", name="Friend’s word").click()
    expect(board.locator("input")).to_have_css("-webkit-text-security", "disc")
    by_key(board, "sofá\n")
    expect(board.locator(".hl-slot")).to_have_count(4)
    by_key(board, "sofa")
    expect(board).to_contain_text("You won! SOFÁ")


def test_no_english_is_left_on_a_board_or_the_stepper(lab):
    def english(part):
        return set(re.findall("[A-Za-z]{2,}", outside_brackets(part.evaluate(ALL_TEXT)))) - {"Herdle"}

    arcade = open_arcade(lab, bracketed(), "чайка")
    for number, keys, sign in [(0, "ча?", "suggested"), (1, "бz", "miss"), (2, "книга\nчайка\n", "here")]:
        by_key(board := game(arcade, number), keys)
        expect(board.locator(f"[data-state={sign}]").first).to_be_visible()
    expect(board).to_contain_text("⟦Copy result⟧")
    expect(arcade).to_have_attribute("lang", "xx-YY")
    assert english(arcade) == set()
    board.get_by_role("button", name="⟦New game⟧").click()
    expect(board).to_contain_text("⟦Practice⟧")

    settings = Settings(language=bracketed().code, messages=bracketed().messages)
    (lab.root / FILE).write_bytes(settings.as_file("hangman"))
    code = "def is_word_guessed(w, g):\n    n = 1\n    return n\nhangman_lib.step_through(is_word_guessed, 'a', [])"
    stepper = show(lab, code).locator("hangman-stepper")
    stepper.get_by_role("button", name="⟦End⟧").click()
    expect(stepper).to_have_attribute("lang", "xx-YY")
    assert english(stepper) == set()
    board = show(lab, "def hangman(w): input('1')\nhangman_lib.play(hangman)").locator(".hl-board")
    by_tap(board, "a")
    expect(board).to_contain_text("⟦Your game has ended.⟧")
    assert english(board) == set()
