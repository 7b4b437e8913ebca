"""What `build` last made of an assignment, kept in builds/ASSIGNMENT.json, and whether that is still up to date."""

import hashlib
import json
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import hangman_lib
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.plain import load_plain, plain_names
from autograder.course.plain_builds import PlainBuild
from autograder.course.settings_file import NAME, SettingsFile
from autograder.course.storage import files_in, read_versioned
from hangman_lib.catalogue import ASSIGNMENTS, OURS, Catalogue
from hangman_lib.judging.assignment import Assignment
from hangman_lib.settings import Settings
from hangman_lib.text import decode

FORMAT = 2  # 1 had no proofs
# What `init` wrote before there were builds, so that an instructor's edits can be told from our own older text.
BEFORE_BUILDS = Path(__file__).with_name("before_builds")
SETTINGS_CHANGED, UPGRADED = f"{NAME} has changed", "hangman-course has been upgraded"
HEADER_CHANGED = "The notebooks' header or footer has changed"
HANDOUT_CHANGED = "Whether students get the built-in model answers has changed"
NEIGHBOUR_CHANGED = "Another assignment has changed"
# Raise this when what an earlier version built of an instructor's tasks is no longer enough to grade them by.
MARKING, MARKING_CHANGED = "2", "The way that your own tasks are marked has changed"
RENAMED = "The assignment has been renamed"
# Grading need not wait for these to be built.
ONLY_FOR_STUDENTS = (UPGRADED, HEADER_CHANGED, HANDOUT_CHANGED, NEIGHBOUR_CHANGED, RENAMED)


@dataclass(frozen=True)
class Written:
    """A cell as we wrote it. `was` is its id before builds, and `outdated` the edited text that was found to be so."""

    text: str
    points: float = 0
    was: str = ""
    outdated: str = ""
    notebook: str = ""


@dataclass(frozen=True)
class Proof:
    """What was found out about one of the instructor's tasks. It stands for as long as the digest `inputs` does.

    Each of the `weaknesses` has its place among the task's lines that are not empty, or None. `key` is the answer
    key, and `notebooks` a digest of the students' notebooks, as they were when they last earned nothing.
    """

    inputs: str
    pinned: dict[str, list[str]]
    weaknesses: list[tuple[int | None, str]]
    summary: str = ""
    key: Mapping[str, Any] = field(default_factory=dict)
    notebooks: str = ""


@dataclass(frozen=True)
class Build:
    """`inputs` are digests of what it was made from. `settings` include the points that were changed in source/."""

    inputs: dict[str, str]
    settings: Settings
    released: list[str]
    cells: dict[str, Written]
    warnings: list[str] = field(default_factory=list)
    graded: list[list[Any]] = field(default_factory=list)  # each graded cell's notebook, name and points
    proofs: dict[str, Proof] = field(default_factory=dict)  # by task

    def as_file(self) -> bytes:
        return json.dumps({"format": FORMAT, **vars(self), "settings": self.settings.stored}, default=vars).encode()


def last_build(course: Course, name: str) -> Build:
    def parse(fields: dict[str, Any]) -> Build:
        cells = {id_: Written(**cell) for id_, cell in fields.pop("cells").items()}
        proofs = {task: Proof(**proof) for task, proof in fields.pop("proofs", {}).items()}
        settings = Settings.of(fields.pop("settings"), course.release(name))
        return Build(settings=settings, cells=cells, proofs=proofs, **fields)

    remedy = f"Delete it, and run `hangman-course build {name}`."
    paths = course.build(name), BEFORE_BUILDS / f"{name}.json"
    builds = (read_versioned(path, FORMAT, parse, remedy) for path in paths)
    return next(filter(None, builds), None) or Build({}, Settings(), [], {})


def catalogue_of(course: Course | None) -> Catalogue:
    """Return the assignments as the course last built them, or with no course as ours usually are."""
    if not course:
        return ASSIGNMENTS
    built = [path.stem for path in course.root.glob("builds/*.json")]
    return Catalogue({name: last_build(course, name).settings for name in built})


def assignment_named(name: str, course: Course | None = None) -> Assignment:
    check_name(name, course)
    if course and name in plain_names(course):
        settings = Settings()
        with suppress(CourseError):  # scores can be read whatever has happened to the settings
            settings = SettingsFile(course).settings[name]
        return load_plain(course, name, settings.title, settings.spoken)
    if name not in (catalogue := catalogue_of(course)):
        raise CourseError(f"{name} has not been built yet. Run `hangman-course build {name}`.")
    return catalogue[name]


def names_in(course: Course | None) -> list[str]:
    return list(dict.fromkeys([*OURS, *((*course.own_assignments, *plain_names(course)) if course else ())]))


def taught_in(course: Course | None) -> list[str]:
    """Return the assignments that a command takes when it is given none."""
    if course and (listed := SettingsFile(course).outline.assignments):
        return list(listed)
    is_wanted = (lambda name: course.source(name).exists()) if course and course.is_adopted else bool
    return [name for name in names_in(course) if name not in OURS or is_wanted(name)]


def check_name(name: str, course: Course | None) -> None:
    if name not in names_in(course) and not (course and course.build(name).exists()):
        own = f" For one of your own, {'run `hangman-course new NAME`' if course else 'give --course'}."
        raise CourseError(f"There is no assignment {name!r}. The assignments are: {', '.join(names_in(course))}.{own}")


