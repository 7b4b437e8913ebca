"""Reads the names of numbers below 1,000 in the languages that we ship, English and Spanish, and Roman numerals."""

import re
from functools import lru_cache

from hangman_lib.text import without_accents


def _counted(names: str, start: int, step: int = 1) -> dict[str, int]:
    """Spaces part the numbers, and slashes the forms of one."""
    return {name: start + step * place for place, forms in enumerate(names.split()) for name in forms.split("/")}


UNITS = {
    **_counted("one two three four five six seven eight nine", 1),
    **_counted("uno/un/una dos tres cuatro cinco seis siete ocho nueve", 1),
}
TENS = {
    **_counted("twenty thirty forty/fourty fifty sixty seventy eighty ninety", 20, 10),
    **_counted("veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa", 20, 10),
}
HUNDREDS = {
    **_counted("cien/ciento doscientos trescientos cuatrocientos quinientos", 100, 100),
    **_counted("seiscientos setecientos ochocientos novecientos", 600, 100),
}
OTHERS = {
    **_counted("ten eleven twelve/dozen thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10),
    **_counted("diez once doce/docena trece catorce quince dieciseis diecisiete dieciocho diecinueve", 10),
    **{f"veinti{name}": 20 + value for name, value in UNITS.items()},
    **_counted("zero/cero", 0),
}
ORDINALS = {
    **_counted("first second third fourth fifth sixth seventh eighth ninth tenth", 1),
    **_counted("primer segundo tercer cuarto quinto sexto septimo octavo noveno decimo", 1),
}
VALUES = UNITS | TENS | HUNDREDS | OTHERS | ORDINALS
WORDS = {*VALUES, "hundred"}
ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50}

UNIT = "|".join(UNITS)
BELOW_100 = rf"(?:(?:{'|'.join(TENS)})(?:(?:[- ]| y )(?:{UNIT}))?|{'|'.join(OTHERS)}|{UNIT})\b"
CARDINAL = rf"(?:(?:(?:{UNIT}) )?hundred|{'|'.join(HUNDREDS)})\b(?: (?:and )?{BELOW_100})?|{BELOW_100}"
TURN = r" (?:try|guess|attempt|go|turn|intento|turno)\b"
# "First, pick a letter", "Di una letra" and "Try once more" count nothing.
NO_NUMBER = rf"una?\b(?!{TURN}| (?:sol[oa]|vida|punto|oportunidad)\b)|once (?!\w+[aeo]s\b)[a-z]"
NAME = rf"(?i)\b(?!{NO_NUMBER})(?:half a dozen\b|media docena\b|{CARDINAL}|(?:{'|'.join(ORDINALS)})(?={TURN}))"
# A lone capital is likelier a letter of the game, or the word "I", unless it is all that follows a colon.
ROMAN = r"(?m)(?:\b(?=[IVXL]{2})|(?<=: )(?=[IVXL]\W*$))(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})\b(?<=[IVXL])"


@lru_cache(maxsize=4096)
def in_digits(screen: str) -> str:
    """Return `screen` without its accents, and with "twenty-one", "veintiún" and "XXI" as 21."""
    plain = re.sub(ROMAN, lambda found: str(_roman_value(found[0])), without_accents(screen))
    if WORDS.isdisjoint(re.findall("[a-z]+", plain.lower())):  # the pattern is slow to compile
        return plain
    return re.sub(NAME, lambda found: str(_value(found[0].lower())), plain)


def _value(name: str) -> int:
    if name.startswith(("half", "media")):
        return 6
    total = 0
    for word in re.findall(r"\w+", name):
        total = max(total, 1) * 100 if word == "hundred" else total + VALUES.get(word, 0)
    return total


def _roman_value(numeral: str) -> int:
    values = [ROMAN_VALUES[sign] for sign in numeral]
    return sum(-value if value < max(values[place:]) else value for place, value in enumerate(values))
