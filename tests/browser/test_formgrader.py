from nbformat import v4
from playwright.sync_api import expect

from tests.browser.lab import serve
from tests.helpers import changed, exported, graded, models, run, submit
from tests.plain.courses import PS1, RIGHT, hand_in, stock_course


def test_an_instructor_autogrades_and_marks_by_hand_in_formgrader(page, course):
    game = changed(models()["hangman"], "-= 2", "-= 1", "Welcome", "<script>document.title = 'hacked'</script>")
    submit(course, "ada", models() | {"hangman": game})
    graded(course)
    (submit(course, "bob", models()) / "4_hangman.ipynb").rename(course / "submitted/bob/hangman/renamed.ipynb")
    with serve(course) as url:
        page.goto(f"{url}/formgrader/manage_submissions/hangman")
        expect(page.locator("tr", has_text="ada")).to_contain_text("19 / 20")
        page.locator("tr", has_text="bob").locator(".autograde a").click()
        expect(page.locator("#success-modal")).to_contain_text("Judged bob. Protection: ")

        page.goto(f"{url}/formgrader/gradebook/hangman/4_hangman")
        page.locator("tr", has_text="13 / 14").get_by_text("Submission #").click()
        expect(page.locator(".hangman-panel")).to_contain_text("A wrong vowel costs 2.")
        assert page.title() != "hacked"
        with page.expect_response(lambda response: response.request.method == "PUT"):
            page.locator("input.score").fill("13.5")
            page.locator("input.score").blur()
    grades = exported(course)
    assert (grades["ada"]["points"], grades["bob"]["points"]) == ("19.5", "20")


def test_formgrader_shows_a_plain_notebook_with_its_outputs_and_plots(page, tmp_path):
    plot = v4.new_code_cell("import matplotlib.pyplot as plt\nplt.plot([square(n) for n in range(5)]);")
    root = stock_course(tmp_path / "course", {"ps1/squares.ipynb": [*PS1, plot]})
    hand_in(root, "ada", RIGHT | {"half": "def half(n): return n // 2", "why": "It does."})
    run("hangman-course", "init", root)
    graded(root, assignment="ps1")
    with serve(root) as url:
        page.goto(f"{url}/formgrader/gradebook/ps1/squares")
        page.locator("tr", has_text="5 / 10").get_by_text("Submission #").click()
        expect(page.locator("body")).to_contain_text("AssertionError")
        expect(page.locator("img[src^='data:image/png']")).to_have_count(1)
        page.screenshot(path=tmp_path / "formgrader.png", full_page=True)
        with page.expect_response(lambda response: response.request.method == "PUT"):
            page.locator("input.score").last.fill("3")
            page.locator("input.score").last.blur()
    assert exported(root, "ps1")["ada"]["points"] == "8"
