"""A made-up language in which every message has Greek letters, so that any English which is left stands out."""

import json
import re
from functools import cache
from html import unescape
from string import ascii_lowercase

from autograder.course.translations import template

GREEK = "αβψδεφγηιξκλμνοπqρστθωςχυζ"  # noqa: RUF001 (Herdle's prompt must keep its q)
LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), GREEK + GREEK.upper())
KEPT = re.compile(r"(\{\{.*?\}\}|\{\w+\}|\]\(.*?\))")


def forms_of(message):
    return message.id if message.pluralizable else [message.id]


def disguised(text):
    return "".join(part if n % 2 else part.translate(LETTERS) for n, part in enumerate(KEPT.split(text)))


@cache
def po_file():
    lines = []
    for message in filter(lambda each: each.id, template()):
        names = ("msgid", "msgid_plural", "msgstr[0]", "msgstr[1]") if message.pluralizable else ("msgid", "msgstr")
        texts = (*forms_of(message), *map(disguised, forms_of(message)))
        lines += [f"{name} {json.dumps(text, ensure_ascii=False)}" for name, text in zip(names, texts, strict=True)]
    return "\n".join(lines)


def install(course):
    (course / "locale").mkdir(exist_ok=True)
    (course / "locale/qps.po").write_text(po_file(), encoding="utf-8")
    (course / "course.toml").write_text('language = "qps"')


def english_in(text, *known):
    """Return the words of `text` that are outside code, and are in none of the `known` texts."""
    prose = unescape(re.sub(r"(?s)<(style|script|pre|code)\b.*?</\1>|`[^`]*`|\{\w+\}|<[^<>]+>|\]\(.*?\)", " ", text))
    allowed = set(re.findall("[a-z]+", " ".join(known).lower()))
    return {word for word in re.findall(r"(?<![\w.])[a-z]{2,}(?!\w|\.\w)", prose.lower()) if word not in allowed}
