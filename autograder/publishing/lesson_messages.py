"""Cuts our Markdown templates into messages: each paragraph, item of a list, table and code example is one.

So a lesson is written with no marks for its translators. A line that is only a Jinja statement ends a message, and
must therefore stand between whole sentences.
"""

import re
from collections.abc import Iterator

from hangman_lib.language import tr

ITEM = r"(?:-|\d+\.|\{\{\ \w+\.(?:item|rule)\(.*?\)\ \}\})\ "
PIECE = re.compile(
    rf"""^```.*\n (?P<code>(?s:.*?)) \n?^```$
    | ^\{{\#\ (?P<summary>.*) \ \#\}}$
    | ^(?:\{{%|<!--).*$
    | ^(?P<table>\|.* (?:\n\|.*)*)
    | ^(?:\#+\ |{ITEM})? (?P<prose>.+ (?:\n(?!```|<!--|\{{[%\#]|{ITEM}).+)*)""",
    re.MULTILINE | re.VERBOSE,
)
POINTS_AT_THE_END = re.compile(r"\s+\(\{\{ \w+\.(?:points|step)\([^{}]*\) \}\}\)$")
NOT_WORDS = re.compile(r"\{\{.*?\}\}|`[^`]*`|^(?:# )?(?:import |(?:\w+ = )?hangman_lib\.).*", re.MULTILINE)


def messages_in(template: str) -> Iterator[tuple[str, slice]]:
    """Yield each message, and where it stands. Prose is put on one line."""
    for piece in PIECE.finditer(template):
        if kind := piece.lastgroup:
            text = POINTS_AT_THE_END.sub("", piece[kind])
            if re.search("[A-Za-z]{2}", NOT_WORDS.sub("", text)):
                message = re.sub(r"\n\s*", " ", text) if kind == "prose" else text
                yield message, slice(piece.start(kind), piece.start(kind) + len(text))


def translated(template: str) -> str:
    for message, place in reversed(list(messages_in(template))):
        if (words := tr(message)) != message:
            template = template[: place.start] + words.strip("\n") + template[place.stop :]
    return template
