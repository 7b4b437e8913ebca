"""Cuts a screen into words, in any script."""

import re

LATIN = "a-zA-Z\xc0-\xd6\xd8-\xf6\xf8-\u024f\u1e00-\u1eff"
HAN = "\u3400-\u9fff"  # each of these signs may be a word, and no space tells
# These hold the accents and vowel signs that `\w` leaves out: of Latin, Hebrew, Arabic, India's scripts and Thai.
MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0981-\u0df3\u0e31-\u0e3a\u0e47-\u0e4e"
# A change of script ends a word, so that what a game echoes stands apart even where no spaces are written.
WORD = re.compile(rf"[{LATIN}][{LATIN}\u0300-\u036f]*|(?:[^\W\d_{LATIN}][{MARKS}]*)+")


def words_in(text: str) -> list[str]:
    """Return the runs of letters. Where no spaces are written, one may be a whole clause."""
    return WORD.findall(text)


def smallest_words(text: str) -> list[str]:
    """As `words_in`, with each Chinese character by itself."""
    if text.isascii():  # the pattern for those is slow to compile
        return words_in(text)
    return [part for word in words_in(text) for part in re.findall(f"[{HAN}]|[^{HAN}]+", word)]


def is_lone_letter(word: str) -> bool:
    """True for one letter from a to z, which is likelier a part of the game than of its wording."""
    return len(word) == 1 and word.isascii()


def without_echoes(text: str, *typed: str) -> str:
    """Return `text` less each of `typed` that stands by itself there, in small letters or capitals."""
    return re.sub(rf"(?<![{LATIN}\d_])(?i:{'|'.join(map(re.escape, typed))})(?![{LATIN}\d_])", "", text)
