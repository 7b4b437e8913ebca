"""Writes the learner's notebooks of the usual course into notebooks/."""

from pathlib import Path

from autograder.course.storage import write_atomically
from autograder.publishing.notebooks import Notebooks, as_file, front_pages, notebooks_of
from hangman_lib.catalogue import OURS, Catalogue
from hangman_lib.language import speaking
from hangman_lib.settings import Settings


def usual_notebooks(hidden_cases: str | None = None, language: str = "en") -> Notebooks:
    """Return all the notebooks of a course with no other settings, by path."""
    settings = Settings(language=language)
    course = Catalogue(dict.fromkeys(OURS, settings))
    weeks = {name: notebooks_of(each, settings, hidden_cases) for name, each in course.items()}
    inside = {f"{week}/{name}": notebook for week, notebooks in weeks.items() for name, notebook in notebooks.items()}
    with speaking(settings.spoken):
        return front_pages([(course[name], notebooks) for name, notebooks in weeks.items()]) | inside


def write(notebooks: Notebooks, root: Path) -> None:
    for path, notebook in notebooks.items():
        write_atomically(root / path, as_file(notebook))


if __name__ == "__main__":
    write(usual_notebooks(), Path(__file__).parents[1] / "notebooks")