def why_stale(course: Course, name: str) -> list[str]:
    """Return what has changed since the last build, each as the start of a sentence."""
    if name not in names_in(course):  # its folder has been taken away, and what was built of it stays as it is
        return []
    if name in plain_names(course):
        is_current = PlainBuild.load(course, name).source in ("", plain_source(course, name))
        return [] if is_current else [f"source/{name} has changed"]
    build, source = last_build(course, name), files_in(course.source(name))
    settings = SettingsFile(course).settings.get(name, Settings())
    as_built = settings._replace(model_answers=build.settings.model_answers)  # which bears on no score
    now = inputs(as_built, source, course.hidden_cases(name), files_in(course.authored(name)))
    now |= surroundings(course, name)
    causes = {
        "tasks": f"assignments/{name} has changed",
        "settings": SETTINGS_CHANGED,
        "source": f"source/{name} has changed",
        "marking": MARKING_CHANGED,
        "package": UPGRADED,
        "header": HEADER_CHANGED,
        "neighbours": NEIGHBOUR_CHANGED,
        "name": RENAMED,
    }
    released = files_in(course.release(name))
    whole = {file for file, data in released.items() if not file.endswith(".ipynb") or _cells_of(data) is not None}
    is_entered = not build.inputs or _is_entered(course, name, build)
    lost = [] if whole >= set(build.released) else [f"release/{name} is missing or damaged"]
    lost += [] if is_entered else [f"The gradebook's {name} is missing or out of date"]
    changed = [cause for part, cause in causes.items() if now.get(part) != build.inputs.get(part)]
    return lost + changed + [HANDOUT_CHANGED] * (as_built != settings)


def surroundings(course: Course, name: str) -> dict[str, str]:
    """Return what a build depends on besides the assignment's own files and settings."""
    new_name = {} if course.first_name(name) == name else {"name": name}
    return _header(course) | _neighbours(course, name) | new_name


def _header(course: Course) -> dict[str, str]:
    """Return a digest of the notebooks directly in source/, where nbgrader keeps a header and a footer."""
    cells = {path.name: _cells_of(path.read_bytes()) for path in course.root.glob("source/*.ipynb")}
    return {"header": digest(cells)} if cells else {}


def _neighbours(course: Course, name: str) -> dict[str, str]:
    """Return a digest of the other assignments, if this one hands out a function to test. It may be their model."""
    if not any(b"TestsTask" in data for data in files_in(course.authored(name)).values()):
        return {}
    others = (files_in(course.authored(each)) for each in course.own_assignments if each != name)
    return {"neighbours": digest([hashlib.sha256(data).hexdigest() for files in others for data in files.values()])}


def plain_source(course: Course, name: str) -> str:
    return inputs(Settings(), files_in(course.source(name)), "", {})["source"]


def inputs(settings: Settings, source: dict[str, bytes], seed: str, own: dict[str, bytes]) -> dict[str, str]:
    """Running or saving a notebook does not count as changing it."""
    contents = {
        name: (name.endswith(".ipynb") and _cells_of(data)) or hashlib.sha256(data).hexdigest()
        for name, data in source.items()
    }
    parts = {"settings": digest(settings.stored), "source": digest(contents, seed), "package": package_digest()}
    tasks = digest({name: hashlib.sha256(data).hexdigest() for name, data in own.items()})
    return parts | {"tasks": tasks, "marking": MARKING} if own else parts


def digest(value: object, seed: str = "") -> str:
    text = json.dumps(value, sort_keys=True)
    return hashlib.sha256((text.replace(seed, "") if seed else text).encode()).hexdigest()[:16]


def _cells_of(notebook: bytes) -> list[object] | None:
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        cells = json.loads(decode(notebook)[0])["cells"]
        roles = [cell["metadata"].get("nbgrader", {}) for cell in cells]
        roles = [role | {"points": float(role.get("points") or 0)} for role in roles]
        return [[cell["cell_type"], "".join(cell["source"]), role] for cell, role in zip(cells, roles, strict=True)]
    return None


def _is_entered(course: Course, name: str, build: Build) -> bool:
    """A gradebook that cannot be read counts as whole here, so that whoever opens it says what is wrong."""
    if not course.gradebook.exists() or not course.gradebook.stat().st_size:
        return False
    query = """select n.name, c.name, g.max_score from base_cell c, notebook n, assignment a,
        (select id, max_score from grade_cells union all select id, max_score from task_cells) g
        where g.id = c.id and c.notebook_id = n.id and n.assignment_id = a.id and a.name = ?"""
    try:
        with closing(sqlite3.connect(course.gradebook, timeout=0)) as database:
            graded = sorted(map(list, database.execute(query, [name])))
        return graded == build.graded if build.graded else bool(graded)
    except sqlite3.Error as error:
        return "no such table" not in str(error)


@cache
def package_digest() -> str:
    ours = Path(__file__).parents[1]
    library = Path(hangman_lib.__path__[0])
    paths = [
        *library.rglob("*.py"),
        *ours.glob("publishing/*.py"),
        *ours.glob("publishing/proving/**/*.py"),
        *library.rglob("*.jinja"),
        *ours.rglob("*.jinja"),
        *library.rglob("*.mo"),
    ]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(paths))).hexdigest()[:16]
