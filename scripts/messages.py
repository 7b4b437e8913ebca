"""Collects every message into hangman_lib/locale/messages.pot, and brings each of our languages up to date with it."""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from jinja2.ext import babel_extract

from autograder.course.translations import LESSON, NO_DATE, as_file, compiled, parsed
from autograder.publishing.lesson_messages import messages_in
from hangman_lib.catalogue import OUR_FOLDER, OURS, Catalogue
from hangman_lib.language import DOMAIN, LOCALE
from hangman_lib.settings import Settings

ROOT = Path(__file__).parents[1]
KEYWORDS = {"tr": (1,), "N_": (1,), "ntr": (1, 2)}
NOTE = "# Translators: "
Found = Iterator[tuple[int, str | tuple[str, ...], list[str]]]  # a line, a message and the notes on it


def extracted() -> Catalog:
    catalogue = Catalog(project="hangman-course", version="1", creation_date=NO_DATE, revision_date=NO_DATE)
    catalogue.header_comment = "# Made by `make messages`."
    paths = [path for package in ("hangman_lib", "autograder") for path in sorted((ROOT / package).rglob("*"))]
    docstrings = _shown_docstrings()
    for path in (path for path in paths if path.suffix in (".py", ".html", ".jinja")):
        for _, message, notes in sorted([*_marked(path), *_unmarked(path, docstrings)], key=lambda each: each[0]):
            earlier = catalogue.get(message)
            assert not earlier or earlier.id == message, f"{message!r} is there both with and without a plural"
            catalogue.add(message, locations=[(path.relative_to(ROOT).as_posix(), None)], auto_comments=notes)
    for message in catalogue:
        message.flags.clear()  # Babel guesses them, and takes "50% of" for a format
    return catalogue


def _marked(path: Path) -> Found:
    method = _calls if path.suffix == ".py" else babel_extract
    found = extract(method, BytesIO(path.read_bytes()), KEYWORDS, options={"silent": "false"})
    return ((line, message, notes) for line, message, notes, _ in found)


def _calls(file: BytesIO, keywords: object, tags: object, options: object) -> Iterator[tuple[object, ...]]:
    """Babel's own method misses a call inside an f-string, and takes the "a" of `tr(names["a"])` for a message."""
    lines = (source := file.read().decode()).split("\n")
    nodes = list(ast.walk(ast.parse(source)))
    starts = {node.lineno for node in nodes if isinstance(node, ast.stmt)}
    for call in (node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS):
        texts = call.args[: len(KEYWORDS[call.func.id])]
        if all(isinstance(each, ast.Constant) for each in texts):
            above = (lines[line - 2].strip() for line in (call.lineno, max(n for n in starts if n <= call.lineno)))
            notes = [line.removeprefix(NOTE) for line in above if line.startswith(NOTE)][:1]
            yield call.lineno, call.func.id, tuple(each.value for each in texts), notes


def _unmarked(path: Path, docstrings: set[str]) -> Found:
    text = path.read_text(encoding="utf-8")
    if path.name.endswith(".md.jinja"):
        yield from ((text.count("\n", 0, at.start), each, [LESSON]) for each, at in messages_in(text))
    elif path.suffix == ".py" and path.is_relative_to(OUR_FOLDER):
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.FunctionDef) and (written := ast.get_docstring(node)):
                forms = {written, " ".join(written.split())} & docstrings
                yield from ((node.lineno, each, []) for each in sorted(forms))


def _shown_docstrings() -> set[str]:
    """Return the docstrings that a learner reads: those of the criteria, and of the stubs."""
    courses = (Catalogue(dict.fromkeys(OURS, Settings({"warnings": each}))) for each in (None, 3))
    tasks = [task for course in courses for assignment in course.values() for task in assignment.all_tasks]
    stubs = {ast.get_docstring(ast.parse(task.model_source).body[-1]) or "" for task in tasks}
    return stubs | {each.title for task in tasks for each in task.criteria}


def main() -> None:
    template = extracted()
    (LOCALE / f"{DOMAIN}.pot").write_bytes(as_file(template))
    for path in LOCALE.glob(f"*/{DOMAIN}.po"):
        code = path.parent.name
        catalogue = parsed(path, path.read_bytes(), code)
        catalogue.update(template)  # a message that has changed keeps its old translation, marked as fuzzy
        catalogue.obsolete.clear()
        path.write_bytes(as_file(catalogue))
        path.with_suffix(".mo").write_bytes(compiled(path, path.read_bytes(), code))


if __name__ == "__main__":
    main()
