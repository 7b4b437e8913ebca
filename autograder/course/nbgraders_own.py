"""Uses nbgrader itself: its config, its commands, and its modules without their slow start."""

import subprocess
import sys
import sysconfig
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from os import environ, pathsep
from pathlib import Path
from typing import Any

from autograder.course.errors import CourseError

CONFIG = "nbgrader_config.py"


def config_in(root: Path) -> Any:
    """Return the course's config, on top of the user's and the system's."""
    from jupyter_core.paths import jupyter_config_path
    from traitlets.config.loader import Config, PyFileConfigLoader

    config = Config()
    for folder in (*reversed(jupyter_config_path()), str(root)):
        try:
            if Path(folder, CONFIG).is_file():
                config.merge(PyFileConfigLoader(CONFIG, folder).load_config())
        except Exception as error:
            raise CourseError(f"{Path(folder, CONFIG)} does not run: {type(error).__name__}: {error}") from None
    return config


def setting(config: Any, key: str, default: Any, *sections: str) -> Any:
    """Return a setting from the first section that has it. A config may append to a default, or update it."""
    from traitlets.config.loader import LazyConfigValue

    value = next((config[each][key] for each in sections if key in config[each]), default)
    return value.get_value(default) if isinstance(value, LazyConfigValue) else value


class NotGenerated(CourseError):
    """nbgrader could not make the students' version of an assignment."""


def generate_assignment(root: Path, course_id: str, name: str, gradebook: Path | None = None) -> None:
    """The config may name the folder as it is on another machine."""
    where = [f"--CourseDirectory.root={root}", f"--CourseDirectory.course_id={course_id}"]
    where += [f"--CourseDirectory.db_url=sqlite:///{gradebook}"] if gradebook else []
    done = subprocess.run(
        [sys.executable, "-m", "nbgrader", "generate_assignment", name, "--force", *where],
        cwd=root,
        env={**environ, "PATH": sysconfig.get_path("scripts") + pathsep + environ.get("PATH", "")},  # for alembic
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        said = "\n".join(done.stderr.splitlines()[-8:])
        raise NotGenerated(f"`nbgrader generate_assignment {name}` failed. It ended:\n{said}")


def skip_server_extensions() -> None:
    """Let nbgrader's modules be imported without its `__init__`, which loads Jupyter's server. We never use that."""
    if "nbgrader" not in sys.modules and (spec := find_spec("nbgrader")):
        package = sys.modules["nbgrader"] = module_from_spec(spec)
        vars(package)["__version__"] = import_module("nbgrader._version").__version__
