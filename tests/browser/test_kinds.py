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
        check.screenshot(path=tmp_path / "plot.png")
