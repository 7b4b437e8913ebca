"""Compares names across word order, accents, and the damage done by a spreadsheet."""

import re
import unicodedata
from contextlib import suppress

LOST = "?\ufffd"  # what stands for a letter that an encoding lacked
# Unicode does not take these apart into a letter and an accent.
PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})


def fold(text: str) -> str:
    """Return `text` in lower case and without accents. Marks that make another letter, as in kana, stay."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", parts)).translate(PLAIN)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", fold(repaired(text)))


def plain_name(name: str) -> str:
    """Return its words run together, as Canvas writes a group's name into a file's."""
    return "".join(words(name))


def repaired(text: str) -> str:
    """Return `text` as it was before its UTF-8 was read as cp1252, if it was."""
    with suppress(ValueError):
        return bytes(ord(char) if ord(char) < 256 else char.encode("cp1252")[0] for char in text).decode()
    return text


def spellings(name: str) -> set[str]:
    """Return the letters of `name` run together, starting from each of its words: the family name may come first."""
    letters = unicodedata.normalize("NFC", repaired(name))
    parts = "".join(c if c in LOST or unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    return {"".join(parts[start:] + parts[:start]) for start in range(len(parts))}


def is_damaged(name: str) -> bool:
    return any(mark in name for mark in LOST)


def is_legible(spelling: str) -> bool:
    return 2 * sum(map(spelling.count, LOST)) <= len(spelling)


def outline(spelling: str) -> str:
    """Return what no encoding loses of `spelling`, to find candidates without comparing every pair."""
    return re.sub(r"[^\x00-\x7f]", "?", spelling).lower()


def could_be(damaged: str, whole: str) -> bool:
    """Return whether two spellings agree, if each lost letter was one outside ASCII."""
    return len(damaged) == len(whole) and all(
        not b.isascii() if a in LOST else fold(a) == fold(b) for a, b in zip(damaged, whole, strict=True)
    )


def clash(one: str, other: str) -> bool:
    """Return whether two readable names have nothing in common. Canvas runs a name's words together."""
    ours, theirs = words(one), words(other)
    if not ours or not theirs or is_damaged(one + other):
        return False
    return not any(word in "".join(ours) for word in theirs if len(word) > 1) and set(ours) != set(theirs)
