"""Lists the things that a lesson asks to be shown, such as "the total" and "how many passed"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hangman_lib.judging.scheme.lesson import QUOTE, Lesson
from hangman_lib.judging.scheme.vocabulary import COUNT, INPUT, SHOW, stems
from hangman_lib.judging.tokens import Value, words_in

BULLET = re.compile(r"\s*\n\s*(?:[-*+]|\d+\.)\s*")
A_CALL = re.compile(r"`\w+\([^`]*`")
CONDITION = r"\b(whether|if|when|unless|si)\b((?!\band (the|how)\b|\b(print|show|say|then)\b)[^,;:])*"
NOT_ASKED = re.compile(rf"\([^)]*\)|\*|{CONDITION}|(?<=tell) the \w+|\bthat (is|are|has|was)\b")
IS_PASSIVE = re.compile(r"\w*(ed|n)\b|\w+ (it|them|both)\b")

VERB = rf"(?:{SHOW})\w*(?: (?:them|out|back))*|\bname|\bfollow\w*(?: \w+)? (?:by|with)"
START = re.compile(
    rf"(?:{VERB}|\b(?:and|or|then|with|has|y|o)\b|[,;:])\s+(?:(?:just|only|also|once|first|finally)\s+)?"
)
OPENER = re.compile(
    r"(the|its|their|his|her|y?our|each|every|all|both|how|which|what|who|where|\w+'s|el|la|l[oa]s|sus?|cuánt\w+)\b"
)
END = re.compile(r"[,;:.]|\b(?:and|or|then|with|followed|otherwise|y)\b")
MEASURE = re.compile(r"(number|name|amount|value|list|sum)s? of")
TAIL = re.compile(r"\b(?:of|for|that|which|who|as|in|to|on|at|from|is|are|was|were|it|they|de|que|en)\b")
BARE = re.compile(r"(?!(for|to|on|at|of|from|as|so|is)\b)\S+(\s+\S+){0,3}")
NO_VALUE = stems("line row word message text warning phrase same rest menu heading table program user".split())


class Thing(NamedTuple):
    """In "the mean of the marks", the `head` is "mean" and the `tail` is "marks".

    With no article, it `is_bare`, like "milk" in "the flour, milk and butter". Such words may be no thing at all.
    """

    head: set[Value]
    tail: set[Value]
    is_a_count: bool
    is_bare: bool


def things_in(lesson: Lesson) -> list[Thing]:
    """One that a later sentence asks for again, as a docstring does, is listed once."""
    things: list[Thing] = []
    for request in lesson.requests:
        earlier = [(each.head | each.tail, each.is_a_count) for each in things if not each.is_bare]
        for thing in _things_of(request):
            is_again = any(thing.head <= words and thing.is_a_count <= is_a_count for words, is_a_count in earlier)
            things += [] if thing.head and is_again else [thing]
    return things


def _things_of(request: str) -> Iterator[Thing]:
    text = re.sub(INPUT, "", A_CALL.sub("", BULLET.sub("; ", request)))
    text = NOT_ASKED.sub(" ", QUOTE.sub(" ", text))
    if not (verb := re.search(SHOW, text)):
        return
    for start in START.finditer(text, 0 if IS_PASSIVE.match(text, verb.start()) else verb.start()):
        own = END.split(text[start.end() :])[0]
        opener, is_a_count = OPENER.match(own), bool(re.search(COUNT, own))
        head = stems(words_in(TAIL.split(MEASURE.sub("", own[opener.end() :]))[0] if opener else own))
        is_a_value = is_a_count or not (head and head <= NO_VALUE)
        if is_a_value and (opener or (head and BARE.fullmatch(own.strip()))):
            yield Thing(head, stems(words_in(own)) - head, is_a_count, not opener)
