"""Writes the learner's notebooks of the usual course into notebooks/."""

from pathlib import Path

from autograder.course.storage import write_atomically
from autograder.publishing.notebooks import Notebooks, as_file, front_pages, notebooks_of
from hangman_lib.catalogue import ASSIGNMENTS
from hangman_lib.settings import Settings


def usual_notebooks(hidden_cases: str | None = None) -> Notebooks:
    """Return all the notebooks of a course with no settings, by path."""
    weeks = {name: notebooks_of(each, Settings(), hidden_cases) for name, each in ASSIGNMENTS.items()}
    inside = {f"{week}/{name}": notebook for week, notebooks in weeks.items() for name, notebook in notebooks.items()}
    return front_pages([(ASSIGNMENTS[name], notebooks) for name, notebooks in weeks.items()]) | inside


def write(notebooks: Notebooks, root: Path) -> None:
    for path, notebook in notebooks.items():
        write_atomically(root / path, as_file(notebook))


if __name__ == "__main__":
    write(usual_notebooks(), Path(__file__).parents[1] / "notebooks")
