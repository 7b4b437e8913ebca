import re

from nbformat import v4
from playwright.sync_api import expect

from tests.browser.lab import serve
from tests.helpers import changed, exported, graded, models, run, submit
from tests.plain.courses import PS1, RIGHT, hand_in, stock_course
from tests.scores.marking import ENDLESS, LESSON
from tests.scores.test_marked_by_hand import write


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


def test_a_mark_is_saved_whatever_else_has_its_id_and_the_marker_sees_our_note(page, course, tmp_path):
    lesson = changed(LESSON, "'why'", "'notebook'")  # which is also the id of a part of Formgrader's page
    (course / "assignments/week4").mkdir(parents=True)
    (course / "assignments/week4/1_double.py").write_text(lesson)
    run("hangman-course", "build", "week4", cwd=course)
    folder = submit(course, "ann", {"double": ENDLESS}, "week4")
    write(folder / "1_double.ipynb", "# notebook comment\n<b id='double'>It does.</b>")
    graded(course, assignment="week4")
    with serve(course) as url:
        page.goto(f"{url}/formgrader/gradebook/week4/1_double")
        page.get_by_text("Submission #").click()
        expect(page.locator("textarea.comment").first).to_have_attribute("placeholder", re.compile("Please look at"))
        for box, text in zip(
            page.locator("input.score, textarea.comment").all(), ("So.", "0.5", "3", "Good."), strict=True
        ):
            with page.expect_response(lambda response: response.request.method == "PUT"):
                box.fill(text)
                box.blur()
        page.screenshot(path=tmp_path / "formgrader.png", full_page=True)
    assert exported(course, "week4")["ann"]["points"] == "3.5"
    assert "Good." in (course / "feedback_pages/week4/ann.html").read_text()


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
