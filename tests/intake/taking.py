"""Small downloads, and what a course holds after taking one in."""

import io
import zipfile
from pathlib import PurePosixPath

from autograder.intake.archives import is_clutter
from hangman_lib.catalogue import ASSIGNMENTS

HANGMAN = ASSIGNMENTS["hangman"]
ONE = b"def is_word_guessed(word, letters):\n    return True\n"
ONE_AGAIN = ONE.replace(b"True", b"False")
TWO = b"def get_guessed_word(word, letters):\n    return word\n"
LESSONS = dict.fromkeys(["1_is_word_guessed.ipynb", "2_get_guessed_word.ipynb", "4_hangman.ipynb"], ONE)
TIME = "2026-10-05T14:03:22"


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def under(folder, members):
    return {f"{folder}/{name}": content for name, content in members.items()}


def graded(course, student):
    folder = course.submitted(HANGMAN, student)
    paths = {PurePosixPath(path.relative_to(folder).as_posix()): path for path in folder.rglob("*") if path.is_file()}
    return {str(name): path.read_bytes() for name, path in paths.items() if not is_clutter(name)}


def everything(course):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in course.root.rglob("*") if path.is_file()}
