import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import Lab, chromium, launch, serve
from tests.helpers import ROOT

expect.set_options(timeout=45_000)


@pytest.fixture(scope="module")
def browser():
    if not chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1280, "height": 1100}) as context:
        yield context.new_page()


@pytest.fixture(scope="module")
def lab_server(tmp_path_factory):
    root = shutil.copytree(ROOT / "notebooks", tmp_path_factory.mktemp("lab") / "notebooks")
    with serve(root) as url:
        yield root, url


@pytest.fixture
def lab(page, lab_server):
    return Lab(page, *lab_server)
