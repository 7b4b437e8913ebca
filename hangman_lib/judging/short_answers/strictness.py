"""How closely an answer has to match, and what a question asks for when its author does not say."""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from enum import IntEnum
from numbers import Number
from typing import Any

from hangman_lib.values import shown

CODE = re.compile(r"(?s)```.*?```|`[^`]*`|\w+\(.*?\)")
QUESTION = re.compile(r"[^.?!\n]*\?")
PRINTING = r"(?i)\b(?:print|prints|printed|outputs?|imprim\w+|salida)\b"
CHANGES_CASE = re.compile(r"\.(?:upper|lower|title|capitalize|swapcase|casefold)\(")


class Strictness(IntEnum):
    LOOSE = 0  # a text goes in any letter case, and a number by its value
    AS_SHOWN = 1  # capitals count, and so does the way in which a number is written
    EXACT = 2  # every character counts, but for spaces at the ends


def normal(value: Any, strictness: Strictness) -> str:
    """Return the text that is the same for all answers which count as one. Stored keys hold digests of it."""
    text = value.strip() if isinstance(value, str) else shown(value)
    if strictness < Strictness.EXACT:
        text = " ".join(text.split())
    if strictness is Strictness.LOOSE:
        text = text.casefold()
        with suppress(ArithmeticError):
            return f"{Decimal(text).normalize():.12g}"
    text = unicodedata.normalize("NFC", text)
    return text if strictness is Strictness.EXACT else text.replace(", ", ",").replace('"', "'").removesuffix(".")


def usual_strictness(answer: Any, lesson: str) -> Strictness:
    """A program's output has to be as Python shows it. A word or an amount need not."""
    if isinstance(answer, Number):
        return Strictness.LOOSE
    text = normal(answer, Strictness.EXACT)
    if _asks_for_output(lesson) or _is_a_numeral_with_a_form(text) or _is_about_capitals(text, lesson):
        return Strictness.AS_SHOWN
    return Strictness.LOOSE


def _asks_for_output(lesson: str) -> bool:
    """True for "What does this print?", and not for "Which function prints a line?"."""
    prose = CODE.sub("", lesson).strip()
    question = (QUESTION.findall(prose) or prose.split("\n"))[-1]
    return bool(re.search(PRINTING if "print(" in lesson else rf"{PRINTING}\W*$", question))


def _is_a_numeral_with_a_form(text: str) -> bool:
    """True for "2", "2.0" and "2.50", which Python tells apart. "2.5" says no more than its value."""
    return bool(re.fullmatch(r"-?\d+(?:\.\d*0)?", text))


def _is_about_capitals(text: str, lesson: str) -> bool:
    is_spelt_out = text.casefold() in lesson.casefold()
    if is_spelt_out and CHANGES_CASE.search(lesson):
        return True
    is_plain_question = "?" in lesson and not CODE.search(lesson)
    if is_plain_question and not is_spelt_out:  # so the capitals are those of a name, such as CPU
        return False
    return any(word[1:] != word[1:].lower() and not word[:2].istitle() for word in re.findall(r"[^\W\d_]+", text))
