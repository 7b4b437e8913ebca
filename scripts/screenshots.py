"""Takes the manual's pictures in a real JupyterLab: `python scripts/screenshots.py [FOLDER] [--dark] [--phone]`."""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Locator, Page, expect, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # for the tests' JupyterLab driver

from tests.browser.lab import Lab, launch, serve  # noqa: E402
from tests.helpers import changed, model, run  # noqa: E402

# Lists of one word give the same games on every day.
ARCADE = "from hangman_lib.widgets.arcade import arcade\narcade([{word!r}])"


def shoot(subject: Locator, path: Path) -> None:
    subject.page.mouse.move(0, 0)
    subject.screenshot(path=path, animations="disabled")


def open_game(lab: Lab, name: str, word: str) -> Locator:
    arcade = lab.run("hangman_lib", ARCADE.format(word=word)).locator(".hl-arcade")
    expect(arcade.locator(".hl-hangman:visible .hl-slot")).to_have_count(len(word))
    arcade.get_by_role("button", name=name).click()
    expect(arcade.locator(".hl-board:visible")).to_be_focused()
    return arcade


def hangman(lab: Lab) -> Locator:
    arcade = open_game(lab, "Hangman", "notebook")
    lab.page.keyboard.type("eastonr")
    expect(arcade).to_contain_text("No R.")
    return arcade


def herdle(lab: Lab) -> Locator:
    arcade = open_game(lab, "Herdle", "learn")
    lab.page.keyboard.type("snake\nrobin\nlemon\nlea")
    expect(arcade.locator(".hl-row").nth(3)).to_have_text("lea")
    return arcade


def check(lab: Lab) -> Locator:
    lab.open("hangman/4_hangman.ipynb")
    expect(lab.run("earlier_work")).to_contain_text("Lending")
    lab.run("def hangman", changed(model("hangman"), "-= 2", "-= 1"))
    report = lab.run("hangman_lib.check")
    expect(report).to_contain_text("A wrong vowel costs 2.")
    return report.locator(".jp-OutputArea-output").first


def instructor_pages(page: Page, scratch: Path, folder: Path) -> None:
    run("hangman-course", "demo", scratch / "trial", "--canvas")
    for command in (["grade", "hangman", "submissions.zip"], ["report", "hangman"]):
        run("hangman-course", *command, cwd=scratch / "trial")
    for name, path in (("feedback", "feedback_pages/hangman/student002_48002.html"), ("report", "hangman-report.html")):
        page.goto((scratch / "trial" / path).as_uri())
        page.screenshot(path=folder / f"{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "docs" / "images")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--phone", action="store_true")
    options = parser.parse_args()
    expect.set_options(timeout=60_000)
    os.environ.pop("HANGMAN_LIB_HOME", None)  # these games must not count among your own
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = launch(playwright)
        instructor_pages(browser.new_page(viewport={"width": 960, "height": 1080}), Path(scratch), options.folder)
        root = shutil.copytree(ROOT / "notebooks", Path(scratch) / "notebooks")
        with serve(root) as url:
            size = {"width": 375 if options.phone else 1200, "height": 1500}
            lab = Lab(browser.new_page(viewport=size, device_scale_factor=2), root, url)
            lab.open("play.ipynb")
            if options.dark:
                lab.command("apputils:change-theme", theme="JupyterLab Dark")
                expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
            if options.phone:
                lab.command("application:toggle-left-area")
            for scene in (hangman, herdle) if options.phone else (hangman, herdle, check):
                shoot(scene(lab), options.folder / f"{scene.__name__}.png")
                lab.save()


if __name__ == "__main__":
    main()
