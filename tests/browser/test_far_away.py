"""The games as Binder serves them, over a link with 150 ms each way, and on a slow computer."""

import re
import shutil
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from hangman_lib.games.herdle import word_of_the_day
from hangman_lib.games.words import herdle_answers
from hangman_lib.widgets.daily import DailyBoard
from tests.browser.lab import LINE_NUMBERS, Lab, serve
from tests.browser.slow_link import slowed
from tests.browser.test_boards import choose, serious_violations
from tests.helpers import ROOT
from tests.widgets.playing import press

PAGE = "voila/render/notebooks/play.ipynb"
SMALL_PHONE = {"width": 320, "height": 400}
# On a busy machine, a board's code loads after anywidget has stopped waiting for it.
LATE_LOADING = (
    "const timeout = AbortSignal.timeout; AbortSignal.timeout = ms => ms == 2000 ? {addEventListener: "
    "(_, fail) => fail()} : timeout.call(AbortSignal, ms)"
)
# And JupyterLab's search for the widgets sleeps until they have all come, and then finds that its time is up.
LATE_WAKING = """
const [later, starting, sleepers] = [setTimeout, AbortSignal.timeout, []];
AbortSignal.timeout = ms => (ms == 2000 && later(() => sleepers.splice(0).forEach(wake => wake()), 300), starting(ms));
window.setTimeout = (wake, ms, ...rest) =>
    ms == 100 && new Error().stack.includes("get_model") ? sleepers.push(wake) : later(wake, ms, ...rest);
"""


@pytest.fixture(scope="module")
def binder(tmp_path_factory):
    root = tmp_path_factory.mktemp("binder")
    shutil.copytree(ROOT / "notebooks", root / "notebooks")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_CONFIG_PATH", str(ROOT / "binder"))
        patch.setenv("HANGMAN_LIB_HOME", str(root / "statistics"))
        with serve(root) as near, slowed(near) as url:
            yield root, url


def arrive(page, binder):
    page.route("https://**", lambda route: route.abort())  # Voilà's own page asks for a font
    page.goto(f"{binder[1]}/{PAGE}")
    return on_show(page)


def on_show(page):
    board = page.locator(".hl-board:visible")
    expect(board).to_be_focused(timeout=120_000)
    return board


def kernels(page, binder):
    return {kernel["id"] for kernel in page.request.get(f"{binder[1]}/api/kernels").json()}


def solve_in_the_notebook(day):
    words = herdle_answers()
    assert press(DailyBoard(words, words, lambda: day), f"{word_of_the_day(words, day)}\n")["outcome"] == "won"


def expect_the_notice_on_a_phones_screen(board):
    for part, edge in ((".hl-actions", "end"), (".hl-stage", "start")):
        board.locator(part).evaluate("(node, block) => node.scrollIntoView({block})", edge)
        expect(board.get_by_role("alert")).to_be_in_viewport(ratio=0.99)


def test_the_page_takes_typing_at_once_and_loses_no_friends_word(page, binder):
    page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    board = arrive(page, binder)
    page.keyboard.type("e")
    expect(board.locator("[data-key=e]")).not_to_have_attribute("data-state", "")
    expect(page).to_have_title("Hangman and Herdle")
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 17, 17)")
    assert "import hangman_lib" not in page.inner_text("body")

    board = choose(page, "Challenge")
    board.get_by_role("button", name="Friend’s word").click()
    page.keyboard.type("elephant\nel", delay=30)
    expect(board.locator(".hl-word")).to_have_text("ele")
    board.get_by_role("button", name="Friend’s word").click()
    board.get_by_role("button", name="Cancel").dblclick(delay=400)
    page.get_by_label("Words").select_option(label="Any")
    expect(board).to_contain_text("Your friend’s word stays")
    game = page.get_by_label("Game", exact=True)
    game.focus()
    for level in ("Medium", "Hard"):
        page.keyboard.press("ArrowDown")
        expect(game).to_have_value(re.compile(level))
        page.wait_for_timeout(600)
    page.keyboard.type("phant")
    expect(board).to_contain_text("You won! ELEPHANT")
    assert serious_violations(page) == []


def test_each_browser_has_its_own_herdle_which_outlives_a_reload_and_its_kernel_does_not(browser, binder):
    zones = ("Pacific/Kiritimati", "Pacific/Pago_Pago")  # never on the same date
    for zone in zones:
        solve_in_the_notebook(datetime.now(ZoneInfo(zone)).date())
    for zone in zones:
        with browser.new_context(timezone_id=zone) as context:
            page = context.new_page()
            others = kernels(page, binder)
            arrive(page, binder)
            page.get_by_role("button", name="Herdle").click()
            page.get_by_label("Any five letters").check()
            page.keyboard.type("qqqqq\n")
            board = on_show(page)
            expect(board.get_by_role("status").first).to_contain_text("Attempt 1: Q")
            expect(board).to_contain_text(f"{datetime.now(ZoneInfo(zone)):day, %-d %B}")
            page.reload()
            on_show(page)
            expect(choose(page, "Herdle").locator(".hl-grid")).to_have_text("qqqqq")
            expect(page.get_by_label("Any five letters")).to_be_checked()
            assert len(kernels(page, binder) - others) == 1


def test_a_page_whose_kernel_has_stopped_says_what_to_do(page, binder):
    page.set_viewport_size(SMALL_PHONE)
    others = kernels(page, binder)
    board = arrive(page, binder)
    token = page.wait_for_function("document.cookie.match(/_xsrf=([^;]*)/)?.[1]").json_value()
    (kernel,) = kernels(page, binder) - others
    assert page.request.delete(f"{binder[1]}/api/kernels/{kernel}", headers={"X-XSRFToken": token}).ok
    page.keyboard.type("e")
    expect(board.get_by_role("alert")).to_contain_text("Reload this page")
    expect_the_notice_on_a_phones_screen(board)


def test_a_slow_computer_gets_working_boards_in_jupyterlab_and_is_told_of_a_restart(page, binder):
    page.add_init_script(f"{LATE_LOADING};{LATE_WAKING}")
    lab = Lab(page, *binder)
    lab.open("notebooks/play.ipynb")
    expect(page.locator(LINE_NUMBERS)).to_be_visible()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    lab.command("notebook:run-all-cells")
    board = on_show(page)
    page.keyboard.type("e")
    expect(board.locator("[data-key=e]")).to_have_attribute("data-state", re.compile("hit|miss"))
    lab.save()
    page.reload()
    expect(board.locator("[data-key=e]")).to_have_attribute("data-state", re.compile("hit|miss"), timeout=120_000)

    choose(page, "Challenge")
    game = page.get_by_label("Game", exact=True)
    game.focus()
    page.keyboard.press("ArrowDown")
    expect(board).to_contain_text("mistake number 8")
    expect(game).to_be_focused()
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(board.get_by_role("alert")).to_contain_text("run this board’s cell again")
    page.evaluate("jupyterapp.shell.collapseLeft()")
    page.set_viewport_size(SMALL_PHONE)
    expect_the_notice_on_a_phones_screen(board)
