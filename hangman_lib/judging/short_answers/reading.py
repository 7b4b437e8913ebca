"""Reads an answer as the learner meant it, whatever their keyboard or the page that they copied from put in."""

import ast
import re
import unicodedata
from contextlib import suppress
from typing import Any, NamedTuple

from hangman_lib.source.code import Code
from hangman_lib.source.statements import UNPARSABLE, Statement

LOOK_ALIKES = {
    **dict.fromkeys(map(ord, "\u2212\u2010\u2011\u2012\u2013\u2014\ufe63"), "-"),
    **dict.fromkeys(map(ord, "\u2018\u2019"), "'"),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"'),
    **dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), " "),
    **dict.fromkeys(range(0xFE00, 0xFE10), ""),  # these only choose how the character before them is drawn
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},  # as a Chinese or Japanese keyboard types them
}
NUMERAL = re.compile(r"[-+]?\d+(?:[.,]\d+)*")
WITH_DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+")
WITH_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")


class Typed(NamedTuple):
    """The line that sets a question's variable. `value` is None where only running it would tell."""

    statement: Statement
    value: Any


def cleaned(answer: Any) -> Any:
    """Return a text without invisible characters, and with plain minus signs, spaces and quotation marks."""
    if not isinstance(answer, str):
        return answer
    return "".join(each for each in answer.translate(LOOK_ALIKES) if unicodedata.category(each) != "Cf")


def readings(value: Any) -> list[Any]:
    """Return all that an answer may mean. "1,500" is one and a half to some, and fifteen hundred to others."""
    if not isinstance(value, str):
        return [value]
    text = cleaned(value).strip()
    found = [value, text]
    if WITH_DECIMAL_COMMA.fullmatch(text):
        found.append(text.replace(",", "."))
    if WITH_THOUSANDS.fullmatch(text):
        found.append(text.replace(",", ""))
    return found


def typed_in(code: Code, name: str) -> Typed | None:
    """Return the last line that sets `name`. Python refuses a pasted minus sign, and reads 3,5 or 2.50 as others."""
    for statement in reversed(code.statements):
        if line := re.fullmatch(rf"(?s){name} *=(?!=)(.*)", cleaned(statement.text).strip()):
            return Typed(statement, _value_of(line[1].strip()))
    return None


def compared_in(code: Code, name: str) -> Statement | None:
    """Return a line that has `==` where the answer should be given."""
    return next((each for each in code.statements if re.match(rf"{name} *==", each.text)), None)


def _value_of(source: str) -> Any:
    if numeral := NUMERAL.fullmatch(source.partition("#")[0].strip()):
        return numeral[0]
    with suppress(*UNPARSABLE, TypeError):
        return ast.literal_eval(source)
    return None
