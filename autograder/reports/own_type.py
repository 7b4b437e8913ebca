"""Puts a page of feedback into a file of another type. Canvas hands it back under the name of the student's upload."""

import json
import re
import textwrap
from collections.abc import Callable
from html.parser import HTMLParser

from autograder.course.bundles import zipped

WIDTH = 100


def _text(page: str) -> str:
    reader = _Reader()
    reader.feed(page)
    reader.end_block()
    return "\n".join(reader.lines).strip() + "\n"


def _fenced(page: str) -> str:
    text = _text(page)
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}text\n{text}{fence}\n"


def _notebook(page: str) -> str:
    cell = {"cell_type": "markdown", "metadata": {}, "source": _fenced(page)}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def _comments(page: str) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in ["", "", *_text(page).splitlines()])


AS_TYPE: dict[str, Callable[[str], str | bytes]] = {
    ".zip": lambda page: zipped({"feedback.html": page.encode()}),
    ".ipynb": _notebook,
    ".py": _comments,
    ".txt": _text,
    ".md": _fenced,
    ".html": str,
    ".htm": str,
}


class _Reader(HTMLParser):
    BLOCKS = frozenset("h1 h2 h3 p pre div tr li summary details table br".split())

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._words, self._inside = "", ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in self.BLOCKS and not self._inside:
            self.end_block()
            self.lines += [""] * (tag in ("h2", "pre", "summary", "table"))
        self._words += " " * (tag in ("td", "th"))
        self._inside = tag if tag in ("head", "style", "pre") and not self._inside else self._inside

    def handle_endtag(self, tag: str) -> None:
        if tag == self._inside or (tag in self.BLOCKS and not self._inside):
            self.end_block()
            self._inside = ""

    def handle_data(self, data: str) -> None:
        self._words += data

    def end_block(self) -> None:
        if self._inside == "pre":
            self.lines += [*(f"    {line}" for line in self._words.splitlines()), ""]
        elif not self._inside:
            self.lines += textwrap.wrap(" ".join(self._words.split()), WIDTH)
        self._words = ""
