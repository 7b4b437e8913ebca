"""Makes an nbgrader course one of ours, by adding two files to it and changing none."""

import json
import secrets
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from autograder.course.errors import CourseError
from autograder.course.folder import RECORD, Course
from autograder.course.nbgraders_own import CONFIG, NotGenerated, config_in
from autograder.course.plain import plain_names
from autograder.course.settings_file import NAME
from autograder.course.storage import rows_in, write_atomically
from autograder.publishing.lesson_text import templated
from hangman_lib.source.replies import parsed_notebook, role_of
from hangman_lib.wording import counted, listed

SCHEMA = 3
USUAL_PLACES = {
    **{f"{step}_directory": step for step in ("source", "release", "submitted", "autograded")},
    "directory_structure": "{nbgrader_step}/{student_id}/{assignment_id}",
}
CONFINING_LINE = "from autograder.nbgrader_hooks import confine_autograde; confine_autograde(get_config())"
NOT_APPLIED = {
    "Autograde": ("sanitize_preprocessors", "autograde_preprocessors"),
    "IgnorePattern": ("pattern",),
    "AssignLatePenalties": ("plugin_class",),
    "LateSubmissionPlugin": ("penalty_method",),
}


def is_nbgraders(root: Path) -> bool:
    has_parts = (root / CONFIG).is_file() or any(root.glob("source/*/*.ipynb"))
    return has_parts and (root / "source").is_dir() and not (root / RECORD).exists() and not (root / "builds").exists()


def adopt(root: Path) -> list[str]:
    """Return what was found."""
    config = config_in(root := root.resolve())
    _require_the_usual_places(root, config.CourseDirectory)
    in_use = _ask(root, "select course_id from assignment group by 1 order by count(*) desc")
    course_id = config.CourseDirectory.get("course_id") or in_use or "default_course"
    course = Course(root, secrets.token_hex(32), str(course_id), is_adopted=True)
    names = plain_names(course)
    if not (root / NAME).exists():
        name = root.name if course_id == "default_course" else course_id
        toml = templated("adopted.toml", name=json.dumps(name, ensure_ascii=False), names=list(map(json.dumps, names)))
        write_atomically(root / NAME, toml)
    course.save()
    return [
        f"Adopted {root}. Ours are {NAME} and {RECORD}. Nothing of yours was changed.",
        *_findings(course, names, config),
    ]


def require_current_metadata(root: Path, name: str) -> None:
    if old := _with_old_metadata(root / "source" / name):
        raise NotGenerated(f"{', '.join(old)} has an older nbgrader's metadata. In {root}, run: {_update([name])}")


def _findings(course: Course, names: list[str], config: Any) -> Iterator[str]:
    students, graded = (
        _ask(course.root, f"select count(*) from {each}") or 0 for each in ("student", "submitted_assignment")
    )
    students = max(students, len(list(course.root.glob("submitted/*/"))))  # nbgrader enters one only when grading
    counts = counted(len(names), "assignment"), counted(students, "student"), counted(graded, "graded submission")
    yield f"Found {listed(counts)}."
    for name in names:
        notebooks, handed_in = ([*course.root.glob(each)] for each in (f"source/{name}/*.ipynb", f"submitted/*/{name}"))
        yield f"  {name}: {counted(len(notebooks), 'notebook')}, {len(handed_in)} handed in"
    if old := [name for name in names if _with_old_metadata(course.source(name))]:
        yield f"Some notebooks have an older nbgrader's metadata. Before you grade those, run there: {_update(old)}"
    for setting in (f"{part}.{key}" for part, keys in NOT_APPLIED.items() for key in keys if key in config[part]):
        yield f"`grade` does not apply your config's {setting}." + " Use `due --penalty`." * ("Late" in setting)
    yield "Formgrader's Autograde button and `nbgrader autograde` run students' code with your rights."
    yield f"To send them through our grader, add this line at the end of {CONFIG}:\n  {CONFINING_LINE}"
    if names:
        yield f"Next, in that folder, run: hangman-course grade {shlex.quote(names[0])}"


def _require_the_usual_places(root: Path, settings: Any) -> None:
    odd = [key for key, usual in USUAL_PLACES.items() if Path(settings.get(key, usual)) != Path(usual)]
    url = settings.get("db_url", "")
    odd += ["db_url"] if url and not (url.startswith("sqlite:") and url.endswith("/gradebook.db")) else []
    if odd:
        need = "We need nbgrader's usual folders, and gradebook.db beside them. Nothing was changed."
        raise CourseError(f"{root / CONFIG} sets CourseDirectory.{odd[0]}. {need}")


def _ask(root: Path, query: str) -> Any:
    return next((row[0] for row in rows_in(root / "gradebook.db", query, seconds_to_wait=5)), None)


def _with_old_metadata(folder: Path) -> list[str]:
    def is_old(path: Path) -> bool:
        cells = (parsed_notebook(path.read_bytes()) or {}).get("cells", [])
        return any(role.get("schema_version", 0) < SCHEMA for role in map(role_of, cells) if role)

    return [path.name for path in sorted(folder.glob("*.ipynb")) if is_old(path)]


def _update(names: list[str]) -> str:
    return shlex.join(["nbgrader", "update", *(f"source/{name}" for name in names)])
