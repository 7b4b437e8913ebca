"""Cuts a line of text into words and numbers, in any alphabet."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

Value = str | Decimal
Values = tuple[Value, ...]

NO_SPACES = "\u3040-\u30ff\u3400-\u9fff"  # scripts in which each sign has to count as a word
CURRENCIES = "$€£¥₹₽₩₺"
# Accents and vowel signs that are written after their letter, from Latin to the scripts of India.
MARKS = "".join(each for each in map(chr, range(0x300, 0xE00)) if unicodedata.category(each)[0] == "M")

SIGN = rf"(?:(?<![^\W{NO_SPACES}])(?<![)\]\-])[-−][{CURRENCIES}]?)?"
POWER = r"(?:[eE][-+]?\d{1,3}(?!\d))?"
# The ways to write a number, the commonest first, each with its decimal mark. "1,250" differs by each.
STYLES = (
    (rf"{SIGN}(?:\d{{1,3}}(?:[,_]\d{{3}})+(?!\d|,\d)|\d+)(?:\.\d+)?{POWER}", "."),
    (rf"{SIGN}\d+(?:\.\d+)?{POWER}", "."),
    (rf"{SIGN}(?:\d{{1,3}}(?:[. \xa0\u202f]\d{{3}})+(?!\d)|\d+)(?:,\d+)?", ","),
    (rf"{SIGN}(?:\d{{1,3}}(?:[ '\xa0\u202f]\d{{3}})+(?!\d)|\d+)(?:\.\d+)?", "."),
)
WITH_THOUSANDS, AS_PYTHON = 0, 1
LETTER = rf"[^\W\d_{NO_SPACES}]"
GRADE = r"\b[A-F][-+](?![\w+>-])"
WORD = rf"{GRADE}|[{NO_SPACES}]|{LETTER}+(?:[{MARKS}]+{LETTER}*)*|[^\x00-\x7f\w\s]"


class Token(NamedTuple):
    text: str
    value: Value
    start: int
    end: int

    @property
    def is_number(self) -> bool:
        return type(self.value) is Decimal

    @property
    def places(self) -> int:
        """How many decimal places it shows."""
        return max(0, -int(self.value.as_tuple().exponent)) if isinstance(self.value, Decimal) else 0


@lru_cache(maxsize=8192)
def tokens_in(text: str, style: int = WITH_THOUSANDS) -> tuple[Token, ...]:
    """Return the numbers, the words in small letters, and pictures such as emoji. Punctuation is left out."""
    pattern, mark = STYLES[style]
    tokens = []
    for found in re.finditer(f"({pattern})|{WORD}", text):
        if found[1]:
            digits = re.sub(rf"[^-+\deE{mark}]", "", found[1].replace("−", "-")).replace(mark, ".")
            tokens.append(Token(found[0], Decimal(digits), *found.span()))
        elif found[0][0].isalpha() or (unicodedata.category(found[0][0]) == "So" and not _is_a_sign(found[0])):
            tokens.append(Token(found[0], unicodedata.normalize("NFC", found[0].casefold()), *found.span()))
    return tuple(tokens)


def _is_a_sign(character: str) -> bool:
    """True for the degree sign, and for the lines and blocks that boxes are drawn with."""
    return character == "°" or "\u2500" <= character <= "\u25ff"


@lru_cache(maxsize=8192)
def values_in(text: str, style: int = WITH_THOUSANDS) -> Values:
    return tuple(token.value for token in tokens_in(text, style))


def words_in(text: str) -> Values:
    return tuple(value for value in values_in(text) if isinstance(value, str))


def find(part: Values, whole: Values) -> list[int]:
    """Return each place at which `part` stands in `whole`."""
    return [at for at, value in enumerate(whole) if part and value == part[0] and whole[at : at + len(part)] == part]
