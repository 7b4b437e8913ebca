from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.helpers import changed, graded, models, submit


def test_the_page_shows_the_fault_as_text_and_loads_nothing(page, course):
    game = changed(models()["hangman"], "-= 2", "-= 1", "Welcome", "<img src=x onerror=document.title=1>")
    submit(course, "ada", models() | {"hangman": game})
    graded(course)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    address = (course / "feedback_pages/hangman/ada.html").as_uri()
    page.goto(address)
    expect(page.get_by_text("A wrong vowel costs 2.")).to_be_visible()
    expect(page.locator(".fault")).to_contain_text("<img src=x")
    assert (requests, page.title()) == ([address], "Hangman: feedback")
    assert [
        found["id"] for found in Axe().run(page).response["violations"] if found["impact"] in ("serious", "critical")
    ] == []
