"""The letters that a game is played in, which follow from its word list."""

# ruff: noqa: RUF001 (the letters that look Latin are meant)

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from hangman_lib.language import spoken, tr
from hangman_lib.text import composed

SCRIPTS = ("LATIN", "CYRILLIC", "GREEK")
# The usual alphabets, each with the rows of its keyboard.
KEYBOARDS = {
    ascii_lowercase: ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "абвгдежзийклмнопрстуфхцчшщъыьэюя": ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
    "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя": ("йцукенгшщзхї", "фівапролджєґ", "ячсмитьбю"),
    "αβγδεζηθικλμνξοπρστυφχψω": ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
}
VOWELS = "aeiouæøœıəаеиоуыэюяієαεηιουω"
ACCENTS = "\u0301\u0300\u0302\u0303\u0308"  # acute or tonos, grave, circumflex, tilde, diaeresis
VARIANTS = {"ς": "σ", "ç": "c", "ý": "y", "ÿ": "y"}
# Letters of their own, by language. Elsewhere an accented vowel is played as the plain one.
OWN_LETTERS = {
    "cs": "áéíóúý",
    "de": "äöüß",
    "es": "ñ",
    "et": "äõöü",
    "fi": "äö",
    "hu": "áéíóöúü",
    "pl": "ó",
    "ro": "âî",
    "sv": "äåö",
    "tr": "çğıöşü",
}


class Alphabet(NamedTuple):
    """`letters` are those that can be guessed, in order. One that `has_accents` takes á for a, unless á is a letter."""

    letters: str = ascii_lowercase
    has_accents: bool = False

    def lower(self, text: str) -> str:
        return small(text, is_turkish="ı" in self.letters)

    def upper(self, text: str) -> str:
        """Return capitals, one for each letter, where `str.upper` would make SS of ß."""
        own = {"ß": "ẞ", "i": "İ" if "ı" in self.letters else "I"}
        return "".join(own.get(letter) or (letter.upper() if len(letter.upper()) == 1 else letter) for letter in text)

    def fold(self, text: str) -> str:
        """Return the guesses that spell `text`: Árbol is arbol, and Niño is niño."""
        if not self.has_accents:
            return text.lower()
        return "".join(letter if letter in self.letters else _plain(letter) for letter in self.lower(text))

    def spells(self, folded: str) -> bool:
        return set(folded) <= set(self.letters)

    @property
    def keyboard(self) -> list[str]:
        """The rows of keys. One more letter ends the middle row, as ñ does in Spain, and several go on top."""
        usual = _usual(set(self.letters))
        top, middle, bottom = KEYBOARDS[usual]
        more = "".join(letter for letter in self.letters if letter not in usual)
        if len(more) <= 1:
            return [top, middle + more, bottom]
        return [*(more[start : start + 10] for start in range(0, len(more), 10)), top, middle, bottom]


A_TO_Z = Alphabet()


def alphabet_of(words: Iterable[str]) -> Alphabet:
    """Return the whole usual alphabet of these small-letter words, so that it gives none away, and what they add."""
    if (text := "".join(words)).isascii():
        return A_TO_Z
    used = set(filter(str.isalpha, text))
    usual = _usual(used)
    own = OWN_LETTERS.get("tr" if "ı" in used else spoken().base, "") if usual == ascii_lowercase else ""
    letters = {*usual, *own, *(letter if letter in usual + own else _plain(letter) for letter in used)}

    def place(letter: str) -> tuple[int, str]:
        base = letter if letter in usual else _base(letter)
        return usual.index(base) if base in usual else len(usual), letter

    return Alphabet("".join(sorted(letters, key=place)), has_accents=True)


def in_a_to_z(words: Sequence[str]) -> list[str]:
    """Return the words that need no other letter, without their accents."""
    return list(dict.fromkeys(filter(str.isascii, map(alphabet_of(words).fold, words))))


def small(text: str, is_turkish: bool = False) -> str:
    """Return small letters, one for each letter, where `str.lower` would make two of İ."""
    if text.isascii() and not is_turkish:
        return text.lower()
    return composed(composed(text).replace("I", "ı" if is_turkish else "i").replace("İ", "i").lower())


def not_in_alphabet(letter: str) -> str:
    return tr("{letter} is not a letter of this game. Is your keyboard set to another language?", letter=repr(letter))


def is_vowel(letter: str) -> bool:
    return letter not in "йў" and unicodedata.normalize("NFD", letter)[0] in VOWELS


@cache
def script_of(character: str) -> str:
    """Return which of SCRIPTS a letter belongs to, or nothing."""
    script = unicodedata.name(character, "").partition(" ")[0]
    return script if character.isalpha() and script in SCRIPTS else ""


def _usual(used: set[str]) -> str:
    return max(KEYBOARDS, key=lambda letters: len(used.intersection(letters)))


@cache
def _plain(letter: str) -> str:
    bare = unicodedata.normalize("NFD", letter).rstrip(ACCENTS)
    return bare if len(bare) == 1 and bare in VOWELS else VARIANTS.get(letter, letter)


def _base(letter: str) -> str:
    """Return the letter that this one is listed after. Unicode's name tells it for ł and ß, which have no parts."""
    named = [word for word in unicodedata.name(letter, "").lower().split() if len(word) == 1]
    return named[0] if named else unicodedata.normalize("NFD", letter)[0]
