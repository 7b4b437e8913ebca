from playwright.sync_api import expect

from tests.browser.lab import serve
from tests.helpers import changed, exported, graded, models, submit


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
