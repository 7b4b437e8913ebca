from playwright.sync_api import expect

from tests.browser.lab import Lab, serve
from tests.helpers import run

SCRIPT = "bill = float(input('Bill: '))\npeople = int(input('People: '))\nprint('Each pays', bill // people)"
PLOT = "import matplotlib.pyplot as plt\ndef rain_chart(rain):\n    plt.plot(list(rain), list(rain.values()))"


def test_a_learner_checks_a_script_and_a_plot(page, course, tmp_path):
    for kind in ("script", "plot"):
        run("hangman-course", "new", kind, "--example", kind, cwd=course)
    run("hangman-course", "build", "script", "plot", cwd=course)
    with serve(course / "release") as url:
        lab = Lab(page, course / "release", url)
        lab.open("script/1_split_the_bill.ipynb")
        lab.run("YOUR CODE HERE", SCRIPT)
        for line, prompt in (("10", "Bill"), ("4", "People")):
            typing = page.locator(".jp-Stdin", has_text=prompt).locator("input")
            typing.fill(line)
            typing.press("Enter")
        expect(lab.cell("Each pays").locator(".jp-OutputArea")).to_contain_text("Each pays 2.0")
        expect(check := lab.run("hangman_lib.check(")).to_contain_text("is missing from this run")
        check.screenshot(path=tmp_path / "script.png")

        lab.open("plot/1_rain_chart.ipynb")
        lab.run("YOUR CODE HERE", PLOT)
        expect(check := lab.run("hangman_lib.check(")).to_contain_text("wrong kind of plot")
        expect(check.locator("img")).to_have_count(2)
        check.screenshot(path=tmp_path / "plot.png")
        expect(lab.run('plt.ylabel("Degrees")').locator("img")).to_have_count(1)  # the session still shows its own


def test_a_learner_checks_a_table_and_draws_with_a_turtle(page, course, tmp_path):
    for kind in ("table", "turtle"):
        run("hangman-course", "new", f"a_{kind}", "--example", kind, cwd=course)
    run("hangman-course", "build", "a_table", "a_turtle", cwd=course)
    with serve(course / "release") as url:
        lab = Lab(page, course / "release", url)
        lab.open("a_table/1_best_sellers.ipynb")
        lab.run("YOUR CODE HERE", "def best_sellers(sales): return sales.groupby('fruit', as_index=False).max()")
        expect(check := lab.run("hangman_lib.check(")).to_contain_text("Your table", timeout=60_000)
        check.screenshot(path=tmp_path / "table.png")

        lab.open("a_turtle/1_draw_stairs.ipynb")
        expect(lab.run("turtle.left(120)").get_by_alt_text("Your drawing")).to_be_visible()
        lab.run("YOUR CODE HERE", "def draw_stairs(steps, size): turtle.color('red'); turtle.circle(size, 90 * steps)")
        expect(lab.run("hangman_lib.check(").get_by_alt_text("Expected")).to_be_visible()
        page.screenshot(path=tmp_path / "turtle.png")
