"""Reads the code out of a notebook or a Python file, however it was saved."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from hangman_lib.language import N_, tr
from hangman_lib.source.replies import grade_id, is_our_id
from hangman_lib.source.statements import Statement, statements_in
from hangman_lib.text import decode

CODE_SUFFIXES = (".ipynb", ".py")
MANIFEST = ".hand-in.json"  # marks a zip that `hand_in` made
EMPTY = N_("{file} is empty.")
GIVEN = "-"
MOST_CODE = 1_000_000  # characters; saved output does not count


class Unreadable(Exception):
    """A file holds no code that we can get at. `why` is a message about {file}, and `blanks` fill the rest of it."""

    def __init__(self, why: str, /, **blanks: object) -> None:
        super().__init__(why)
        self.why, self._blanks = why, blanks

    def about(self, file: object) -> str:
        return tr(self.why, file=file, **self._blanks)

    def __str__(self) -> str:
        """The reason in English, as the end of "The file ..."."""
        return self.why.format(file="", **self._blanks).strip().removesuffix(".")


class CodeFile(NamedTuple):
    """`cells` are a notebook's code cells, or the whole of a Python file.

    `labels` say of each cell which task it answers, or that it is GIVEN by the lesson, where the notebook tells.
    """

    name: str
    cells: tuple[str, ...]
    encoding: str = "utf-8"
    data: bytes = b""
    labels: tuple[str, ...] = ()

    @property
    def is_made_up(self) -> bool:
        """True for text that came from no file or session, as when `build` tries the model. That needs no file name."""
        return bool(self.cells) and not self.labels

    @property
    def python(self) -> tuple[int, ...]:
        """The version of Python that a notebook was last run in, or () if it does not say."""
        said = re.search(rb'"language_info": *{(?:[^{}]|{[^{}]*})*?"version": *"(3)\.(\d\d?)\b', self.data)
        return tuple(map(int, said.groups())) if said else ()

    @property
    def statements(self) -> list[Statement]:
        return [statement for cell in self.cells for statement in statements_in(cell)]


def read_code(name: str, data: bytes) -> CodeFile:
    """Return the code in a file. Its content, more than its name, decides whether it is a notebook."""
    text, encoding = decode(data, fits=_parses)
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise Unreadable(N_("{file} is not text: it may be a PDF, a Word file or an archive under another name."))
    if re.match(r"\s*<(!doctype|html|\?xml)", text, re.IGNORECASE):
        raise Unreadable(N_("{file} is a web page, not the notebook itself: download it again as .ipynb."))
    if text.lstrip().startswith("{"):
        labelled = _notebook_cells(text)
    elif name.lower().endswith(".ipynb") and not re.search(r"^def \w+\(", text, re.MULTILINE):
        raise Unreadable(N_("{file} is not a notebook.") if text.strip() else EMPTY)
    else:
        labelled = [(text, "")]
    cells, labels = (tuple(each[place] for each in labelled) for place in (0, 1))
    if sum(map(len, cells)) > MOST_CODE:
        raise Unreadable(N_("{file} holds more than {most} characters of code."), most=f"{MOST_CODE:,}")
    return CodeFile(name, cells, encoding, data, labels)


def _parses(text: str) -> bool:
    with suppress(Unreadable):
        cells = [cell for cell, _ in _notebook_cells(text)] if text.lstrip().startswith("{") else [text]
        return not any(statement.problem for cell in cells for statement in statements_in(cell))
    return False


def _notebook_cells(text: str) -> list[tuple[str, str]]:
    try:
        notebook = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Unreadable(
            N_("{file} is damaged or cut short: its JSON breaks at line {line}."), line=error.lineno
        ) from None
    except (RecursionError, ValueError):
        raise Unreadable(N_("{file} is damaged: its JSON cannot be read.")) from None
    match notebook:
        case {"cells": list(cells)} | {"worksheets": [{"cells": list(cells)}, *_]}:
            return [(source, _label_of(cell)) for cell in cells if (source := _source_of(cell)).strip()]
    raise Unreadable(N_("{file} is not a notebook: it has no list of cells."))


def _label_of(cell: Any) -> str:
    if (name := grade_id(cell)).endswith("_answer"):
        return name.removesuffix("_answer")
    return GIVEN if name or is_our_id(cell.get("id")) else ""


def _source_of(cell: Any) -> str:
    if not isinstance(cell, dict):
        raise Unreadable(N_("{file} is damaged: one of its cells is not a cell."))
    source = cell.get("source", cell.get("input")) or ""
    if isinstance(source, list) and all(isinstance(line, str) for line in source):
        source = "".join(source)
    if not isinstance(source, str):
        raise Unreadable(N_("{file} is damaged: one of its cells holds no text."))
    # One key press turns a code cell into text, and the answer in it is still the learner's.
    retyped = re.match(r"(?:(?:#|import |from ).*\n|[ \t\r]*\n)*def \w+\(", source) is not None
    return source if cell.get("cell_type", "code") == "code" or retyped else ""
