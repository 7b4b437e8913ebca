"""The manual's commands print what it says, its examples build, and its links lead somewhere."""

import re
import shlex
import shutil

import pytest

from tests.helpers import ROOT, run
from tests.plain.courses import PS1, RIGHT, hand_in, stock_course
from tests.publishing.editing import told

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"(?ms)^```(\w+)\n(.*?)^```")
MOST_WORDS = 15_000


def blocks(page, *kinds):
    return [(kind, text) for kind, text in BLOCK.findall(page.read_text("utf-8")) if kind in kinds]


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    root = tmp_path_factory.mktemp("manual") / "trial"
    run("hangman-course", "demo", root, "--canvas")
    return root


def starting_point(page, trial, folder):
    """Return the folder that a page's reader is in: above their own nbgrader course, or in the made-up class."""
    if page.stem in ("README", "adopting", "instructors"):
        if page.stem != "instructors":
            hand_in(
                stock_course(folder / "my-course", {"ps1/squares.ipynb": PS1}, files={"data/a.csv": ""}), "ada", RIGHT
            )
        return folder
    shutil.copytree(trial, folder / "trial")
    if page.stem in ("gradebooks", "report", "grading", "your-course", "term"):
        told(folder / "trial", "grade", "hangman", "submissions.zip")
    return folder / "trial"


@pytest.mark.parametrize("page", [each for each in PAGES if blocks(each, "console")], ids=lambda page: page.stem)
def test_the_commands_print_what_the_page_shows(page, trial, tmp_path):
    here = starting_point(page, trial, tmp_path)
    for kind, text in blocks(page, "console", "toml", "po"):
        course = here / "my-course" if (here / "my-course").exists() else here
        if kind != "console":
            (course / ("course.toml" if kind == "toml" else "locale/fr.po")).write_text(text, encoding="utf-8")
            if kind == "po":
                (course / "course.toml").write_text('language = "fr"')
            if kind == "po" or page.stem == "adopting":
                told(course, "build", *["hangman"] * (kind == "po"))
            continue
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", text):
            program, *arguments = shlex.split(command)
            if program == "cd":
                here /= arguments[0]
                continue
            printed = run(program, *arguments, cwd=here).stdout
            wanted, got = (" ".join(each.split()) for each in (shown, printed))
            assert re.fullmatch(".*".join(map(re.escape, re.split(r" ?\.\.\. ?", wanted))), got), (
                f"{command}\n{printed}"
            )


def test_the_games_start_as_the_page_shows(tmp_path):
    (_, commands), (_, program) = blocks(ROOT / "docs/games.md", "bash", "python")
    for line in commands.splitlines():
        assert run(*shlex.split(line, comments=True), cwd=tmp_path).stdout.strip()
    assert "Attempt 1" in run("python", "-c", program, cwd=tmp_path).stdout


def test_each_example_task_builds(course):
    examples = [text for _, text in blocks(ROOT / "docs/writing-a-task.md", "python")]
    (course / "assignments/guide").mkdir(parents=True)
    for number, text in enumerate(examples):
        (course / f"assignments/guide/{number}.py").write_text(text, encoding="utf-8")
    assert told(course, "build", "guide").count("is proved") == 8


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_links_lead_somewhere(page):
    for target, heading in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if heading:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert heading in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_manual_stays_short():
    assert sum(len(page.read_text("utf-8").split()) for page in PAGES) <= MOST_WORDS
