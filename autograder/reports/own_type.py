"""Puts a page of feedback into a file of another type. Canvas hands it back under the name of the student's upload."""

import json
import re
import textwrap
from collections.abc import Callable
from html.parser import HTMLParser

from autograder.course.storage import zipped
from hangman_lib.language import tr

WIDTH = 100


def _text(page: str) -> str:
    reader = _Reader()
    reader.feed(page)
    return "\n".join(reader.lines).strip() + "\n"


def _fenced(page: str) -> str:
    text = _text(page)
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}text\n{text}{fence}\n"


def _notebook(page: str) -> str:
    cell = {"cell_type": "markdown", "metadata": {}, "source": _fenced(page)}
    plots = [
        {**cell, "source": "![](attachment:plot)", "attachments": {"plot": {kind: data}}}
        for kind, data in re.findall(r'<img [^>]*src="data:(image/(?:png|jpeg));base64,([^"]+)"', page)
    ]
    return json.dumps({"cells": [cell, *plots], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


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
    """Makes lines of a page's blocks. Prose is wrapped, and code and transcripts are kept as they are."""

    BLOCKS = frozenset("head h1 h2 h3 p pre div tr summary details table".split())

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._words = ""
        self._kinds = ["prose"]  # of the blocks that are open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("td", "th"):
            self._words += " "
        if tag in self.BLOCKS:
            self._end_block()
            is_code = tag == "pre" or "monospace" in (dict(attrs).get("style") or "")
            self._kinds.append("code" if is_code else "hidden" if tag == "head" else self._kinds[-1])
            if tag in ("h2", "summary", "table"):
                self.lines.append("")

    def handle_endtag(self, tag: str) -> None:
        if tag in self.BLOCKS:
            self._end_block()
            self._kinds.pop()
        elif self._words.endswith(tr("look here")):  # the page floats this to the side
            self._end_block()

    def handle_data(self, data: str) -> None:
        self._words += data

    def _end_block(self) -> None:
        if self._kinds[-1] == "code":
            self.lines += [f"    {line}" for line in self._words.splitlines()]
        elif self._kinds[-1] == "prose":
            self.lines += textwrap.wrap(" ".join(self._words.split()), WIDTH)
        self._words = ""
