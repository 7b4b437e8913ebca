"""The class report in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.reports.test_report import hostile_page


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 1280), ("light", 360)])
def test_the_report_loads_nothing_fits_and_is_accessible(page, tmp_path, scheme, width):
    path = tmp_path / "report.html"
    path.write_text(hostile_page(), encoding="utf-8")
    requests, messages = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: messages.append(message.text))  # a load that the policy blocks shows here
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 900})
    page.goto(path.as_uri())
    while (closed := page.locator("details:not([open]) > summary")).count():
        closed.first.click()

    expect(page.locator("pre").last).to_contain_text("<script>alert(1)</script>")
    assert (requests, messages) == ([path.as_uri()], [])
    assert page.locator("script, img, iframe").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    violations = Axe().run(page).response["violations"]
    assert [each["id"] for each in violations if each["impact"] in ("serious", "critical")] == []
