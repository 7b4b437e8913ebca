"""The language of all that a learner reads.

A message is whole sentences with named blanks, written out inside `tr` or `ntr`, where `make messages` finds it.
One that is made before the language is known, such as a constant, is marked with `N_`, and passed to `tr` when shown.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hangman_lib.wording import figure

if TYPE_CHECKING:
    from gettext import NullTranslations

LOCALE, DOMAIN = Path(__file__).with_name("locale"), "messages"


class Language(NamedTuple):
    """`code` is as HTML has it, such as es-MX. `messages` are a course's own: a .mo file in Base64."""

    code: str = "en"
    messages: str = ""

    @property
    def base(self) -> str:
        return self.code.partition("-")[0]

    @property
    def folder(self) -> Path:
        """Where our own files for it are, if there are any."""
        return LOCALE / self.base


ENGLISH = Language()
_spoken = ENGLISH  # not a context variable, which a board's callbacks would not see


def spoken() -> Language:
    return _spoken


def speak(language: Language) -> None:
    global _spoken
    _spoken = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    before = spoken()
    speak(language)
    try:
        yield
    finally:
        speak(before)


def tr(message: str, /, **blanks: object) -> str:
    """Return `message` translated, with its blanks filled in."""
    if message and _spoken != ENGLISH:
        message = translations(_spoken).gettext(message)
    return message.format(**blanks) if blanks else message


def ntr(one: str, many: str, count: float, /, **blanks: object) -> str:
    """As `tr`, in the form that suits `count`, which fills the blank of that name."""
    whole = int(count) if count == int(count) else 2  # gettext has no form for a fraction
    english = one if whole == 1 else many
    message = english if _spoken == ENGLISH else translations(_spoken).ngettext(one, many, whole)
    return message.format(count=number(count), **blanks)


def N_(message: str) -> str:
    return message


def example(words: str) -> str:
    """Return what stands for these English words in a case or a worked example, by the language's examples.txt.

    They are no messages, because marks rest on them, and a course may reword any message.
    """
    return _examples_in(_spoken.base).get(words, words) if _spoken != ENGLISH else words


def examples(each: Iterable[str]) -> list[str]:
    return list(map(example, each))


def number(value: float) -> str:
    """Return a count, or points to two places. In much of the world, 1,000 would be read as one."""
    return figure(value) if _spoken.base == "en" else figure(value).replace(",", "")


def in_points(worth: float) -> str:
    return ntr("{count} point", "{count} points", worth)


def all_of(items: Sequence[str]) -> str:
    return tr("{items} and {last}", items=", ".join(items[:-1]), last=items[-1]) if items[1:] else "".join(items)


def one_of(items: Sequence[str]) -> str:
    return tr("{items} or {last}", items=", ".join(items[:-1]), last=items[-1]) if items[1:] else "".join(items)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


@cache
def _examples_in(code: str) -> dict[str, str]:
    path = Language(code).folder / "examples.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    return dict(line.split(" = ") for line in lines if line and not line.startswith("#"))


@cache
def translations(language: Language) -> "NullTranslations":
    """Return the course's own messages, over ours, over the English."""
    from base64 import b64decode  # a learner who reads English need not wait for these
    from gettext import GNUTranslations, NullTranslations
    from io import BytesIO

    ours = language.folder / f"{DOMAIN}.mo"
    found = NullTranslations()
    for compiled in filter(None, [b64decode(language.messages), ours.read_bytes() if ours.is_file() else b""]):
        found.add_fallback(GNUTranslations(BytesIO(compiled)))
    return found
