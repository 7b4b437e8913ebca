"""Cuts what a program shows into lines, and those into words and numbers."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from hangman_lib.reporting.display import colourless
from hangman_lib.running.cases import Outcome

Value = str | Decimal

NO_SPACES = "\u3040-\u30ff\u3400-\u9fff"  # scripts in which each sign has to count as a word
WIDE_SIGNS = "\u3000-\u303f\uff01-\uff0f\uff1a"  # Chinese and Japanese punctuation, which has no space beside it
CURRENCIES = "$€£¥₹₽₩₺"
# Accents and vowel signs that are written after their letter, from Latin to the scripts of India.
MARKS = "".join(each for each in map(chr, range(0x300, 0xE00)) if unicodedata.category(each)[0] == "M")

SIGN = rf"(?:(?<![^\W{NO_SPACES}])(?<![)\]\-])[-−][{CURRENCIES}]?)?"
POWER = r"(?:[eE][-+]?\d{1,3}(?!\d))?"
# The ways to write a number, the commonest first, each with its decimal mark. "1,250" differs by each.
STYLES = (
    (rf"{SIGN}(?:\d{{1,3}}(?:[,_]\d{{3}})+(?!\d|,\d)|\d+)(?:\.\d+)?{POWER}", "."),
    (rf"{SIGN}(?:\d{{1,3}}(?:[. \xa0\u202f]\d{{3}})+(?!\d)|\d+)(?:,\d+)?", ","),
    (rf"{SIGN}(?:\d{{1,3}}(?:[ '\xa0\u202f]\d{{3}})+(?!\d)|\d+)(?:\.\d+)?", "."),
    (rf"{SIGN}\d+", "."),
)
LETTER = rf"[^\W\d_{NO_SPACES}]"
WORD = rf"[{NO_SPACES}]|{LETTER}+(?:[{MARKS}]+{LETTER}*)*|[^\x00-\x7f\w\s]"
LONGEST_LINE, MOST_LINES = 2_000, 2_000


class Token(NamedTuple):
    text: str
    value: Value
    start: int
    end: int

    @property
    def is_number(self) -> bool:
        return isinstance(self.value, Decimal)


class Line(NamedTuple):
    text: str
    screen: int
    is_prompt: bool
    tokens: tuple[Token, ...]

    @property
    def has_number(self) -> bool:
        """False for the digits in a word, as in "3rd", "3º" and "R2D2"."""
        beside = (self.text[max(each.start - 1, 0) : each.end + 1] for each in self.tokens if each.is_number)
        return any(not _is_cased(text[0]) and not _is_cased(text[-1]) for text in beside)

    @property
    def shape(self) -> tuple[Value, ...]:
        return tuple("" if token.is_number else token.value for token in self.tokens)


def _is_cased(sign: str) -> bool:
    """A script with no capitals, such as Chinese or Korean, sets its words right beside a number."""
    return sign.islower() or sign.isupper()


Found = list[tuple[Line, Token]]


class Seen(NamedTuple):
    """One run. `given` are the words and numbers that it was given, and `entries` has them by argument or line."""

    entries: list[list[Value]]
    given: tuple[Value, ...]
    outcome: Outcome
    has_run_out: bool  # it read to the end of the input

    @classmethod
    def of(cls, case: Any, outcome: Outcome) -> "Seen":
        entries = [[token.value for token in tokens_in(line)] for line in (*case["argv"], *case["typed"])]
        given = tuple(value for each in entries for value in each)
        return cls(entries, given, outcome, len(outcome.prompts) > len(case["typed"]))

    @property
    def numbers(self) -> list[Value]:
        return [value for value in self.given if isinstance(value, Decimal)]


def lines_of(outcome: Outcome, style: int = 0) -> list[Line]:
    """Return the lines that are not blank."""
    lines = []
    for number, screen in enumerate(outcome.screens):
        cut = len(screen) - sum(outcome.prompts[number : number + 1])
        for is_prompt, part in enumerate(colourless((screen[:cut], screen[cut:]))):
            texts = (text.rstrip()[:LONGEST_LINE] for text in part.splitlines()[:MOST_LINES])
            lines += [Line(text, number, bool(is_prompt), tokens_in(text, style)) for text in texts if text]
    return lines


@lru_cache(maxsize=8192)
def tokens_in(text: str, style: int = 0) -> tuple[Token, ...]:
    """Return the numbers, the words in small letters, and pictures such as emoji. Punctuation is left out."""
    pattern, mark = STYLES[style]
    tokens = []
    for found in re.finditer(f"({pattern})|{WORD}", text):
        if found[1]:
            digits = re.sub(rf"[^-+\deE{mark}]", "", found[1].replace("−", "-")).replace(mark, ".")
            tokens.append(Token(found[0], Decimal(digits), *found.span()))
        elif found[0][0].isalpha() or unicodedata.category(found[0][0]) == "So":
            tokens.append(Token(found[0], unicodedata.normalize("NFC", found[0].casefold()), *found.span()))
    return tuple(tokens)


def gives(got: Value, expected: Value) -> bool:
    """True for the same word, or for a number that is the expected one to the places that that shows."""
    if got == expected or not (isinstance(got, Decimal) and isinstance(expected, Decimal)):
        return got == expected
    places, own_places = (-int(each.as_tuple().exponent) for each in (expected, got))
    if (places or own_places) and abs(got - expected) <= abs(expected) * Decimal("1e-11"):
        return True  # as near as two floats come
    if places <= 0:
        return abs(got - expected) < Decimal("0.5")
    return abs(got - expected) <= Decimal(5).scaleb(-places - 1)
